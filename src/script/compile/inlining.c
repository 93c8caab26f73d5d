/* Standard functions as instructions. The most common ones need no call. */
#include "script/compile/compiler.h"

/* Takes an input over, so that the call does not drop it. */
static rw_operand take(rw_passed *input)
{
    rw_operand value = input->value;
    input->value.holding = RW_STEADY;
    return value;
}

static void give(rw_script_compiler *compiler, rw_passed *output, int32_t slot)
{
    output->value = rw_borrowed(compiler, slot, output->value.type);
}

static int32_t number_of(rw_script_compiler *compiler, rw_callee callee)
{
    rw_linker *linker = compiler->linker;
    uint32_t *number = rw_link_number(linker, callee.function, "standard");
    if (!*number) {
        uint32_t count = rw_argument_count(callee.function);
        uint32_t *layouts = RW_NEW_ARRAY(linker->lasting, uint32_t, count + 1);
        for (uint32_t i = 0; i < count; i++)
            layouts[i] = rw_layout_of(compiler, rw_parameter_at(callee.function, i)->type);
        RW_PUSH(linker->lasting, &linker->image->standard,
                ((rw_standard_use){callee.standard->body, layouts}));
        RW_PUSH(linker->lasting, &linker->image->standard_names, callee.standard->name);
        *number = linker->image->standard.count;
    }
    return (int32_t)*number - 1;
}

static void call_body(rw_script_compiler *compiler, rw_callee callee, rw_passed *passed)
{
    uint32_t count = callee.function->parameters.count;
    int32_t result =
        callee.function->result ? passed[count].value.slot : rw_draft_slot(&compiler->draft);
    rw_emit_call(
        compiler,
        (rw_instruction){RW_OP_CALL_STANDARD, .a = number_of(compiler, callee), .d = result},
        passed, count);
}

static void operate(rw_script_compiler *compiler, const rw_standard *standard, rw_passed *passed,
                    uint32_t count)
{
    int32_t first = passed[standard->swaps_inputs].value.slot;
    int32_t second = count > 1 ? passed[!standard->swaps_inputs].value.slot : first;
    if (standard->opcode != RW_OP_MOVE)
        first = rw_emit_binary(compiler, standard->opcode, first, second);
    if (standard->then != RW_OP_MOVE)
        first = rw_emit_unary(compiler, standard->then, first);
    give(compiler, &passed[count], first);
}

static int32_t field_number(rw_script_compiler *compiler, const rw_script_type *record,
                            const rw_script_variable *parameter)
{
    return rw_number(compiler, rw_find_field(compiler, record, parameter->name)->position);
}

static void make_struct(rw_script_compiler *compiler, const rw_script_function *function,
                        rw_passed *passed)
{
    uint32_t count = function->parameters.count;
    rw_operand record =
        rw_keep_to_change(compiler, rw_default_of(compiler, function->result->type));
    for (uint32_t i = 0; i < count; i++)
        rw_emit_store(compiler, RW_OP_SET_FIELD, record,
                      field_number(compiler, record.type, function->parameters.items[i]),
                      take(&passed[i]));
    passed[count].value = record;
}

static void break_struct(rw_script_compiler *compiler, const rw_script_function *function,
                         rw_passed *passed)
{
    rw_operand record = passed[0].value;
    for (uint32_t i = 1; i < function->parameters.count; i++) {
        int32_t field = field_number(compiler, record.type, function->parameters.items[i]);
        give(compiler, &passed[i], rw_emit_binary(compiler, RW_OP_GET_FIELD, record.slot, field));
    }
}

static void find_key(rw_script_compiler *compiler, rw_passed *passed, uint32_t count)
{
    int32_t found = rw_emit_find(compiler, passed[0].value, passed[1].value);
    if (count > 2) {
        int32_t fallback = rw_default_of(compiler, passed[2].value.type).slot;
        give(compiler, &passed[2], rw_emit_binary(compiler, RW_OP_GET_FOUND, found, fallback));
    }
    give(compiler, &passed[count], rw_emit_unary(compiler, RW_OP_TO_BOOL, found));
}

static void work_on_array(rw_script_compiler *compiler, rw_callee callee, rw_passed *passed)
{
    rw_operand array = passed[0].value;
    rw_word grows;
    if (callee.standard->form == RW_FORM_GET_ITEM) {
        rw_script_place item = {RW_PLACE_ITEM, passed[2].value.type, passed[1].value,
                                rw_place_of(compiler, array)};
        give(compiler, &passed[2], rw_place_read(compiler, &item).slot);
    } else if (callee.standard->form == RW_FORM_ADD_ITEM) {
        give(compiler, &passed[2], rw_emit_unary(compiler, RW_OP_LENGTH, array.slot));
        rw_emit_store(compiler, RW_OP_ADD_ITEM, array, 0, take(&passed[1]));
    } else if (callee.standard->form == RW_FORM_LAST_INDEX) {
        int32_t length = rw_emit_unary(compiler, RW_OP_LENGTH, array.slot);
        give(compiler, &passed[1],
             rw_emit_binary(compiler, RW_OP_SUBTRACT, length, rw_number(compiler, 1)));
    } else if (rw_is_constant(compiler, passed[3].value, &grows) && !grows) {
        rw_emit_store(compiler, RW_OP_SET_ITEM, array, passed[1].value.slot, take(&passed[2]));
    } else {
        call_body(compiler, callee, passed);
    }
}

void rw_emit_standard(rw_script_compiler *compiler, rw_callee callee, rw_passed *passed)
{
    uint32_t count = callee.function->parameters.count;
    switch (callee.standard->form) {
    case RW_FORM_BODY:
        call_body(compiler, callee, passed);
        break;
    case RW_FORM_OPERATION:
        operate(compiler, callee.standard, passed, count);
        break;
    case RW_FORM_MAKE:
        make_struct(compiler, callee.function, passed);
        break;
    case RW_FORM_BREAK:
        break_struct(compiler, callee.function, passed);
        break;
    case RW_FORM_JOIN:
        passed[2].value = rw_keep_to_change(compiler, take(&passed[0]));
        rw_emit(compiler, (rw_instruction){RW_OP_APPEND, .a = passed[2].value.slot,
                                           .b = passed[1].value.slot});
        break;
    case RW_FORM_SLICE:
        rw_emit(compiler, (rw_instruction){
                              RW_OP_SLICE, .a = passed[count].value.slot, .b = passed[0].value.slot,
                              .c = count > 2 ? passed[1].value.slot : rw_number(compiler, 0),
                              .d = passed[count - 1].value.slot});
        break;
    case RW_FORM_CLEAR:
        give(compiler, &passed[0], rw_number(compiler, 0));
        break;
    case RW_FORM_FIND_KEY:
        find_key(compiler, passed, count);
        break;
    case RW_FORM_PUT_ENTRY:
        rw_emit_put(compiler, passed[0].value, passed[1].value,
                    count > 2 ? passed[2].value : rw_default_of(compiler, NULL));
        break;
    default:
        work_on_array(compiler, callee, passed);
        break;
    }
}
