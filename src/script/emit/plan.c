/* What a C compiler cannot find out for itself about a routine, and would pay for in every loop. */
#include "script/emit/emit.h"

#include "base/order.h"

static bool gives_int(const rw_plan *plan, const rw_instruction *instruction)
{
    switch (instruction->opcode) {
    case RW_OP_ADD:
    case RW_OP_SUBTRACT:
    case RW_OP_MULTIPLY:
    case RW_OP_DIVIDE:
    case RW_OP_TO_INT:
    case RW_OP_LENGTH:
        return true;
    case RW_OP_MOVE:
        return plan->is_int[instruction->b];
    case RW_OP_REMAINDER:
        return plan->is_int[instruction->c];
    default:
        return false;
    }
}

/* Says whether it ruled any out. */
static bool rule_out_ints(const rw_routine *routine, rw_plan *plan)
{
    bool has_changed = false;
    RW_EACH (const rw_instruction, instruction, routine->code) {
        const uint8_t *roles = rw_opcodes[instruction->opcode].roles;
        for (size_t i = 0; i < RW_COUNT_OF(instruction->operands); i++) {
            if (!(roles[i] & RW_ROLES_WRITING) || gives_int(plan, instruction))
                continue;
            has_changed |= plan->is_int[instruction->operands[i]];
            plan->is_int[instruction->operands[i]] = false;
        }
    }
    return has_changed;
}

static void find_ints(const rw_routine *routine, rw_plan *plan)
{
    for (uint32_t slot = routine->first_preset; slot < routine->slot_count; slot++) {
        uint32_t preset = slot - routine->first_preset;
        rw_word start = preset < routine->presets.count ? routine->presets.items[preset] : 0;
        plan->is_int[slot] = start == (int32_t)start;
    }
    RW_EACH (const rw_argument, argument, routine->arguments)
        plan->is_int[argument->slot] &= argument->role == RW_ROLE_READ;
    while (rule_out_ints(routine, plan))
        continue;
}

bool rw_leaves_cells_alone(const rw_instruction *instruction)
{
    uint32_t opcode = instruction->opcode;
    return rw_opcode_repeats(opcode) || opcode == RW_OP_MOVE || rw_opcode_jumps(opcode) ||
           opcode == RW_OP_RETURN || opcode == RW_OP_HALT;
}

bool rw_plan_views(const rw_plan *plan, int32_t slot)
{
    for (uint32_t i = 0; i < plan->view_count; i++)
        if (plan->viewed[i] == slot)
            return true;
    return false;
}

int32_t rw_viewed_by(const rw_instruction *instruction)
{
    switch (instruction->opcode) {
    case RW_OP_LENGTH:
    case RW_OP_GET_ITEM:
    case RW_OP_FIND_PLAIN_KEY:
        return instruction->b;
    case RW_OP_SET_ITEM:
        return instruction->d ? -1 : instruction->a;
    case RW_OP_PUT_ENTRY:
        return instruction->a;
    default:
        return -1;
    }
}

static void choose_views(rw_plan *plan, const rw_instruction *top, const rw_instruction *foot)
{
    for (const rw_instruction *at = top; at < foot; at++)
        if (!rw_leaves_cells_alone(at) && rw_viewed_by(at) < 0)
            return;
    for (const rw_instruction *at = top; at < foot; at++) {
        int32_t container = rw_viewed_by(at);
        if (container >= 0 && at->opcode != RW_OP_LENGTH && !rw_plan_views(plan, container) &&
            plan->view_count < RW_COUNT_OF(plan->viewed))
            plan->viewed[plan->view_count++] = container;
    }
}

static void find_loops(const rw_routine *routine, rw_plan *plan)
{
    int32_t first_top = INT32_MAX;
    for (int32_t i = (int32_t)routine->code.count - 1; i >= 0; i--) {
        if (rw_opcode_loops(routine->code.items[i].opcode))
            first_top = RW_MIN(first_top, i + routine->code.items[i].c);
        plan->is_in_loop[i] = i >= first_top;
    }
}

bool rw_plan_routine(rw_arena *arena, const rw_routine *routine, rw_plan *plan)
{
    *plan = (rw_plan){RW_NEW_ARRAY(arena, bool, routine->code.count),
                      RW_NEW_ARRAY(arena, bool, routine->code.count),
                      RW_NEW_ARRAY(arena, bool, routine->slot_count)};
    if (!plan->is_target || !plan->is_in_loop || !plan->is_int)
        return false;
    RW_EACH (const rw_instruction, instruction, routine->code) {
        if (rw_opcode_jumps(instruction->opcode))
            plan->is_target[instruction + instruction->c - routine->code.items] = true;
        if (rw_opcode_loops(instruction->opcode)) {
            plan->has_loops = true;
            choose_views(plan, instruction + instruction->c, instruction);
        }
    }
    find_loops(routine, plan);
    find_ints(routine, plan);
    return true;
}
