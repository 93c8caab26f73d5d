#include "tools/solve/stages.h"

#include "base/hash.h"
#include "base/order.h"

#include <string.h>

enum {
    FIRST_EFFORT = 100,
    PAIR_STALENESS = 4,
    COUNT_SLOTS = 1 << 18,
    MAX_PAIRED_CHANGES = 24,
};

/* The low bits of a feature. */
enum {
    FEATURE_RULE,
    FEATURE_TOTAL,
    FEATURE_WITHIN_REACH,
    FEATURE_TYPE_MASK = 3,
};

void rw_stages_init(rw_stages *stages, const rw_level *level, rw_arena *arena)
{
    *stages = (rw_stages){.arena = arena};
    stages->counts = (rw_counts){RW_NEW_ARRAY(arena, uint16_t, COUNT_SLOTS), COUNT_SLOTS - 1};
    rw_terrain_init(&stages->terrain, level, arena);
    rw_flood_init(&stages->zone, level, arena);
}

void rw_stages_release(rw_stages *stages)
{
    rw_allocator allocator = stages->arena->allocator;
    RW_EACH (rw_solve_stage, stage, stages->list)
        rw_free(allocator, stage->nodes.items);
    rw_free(allocator, stages->list.items);
    rw_free(allocator, stages->queue.items);
    rw_free(allocator, stages->index.items);
}

static void add_feature(rw_stages *stages, unsigned type, uint64_t value)
{
    uint64_t feature = (rw_hash_mix(value * 4 + type) & ~(uint64_t)FEATURE_TYPE_MASK) | type;
    (void)RW_PUSH(stages->arena, &stages->features, feature);
}

/* False for a rule about a kind of which there is nothing. */
static bool has_subject(const rw_board *board, const rw_sentence *sentence)
{
    const rw_thing_kind *first = &board->level->kinds.items[sentence->words[0]];
    return first->word != RW_WORD_NOUN || board->kinds[first->partner].count > 0;
}

static void list_rule_features(rw_stages *stages, const rw_board *board, const rw_reading *reading)
{
    RW_EACH (const rw_sentence, sentence, reading->sentences) {
        uint64_t words = 0;
        for (uint32_t i = 0; i < sentence->count; i++)
            words = words * 257 + sentence->words[i];
        if (has_subject(board, sentence))
            add_feature(stages, FEATURE_RULE, words);
    }
}

static void list_object_features(rw_stages *stages, const rw_board *board)
{
    const rw_terrain *terrain = &stages->terrain;
    rw_flood_start(&stages->zone, terrain->players, terrain->player_count);
    rw_flood_spread(&stages->zone, terrain, RW_GROUND_SOLID | RW_GROUND_DEADLY, 0);

    /* By kind: how many are within reach, and above that how many lie on something deadly. */
    uint32_t placings[RW_LEVEL_MAX_KINDS + 1] = {0};
    for (rw_object_id id = 1; id < board->state->object_end; id++) {
        const rw_object *object = &board->objects[id];
        if (stages->zone.arrivals[object->cell])
            placings[object->kind]++;
        else if (terrain->ground[object->cell] & RW_GROUND_DEADLY)
            placings[object->kind] += 1U << 16;
    }
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++) {
        const rw_kind_state *state = &board->kinds[kind];
        /* Of scenery, it matters only whether any is within reach. */
        bool is_item = state->properties & (RW_IS(PUSH) | RW_IS(PULL));
        uint64_t placing = is_item ? placings[kind] : (uint16_t)placings[kind] > 0;
        add_feature(stages, FEATURE_TOTAL, (uint64_t)state->count << 8 | kind);
        add_feature(stages, FEATURE_WITHIN_REACH, placing << 8 | kind);
    }
}

static bool has_feature(const rw_features *features, uint64_t wanted)
{
    RW_EACH (const uint64_t, feature, *features) {
        if (*feature == wanted)
            return true;
    }
    return false;
}

/* Lists how the features differ from those of the first stage. */
static void list_changes(rw_stages *stages)
{
    stages->changes.count = 0;
    RW_EACH (const uint64_t, feature, stages->features) {
        if (!has_feature(&stages->first_features, *feature))
            (void)RW_PUSH(stages->arena, &stages->changes, *feature);
    }
    RW_EACH (const uint64_t, feature, stages->first_features) {
        bool is_rule = (*feature & FEATURE_TYPE_MASK) == FEATURE_RULE;
        if (is_rule && !has_feature(&stages->features, *feature))
            (void)RW_PUSH(stages->arena, &stages->changes, ~*feature);
    }
}

static uint32_t judge_staleness(rw_stages *stages)
{
    list_changes(stages);
    const uint64_t *changes = stages->changes.items;
    uint32_t least = stages->changes.count > 0 ? UINT32_MAX : 1;
    for (uint32_t i = 0; i < stages->changes.count; i++) {
        uint32_t alone = 1 + rw_counts_add(&stages->counts, changes[i] >> 2);
        least = RW_MIN(least, alone);
        for (uint32_t j = 0; j < i && i < MAX_PAIRED_CHANGES; j++) {
            uint64_t pair = rw_hash_mix(changes[i] + changes[j]);
            uint32_t paired = (uint32_t)PAIR_STALENESS * (1 + rw_counts_add(&stages->counts, pair));
            least = RW_MIN(least, paired);
        }
    }
    return least;
}

/* The slot of the index that holds one more than the key's stage, or the free one for it. */
static uint32_t *index_slot(const rw_stages *stages, uint64_t key)
{
    uint32_t *slots = stages->index.items;
    uint32_t slot = (uint32_t)(key % stages->index.count);
    while (slots[slot] && stages->list.items[slots[slot] - 1].key != key)
        slot = (slot + 1) % stages->index.count;
    return &slots[slot];
}

static bool make_room(rw_stages *stages)
{
    rw_allocator allocator = stages->arena->allocator;
    uint32_t wanted = stages->list.count + 1;
    if (!RW_LIST_RESERVE(allocator, &stages->list, wanted))
        return false;
    if (2 * wanted <= stages->index.count)
        return true;
    if (!RW_LIST_RESERVE(allocator, &stages->index, 4 * wanted))
        return false;
    stages->index.count = 4 * wanted;
    memset(stages->index.items, 0, stages->index.count * sizeof *stages->index.items);
    for (uint32_t i = 0; i < stages->list.count; i++)
        *index_slot(stages, stages->list.items[i].key) = i + 1;
    return true;
}

uint32_t rw_stages_find(rw_stages *stages, const rw_board *board, const rw_reading *reading)
{
    rw_terrain_survey(&stages->terrain, board);
    stages->features.count = 0;
    list_rule_features(stages, board, reading);
    list_object_features(stages, board);
    uint64_t key = 0;
    RW_EACH (const uint64_t, feature, stages->features) {
        key += *feature;
        if (stages->list.count == 0)
            (void)RW_PUSH(stages->arena, &stages->first_features, *feature);
    }
    if (!make_room(stages)) {
        stages->arena->failed = true;
        return 0;
    }
    uint32_t *slot = index_slot(stages, key);
    if (!*slot) {
        stages->list.items[stages->list.count] =
            (rw_solve_stage){key, (uint64_t)FIRST_EFFORT, judge_staleness(stages)};
        *slot = ++stages->list.count;
    }
    return *slot - 1;
}

static void enqueue(rw_stages *stages, uint32_t index)
{
    rw_solve_stage *stage = &stages->list.items[index];
    rw_ranked entry = {stage->effort * stage->staleness, index};
    stage->is_queued = stage->nodes.count > 0;
    if (stage->is_queued)
        stages->arena->failed |= !rw_heap_push(&stages->queue, stages->arena->allocator, entry);
}

void rw_stages_add_node(rw_stages *stages, uint32_t stage, rw_ranked node)
{
    rw_heap *nodes = &stages->list.items[stage].nodes;
    stages->arena->failed |= !rw_heap_push(nodes, stages->arena->allocator, node);
    if (!stages->list.items[stage].is_queued)
        enqueue(stages, stage);
}

/* The stage still counts as queued until it is charged. */
bool rw_stages_take_node(rw_stages *stages, rw_ranked *node)
{
    if (stages->queue.count == 0)
        return false;
    *node = rw_heap_pop(&stages->list.items[rw_heap_pop(&stages->queue).item].nodes);
    return true;
}

void rw_stages_charge(rw_stages *stages, uint32_t stage, uint32_t effort)
{
    stages->list.items[stage].effort += effort;
    enqueue(stages, stage);
}
