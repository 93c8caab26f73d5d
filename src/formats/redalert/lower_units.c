/* Each type of unit, infantry, vessel, aircraft and building becomes a unit. */
#include "base/text.h"
#include "formats/redalert/lowering.h"

enum {
    SECOND_SHOT_TICKS = 3,
    CHARGING_TICKS = 9 * 3,
    ROCKET_RELOAD_TICKS = 450,
};

typedef struct techno_draft {
    rw_ra_lowering *lowering;
    const rw_ra_techno *techno;
    const rw_ra_built_in *built_in;
    rw_ra_kind kind;
    rw_draft unit;
    uint32_t attack_effect_count;
    rw_draft attack_effects;
    uint32_t gap_count;
} techno_draft;

/* The game singles out a few types by name, where no key says what they do. */
static bool is_type(const techno_draft *type, const char *name)
{
    return rw_text_equal(type->built_in->name, name);
}

static void put(techno_draft *type, const char *path, int64_t value, const int32_t *cell)
{
    rw_ra_put(type->lowering, &type->unit, path, value, cell);
}

static void lower_words(techno_draft *type)
{
    static const char *const kinds[RW_RA_KIND_COUNT] = {
        [RW_RA_UNIT] = "vehicle",      [RW_RA_INFANTRY] = "infantry", [RW_RA_VESSEL] = "vessel",
        [RW_RA_AIRCRAFT] = "aircraft", [RW_RA_BUILDING] = "building",
    };
    rw_draft *unit = &type->unit;
    rw_draft_set(unit, "attributes[+]", kinds[type->kind]);
    if (type->kind == RW_RA_AIRCRAFT) {
        rw_draft_set(unit, "planes[+]", "air");
        rw_draft_set(unit, "damage_divisor", "2");
    } else {
        rw_draft_set(unit, "attributes[+]",
                     is_type(type, "SS") || is_type(type, "MSUB") ? "submarine" : "surface");
    }
    if (type->techno->crushable)
        rw_draft_set(unit, "attributes[+]", "crushable");
    if (type->techno->cloakable)
        rw_draft_set(unit, "tags[+]", "cloaked");
    if (type->built_in->traits & RW_RA_UNTARGETABLE)
        rw_draft_set(unit, "tags[+]", "untargetable");
}

/* Vehicles drive on clear ground and vessels on water. */
static rw_ra_speed speed_of(const techno_draft *type)
{
    const rw_ra_land *lands = type->lowering->table->lands;
    const rw_ra_techno *techno = type->techno;
    const rw_ra_land *clear = &lands[rw_ra_find(&rw_ra_lands, "Clear")];
    if (type->kind == RW_RA_UNIT)
        return rw_ra_scale(techno->speed, techno->tracked ? clear->track : clear->wheel);
    if (type->kind == RW_RA_VESSEL)
        return rw_ra_scale(techno->speed, lands[rw_ra_find(&rw_ra_lands, "Water")].floating);
    return techno->speed;
}

static void lower_body(techno_draft *type)
{
    const rw_ra_techno *techno = type->techno;
    rw_draft *unit = &type->unit;
    if (type->kind == RW_RA_BUILDING) {
        rw_draft_number(unit, "width", rw_ra_from_whole(type->built_in->width));
        rw_draft_number(unit, "depth", rw_ra_from_whole(type->built_in->height));
    } else {
        /* A cell holds one vehicle or five soldiers. */
        rw_draft_set(unit, "radius", type->kind == RW_RA_INFANTRY ? "0.2" : "0.5");
        put(type, "speed", rw_ra_from_speed(speed_of(type)), &techno->speed);
    }

    bool has_turret = type->built_in->traits & RW_RA_TURRET;
    bool turns_at_once =
        type->kind == RW_RA_INFANTRY || (type->kind == RW_RA_BUILDING && !has_turret);
    if (!turns_at_once)
        put(type, "turn_rate", rw_ra_from_turn(techno->rot), &techno->rot);
    if (type->kind == RW_RA_UNIT)
        rw_draft_set(unit, "turns_before_moving", "true");
}

static void lower_turret(techno_draft *type, uint32_t weapon_count)
{
    if (!(type->built_in->traits & RW_RA_TURRET) || type->kind == RW_RA_BUILDING)
        return;
    rw_draft turret =
        rw_ra_draft_part(type->lowering, &type->unit, "turrets[0]", &rw_turret_kind, NULL);
    rw_ra_put(type->lowering, &turret, "turn_rate", rw_ra_from_turn(type->techno->rot),
              &type->techno->rot);
    if (weapon_count > 1)
        rw_draft_set(&type->unit, "turrets[1]", rw_draft_id(&turret));
}

static void lower_rhythm(techno_draft *type)
{
    const rw_ra_techno *techno = type->techno;
    rw_draft *unit = &type->unit;
    bool is_building = type->kind == RW_RA_BUILDING;
    if (is_building && techno->ammo > 1) {
        /* It fires a round a tick, and refills at once. */
        put(type, "burst", rw_ra_from_whole(techno->ammo), &techno->ammo);
        rw_draft_number(unit, "burst_gap", rw_ra_from_ticks(1));
    } else if (techno->is_two_shooter) {
        bool is_fixed_wing = type->built_in->traits & RW_RA_FIXED_WING;
        rw_draft_set(unit, "burst", "2");
        rw_draft_number(unit, "burst_gap", rw_ra_from_ticks(is_fixed_wing ? 0 : SECOND_SHOT_TICKS));
    }
    if (techno->ammo == 0 || (techno->ammo > 0 && !is_building))
        put(type, "ammo", rw_ra_from_whole(techno->ammo), &techno->ammo);
    if (is_type(type, "V2RL"))
        rw_draft_number(unit, "reload", rw_ra_from_ticks(ROCKET_RELOAD_TICKS));
    if (type->kind == RW_RA_AIRCRAFT)
        rw_draft_set(unit, "unsupported_rearming[+]", "flying home to rearm");

    if (type->built_in->launch_frame > 0)
        rw_draft_number(unit, "extra_windup", rw_ra_from_ticks(type->built_in->launch_frame));
    if (is_building && techno->primary != RW_RA_NONE &&
        type->lowering->table->weapons[techno->primary].charges)
        rw_draft_number(unit, "burst_windup", rw_ra_from_ticks(CHARGING_TICKS));
}

static rw_draft add_attack_effect(techno_draft *type, const char *type_name)
{
    if (type->attack_effect_count == 0)
        type->attack_effects =
            rw_ra_draft_part(type->lowering, &type->unit, "on_attack", &rw_effect_kind, "sequence");
    const char *path = rw_ra_item_path(type->lowering, "effects", type->attack_effect_count++, "");
    return rw_ra_draft_part(type->lowering, &type->attack_effects, path, &rw_effect_kind,
                            type_name);
}

static void lower_attack_effects(techno_draft *type)
{
    const rw_ra_table *table = type->lowering->table;
    const rw_ra_techno *techno = type->techno;
    if (techno->cloakable) {
        /* It must uncloak to fire, and stays so while it rearms and a little longer. */
        int64_t rearming = techno->primary == RW_RA_NONE ? 0 : table->weapons[techno->primary].rof;
        rw_draft uncloak = add_attack_effect(type, "apply");
        rw_draft_set(&uncloak, "behavior", RW_RA_UNCLOAKED);
        rw_draft_set(&uncloak, "to", "caster");
        rw_draft_number(
            &uncloak, "duration",
            rw_ra_from_ticks(rearming + 1 + rw_ra_minutes_to_ticks(table->general.submerge_delay)));
    }
    if (is_type(type, "DTRK")) {
        rw_draft self_destruct = add_attack_effect(type, "damage");
        rw_draft_set(&self_destruct, "at", "caster");
        rw_draft_set(&self_destruct, "kill", "true");
    }
}

static void add_gap(techno_draft *type, const char *rule, const char *against, const int32_t *cell)
{
    rw_draft unit = rw_ra_draft_from(type->lowering, type->unit, cell);
    uint32_t index = type->gap_count++;
    rw_draft_set(&unit, rw_ra_item_path(type->lowering, "unsupported_attacks", index, ".rule"),
                 rule);
    if (against)
        rw_draft_set(&unit,
                     rw_ra_item_path(type->lowering, "unsupported_attacks", index, ".against[+]"),
                     against);
}

static bool add_weapon(techno_draft *type, const rw_ra_index *cell)
{
    rw_ra_wielder wielder = type->kind == RW_RA_VESSEL ? RW_RA_WIELDER_VESSEL : RW_RA_WIELDER_ANY;
    const char *id = rw_ra_lower_weapon(type->lowering, *cell,
                                        type->techno->is_canine ? RW_RA_WIELDER_DOG : wielder);
    if (id)
        rw_draft_set(&type->unit, "weapons[+]", id);
    else if (*cell != RW_RA_NONE && type->lowering->table->weapons[*cell].damage != 0)
        add_gap(type, "a weapon without a warhead or a projectile", NULL, cell);
    return id != NULL;
}

static void lower_weapons(techno_draft *type)
{
    const rw_ra_techno *techno = type->techno;
    uint32_t count = add_weapon(type, &techno->primary);
    if (techno->secondary != techno->primary)
        count += add_weapon(type, &techno->secondary);
    if (count == 0)
        return;
    if (count > 1)
        rw_draft_set(&type->unit, "weapon_choice", "best_rated");
    if (type->built_in->muzzle > 0)
        rw_draft_number(&type->unit, "muzzle", rw_ra_from_256ths(type->built_in->muzzle));
    lower_turret(type, count);
    lower_rhythm(type);
    lower_attack_effects(type);
}

static void lower_behaviors(techno_draft *type)
{
    const rw_ra_techno *techno = type->techno;
    if (type->kind == RW_RA_INFANTRY && !techno->is_canine)
        rw_draft_set(&type->unit, "behaviors[+]", techno->fraidycat ? RW_RA_PANIC : RW_RA_FEAR);
    if (techno->self_healing)
        rw_draft_set(&type->unit, "behaviors[+]", RW_RA_SELF_HEALING);
    if (techno->sensors)
        rw_draft_set(&type->unit, "behaviors[+]", RW_RA_SENSORS);
    if (techno->explodes)
        rw_ra_lower_explosion(type->lowering, &type->unit, techno);
}

static void list_gaps(techno_draft *type)
{
    const rw_ra_techno *techno = type->techno;
    uint32_t traits = type->built_in->traits;
    const struct {
        bool applies;
        const char *rule, *against;
        const int32_t *cell;
    } gaps[] = {
        {traits & RW_RA_CRUSHER, "crushing", "crushable", &techno->strength},
        {techno->c4, "C4", "building", &techno->c4},
        {techno->infiltrate && !techno->c4, "entering buildings", "building", &techno->infiltrate},
        {traits & RW_RA_FIXED_WING, "attack runs of fixed-wing aircraft", NULL, &techno->strength},
        {is_type(type, "QTNK"), "the MAD tank's quake", NULL, &techno->strength},
        {is_type(type, "CARR"), "launching aircraft", NULL, &techno->strength},
        {is_type(type, "MINV") || is_type(type, "MINP"), "mines", "ground", &techno->strength},
    };
    for (size_t i = 0; i < RW_COUNT_OF(gaps); i++) {
        if (gaps[i].applies)
            add_gap(type, gaps[i].rule, gaps[i].against, gaps[i].cell);
    }
}

void rw_ra_lower_techno(rw_ra_lowering *lowering, int32_t index)
{
    const rw_ra_techno *techno = &lowering->table->technos[index];
    if (techno->strength == 0)
        return;
    techno_draft type = {
        .lowering = lowering,
        .techno = techno,
        .built_in = &rw_ra_built_ins[index],
        .kind = rw_ra_techno_kind(index),
        .unit = rw_ra_draft(lowering, &rw_unit_kind, NULL, rw_ra_built_ins[index].name,
                            &techno->strength),
    };
    put(&type, "life", rw_ra_from_whole(techno->strength), &techno->strength);
    if (techno->strength > INT16_MAX)
        rw_draft_set(&type.unit, "unsupported[+]", "negative health, from a Strength above 32767");
    rw_draft_set(&type.unit, "armor_type", rw_ra_name(&rw_ra_armors, techno->armor));
    if (techno->cost != 0)
        put(&type, "cost[credits]", rw_fixed_saturate(rw_ra_from_whole(techno->cost)),
            &techno->cost);
    lower_words(&type);
    lower_body(&type);
    lower_weapons(&type);
    lower_behaviors(&type);
    list_gaps(&type);
}
