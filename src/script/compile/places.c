/* Reading, writing and changing what a place holds. */
#include "script/compile/compiler.h"

rw_script_place *rw_place_new(rw_script_compiler *compiler, rw_script_place place)
{
    if (place.variable)
        place.type = place.variable->type;
    if (!place.type)
        place.type = rw_plain(compiler, RW_SCRIPT_UNKNOWN);
    return rw_arena_copy(compiler->draft.arena, &place, 1, sizeof place);
}

rw_script_place *rw_place_of(rw_script_compiler *compiler, rw_operand value)
{
    return rw_place_new(compiler, (rw_script_place){RW_PLACE_VALUE, value.type, value});
}

void rw_place_settle(rw_script_compiler *compiler, rw_script_place *place,
                     const rw_script_type *type)
{
    rw_script_variable *variable = place->variable;
    if (!variable)
        return;
    if (!variable->type && rw_is_known(type)) {
        if (place->kind == RW_PLACE_FIELD)
            rw_link_type_field(compiler->linker, place->parent->type, variable, type);
        else
            variable->type = type;
    }
    if (variable->type)
        place->type = variable->type;
}

bool rw_place_is_assignable(const rw_script_place *place)
{
    return rw_place_root(place)->kind != RW_PLACE_VALUE;
}

bool rw_place_is_addressable(const rw_script_place *place)
{
    return place->kind != RW_PLACE_VALUE && place->kind != RW_PLACE_ENTRY &&
           (!place->parent || rw_place_is_addressable(place->parent));
}

const rw_script_place *rw_place_root(const rw_script_place *place)
{
    return place->parent ? rw_place_root(place->parent) : place;
}

/* Unreal lets a graph change what it takes by constant reference. */
void rw_place_expect_changeable(rw_script_compiler *compiler, const rw_script_place *place)
{
    const rw_script_variable *variable = rw_place_root(place)->variable;
    if (variable && variable->is_const && !compiler->is_tolerant)
        rw_misfit(compiler, "script-mismatch", "'%s' is const, and cannot be changed",
                  variable->name);
}

static bool is_handle(const rw_script_type *type)
{
    return rw_script_kind_is_handle(type->kind);
}

static int32_t row_of(rw_script_compiler *compiler, const rw_script_place *member)
{
    return rw_link_row(compiler->linker, (rw_question){RW_ROW_MEMBER, member->name, NULL,
                                                       rw_layout_of(compiler, member->type)});
}

/* The slot that says which part of its object or parent a place is. */
static int32_t index_of(rw_script_compiler *compiler, const rw_script_place *place)
{
    if (place->kind == RW_PLACE_MEMBER)
        return rw_number(compiler, row_of(compiler, place));
    return place->kind == RW_PLACE_FIELD ? rw_number(compiler, place->variable->position)
                                         : place->at.slot;
}

int32_t rw_emit_find(rw_script_compiler *compiler, rw_operand map, rw_operand key)
{
    bool is_exact = rw_layout_is_exact(rw_layout_of(compiler, map.type->item));
    return rw_emit_binary(compiler, is_exact ? RW_OP_FIND_PLAIN_KEY : RW_OP_FIND_KEY, map.slot,
                          key.slot);
}

void rw_emit_put(rw_script_compiler *compiler, rw_operand map, rw_operand key, rw_operand value)
{
    bool is_plain = rw_layout_is_exact(rw_layout_of(compiler, key.type)) && !is_handle(value.type);
    int32_t found = is_plain ? rw_emit_find(compiler, map, key) : rw_number(compiler, 0);
    rw_emit(compiler, (rw_instruction){RW_OP_PUT_ENTRY, rw_layout_of(compiler, map.type),
                                       .a = map.slot, .b = key.slot, .c = value.slot, .d = found});
}

void rw_emit_store(rw_script_compiler *compiler, rw_opcode opcode, rw_operand container,
                   int32_t index, rw_operand item)
{
    item = rw_keep(compiler, item);
    rw_instruction store = {(uint16_t)opcode, rw_layout_of(compiler, container.type),
                            .a = container.slot, .b = item.slot};
    if (opcode != RW_OP_ADD_ITEM) {
        store.b = index;
        store.c = item.slot;
        store.d = is_handle(item.type);
    }
    rw_emit(compiler, store);
}

static rw_operand read_part(rw_script_compiler *compiler, const rw_script_place *place,
                            rw_operand whole)
{
    int32_t fallback = rw_default_of(compiler, place->type).slot;
    int32_t slot;
    if (place->kind == RW_PLACE_FIELD) {
        slot = rw_emit_binary(compiler, RW_OP_GET_FIELD, whole.slot, index_of(compiler, place));
    } else if (place->kind == RW_PLACE_ENTRY) {
        int32_t found = rw_emit_find(compiler, whole, place->at);
        slot = rw_emit_binary(compiler, RW_OP_GET_FOUND, found, fallback);
    } else {
        slot = rw_draft_slot(&compiler->draft);
        rw_emit(compiler, (rw_instruction){RW_OP_GET_ITEM, .a = slot, .b = whole.slot,
                                           .c = place->at.slot, .d = fallback});
    }
    return rw_borrowed(compiler, slot, place->type);
}

rw_operand rw_place_read(rw_script_compiler *compiler, const rw_script_place *place)
{
    if (!rw_is_known(place->type))
        return rw_default_of(compiler, NULL);
    if (place->parent)
        return read_part(compiler, place, rw_place_read(compiler, place->parent));
    int32_t slot = place->at.slot;
    if (place->kind == RW_PLACE_MEMBER)
        slot = rw_emit_binary(compiler, RW_OP_GET_MEMBER, slot, index_of(compiler, place));
    else if (place->kind == RW_PLACE_REFERENCE)
        slot = rw_emit_unary(compiler, RW_OP_LOAD, slot);
    else if (place->kind == RW_PLACE_SLOT && !is_handle(place->type))
        slot = rw_emit_unary(compiler, RW_OP_MOVE, slot);
    return rw_borrowed(compiler, slot, place->type);
}

static void write_part(rw_script_compiler *compiler, const rw_script_place *place, rw_operand whole,
                       rw_operand value)
{
    if (place->kind == RW_PLACE_ENTRY) {
        rw_emit_put(compiler, whole, place->at, value);
        rw_drop(compiler, value);
    } else {
        rw_emit_store(compiler, place->kind == RW_PLACE_FIELD ? RW_OP_SET_FIELD : RW_OP_SET_ITEM,
                      whole, index_of(compiler, place), value);
    }
}

static void write(rw_script_compiler *compiler, const rw_script_place *place, rw_operand value)
{
    rw_instruction store = {RW_OP_MOVE, .a = place->at.slot, .b = value.slot};
    if (place->kind == RW_PLACE_SLOT) {
        if (is_handle(place->type))
            store.opcode = value.holding == RW_FRESH ? RW_OP_ADOPT : RW_OP_COPY;
        rw_emit(compiler, store);
        return;
    }
    value = rw_keep(compiler, value);
    if (place->parent) {
        rw_operand whole = rw_place_open(compiler, place->parent);
        write_part(compiler, place, whole, value);
        rw_place_close(compiler, place->parent, whole);
        return;
    }
    bool is_member = place->kind == RW_PLACE_MEMBER;
    rw_emit(compiler,
            (rw_instruction){is_member ? RW_OP_SET_MEMBER : RW_OP_STORE, .a = place->at.slot,
                             .b = is_member ? row_of(compiler, place) : 0, .c = value.slot,
                             .d = is_handle(place->type)});
}

void rw_place_write(rw_script_compiler *compiler, rw_script_place *place, rw_operand value)
{
    rw_place_settle(compiler, place, value.type);
    if (rw_place_is_assignable(place) && rw_is_known(place->type)) {
        write(compiler, place, rw_convert(compiler, value, place->type));
        return;
    }
    if (rw_is_known(place->type))
        rw_misfit(compiler, "script-mismatch", "this cannot be assigned to");
    else if (rw_is_known(value.type) && !compiler->linker->has_failed)
        rw_misfit(compiler, "script-mismatch", "the type of what is assigned to is not known");
    rw_drop(compiler, value);
}

rw_operand rw_place_open(rw_script_compiler *compiler, const rw_script_place *place)
{
    int32_t slot = place->at.slot;
    if (place->kind == RW_PLACE_SLOT)
        return (rw_operand){slot, place->type};
    if (!is_handle(place->type))
        return rw_keep_to_change(compiler, rw_place_read(compiler, place));
    if (place->kind == RW_PLACE_MEMBER) {
        slot = rw_emit_binary(compiler, RW_OP_TAKE_MEMBER, slot, index_of(compiler, place));
    } else if (place->kind == RW_PLACE_REFERENCE) {
        slot = rw_emit_unary(compiler, RW_OP_TAKE, slot);
    } else {
        rw_operand whole = rw_place_open(compiler, place->parent);
        slot = rw_keep_to_change(compiler, read_part(compiler, place, whole)).slot;
        write_part(compiler, place, whole, rw_constant(compiler, place->type, 0));
        rw_place_close(compiler, place->parent, whole);
    }
    return rw_fresh(compiler, slot, place->type);
}

void rw_place_close(rw_script_compiler *compiler, const rw_script_place *place, rw_operand contents)
{
    if (place->kind != RW_PLACE_SLOT)
        write(compiler, place, contents);
}

int32_t rw_place_reference(rw_script_compiler *compiler, const rw_script_place *place)
{
    if (place->kind == RW_PLACE_REFERENCE)
        return place->at.slot;
    rw_instruction path = {RW_OP_ADDRESS, .a = rw_draft_slot(&compiler->draft),
                           .b = place->at.slot};
    if (place->kind != RW_PLACE_SLOT) {
        path.opcode = RW_OP_MEMBER_PATH;
        path.c = index_of(compiler, place);
        path.d = (int32_t)compiler->draft.path_count++;
    }
    if (place->parent) {
        path.opcode = place->kind == RW_PLACE_FIELD ? RW_OP_FIELD_PATH : RW_OP_ITEM_PATH;
        path.layout = rw_layout_of(compiler, place->parent->type);
        path.b = rw_place_reference(compiler, place->parent);
    }
    rw_emit(compiler, path);
    return path.a;
}

void rw_place_jump_if_missing(rw_script_compiler *compiler, const rw_script_place *place,
                              int32_t label)
{
    const rw_script_place *parent = place->parent;
    if (!parent)
        return;
    rw_place_jump_if_missing(compiler, parent, label);
    if (place->kind == RW_PLACE_ITEM)
        rw_emit(compiler,
                (rw_instruction){RW_OP_IF_LACKS_INDEX, .a = rw_place_read(compiler, parent).slot,
                                 .b = place->at.slot, .c = label});
    else if (parent->kind == RW_PLACE_MEMBER && parent->at.slot != rw_self(compiler).slot)
        rw_emit_jump_if(compiler, parent->at, false, label);
}

void rw_place_finish(rw_script_compiler *compiler, const rw_script_place *place)
{
    for (; place; place = place->parent)
        rw_drop(compiler, place->at);
}

rw_operand rw_place_consume(rw_script_compiler *compiler, const rw_script_place *place)
{
    if (place->kind == RW_PLACE_VALUE)
        return place->at;
    rw_operand value = rw_place_read(compiler, place);
    if (rw_place_root(place)->at.holding == RW_FRESH)
        value = rw_keep(compiler, value);
    rw_place_finish(compiler, place);
    return value;
}
