/* Draws an army up in ranks: short ranges in front, the unarmed behind, flyers overhead. */
#include "battle/units/routes.h"

#include "base/order.h"

#define ELBOW_ROOM (RW_FIXED_ONE / 4)
#define NARROWEST_FRONT RW_FIXED(8)
#define EXTENT_LIMIT (RW_LENGTH_LIMIT / 2)

typedef struct recruit {
    const rw_unit_type *type;
    uint32_t unit_type, index;
} recruit;

static rw_fixed pitch_of(const recruit *unit)
{
    return 2 * unit->type->separation_radius + ELBOW_ROOM;
}

static int64_t marching_order(const recruit *unit)
{
    const rw_unit_type *type = unit->type;
    int64_t reach = type->traits & RW_IS(ARMED) ? type->reach : RW_LENGTH_LIMIT + 1;
    return ((int64_t)type->separates_only << 60) + (reach << 24) + unit->index;
}

static int compare_recruits(const void *first, const void *second)
{
    return RW_COMPARE(marching_order(first), marching_order(second));
}

/* Twice as wide as deep, unless one rank will do. */
static rw_fixed front_width(const recruit *recruits, uint32_t count)
{
    int64_t area = 0;
    for (uint32_t i = 0; i < count; i++)
        area += rw_square(pitch_of(&recruits[i]));
    return rw_max(NARROWEST_FRONT, rw_root(2 * area));
}

static bool draw_up(const recruit *recruits, uint32_t count, rw_post *posts)
{
    rw_fixed width = front_width(recruits, count);
    rw_fixed depth = 0;
    rw_fixed previous_pitch = 0;
    for (uint32_t start = 0, end = 0; start < count; start = end) {
        rw_fixed used = 0;
        rw_fixed rank_pitch = 0;
        for (; end < count && (end == start || used + pitch_of(&recruits[end]) <= width); end++) {
            used += pitch_of(&recruits[end]);
            rank_pitch = rw_max(rank_pitch, pitch_of(&recruits[end]));
        }
        depth += start > 0 ? (previous_pitch + rank_pitch) / 2 : 0;
        previous_pitch = rank_pitch;
        if (depth > EXTENT_LIMIT || used > EXTENT_LIMIT)
            return false;

        rw_fixed edge = -used / 2;
        for (uint32_t i = start; i < end; i++) {
            rw_point place = {-depth, edge + pitch_of(&recruits[i]) / 2};
            posts[i] = (rw_post){recruits[i].unit_type, recruits[i].index, place};
            edge += pitch_of(&recruits[i]);
        }
    }
    return true;
}

/* 0 if the army cannot take the field. */
static uint32_t head_count(const rw_rules *rules, const rw_army *army)
{
    uint64_t count = 0;
    for (size_t i = 0; i < army->squad_count; i++) {
        uint32_t type = army->squads[i].unit_type;
        if (type >= rules->unit_types.count ||
            rules->unit_types.items[type].traits & RW_IS(MISSILE))
            return 0;
        count += army->squads[i].count;
    }
    return count <= RW_ARMY_LIMIT ? (uint32_t)count : 0;
}

/* Heads count first, then life, and only then a hash of other figures. So a change of balance
 * seldom changes which army's outline is the greater, and a seed's fight stays comparable. */
static uint64_t outline_of(const recruit *recruits, uint32_t count)
{
    uint64_t life = 0;
    uint64_t rest = 0;
    for (const recruit *unit = recruits; unit < recruits + count; unit++) {
        const rw_unit_type *type = unit->type;
        const rw_fixed figures[] = {type->armor, type->radius, type->speed, type->reach};
        life += (uint32_t)type->vitals[RW_VITAL_LIFE].maximum / RW_FIXED_ONE;
        for (size_t i = 0; i < RW_COUNT_OF(figures); i++)
            rest = rw_hash_mix(rest + (uint32_t)figures[i]);
    }
    return (uint64_t)count << 46 | (life / count) << 26 | rest >> 38;
}

static bool is_idle_order(rw_order_kind kind)
{
    return kind == RW_ORDER_FIGHT || kind == RW_ORDER_STOP || kind == RW_ORDER_HOLD ||
           kind == RW_ORDER_ATTACK_MOVE;
}

/* Units with places of their own arrive in the army's order, and the first place is its outline. */
static void take_places(rw_formation *formation, const recruit *recruits, const rw_point *places)
{
    for (uint32_t i = 0; i < formation->posts.count; i++) {
        rw_point place = rw_point_confine(places[i]);
        formation->posts.items[i] = (rw_post){recruits[i].unit_type, i, place};
        formation->arrivals[i] = i;
        uint64_t both = (uint64_t)(uint32_t)place.x << 32 | (uint32_t)place.y;
        formation->signature = rw_random_derive(formation->signature, both);
        formation->outline = i == 0 ? both : formation->outline;
    }
}

bool rw_formation_plan(rw_formation *formation, const rw_rules *rules, const rw_army *army,
                       rw_arena *arena)
{
    uint32_t count = head_count(rules, army);
    recruit *recruits = RW_NEW_ARRAY(arena, recruit, count);
    rw_post *posts = RW_NEW_ARRAY(arena, rw_post, count);
    uint32_t *arrivals = RW_NEW_ARRAY(arena, uint32_t, count);
    if (count == 0 || !is_idle_order(army->idle_order) || !recruits || !posts || !arrivals)
        return false;
    *formation = (rw_formation){.posts = {posts, count}, .arrivals = arrivals};

    uint32_t index = 0;
    uint32_t walker_count = 0;
    for (size_t i = 0; i < army->squad_count; i++) {
        const rw_squad *squad = &army->squads[i];
        const rw_unit_type *type = &rules->unit_types.items[squad->unit_type];
        for (uint32_t member = 0; member < squad->count; member++, index++) {
            recruits[index] = (recruit){type, squad->unit_type, index};
            formation->signature = rw_hash_mix(formation->signature + type->header.likeness);
            walker_count += !type->separates_only;
        }
    }
    formation->outline = outline_of(recruits, count);
    formation->signature += army->idle_order;
    if (army->places) {
        take_places(formation, recruits, army->places);
        return true;
    }

    rw_sort_array(recruits, count, sizeof *recruits, compare_recruits);
    for (uint32_t i = 0; i < count; i++)
        arrivals[recruits[i].index] = i;
    return draw_up(recruits, walker_count, posts) &&
           draw_up(recruits + walker_count, count - walker_count, posts + walker_count);
}

/* The second army's ranks are the first's turned half a circle. */
rw_point rw_army_place_on_field(const rw_world *world, uint32_t side, rw_point place)
{
    if (world->def.armies[side].places)
        return place;
    rw_fixed sense = side == 0 ? 1 : -1;
    rw_point size = rw_terrain_size(world->def.terrain);
    return (rw_point){size.x / 2 + (place.x - world->def.distance / 2) * sense,
                      size.y / 2 + place.y * sense};
}

/* An army with places of its own faces the other's first unit, if there is one. */
static rw_point facing_of(const rw_world *world, uint32_t side)
{
    rw_point ahead = {side == 0 ? RW_FIXED_ONE : -RW_FIXED_ONE, 0};
    bool are_both_here = world->formations[0].posts.count && world->formations[1].posts.count;
    if (!world->def.armies[side].places || !are_both_here)
        return ahead;
    rw_point own = world->formations[side].posts.items->place;
    rw_point other =
        rw_army_place_on_field(world, 1 - side, world->formations[1 - side].posts.items->place);
    rw_point offset = rw_point_subtract(other, own);
    return rw_direction(offset, rw_length(offset), ahead);
}

void rw_army_muster(rw_world *world, uint32_t side)
{
    const rw_rules *rules = world->rules;
    const rw_terrain *terrain = world->def.terrain;
    rw_fixed scatter = world->def.scatter;
    rw_arrival arrival = {.side = side, .facing = facing_of(world, side)};
    world->at.state->first_slots[side] = rw_pool_count(world, RW_POOL_UNITS);
    RW_EACH (const rw_post, post, world->formations[side].posts) {
        rw_point place = post->place;
        place.x += rw_random_between(rw_world_random(world), -scatter, scatter);
        place.y += rw_random_between(rw_world_random(world), -scatter, scatter);
        place = rw_army_place_on_field(world, side, place);
        if (terrain) {
            rw_gait gait = rules->unit_types.items[post->unit_type].gait;
            place = rw_ground_footing(&terrain->grounds[gait], place, 0);
        }
        arrival.unit_type = post->unit_type;
        arrival.number = post->index + 1;
        arrival.position = place;
        rw_unit_create(world, &arrival);
    }
    world->at.state->numbered[side] = world->formations[side].posts.count;
}
