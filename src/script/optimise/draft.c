#include "script/optimise/draft.h"

#include "base/hash.h"

enum {
    FIRST_BUCKETS = 32,
};

int32_t rw_draft_slot(rw_routine_draft *draft)
{
    RW_PUSH(draft->arena, &draft->slots, (rw_slot){0});
    return (int32_t)draft->slots.count - 1;
}

/* The bucket that holds the constant, or the empty one where it belongs. */
static int32_t *bucket_of(const rw_routine_draft *draft, rw_slots buckets, rw_word value)
{
    uint32_t mask = buckets.capacity - 1;
    uint32_t index = (uint32_t)rw_hash_mix((uint64_t)value) & mask;
    while (buckets.items[index] && draft->slots.items[buckets.items[index]].value != value)
        index = (index + 1) & mask;
    return &buckets.items[index];
}

static void grow_buckets(rw_routine_draft *draft)
{
    rw_slots old = draft->constant_buckets;
    uint32_t capacity = old.capacity ? 2 * old.capacity : FIRST_BUCKETS;
    rw_slots grown = {RW_NEW_ARRAY(draft->arena, int32_t, capacity), old.count, capacity};
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.items[i])
            *bucket_of(draft, grown, draft->slots.items[old.items[i]].value) = old.items[i];
    draft->constant_buckets = grown;
}

int32_t rw_draft_constant(rw_routine_draft *draft, rw_word value)
{
    if (2 * draft->constant_buckets.count >= draft->constant_buckets.capacity)
        grow_buckets(draft);
    int32_t *slot = bucket_of(draft, draft->constant_buckets, value);
    if (!*slot) {
        *slot = rw_draft_slot(draft);
        draft->slots.items[*slot] = (rw_slot){value, .is_constant = true};
        draft->constant_buckets.count++;
    }
    return *slot;
}

void rw_list_mentions(const rw_routine_draft *draft, rw_instruction *instruction,
                      rw_mentions *mentions)
{
    mentions->count = 0;
    const uint8_t *roles = rw_opcodes[instruction->opcode].roles;
    for (size_t i = 0; i < RW_COUNT_OF(instruction->operands); i++)
        if (roles[i] & RW_ROLES_OF_SLOTS)
            mentions->items[mentions->count++] = (rw_mention){&instruction->operands[i], roles[i]};
    if (!rw_opcode_has_arguments(instruction->opcode))
        return;
    for (int32_t i = 0; i < instruction->c; i++) {
        rw_argument *argument = &draft->arguments.items[instruction->b + i];
        mentions->items[mentions->count++] = (rw_mention){&argument->slot, argument->role};
    }
}
