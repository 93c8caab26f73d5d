#include "tools/balance/entrants.h"

#include "base/order.h"
#include "base/text.h"
#include "battle/schema/schema.h"

enum {
    DEFAULT_COUNT = 5,
};

static rw_status compile(const rw_entrants *entrants, const rw_matchup *armies,
                         const rw_fight_def *def, rw_fight_setup *setup)
{
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        rw_lineup *lineup = &setup->lineups[side];
        *lineup = entrants->named;
        memset(&lineup->squads, 0, sizeof lineup->squads);
        rw_lineup_item squad = {armies->units[side], armies->counts[side]};
        if (!RW_PUSH(setup->arena, &lineup->squads, squad))
            return RW_ERROR_MEMORY;
    }
    rw_lineup_reader reader = {entrants->catalog, setup->arena, setup->diagnostics,
                               def->without_abilities};
    return rw_lineups_compile(&reader, setup->lineups, &setup->rules);
}

rw_status rw_entrants_create_game(const rw_entrants *entrants, const rw_matchup *armies,
                                  const rw_fight_def *def, rw_fight_setup *setup, rw_game **out)
{
    *out = NULL;
    rw_status status = compile(entrants, armies, def, setup);
    return status == RW_OK ? rw_fight_create_game(setup, def, false, out) : status;
}

static rw_status enter(const rw_lineup_reader *reader, const rw_fight_def *def, const char *unit,
                       rw_entrants *entrants)
{
    if (entrants->list.count == RW_MATCHUP_UNIT_LIMIT) {
        RW_ERROR(reader->diagnostics, RW_NOWHERE, "too-large",
                 "there are more units than the limit of %d", RW_MATCHUP_UNIT_LIMIT);
        rw_hint(reader->diagnostics, "choose some with --units");
        return RW_ERROR_ARGUMENT;
    }
    rw_fight_setup setup = {reader->arena, reader->diagnostics};
    rw_status status = compile(entrants, &(rw_matchup){{unit, unit}, {1, 1}}, def, &setup);
    if (!setup.rules)
        return status;

    const rw_unit_type *type =
        &setup.rules->unit_types.items[rw_rules_unit_type(setup.rules, unit)];
    rw_entrant entrant = {rw_arena_text(reader->arena, unit), .supply = type->supply};
    for (uint32_t word = 0; word < setup.rules->cost_names.count; word++)
        entrant.cost += rw_amounts_get(type->costs, word, 0);
    rw_rules_destroy(setup.rules);
    return RW_PUSH(reader->arena, &entrants->list, entrant) ? RW_OK : RW_ERROR_MEMORY;
}

static rw_status enter_all(const rw_lineup_reader *reader, const rw_matchups_def *def,
                           rw_entrants *entrants)
{
    const rw_entries *model = reader->catalog->model;
    rw_status status = RW_OK;
    RW_EACH (const rw_lineup_item, item, entrants->named.squads) {
        if (status == RW_OK && rw_entries_find(model, &rw_unit_kind, item->unit))
            status = enter(reader, &def->fight, item->unit, entrants);
    }
    RW_EACH (rw_entry *const, unit, model->by_kind[RW_KIND_UNIT]) {
        if (status == RW_OK && !def->units && rw_unit_is_fielded(reader->catalog, *unit))
            status = enter(reader, &def->fight, (*unit)->id, entrants);
    }
    return status;
}

static int64_t price_of(const rw_entrants *entrants, const rw_entrant *entrant)
{
    if (entrants->basis == RW_BASIS_COUNT)
        return RW_FIXED_ONE;
    return entrants->basis == RW_BASIS_SUPPLY ? entrant->supply : entrant->cost;
}

double rw_entrant_price(const rw_entrants *entrants, const rw_entrant *entrant)
{
    return rw_fixed_to_double(price_of(entrants, entrant));
}

static rw_basis usual_basis(const rw_entrants *entrants)
{
    RW_EACH (const rw_entrant, entrant, entrants->list) {
        if (entrant->cost > 0)
            return RW_BASIS_COST;
    }
    return RW_BASIS_COUNT;
}

/* Any number of a free unit would fit the budget. */
static void leave_out_the_free(const rw_lineup_reader *reader, rw_entrants *entrants)
{
    const char *measure = entrants->basis == RW_BASIS_SUPPLY ? "supply" : "cost";
    bool are_named = entrants->named.squads.count > 0;
    const char *names = "";
    uint32_t kept = 0;
    RW_EACH (const rw_entrant, entrant, entrants->list) {
        if (price_of(entrants, entrant) > 0)
            entrants->list.items[kept++] = *entrant;
        else
            names =
                rw_arena_format(reader->arena, "%s%s%s", names, *names ? ", " : "", entrant->unit);
    }
    entrants->list.count = kept;
    if (!*names)
        return;
    rw_report(reader->diagnostics, are_named ? RW_SEVERITY_ERROR : RW_SEVERITY_NOTE, RW_NOWHERE,
              "no-price", "without a %s, these cannot take part: %s", measure, names);
    rw_hint(reader->diagnostics, "give them one, or play equal numbers with --count N");
}

/* The first of 1, 2, 5, 10, 20... that buys two median units and ten of the cheapest, so that it
 * seldom moves when a price does. */
static uint32_t usual_budget(const rw_entrants *entrants, rw_arena *arena)
{
    static const uint32_t steps[] = {1, 2, 5};
    int64_t *prices = RW_NEW_ARRAY(arena, int64_t, entrants->list.count);
    if (!prices || entrants->basis == RW_BASIS_COUNT)
        return DEFAULT_COUNT;
    for (uint32_t i = 0; i < entrants->list.count; i++)
        prices[i] = price_of(entrants, &entrants->list.items[i]);
    rw_sort_array(prices, entrants->list.count, sizeof *prices, rw_compare_int64);

    int64_t needed = RW_MAX(2 * prices[entrants->list.count / 2], 10 * prices[0]);
    for (uint32_t scale = 1;; scale *= 10) {
        for (size_t i = 0; i < RW_COUNT_OF(steps); i++) {
            if ((int64_t)steps[i] * scale * RW_FIXED_ONE >= needed)
                return steps[i] * scale;
        }
    }
}

static int64_t count_for(int64_t budget, int64_t price)
{
    return RW_MAX(rw_divide_rounded(budget, price), 1);
}

static void check_army_sizes(const rw_entrants *entrants, rw_diagnostics *diagnostics)
{
    int64_t budget = (int64_t)entrants->budget * RW_FIXED_ONE;
    int64_t largest = 0;
    RW_EACH (const rw_entrant, entrant, entrants->list) {
        int64_t price = price_of(entrants, entrant);
        int64_t spent = count_for(budget, price) * price;
        largest = RW_MAX(largest, spent);
    }
    RW_EACH (const rw_entrant, entrant, entrants->list) {
        if (count_for(largest, price_of(entrants, entrant)) <= RW_ARMY_LIMIT)
            continue;
        RW_ERROR(diagnostics, RW_NOWHERE, "too-large",
                 "an even fight would take more %s than the limit of %d units a side",
                 entrant->unit, RW_ARMY_LIMIT);
        return;
    }
}

rw_status rw_entrants_choose(const rw_lineup_reader *reader, const rw_matchups_def *def,
                             const rw_entrants *lead, rw_entrants *out)
{
    *out = (rw_entrants){reader->catalog, .basis = def->basis, .budget = def->budget};
    rw_status status = RW_OK;
    if (lead)
        *out = (rw_entrants){reader->catalog, {0}, lead->named, lead->basis, lead->budget};
    else if (def->units)
        status =
            rw_lineup_read(reader, def->units,
                           rw_span_of_argument(reader->arena, "--units", def->units), &out->named);
    if (status == RW_OK)
        status = enter_all(reader, def, out);
    if (status != RW_OK)
        return status;

    size_t earlier_errors = reader->diagnostics->error_count;
    if (out->basis == RW_BASIS_DEFAULT)
        out->basis = usual_basis(out);
    leave_out_the_free(reader, out);
    if (out->list.count > 0 && out->budget == 0)
        out->budget = usual_budget(out, reader->arena);
    if (out->list.count == 0 && reader->diagnostics->error_count == earlier_errors)
        RW_ERROR(reader->diagnostics, RW_NOWHERE, "empty-army", "no units can take part");
    check_army_sizes(out, reader->diagnostics);
    return reader->diagnostics->error_count > earlier_errors ? RW_ERROR_ARGUMENT : RW_OK;
}

const rw_entrant *rw_entrants_find(const rw_entrants *entrants, const char *unit)
{
    RW_EACH (const rw_entrant, entrant, entrants->list) {
        if (rw_text_equal(entrant->unit, unit))
            return entrant;
    }
    return NULL;
}

rw_matchup rw_entrants_pair(const rw_entrants *entrants, const rw_entrant *first,
                            const rw_entrant *second)
{
    const int64_t prices[] = {price_of(entrants, first), price_of(entrants, second)};
    int64_t dearer = RW_MAX(prices[0], prices[1]);
    int64_t spent = count_for((int64_t)entrants->budget * RW_FIXED_ONE, dearer) * dearer;
    rw_matchup armies = {{first->unit, second->unit}};
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        armies.counts[side] = (uint32_t)count_for(spent, prices[side]);
        armies.prices[side] = rw_fixed_to_double(armies.counts[side] * prices[side]);
    }
    return armies;
}
