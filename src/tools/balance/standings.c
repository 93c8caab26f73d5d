/* From the sums of every pairing to the table: who is strongest, and what counters what. */
#include "tools/balance/matchups_job.h"

#include "base/order.h"

typedef struct ranked {
    double merit;
    uint32_t place;
} ranked;

/* The greatest merit first. */
static int compare_merits(const void *first, const void *second)
{
    const ranked *one = first;
    const ranked *other = second;
    return RW_COMPARE(other->merit, one->merit);
}

static void rank_units(const rw_matchups_job *job, ranked *order, uint32_t count)
{
    for (uint32_t place = 0; place < count; place++)
        order[place].place = place;
    RW_EACH (const rw_pairing, pairing, job->pairings) {
        const rw_score *score = &pairing->versions[RW_AFTER].score;
        for (int side = 0; side < RW_SIDE_COUNT && pairing->places[0] != pairing->places[1]; side++)
            order[pairing->places[side]].merit += (double)(2 * score->wins[side] + score->draws);
    }
    rw_sort_array(order, count, sizeof *order, compare_merits);
}

/* The opponents in a row against which `side` wins, by the widest margin first. */
static const char *const *list_beaten(rw_arena *arena, const rw_matchup *row, uint32_t count,
                                      int side, size_t *found_count)
{
    ranked *found = RW_NEW_ARRAY(arena, ranked, count);
    const char **names = RW_NEW_ARRAY(arena, const char *, count);
    if (!found || !names)
        return NULL;
    for (uint32_t column = 0; column < count; column++) {
        const rw_matchup *cell = &row[column];
        double margin = side == 0 ? cell->score.margin.estimate : -cell->score.margin.estimate;
        if (cell->units[0] != cell->units[1] && rw_score_winner(&cell->score) == side)
            found[(*found_count)++] = (ranked){margin, column};
    }
    rw_sort_array(found, *found_count, sizeof *found, compare_merits);
    for (size_t i = 0; i < *found_count; i++)
        names[i] = row[found[i].place].units[1];
    return names;
}

void rw_matchups_rank(rw_matchups_job *job)
{
    const rw_entrants *entrants = &job->entrants[RW_AFTER];
    uint32_t count = entrants->list.count;
    ranked *order = RW_NEW_ARRAY(&job->arena, ranked, count);
    size_t *ranks = RW_NEW_ARRAY(&job->arena, size_t, count);
    rw_standing_row *units = RW_NEW_ARRAY(&job->arena, rw_standing_row, count);
    rw_matchup *cells = RW_NEW_ARRAY(&job->arena, rw_matchup, (size_t)count * count);
    if (job->arena.failed)
        return;

    for (uint32_t i = 0; i < job->pairings.count; i++)
        job->pairings.items[i].versions[RW_AFTER].score = rw_score_of(job->sums[i].figures);
    rank_units(job, order, count);
    for (uint32_t rank = 0; rank < count; rank++)
        ranks[order[rank].place] = rank;
    RW_EACH (const rw_pairing, pairing, job->pairings) {
        size_t row = ranks[pairing->places[0]];
        size_t column = ranks[pairing->places[1]];
        cells[column * count + row] = rw_matchup_reversed(&pairing->versions[RW_AFTER]);
        cells[row * count + column] = pairing->versions[RW_AFTER];
    }

    double most_merit = 2 * (double)job->result.runs * (count - 1);
    for (uint32_t rank = 0; rank < count; rank++) {
        const rw_entrant *entrant = &entrants->list.items[order[rank].place];
        const rw_matchup *row = &cells[(size_t)rank * count];
        rw_standing_row *unit = &units[rank];
        *unit = (rw_standing_row){entrant->unit, rw_entrant_price(entrants, entrant),
                                  count > 1 ? order[rank].merit / most_merit : 0.5};
        unit->victims = list_beaten(&job->arena, row, count, 0, &unit->victim_count);
        unit->counters = list_beaten(&job->arena, row, count, 1, &unit->counter_count);
    }
    job->result.units = units;
    job->result.cells = cells;
    job->result.unit_count = count;
}
