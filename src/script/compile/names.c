/* Which place a name means. Imported code also uses members and fields of the engine's, which
 * nothing declares: those are assumed, and take the type that their first use shows. */
#include "script/compile/compiler.h"

#include "base/text.h"

static rw_script_place *nothing(rw_script_compiler *compiler)
{
    return rw_place_of(compiler, rw_default_of(compiler, NULL));
}

static void offer_variables(rw_nearest *nearest, rw_script_variables variables)
{
    RW_EACH (rw_script_variable *const, variable, variables)
        rw_nearest_offer(nearest, (*variable)->name);
}

void rw_offer_members(rw_nearest *nearest, const rw_script_class *owner)
{
    for (; owner; owner = owner->parent)
        offer_variables(nearest, owner->members);
}

static void note_assumed(rw_script_compiler *compiler, const char *owner, const char *name)
{
    if (compiler->function)
        rw_link_finding(compiler->linker, RW_FINDING_ASSUMED_MEMBER, compiler->function,
                        rw_arena_format(compiler->draft.arena, "%s.%s", owner, name));
}

/* ---- Locals ---- */

rw_script_variable *rw_find_local(const rw_script_function *function, const char *name)
{
    return function ? rw_script_lookup(function->owner->program, &function->locals, name) : NULL;
}

const char *rw_lasting_name(rw_linker *linker, const rw_script_function *ubergraph,
                            const rw_script_variable *local)
{
    return rw_arena_format(&linker->scratch, "%s.%s.%s", ubergraph->owner->name, ubergraph->name,
                           local->name);
}

static rw_script_place *lasting_place(rw_script_compiler *compiler,
                                      const rw_script_function *ubergraph,
                                      rw_script_variable *local)
{
    return rw_place_new(
        compiler, (rw_script_place){RW_PLACE_MEMBER, .at = rw_self(compiler), .variable = local,
                                    .name = rw_lasting_name(compiler->linker, ubergraph, local)});
}

static rw_script_place *local_place(rw_script_compiler *compiler, rw_script_variable *local)
{
    if (local->is_lasting && !compiler->linker->is_survey)
        return lasting_place(compiler, compiler->function, local);
    bool is_reference = compiler->takes_references && rw_is_by_address(local) &&
                        local->slot < compiler->function->parameters.count;
    return rw_place_new(compiler,
                        (rw_script_place){is_reference ? RW_PLACE_REFERENCE : RW_PLACE_SLOT,
                                          .at.slot = (int32_t)local->slot, .variable = local});
}

static rw_script_place *frame_place(rw_script_compiler *compiler, const char *name)
{
    for (const rw_script_class *at = compiler->owner; at; at = at->parent) {
        RW_EACH (rw_script_function *const, function, at->functions) {
            rw_script_variable *local = (*function)->is_ubergraph
                                            ? rw_script_variable_find((*function)->locals, name)
                                            : NULL;
            if (!local)
                continue;
            local->is_lasting = true;
            return lasting_place(compiler, *function, local);
        }
    }
    rw_misfit(compiler, "script-unknown-name", "no ubergraph has a local '%s'", name);
    return nothing(compiler);
}

/* ---- Members ---- */

static const rw_script_class *class_of_type(rw_script_compiler *compiler,
                                            const rw_script_type *type)
{
    return type->name ? rw_script_find_class(compiler->program, type->name) : NULL;
}

static rw_receiver self_receiver(const rw_script_compiler *compiler)
{
    return (rw_receiver){RW_TO_SELF, .of_class = compiler->owner};
}

static rw_receiver defaults_receiver(rw_script_compiler *compiler, rw_operand value, bool is_silent)
{
    rw_word constant;
    if (rw_is_constant(compiler, value, &constant) && constant >= RW_CLASS_BIT) {
        const rw_class_image *named =
            &compiler->linker->image->classes.items[constant - RW_CLASS_BIT];
        return (rw_receiver){RW_TO_DEFAULTS, .of_class = named->source};
    }
    int32_t row = rw_link_row(compiler->linker, (rw_question){RW_ROW_DEFAULT_OBJECT, ""});
    value.slot =
        rw_emit_binary(compiler, RW_OP_DEFAULT_OBJECT, value.slot, rw_number(compiler, row));
    return (rw_receiver){RW_TO_OBJECT, value, class_of_type(compiler, value.type), is_silent};
}

static rw_receiver receiver_of(rw_script_compiler *compiler, rw_operand holder, bool is_silent)
{
    if (holder.type->kind == RW_SCRIPT_CLASS)
        return defaults_receiver(compiler, holder, is_silent);
    if (holder.slot == rw_self(compiler).slot)
        return self_receiver(compiler);
    if (holder.type->kind != RW_SCRIPT_OBJECT)
        holder = rw_convert(compiler, holder, rw_plain(compiler, RW_SCRIPT_OBJECT));
    return (rw_receiver){RW_TO_OBJECT, holder, class_of_type(compiler, holder.type), is_silent};
}

int32_t rw_receiver_slot(rw_script_compiler *compiler, const rw_receiver *receiver)
{
    if (receiver->kind == RW_TO_DEFAULTS)
        return rw_number(compiler, rw_link_default_object(compiler->linker, receiver->of_class));
    return receiver->kind == RW_TO_SELF ? rw_self(compiler).slot : receiver->object.slot;
}

static const rw_script_class *root_of(const rw_script_class *heir)
{
    while (heir->parent)
        heir = heir->parent;
    return heir;
}

static const rw_script_type *type_of_default(const rw_script_class *owner, const char *name)
{
    for (; owner; owner = owner->parent)
        RW_EACH (const rw_script_default, given, owner->defaults)
            if (rw_text_equal_folded(given->name, name) && rw_is_known(given->value->type))
                return given->value->type;
    return NULL;
}

/* The engine's own ancestry is not known. So where the class that declares a member is not seen to
 * be an ancestor, the first ancestor that is known has one of its own. */
static rw_script_variable *assume_member(rw_script_compiler *compiler, const rw_script_class *heir,
                                         const rw_script_class *owner, const rw_expression *access)
{
    const rw_script_variable *model = rw_script_find_member(owner, access->name);
    if (heir && (!owner || !rw_link_derives(compiler->linker, heir, owner)))
        owner = owner && rw_link_derives(compiler->linker, owner, heir) ? owner : root_of(heir);
    if (!owner || (model && (!heir || rw_script_find_member(owner, access->name))))
        return (rw_script_variable *)model;
    const rw_script_type *type = model ? model->type : access->type;
    rw_script_variable *member = rw_script_variable_add(
        compiler->program, &((rw_script_class *)owner)->members, access->name,
        rw_is_known(type) ? type : type_of_default(heir, access->name));
    member->is_assumed = true;
    member->getter = model ? model->getter : NULL;
    return member;
}

static void refuse_member(rw_script_compiler *compiler, const rw_script_class *owner,
                          const rw_expression *access)
{
    bool is_bare = access->kind == RW_EXPRESSION_VARIABLE;
    bool is_reported = is_bare ? rw_misfit(compiler, "script-unknown-name",
                                           "there is no variable '%s'", access->name)
                               : rw_misfit(compiler, "script-unknown-name", "%s has no member '%s'",
                                           owner ? owner->name : "this object", access->name);
    if (!is_reported)
        return;
    rw_nearest nearest = {.wanted = access->name};
    rw_offer_members(&nearest, owner);
    if (is_bare && compiler->function) {
        offer_variables(&nearest, compiler->function->parameters);
        offer_variables(&nearest, compiler->function->locals);
    }
    if (!rw_hint_nearest(compiler->linker->diagnostics, &nearest) && !is_bare)
        rw_hint(compiler->linker->diagnostics, "for an heir's member, write '(x as Class).%s'",
                access->name);
}

static rw_script_variable *find_member(rw_script_compiler *compiler,
                                       const rw_script_class *of_class, const rw_expression *access)
{
    const rw_script_class *owner =
        access->owner ? rw_script_find_class(compiler->program, access->owner) : NULL;
    const rw_script_variable *member = rw_script_find_member(of_class, access->name);
    if (!member)
        member = rw_script_find_member(compiler->linker->anywhere, access->name);
    if (!member && compiler->is_tolerant && compiler->function)
        member = assume_member(compiler, of_class, owner, access);
    if (!member)
        member = rw_script_find_member(owner, access->name);
    if (!member)
        refuse_member(compiler, of_class, access);
    else if (member->is_assumed && !member->getter)
        note_assumed(compiler,
                     owner      ? owner->name
                     : of_class ? of_class->name
                                : "object",
                     member->name);
    return (rw_script_variable *)member;
}

static rw_script_place *member_place(rw_script_compiler *compiler, rw_receiver receiver,
                                     const rw_expression *access)
{
    if (access->kind == RW_EXPRESSION_DEFAULT && receiver.kind != RW_TO_DEFAULTS) {
        rw_operand object = receiver.kind == RW_TO_SELF ? rw_self(compiler) : receiver.object;
        receiver = defaults_receiver(compiler, object, receiver.is_silent);
    }
    rw_script_variable *member = find_member(compiler, receiver.of_class, access);
    if (!member)
        return nothing(compiler);
    if (member->getter)
        return rw_place_of(compiler, rw_call_getter(compiler, member->getter, receiver));
    int32_t object = rw_receiver_slot(compiler, &receiver);
    if (receiver.kind == RW_TO_OBJECT)
        object =
            rw_emit_binary(compiler, RW_OP_LIVE, object, rw_number(compiler, receiver.is_silent));
    return rw_place_new(compiler, (rw_script_place){RW_PLACE_MEMBER, .at.slot = object,
                                                    .variable = member, .name = member->name});
}

static bool names_variable(const rw_script_compiler *compiler, const char *name)
{
    return rw_find_local(compiler->function, name) ||
           (compiler->function && rw_script_find_member(compiler->owner, name));
}

static rw_script_place *variable_place(rw_script_compiler *compiler, const rw_expression *variable)
{
    rw_script_variable *local = rw_find_local(compiler->function, variable->name);
    if (local)
        return local_place(compiler, local);
    const rw_script_class *named = rw_script_find_class(compiler->program, variable->name);
    if (!named || names_variable(compiler, variable->name))
        return member_place(compiler, self_receiver(compiler), variable);
    rw_expression as_class = {RW_EXPRESSION_CLASS, .name = named->name};
    return rw_place_of(compiler, rw_compile_value(compiler, &as_class, NULL));
}

/* ---- Parts of values ---- */

rw_script_variable *rw_find_field(rw_script_compiler *compiler, const rw_script_type *record,
                                  const char *name)
{
    rw_layout_of(compiler, record);
    rw_script_type *declared = rw_link_struct(compiler->linker, record);
    rw_script_variable *field = rw_script_variable_find(declared->fields, name);
    if (!field && compiler->is_tolerant && (!declared->is_declared || declared->is_built_in)) {
        field = rw_script_variable_add(compiler->program, &declared->fields, name, NULL);
        field->is_assumed = true;
        field->position = declared->fields.count - 1;
    }
    if (!field &&
        rw_misfit(compiler, "script-unknown-name", "%s has no field '%s'", declared->name, name)) {
        rw_nearest nearest = {.wanted = name};
        offer_variables(&nearest, declared->fields);
        rw_hint_nearest(compiler->linker->diagnostics, &nearest);
    }
    return field;
}

static rw_script_place *enum_entry(rw_script_compiler *compiler, const rw_script_type *type,
                                   const char *name)
{
    rw_nearest nearest = {.wanted = name};
    RW_EACH (const rw_script_enum_entry, entry, type->entries) {
        if (rw_text_equal_folded(entry->name, name))
            return rw_place_of(compiler, rw_constant(compiler, type, entry->value));
        rw_nearest_offer(&nearest, entry->name);
    }
    if (rw_misfit(compiler, "script-unknown-name", "%s has no entry '%s'", type->name, name))
        rw_hint_nearest(compiler->linker->diagnostics, &nearest);
    return nothing(compiler);
}

/* The enum that "Name" in "Name.Entry" means, or NULL. A variable comes first, unless it is of that
 * very enum, as in "side == Side.Left". */
static const rw_script_type *enum_named(rw_script_compiler *compiler, const rw_expression *holder)
{
    bool is_bare = holder->kind == RW_EXPRESSION_VARIABLE || holder->kind == RW_EXPRESSION_MEMBER;
    if (!is_bare || holder->owner)
        return NULL;
    const rw_script_type *type = rw_peek_type(compiler, holder);
    if (type && (type->kind == RW_SCRIPT_STRUCT || type->kind == RW_SCRIPT_OBJECT))
        return NULL;
    return rw_script_type_find(compiler->program, RW_SCRIPT_BYTE, holder->name);
}

static rw_script_place *field_place(rw_script_compiler *compiler, const rw_expression *access,
                                    bool may_be_written)
{
    const rw_expression *holder = access->items.items[0];
    const rw_script_type *enumeration = enum_named(compiler, holder);
    if (enumeration)
        return enum_entry(compiler, enumeration, access->name);
    const rw_script_type *hint =
        access->owner ? rw_script_type_named(compiler->program, RW_SCRIPT_STRUCT, access->owner)
                      : NULL;
    rw_script_place *whole = rw_compile_place(compiler, holder, hint, may_be_written);
    if (!rw_is_known(whole->type) && !compiler->is_tolerant && compiler->linker->has_failed)
        return whole;
    if (whole->type->kind != RW_SCRIPT_STRUCT) {
        rw_place_settle(compiler, whole, rw_plain(compiler, RW_SCRIPT_OBJECT));
        rw_operand object = rw_place_consume(compiler, whole);
        return member_place(compiler, receiver_of(compiler, object, false), access);
    }
    rw_script_variable *field = rw_find_field(compiler, whole->type, access->name);
    if (!field)
        return nothing(compiler);
    if (field->is_assumed) {
        const rw_script_type *declared = rw_link_struct(compiler->linker, whole->type);
        note_assumed(compiler, declared->name, field->name);
        /* Constants gave values by position, and nothing says which of them this is. */
        if (!may_be_written && rw_script_variable_find(declared->fields, "_0"))
            rw_emit_tally(
                compiler, RW_SCRIPT_SKIPPED,
                rw_arena_format(compiler->draft.arena, "%s.%s", declared->name, field->name));
    }
    return rw_place_new(compiler,
                        (rw_script_place){RW_PLACE_FIELD, .parent = whole, .variable = field});
}

static rw_script_place *element_place(rw_script_compiler *compiler, const rw_expression *element,
                                      const rw_script_type *wanted, bool may_be_written)
{
    const rw_script_type *hint =
        rw_is_known(wanted) ? rw_script_type_of(compiler->program, RW_SCRIPT_ARRAY, wanted, NULL)
                            : NULL;
    rw_script_place *whole =
        rw_compile_place(compiler, element->items.items[0], hint, may_be_written);
    const rw_script_type *type = whole->type;
    if (type->kind != RW_SCRIPT_ARRAY && type->kind != RW_SCRIPT_MAP) {
        if (rw_is_known(type))
            rw_misfit(compiler, "script-mismatch", "expected an array or a map, but this is %s",
                      rw_type_name(compiler, type));
        rw_place_finish(compiler, whole);
        return nothing(compiler);
    }
    bool is_map = type->kind == RW_SCRIPT_MAP;
    rw_operand index = rw_compile_as(compiler, element->items.items[1],
                                     is_map ? type->item : rw_plain(compiler, RW_SCRIPT_INT64));
    return rw_place_new(compiler, (rw_script_place){is_map ? RW_PLACE_ENTRY : RW_PLACE_ITEM,
                                                    is_map ? type->value : type->item,
                                                    rw_keep(compiler, index), whole});
}

/* ---- Any expression ---- */

rw_script_place *rw_compile_context(rw_script_compiler *compiler, const rw_expression *context,
                                    const rw_script_type *wanted, bool is_statement)
{
    const rw_expression *holder = context->items.items[0];
    const rw_expression *access = context->items.items[1];
    bool is_call = access->kind == RW_EXPRESSION_CALL || access->kind == RW_EXPRESSION_FINAL_CALL;
    rw_call_site site = {access, self_receiver(compiler), NULL, wanted, is_statement};
    if (holder->kind == RW_EXPRESSION_DEFAULT_OBJECT) {
        site.receiver =
            (rw_receiver){RW_TO_DEFAULTS, .of_class = rw_class_called(compiler, holder->name)};
        if (!site.receiver.of_class)
            return nothing(compiler);
    } else {
        rw_script_place *place = rw_compile_place(compiler, holder, NULL, false);
        rw_place_settle(compiler, place, rw_plain(compiler, RW_SCRIPT_OBJECT));
        rw_script_kind kind = place->type->kind;
        if (!kind && !compiler->is_tolerant && compiler->linker->has_failed)
            return place;
        if (is_call && kind && kind != RW_SCRIPT_OBJECT && kind != RW_SCRIPT_CLASS)
            site.first = place;
        else
            site.receiver =
                receiver_of(compiler, rw_place_consume(compiler, place), context->is_silent);
    }
    if (is_call)
        return rw_place_of(compiler, rw_compile_invocation(compiler, site));
    if (access->kind >= RW_EXPRESSION_VARIABLE && access->kind <= RW_EXPRESSION_DEFAULT)
        return member_place(compiler, site.receiver, access);
    rw_misfit(compiler, "script-mismatch", "expected a member or a call after an object");
    return nothing(compiler);
}

static rw_script_place *place_for(rw_script_compiler *compiler, const rw_expression *expression,
                                  const rw_script_type *wanted, bool may_be_written)
{
    switch (expression->kind) {
    case RW_EXPRESSION_VARIABLE:
        return variable_place(compiler, expression);
    case RW_EXPRESSION_MEMBER:
    case RW_EXPRESSION_DEFAULT:
        return member_place(compiler, self_receiver(compiler), expression);
    case RW_EXPRESSION_FRAME:
        return frame_place(compiler, expression->name);
    case RW_EXPRESSION_FIELD:
        return field_place(compiler, expression, may_be_written);
    case RW_EXPRESSION_ELEMENT:
        return element_place(compiler, expression, wanted, may_be_written);
    case RW_EXPRESSION_CONTEXT:
        return rw_compile_context(compiler, expression, wanted, false);
    case RW_EXPRESSION_SELECT: {
        rw_operand chosen = rw_compile_select(compiler, expression, wanted, may_be_written);
        if (!may_be_written)
            return rw_place_of(compiler, chosen);
        return rw_place_new(compiler, (rw_script_place){RW_PLACE_REFERENCE, chosen.type, chosen});
    }
    default:
        return rw_place_of(compiler, rw_compile_value(compiler, expression, wanted));
    }
}

rw_script_place *rw_compile_place(rw_script_compiler *compiler, const rw_expression *expression,
                                  const rw_script_type *wanted, bool may_be_written)
{
    rw_span outer = compiler->span;
    if (expression->span.source)
        compiler->span = expression->span;
    rw_script_place *place = place_for(compiler, expression, wanted, may_be_written);
    rw_place_settle(compiler, place, expression->type);
    rw_place_settle(compiler, place, wanted);
    compiler->span = outer;
    return place;
}
