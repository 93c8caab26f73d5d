/* What the game builds into its types, as behaviours: fear, healing, sensors and exploding. */
#include "formats/redalert/lowering.h"

enum {
    /* Fear falls by one a tick. Infantry lie down while it is at least PRONE_FEAR. */
    FEAR = 100,
    FRAIDYCAT_FEAR = 200,
    PRONE_FEAR = 10,

    SENSOR_LEPTONS = 384,
    LARGEST_EXPLOSION_CELLS = 16,
};

#define AFRAID "Afraid"
#define TERRIFIED "Terrified"
#define PRONE "Prone"

static rw_draft start_behavior(rw_ra_lowering *lowering, const char *id, const int32_t *cell)
{
    return rw_ra_draft(lowering, &rw_behavior_kind, NULL, id, cell);
}

static rw_draft apply_to_carrier(rw_ra_lowering *lowering, rw_draft *owner, const char *path,
                                 const char *behavior)
{
    rw_draft apply = rw_ra_draft_part(lowering, owner, path, &rw_effect_kind, "apply");
    rw_draft_set(&apply, "behavior", behavior);
    rw_draft_set(&apply, "to", "source");
    return apply;
}

static void count_stacks(rw_ra_lowering *lowering, rw_draft *owner, const char *path,
                         const char *behavior, const char *comparison)
{
    rw_draft test = rw_ra_draft_part(lowering, owner, path, &rw_validator_kind, "stacks");
    rw_draft_set(&test, "behavior", behavior);
    rw_draft_set(&test, "unit", "source");
    rw_draft_set(&test, "is", comparison);
}

static void lower_fear(rw_ra_lowering *lowering)
{
    const rw_ra_fixed *share = &lowering->table->general.prone_damage;
    rw_draft prone = start_behavior(lowering, PRONE, share);
    rw_ra_put(lowering, &prone, "taken_fraction[ranged]", rw_ra_from_256ths(*share - RW_RA_ONE),
              share);
    count_stacks(lowering, &prone, "lasts_while[0]", AFRAID, "above");

    rw_draft afraid = start_behavior(lowering, AFRAID, share);
    rw_draft_number(&afraid, "duration", rw_ra_from_ticks(FEAR - PRONE_FEAR + 1));
    rw_draft lie_down = apply_to_carrier(lowering, &afraid, "on_period", PRONE);
    rw_draft is_still =
        rw_ra_draft_part(lowering, &lie_down, "when[0]", &rw_validator_kind, "filter");
    rw_draft_set(&is_still, "is[+]", "not moving");

    rw_draft fear = start_behavior(lowering, RW_RA_FEAR, share);
    apply_to_carrier(lowering, &fear, "response.on_handled", AFRAID);

    /* A hit raises fear only if it is below 100, which a fraidycat's is not for a while. */
    rw_draft terrified = start_behavior(lowering, TERRIFIED, share);
    rw_draft_number(&terrified, "duration", rw_ra_from_ticks(FRAIDYCAT_FEAR - FEAR + 1));
    rw_draft for_longer = apply_to_carrier(lowering, &terrified, "on_start", AFRAID);
    rw_draft_number(&for_longer, "duration", rw_ra_from_ticks(FRAIDYCAT_FEAR - PRONE_FEAR + 1));

    rw_draft panic = start_behavior(lowering, RW_RA_PANIC, share);
    rw_draft terrify = apply_to_carrier(lowering, &panic, "response.on_handled", TERRIFIED);
    count_stacks(lowering, &terrify, "when[0]", TERRIFIED, "exactly");
}

static void lower_self_healing(rw_ra_lowering *lowering)
{
    const rw_ra_general *general = &lowering->table->general;
    rw_draft healing = start_behavior(lowering, RW_RA_SELF_HEALING, &general->repair_rate);
    rw_draft_number(&healing, "period",
                    rw_ra_from_ticks(rw_ra_minutes_to_ticks(general->repair_rate)));
    rw_draft mend = rw_ra_draft_part(lowering, &healing, "on_period", &rw_effect_kind, "modify");
    rw_draft_set(&mend, "change[life]", "1");

    rw_draft is_low = rw_ra_draft_part(lowering, &mend, "when[0]", &rw_validator_kind, "vital");
    rw_draft_set(&is_low, "reading", "fraction");
    rw_draft_set(&is_low, "is", "at_most");
    rw_ra_put(lowering, &is_low, "value", rw_ra_from_256ths(general->condition_yellow),
              &general->condition_yellow);
}

void rw_ra_lower_behaviors(rw_ra_lowering *lowering)
{
    lower_fear(lowering);
    lower_self_healing(lowering);

    const int32_t *delay = &lowering->table->general.submerge_delay;
    rw_draft sensors = start_behavior(lowering, RW_RA_SENSORS, delay);
    rw_draft_number(&sensors, "detection", rw_ra_from_256ths(SENSOR_LEPTONS));
    rw_draft uncloaked = start_behavior(lowering, RW_RA_UNCLOAKED, delay);
    rw_draft_set(&uncloaked, "tags[+]", "revealed");
}

/* One blast in each cell that is `ring` cells from the centre, as the game measures it. */
static void lower_ring(rw_ra_lowering *lowering, rw_draft *rings, const rw_ra_techno *techno,
                       int32_t radius, int32_t ring)
{
    const char *path = rw_ra_item_path(lowering, "effects", (uint32_t)ring, "");
    rw_draft cells = rw_ra_draft_part(lowering, rings, path, &rw_effect_kind, "persistent");
    rw_draft_set(&cells, "at", "source_point");
    rw_draft_set(&cells, "aligned", "true");
    uint32_t count = 0;
    for (int32_t y = -radius; y <= radius; y++) {
        for (int32_t x = -radius; x <= radius; x++) {
            if (rw_octagonal_length((rw_point){x, y}) != ring)
                continue;
            rw_draft_number(&cells, rw_ra_item_path(lowering, "offsets", count, ".ahead"),
                            rw_ra_from_whole(x));
            rw_draft_number(&cells, rw_ra_item_path(lowering, "offsets", count, ".left"),
                            rw_ra_from_whole(y));
            count++;
        }
    }
    rw_draft_number(&cells, "count", rw_ra_from_whole(count));

    rw_ra_index warhead = techno->primary == RW_RA_NONE
                              ? RW_RA_NONE
                              : lowering->table->weapons[techno->primary].warhead;
    rw_draft blast = rw_ra_draft_part(lowering, &cells, "effects[0]", &rw_effect_kind, "damage");
    rw_draft_inherit(&blast, warhead == RW_RA_NONE ? "HE" : rw_ra_name(&rw_ra_warheads, warhead));
    rw_draft_set(&blast, "at", "target_point");
    rw_draft_set(&blast, "ignores_handicap", "true");

    /* The game divides the wrong way round, so the blasts grow outwards. */
    int32_t damage = rw_ra_scale(techno->strength, rw_ra_inverse(rw_ra_ratio(radius, ring)));
    rw_ra_put(lowering, &blast, "amount", rw_ra_from_whole(damage), &techno->strength);
}

void rw_ra_lower_explosion(rw_ra_lowering *lowering, rw_draft *unit, const rw_ra_techno *techno)
{
    const char *id = rw_arena_format(lowering->arena, "%s_Explodes", rw_draft_id(unit));
    rw_draft explodes = start_behavior(lowering, id, &techno->explodes);
    rw_draft_set(unit, "behaviors[+]", id);
    rw_draft rings = rw_ra_draft_part(lowering, &explodes, "on_death", &rw_effect_kind, "sequence");

    int32_t leptons = rw_ra_scale(techno->strength, lowering->table->general.exp_spread);
    int32_t radius = (leptons + RW_RA_LEPTONS_PER_CELL - 1) / RW_RA_LEPTONS_PER_CELL;
    if (radius > LARGEST_EXPLOSION_CELLS) {
        rw_draft_set(&rings, "unsupported[+]", "an explosion wider than 16 cells");
        return;
    }
    for (int32_t ring = 0; ring <= radius + radius / 2; ring++)
        lower_ring(lowering, &rings, techno, radius, ring);
}
