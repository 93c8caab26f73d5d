/* Weapons, with their warheads as damage effects to inherit from and their bullets as movers. */
#include "base/text.h"
#include "formats/redalert/lowering.h"

enum {
    BLAST_LEPTONS = 384,
    BLAST_VICTIMS = 32,
    AIR_BURST_LEPTONS = 128,
    HEALING_LEPTONS = 8,
    LARGEST_STEP_LEPTONS = 256 * 1000,
};

static const char *armor_path(const rw_ra_lowering *lowering, const char *map, int32_t armor)
{
    return RW_JOIN(lowering->arena, map, ".", rw_ra_name(&rw_ra_armors, armor));
}

static void lower_warhead(rw_ra_lowering *lowering, int32_t index)
{
    const rw_ra_warhead *warhead = &lowering->table->warheads[index];
    const rw_ra_general *general = &lowering->table->general;
    rw_draft blast = rw_ra_draft(lowering, &rw_effect_kind, "damage",
                                 rw_ra_name(&rw_ra_warheads, index), &warhead->spread);
    if (blast.entry)
        blast.entry->is_template = true;
    for (int32_t armor = 0; armor < RW_RA_ARMOR_COUNT; armor++) {
        const rw_ra_fixed *share = &warhead->verses[armor];
        rw_ra_put(lowering, &blast, armor_path(lowering, "against", armor),
                  rw_ra_from_256ths(*share), share);
    }

    /* A negative spread makes every distance count as none, as the longest step does. */
    int64_t step = rw_ra_falloff_step(warhead->spread);
    rw_draft_number(
        &blast, "falloff.step",
        rw_ra_from_256ths(step > 0 && step < LARGEST_STEP_LEPTONS ? step : LARGEST_STEP_LEPTONS));
    rw_draft_set(&blast, "falloff.most_steps", "16");
    rw_ra_put(lowering, &blast, "falloff.at_least",
              rw_ra_from_whole(rw_max(general->min_damage, 0)), &general->min_damage);
    rw_draft_set(&blast, "falloff.at_least_within", "4");
    rw_ra_put(lowering, &blast, "at_most",
              rw_fixed_saturate(rw_ra_from_whole(rw_max(general->max_damage, 0))),
              &general->max_damage);

    rw_draft_set(&blast, "at", "source_point");
    rw_draft_set(&blast, "splash_kind", "ranged");
    rw_draft_number(&blast, "splash[0].radius", rw_ra_from_256ths(BLAST_LEPTONS) - 1);
    rw_draft_set(&blast, "splash[0].cells", "1");
    rw_draft_set(&blast, "splash_targets[+]", "ground");
    rw_draft_set(&blast, "exclude[+]", "caster");
    rw_draft_number(&blast, "max_targets", rw_ra_from_whole(BLAST_VICTIMS));
}

void rw_ra_lower_warheads(rw_ra_lowering *lowering)
{
    for (int32_t i = 0; i < RW_RA_WARHEAD_COUNT; i++)
        lower_warhead(lowering, i);
}

static const char *path_of(const rw_ra_bullet *bullet)
{
    if (bullet->dropping)
        return bullet->parachuted ? "parachuted" : "dropped";
    return bullet->arcing ? "arcing" : "flat";
}

static void lower_bullet(rw_ra_lowering *lowering, int32_t index)
{
    const rw_ra_bullet *bullet = &lowering->table->bullets[index];
    const rw_ra_general *general = &lowering->table->general;
    rw_draft mover = rw_ra_draft(lowering, &rw_mover_kind, "shell",
                                 rw_ra_name(&rw_ra_bullets, index), &bullet->image);
    rw_draft_set(&mover, "path", path_of(bullet));
    rw_ra_put(lowering, &mover, "gravity", rw_ra_from_whole(general->gravity), &general->gravity);

    /* The game has these two limits the other way round from their names. */
    const rw_ra_leptons *scatter =
        bullet->arcing ? &general->homing_scatter : &general->ballistic_scatter;
    rw_ra_put(lowering, &mover, "scatter", rw_ra_from_256ths(*scatter), scatter);
    if (bullet->rot > 0) {
        rw_draft_set(&mover, "homes", "true");
        rw_ra_put(lowering, &mover, "turn_rate", rw_ra_from_turn(bullet->rot), &bullet->rot);
    }
    if (bullet->arm > 0)
        rw_ra_put(lowering, &mover, "arming", rw_ra_from_ticks(bullet->arm), &bullet->arm);
    if (bullet->anti_air)
        rw_draft_number(&mover, "proximity", rw_ra_from_256ths(AIR_BURST_LEPTONS));
    if (bullet->inviso)
        rw_draft_set(&mover, "unseen", "true");
    rw_draft_set(&mover, "byte_speed", "true");
}

void rw_ra_lower_bullets(rw_ra_lowering *lowering)
{
    for (int32_t i = 0; i < RW_RA_BULLET_COUNT; i++)
        lower_bullet(lowering, i);
}

/* One weapon in one kind of hands. */
typedef struct armament {
    rw_ra_lowering *lowering;
    const rw_ra_weapon *weapon;
    const rw_ra_bullet *bullet;
    const char *warhead_name;
    rw_ra_wielder wielder;
} armament;

/* The Mechanical warhead heals whatever has armour, and any other whatever has none. */
static void write_armor_shares(const armament *arm, rw_draft *draft, const char *map)
{
    const rw_ra_warhead *warhead = &arm->lowering->table->warheads[arm->weapon->warhead];
    bool heals_machines = rw_text_equal(arm->warhead_name, "Mechanical");
    for (int32_t armor = 0; armor < RW_RA_ARMOR_COUNT; armor++) {
        rw_ra_fixed share = warhead->verses[armor];
        if (arm->weapon->damage < 0)
            share = heals_machines == (armor != RW_RA_ARMOR_NONE) ? RW_RA_ONE : 0;
        rw_ra_put(arm->lowering, draft, armor_path(arm->lowering, map, armor),
                  rw_ra_from_256ths(share), &warhead->verses[armor]);
    }
}

static void make_it_heal(const armament *arm, rw_draft *hit)
{
    write_armor_shares(arm, hit, "against");
    rw_draft_set(hit, "heals", "true");
    rw_draft_set(hit, "falloff.step", "0");
    rw_draft_set(hit, "at_most", "unlimited");
    rw_draft_number(hit, "within", rw_ra_from_256ths(HEALING_LEPTONS));
    rw_draft_set(hit, "splash_targets[+]", "ground");
    rw_draft_set(hit, "splash_targets[+]", "not vessel");
    rw_draft_set(hit, "splash_targets[+]", "not building");
}

static void make_it_direct(const armament *arm, rw_draft *hit, rw_ra_leptons reach)
{
    rw_draft_set(hit, "at", "target");
    rw_draft_set(hit, "splash", "");
    rw_draft near_enough =
        rw_ra_draft_part(arm->lowering, hit, "when[0]", &rw_validator_kind, "range");
    rw_draft_set(&near_enough, "from", "source");
    rw_draft_set(&near_enough, "is", "below");
    rw_draft_number(&near_enough, "value", rw_ra_from_256ths(reach));
}

static void lower_impact(const armament *arm, rw_draft *shot, bool is_at_aircraft)
{
    const int32_t *damage = &arm->weapon->damage;
    rw_draft hit = rw_ra_draft_part(arm->lowering, shot, "impact", &rw_effect_kind, "damage");
    rw_draft_inherit(&hit, arm->warhead_name);
    rw_ra_put(arm->lowering, &hit, "amount",
              rw_ra_from_whole(*damage < 0 ? -(int64_t)*damage : *damage), damage);
    if (*damage < 0) {
        make_it_heal(arm, &hit);
    } else if (arm->bullet->degenerates) {
        rw_draft_number(&hit, "fade", rw_ra_from_whole(RW_RA_TICKS_PER_SECOND));
        rw_draft_set(&hit, "fade_floor", "5");
    }

    /* A dog's bite takes all the life of its target, and harms nobody else. */
    if (arm->wielder == RW_RA_WIELDER_DOG)
        rw_draft_set(&hit, "kill", "true");
    if (is_at_aircraft || arm->wielder == RW_RA_WIELDER_DOG)
        make_it_direct(arm, &hit, is_at_aircraft ? AIR_BURST_LEPTONS : BLAST_LEPTONS);
}

static void require_of_target(const armament *arm, rw_draft *owner, const char *path,
                              const char *word)
{
    rw_draft test = rw_ra_draft_part(arm->lowering, owner, path, &rw_validator_kind, "filter");
    rw_draft_set(&test, "is[+]", word);
}

static void lower_shot(const armament *arm, rw_draft *owner, const char *path, bool is_at_aircraft)
{
    const rw_ra_weapon *weapon = arm->weapon;
    rw_ra_speed speed = weapon->speed;
    if (is_at_aircraft && weapon->turbo_boost)
        speed = rw_ra_scale(speed, arm->lowering->table->general.turbo_boost);

    rw_draft shot = rw_ra_draft_part(arm->lowering, owner, path, &rw_effect_kind, "missile");
    rw_draft_set(&shot, "movers[+]", rw_ra_name(&rw_ra_bullets, weapon->projectile));
    rw_ra_put(arm->lowering, &shot, "speed", rw_ra_from_speed(rw_max(speed, 1)), &weapon->speed);
    if (speed == 0)
        rw_draft_set(&shot, "unsupported[+]", "a weapon of Speed 0, which crashes the game");

    bool misses_infantry = arm->bullet->ranged || rw_text_equal(arm->warhead_name, "AP");
    if (arm->bullet->inaccurate || (misses_infantry && !is_at_aircraft))
        rw_draft_set(&shot, "scatters", "true");
    if (!arm->bullet->inaccurate && misses_infantry && !is_at_aircraft)
        require_of_target(arm, &shot, "scatter_when[0]", "infantry");
    lower_impact(arm, &shot, is_at_aircraft);
}

static void lower_effect(const armament *arm, rw_draft *weapon)
{
    const rw_ra_bullet *bullet = arm->bullet;
    if (!bullet->anti_air || !(bullet->anti_ground || bullet->anti_submarine)) {
        lower_shot(arm, weapon, "effect", bullet->anti_air);
        return;
    }
    rw_draft choice = rw_ra_draft_part(arm->lowering, weapon, "effect", &rw_effect_kind, "switch");
    require_of_target(arm, &choice, "cases[0].when", "air");
    lower_shot(arm, &choice, "cases[0].effect", true);
    lower_shot(arm, &choice, "otherwise", false);
}

static void lower_targets(const armament *arm, rw_draft *weapon)
{
    const rw_ra_bullet *bullet = arm->bullet;
    bool heals = arm->weapon->damage < 0;
    bool hits_submarines =
        bullet->anti_submarine || (bullet->anti_ground && arm->wielder != RW_RA_WIELDER_VESSEL);
    const struct {
        bool applies;
        const char *term;
    } terms[] = {
        {!bullet->anti_air, "not air"},
        {!bullet->anti_ground, "not surface"},
        {!hits_submarines, "not submarine"},
        {bullet->under_water, "vessel"},
        {arm->wielder == RW_RA_WIELDER_DOG, "infantry"},
        {heals, "ally"},
        {heals, "hurt"},
        {heals, "not vessel"},
        {heals, "not building"},
    };
    for (size_t i = 0; i < RW_COUNT_OF(terms); i++) {
        if (terms[i].applies)
            rw_draft_set(weapon, "targets[+]", terms[i].term);
    }
}

static void lower_armament(const armament *arm, const char *id)
{
    const rw_ra_weapon *source = arm->weapon;
    rw_draft weapon = rw_ra_draft(arm->lowering, &rw_weapon_kind, NULL, id, &source->damage);
    rw_ra_put(arm->lowering, &weapon, "range", rw_ra_from_256ths(source->range), &source->range);
    rw_ra_put(arm->lowering, &weapon, "period", rw_ra_from_ticks(source->rof), &source->rof);
    rw_draft_set(&weapon, "range_slop", "0");
    rw_draft_set(&weapon, "delay_min", "0");
    rw_draft_set(&weapon, "delay_max", "0");

    /* It fires within 8/256 of a turn either way, or 32/256 with a homing bullet. */
    rw_draft_set(&weapon, "arc", arm->bullet->rot > 0 ? "90" : "22.5");
    if (arm->wielder != RW_RA_WIELDER_DOG)
        write_armor_shares(arm, &weapon, "rating");
    lower_targets(arm, &weapon);
    lower_effect(arm, &weapon);
}

const char *rw_ra_lower_weapon(rw_ra_lowering *lowering, rw_ra_index index, rw_ra_wielder wielder)
{
    const rw_ra_weapon *weapon = index == RW_RA_NONE ? NULL : &lowering->table->weapons[index];
    if (!weapon || weapon->damage == 0 || weapon->warhead == RW_RA_NONE ||
        weapon->projectile == RW_RA_NONE)
        return NULL;
    const rw_ra_bullet *bullet = &lowering->table->bullets[weapon->projectile];
    if (wielder == RW_RA_WIELDER_VESSEL && (bullet->anti_submarine || !bullet->anti_ground))
        wielder = RW_RA_WIELDER_ANY;
    const char **id = &lowering->weapon_ids[index][wielder];
    if (*id)
        return *id;

    /* Whoever carries it first gets the plain name. */
    static const char *const suffixes[RW_RA_WIELDER_COUNT] = {"ashore", "afloat", "of_a_dog"};
    *id = rw_ra_name(&rw_ra_weapons, index);
    if (rw_entries_find(lowering->model, &rw_weapon_kind, *id))
        *id = rw_arena_format(lowering->arena, "%s_%s", *id, suffixes[wielder]);
    armament arm = {lowering, weapon, bullet, rw_ra_name(&rw_ra_warheads, weapon->warhead),
                    wielder};
    lower_armament(&arm, *id);
    return *id;
}
