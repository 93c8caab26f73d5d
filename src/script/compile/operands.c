/* Instructions, constants, and who holds each handle. */
#include "script/compile/compiler.h"

void rw_emit(rw_script_compiler *compiler, rw_instruction instruction)
{
    rw_routine_draft *draft = &compiler->draft;
    rw_mentions mentions;
    rw_list_mentions(draft, &instruction, &mentions);
    for (uint32_t i = 0; i < mentions.count; i++) {
        rw_slot *slot = &draft->slots.items[*mentions.items[i].slot];
        slot->is_written |= mentions.items[i].role != RW_ROLE_READ;
        slot->is_addressed |= mentions.items[i].role == RW_ROLE_ADDRESSED;
    }
    RW_PUSH(draft->arena, &draft->code, instruction);
}

int32_t rw_new_label(rw_script_compiler *compiler)
{
    return (int32_t)compiler->draft.label_count++;
}

void rw_emit_label(rw_script_compiler *compiler, int32_t label)
{
    rw_emit(compiler, (rw_instruction){RW_OP_LABEL, .c = label});
}

void rw_emit_jump(rw_script_compiler *compiler, int32_t label)
{
    rw_emit(compiler, (rw_instruction){RW_OP_JUMP, .c = label});
}

void rw_emit_jump_if(rw_script_compiler *compiler, rw_operand condition, bool when, int32_t label)
{
    rw_emit(compiler,
            (rw_instruction){when ? RW_OP_IF_NOT_EQUAL : RW_OP_IF_EQUAL, .a = condition.slot,
                             .b = rw_number(compiler, 0), .c = label});
}

void rw_emit_move(rw_script_compiler *compiler, int32_t to, int32_t from)
{
    rw_emit(compiler, (rw_instruction){RW_OP_MOVE, .a = to, .b = from});
}

void rw_emit_tally(rw_script_compiler *compiler, rw_script_tally tally, const char *name)
{
    rw_emit(compiler, (rw_instruction){RW_OP_TALLY, .a = (int32_t)tally,
                                       .b = rw_link_note(compiler->linker, name)});
}

void rw_emit_halt(rw_script_compiler *compiler, const char *reason)
{
    const char *note = rw_arena_format(compiler->draft.arena, "%s in %s.%s", reason,
                                       compiler->owner->name, compiler->function->name);
    rw_emit(compiler, (rw_instruction){RW_OP_HALT, .b = rw_link_note(compiler->linker, note)});
}

int32_t rw_emit_binary(rw_script_compiler *compiler, rw_opcode opcode, int32_t first,
                       int32_t second)
{
    rw_routine_draft *draft = &compiler->draft;
    rw_slot left = draft->slots.items[first];
    rw_slot right = draft->slots.items[second];
    rw_word result;
    if (left.is_constant && right.is_constant &&
        rw_opcode_fold(draft->constants, opcode, left.value, right.value, &result))
        return rw_number(compiler, result);
    int32_t slot = rw_draft_slot(draft);
    bool is_binary = rw_opcodes[opcode].roles[2];
    rw_emit(compiler,
            (rw_instruction){(uint16_t)opcode, .a = slot, .b = first, .c = is_binary ? second : 0});
    return slot;
}

int32_t rw_emit_unary(rw_script_compiler *compiler, rw_opcode opcode, int32_t operand)
{
    return rw_emit_binary(compiler, opcode, operand, operand);
}

int32_t rw_number(rw_script_compiler *compiler, rw_word value)
{
    return rw_draft_constant(&compiler->draft, value);
}

rw_operand rw_constant(rw_script_compiler *compiler, const rw_script_type *type, rw_word value)
{
    return (rw_operand){rw_number(compiler, value), type};
}

rw_operand rw_default_of(rw_script_compiler *compiler, const rw_script_type *type)
{
    type = type ? type : rw_plain(compiler, RW_SCRIPT_UNKNOWN);
    return rw_constant(compiler, type, rw_link_initial(compiler->linker, type));
}

rw_operand rw_self(rw_script_compiler *compiler)
{
    const rw_script_type *type = rw_plain(compiler, RW_SCRIPT_OBJECT);
    if (compiler->owner)
        type = rw_script_type_named(compiler->program, RW_SCRIPT_OBJECT, compiler->owner->name);
    return (rw_operand){(int32_t)compiler->draft.argument_count, type};
}

bool rw_is_constant(const rw_script_compiler *compiler, rw_operand operand, rw_word *value)
{
    const rw_slot *slot = &compiler->draft.slots.items[operand.slot];
    *value = slot->value;
    return slot->is_constant;
}

static rw_operand held(rw_script_compiler *compiler, rw_operand operand)
{
    if (!rw_script_kind_is_handle(operand.type->kind) ||
        compiler->draft.slots.items[operand.slot].is_constant)
        operand.holding = RW_STEADY;
    return operand;
}

rw_operand rw_borrowed(rw_script_compiler *compiler, int32_t slot, const rw_script_type *type)
{
    return held(compiler, (rw_operand){slot, type, RW_BORROWED});
}

rw_operand rw_fresh(rw_script_compiler *compiler, int32_t slot, const rw_script_type *type)
{
    return held(compiler, (rw_operand){slot, type, RW_FRESH});
}

rw_operand rw_keep_to_change(rw_script_compiler *compiler, rw_operand operand)
{
    if (operand.holding == RW_FRESH)
        return operand;
    int32_t slot = rw_emit_unary(compiler, RW_OP_MOVE, operand.slot);
    if (operand.holding == RW_BORROWED)
        rw_emit(compiler,
                (rw_instruction){RW_OP_RETAIN, rw_layout_of(compiler, operand.type), .a = slot});
    return rw_fresh(compiler, slot, operand.type);
}

rw_operand rw_keep(rw_script_compiler *compiler, rw_operand operand)
{
    return operand.holding == RW_BORROWED ? rw_keep_to_change(compiler, operand) : operand;
}

void rw_drop(rw_script_compiler *compiler, rw_operand operand)
{
    if (operand.holding == RW_FRESH)
        rw_emit(compiler, (rw_instruction){RW_OP_RELEASE, .a = operand.slot});
}
