#include "script/optimise/draft.h"

int32_t rw_draft_slot(rw_draft *draft)
{
    RW_PUSH(draft->arena, &draft->slots, (rw_slot){0});
    return (int32_t)draft->slots.count - 1;
}

int32_t rw_draft_constant(rw_draft *draft, rw_word value)
{
    RW_EACH (const int32_t, known, draft->constant_slots)
        if (draft->slots.items[*known].value == value)
            return *known;
    int32_t slot = rw_draft_slot(draft);
    draft->slots.items[slot] = (rw_slot){value, .is_constant = true};
    RW_PUSH(draft->arena, &draft->constant_slots, slot);
    return slot;
}

void rw_list_mentions(const rw_draft *draft, rw_instruction *instruction, rw_mentions *mentions)
{
    mentions->count = 0;
    const char *roles = rw_opcodes[instruction->opcode].roles;
    for (int i = 0; roles[i]; i++)
        if (roles[i] == 'U' || roles[i] == 'D' || roles[i] == 'M' || roles[i] == 'A')
            mentions->items[mentions->count++] = (rw_mention){&instruction->operands[i], roles[i]};
    if (!rw_opcode_has_arguments(instruction->opcode))
        return;
    for (int32_t i = 0; i < instruction->c; i++) {
        rw_argument *argument = &draft->arguments.items[instruction->b + i];
        mentions->items[mentions->count++] = (rw_mention){&argument->slot, argument->role};
    }
}
