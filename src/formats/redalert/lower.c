/* The settings and handicaps, and the order of lowering. */
#include "formats/redalert/lowering.h"

#define GAME_SPEED "GameSpeedBias"

rw_draft rw_ra_draft(rw_ra_lowering *lowering, const rw_kind *kind, const char *type_name,
                     const char *id, const int32_t *cell)
{
    return rw_draft_start(lowering->model, kind, type_name, id,
                          rw_ra_origin(lowering->table, cell));
}

rw_draft rw_ra_draft_part(rw_ra_lowering *lowering, rw_draft *owner, const char *path,
                          const rw_kind *kind, const char *type_name)
{
    const char *id = RW_JOIN(lowering->arena, rw_draft_id(owner), ".", path);
    rw_draft part = rw_draft_start(lowering->model, kind, type_name, id, owner->origin);
    if (part.entry)
        part.entry->is_nameless = true;
    rw_draft_set(owner, path, id);
    return part;
}

rw_draft rw_ra_draft_from(const rw_ra_lowering *lowering, rw_draft draft, const int32_t *cell)
{
    rw_span origin = rw_ra_origin(lowering->table, cell);
    if (origin.source)
        draft.origin = origin;
    return draft;
}

void rw_ra_put(const rw_ra_lowering *lowering, rw_draft *draft, const char *path, int64_t value,
               const int32_t *cell)
{
    rw_draft from_cell = rw_ra_draft_from(lowering, *draft, cell);
    rw_draft_number(&from_cell, path, value);
}

static void lower_settings(rw_ra_lowering *lowering)
{
    const rw_ra_general *general = &lowering->table->general;
    rw_draft settings =
        rw_ra_draft(lowering, &rw_settings_kind, NULL, RW_SETTINGS_ID, &general->min_damage);
    rw_draft_number(&settings, "ticks_per_second", rw_ra_from_whole(RW_RA_TICKS_PER_SECOND));
    rw_draft_set(&settings, "minimum_damage", "0");
    rw_draft_set(&settings, "distances", "octagonal");
    rw_draft_set(&settings, "ranges_from", "centers");
    rw_draft_set(&settings, "arithmetic", "whole");
    rw_draft_set(&settings, "handicaps[+]", rw_ra_name(&rw_ra_difficulties, RW_RA_NORMAL));
    rw_draft_set(&settings, "handicaps[+]", GAME_SPEED);

    const int32_t *bias = &general->game_speed_bias;
    rw_draft speed = rw_ra_draft(lowering, &rw_handicap_kind, NULL, GAME_SPEED, bias);
    rw_ra_put(lowering, &speed, "ground_speed", rw_ra_from_256ths(*bias), bias);
    rw_ra_put(lowering, &speed, "air_speed", rw_ra_from_256ths(*bias), bias);
}

/* Countries and difficulties have the same multipliers, given here in the order of `fields`. */
static void lower_handicap(rw_ra_lowering *lowering, const char *id, const char *group,
                           const rw_ra_fixed *const cells[])
{
    static const char *const fields[] = {"damage_dealt", "damage_taken", "period", "ground_speed",
                                         "air_speed"};
    rw_draft handicap = rw_ra_draft(lowering, &rw_handicap_kind, NULL, id, cells[0]);
    rw_draft_set(&handicap, "group", group);
    for (size_t i = 0; i < RW_COUNT_OF(fields); i++) {
        if (*cells[i] != RW_RA_ONE)
            rw_ra_put(lowering, &handicap, fields[i], rw_ra_from_256ths(*cells[i]), cells[i]);
    }
}

#define MULTIPLIERS(of)                                                              \
    (const rw_ra_fixed *const[])                                                     \
    {                                                                                \
        &(of).firepower, &(of).armor, &(of).rof, &(of).ground_speed, &(of).air_speed \
    }

void rw_redalert_lower(rw_entries *model, const rw_ra_table *table)
{
    rw_ra_lowering lowering = {.table = table, .model = model, .arena = model->arena};
    lower_settings(&lowering);
    for (int32_t i = 0; i < RW_RA_HOUSE_COUNT; i++)
        lower_handicap(&lowering, rw_ra_name(&rw_ra_houses, i), "country",
                       MULTIPLIERS(table->countries[i]));
    for (int32_t i = 0; i < RW_RA_DIFFICULTY_COUNT; i++)
        lower_handicap(&lowering, rw_ra_name(&rw_ra_difficulties, i), "difficulty",
                       MULTIPLIERS(table->difficulties[i]));

    rw_ra_lower_warheads(&lowering);
    rw_ra_lower_bullets(&lowering);
    rw_ra_lower_behaviors(&lowering);
    for (int32_t i = 0; i < RW_RA_TECHNO_COUNT; i++)
        rw_ra_lower_techno(&lowering, i);

    /* An exported pack may yet give a weapon that nobody carries to someone. */
    for (int32_t i = 0; i < RW_RA_WEAPON_COUNT; i++) {
        const char *const *ids = lowering.weapon_ids[i];
        if (!ids[RW_RA_WIELDER_VESSEL] && !ids[RW_RA_WIELDER_DOG])
            rw_ra_lower_weapon(&lowering, i, RW_RA_WIELDER_ANY);
    }
}
