/* What each type's name means, and the layout in which its values are held. */
#include "script/compile/compiler.h"

#include "base/order.h"
#include "base/text.h"

enum {
    STRUCT_PART_LIMIT = 65536,
};

/* A struct, an enum, or else NULL for a class. */
static rw_script_type *meaning_of(const rw_script_program *program, const char *name)
{
    rw_script_type *type = rw_script_type_find(program, RW_SCRIPT_STRUCT, name);
    return type ? type : rw_script_type_find(program, RW_SCRIPT_BYTE, name);
}

rw_script_type *rw_link_struct(rw_linker *linker, const rw_script_type *type)
{
    return rw_script_type_named(linker->program, RW_SCRIPT_STRUCT, type->name ? type->name : "");
}

/* Whether a value of `type` can have a `record` in it. Each struct is looked into once. */
static bool holds(rw_linker *linker, const rw_script_type *type, const rw_script_type *record,
                  uint32_t visit)
{
    if (!type)
        return false;
    if (type->kind != RW_SCRIPT_STRUCT)
        return holds(linker, type->item, record, visit) ||
               holds(linker, type->value, record, visit);
    type = rw_link_struct(linker, type);
    uint32_t *visited = rw_link_number(linker, type, "visit");
    if (type == record || *visited == visit)
        return type == record;
    *visited = visit;
    RW_EACH (rw_script_variable *const, field, type->fields)
        if (holds(linker, (*field)->type, record, visit))
            return true;
    return false;
}

/* Of a type spelt out in full, down to its plain values. */
typedef struct extent {
    uint32_t parts, levels;
    bool is_open; /* It is being measured. */
} extent;

static extent measure(rw_linker *linker, const rw_script_type *type, uint32_t depth);

static void add_part(rw_linker *linker, extent *whole, const rw_script_type *type, uint32_t depth)
{
    extent part = type ? measure(linker, type, depth + 1) : (extent){0};
    whole->parts += part.parts;
    whole->levels = RW_MAX(whole->levels, part.levels + 1);
    whole->is_open |= part.is_open;
}

/* Walks over values recurse, and a few lines can declare a struct with billions of parts. */
static extent measure_struct(rw_linker *linker, const rw_script_type *type, uint32_t depth)
{
    extent *known = rw_table_find(&linker->made, type, "extent");
    if (known)
        return *known;
    known = rw_arena_copy(&linker->arena, &(extent){.is_open = true}, 1, sizeof *known);
    rw_table_put(&linker->made, &linker->arena, type, "extent", known);
    extent whole = {1};
    RW_EACH (rw_script_variable *const, field, type->fields) {
        add_part(linker, &whole, (*field)->type, depth);
        if (linker->has_failed)
            break;
        if (whole.is_open)
            RW_LINK_ERROR(linker, type->span, "script-mismatch",
                          "the struct '%s' holds itself, through '%s'", type->name, (*field)->name);
        else if (whole.parts > STRUCT_PART_LIMIT || whole.levels > RW_SCRIPT_NESTING_LIMIT)
            RW_LINK_ERROR(linker, type->span, "script-too-large",
                          "the struct '%s' has more than %d levels, or %d fields on all of them",
                          type->name, RW_SCRIPT_NESTING_LIMIT, STRUCT_PART_LIMIT);
    }
    *known = whole;
    return whole;
}

static extent measure(rw_linker *linker, const rw_script_type *type, uint32_t depth)
{
    if (linker->has_failed || depth > RW_SCRIPT_NESTING_LIMIT)
        return (extent){.levels = depth};
    if (type->kind == RW_SCRIPT_STRUCT)
        return measure_struct(linker, rw_link_struct(linker, type), depth);
    extent whole = {1};
    if (type->item) {
        add_part(linker, &whole, type->item, depth);
        add_part(linker, &whole, type->value, depth);
    }
    return whole;
}

static void warn_if_unknown(rw_linker *linker, const rw_script_type *type, rw_span span)
{
    if (!type || !span.source)
        return;
    warn_if_unknown(linker, type->item, span);
    warn_if_unknown(linker, type->value, span);
    const rw_script_program *program = linker->program;
    if (type->kind != RW_SCRIPT_NAMED || meaning_of(program, type->name) ||
        rw_script_find_class(program, type->name))
        return;
    RW_WARNING(linker->diagnostics, span, "script-unknown-type",
               "nothing declares '%s', so it is taken to be a class", type->name);
    rw_nearest nearest = {.wanted = type->name};
    RW_EACH (rw_script_class *const, known, program->classes)
        rw_nearest_offer(&nearest, (*known)->name);
    RW_EACH (rw_script_type *const, known, program->types)
        if ((*known)->is_declared || (!(*known)->name && !(*known)->item))
            rw_nearest_offer(&nearest, rw_script_type_text(&linker->scratch, *known));
    rw_hint_nearest(linker->diagnostics, &nearest);
}

static void warn_of_unknown(rw_linker *linker, rw_script_variables variables)
{
    RW_EACH (rw_script_variable *const, variable, variables)
        warn_if_unknown(linker, (*variable)->type, (*variable)->span);
}

/* The engine's classes need no declaration, so only a parent one slip from a known class is odd. */
static void warn_of_misspelt_parent(rw_linker *linker, const rw_script_class *heir)
{
    if (!heir->parent || heir->parent->is_declared || !heir->span.source)
        return;
    rw_nearest nearest = {.wanted = heir->parent->name};
    RW_EACH (rw_script_class *const, known, linker->program->classes) {
        if ((*known)->is_declared && *known != heir)
            rw_nearest_offer(&nearest, (*known)->name);
    }
    if (!nearest.best || nearest.distance > 1)
        return;
    RW_WARNING(linker->diagnostics, heir->span, "script-unknown-type",
               "nothing declares '%s', so %s inherits nothing from it", nearest.wanted, heir->name);
    rw_hint_nearest(linker->diagnostics, &nearest);
}

static void check_names(rw_linker *linker, const rw_script_class *owner)
{
    warn_of_misspelt_parent(linker, owner);
    warn_of_unknown(linker, owner->members);
    RW_EACH (rw_script_function *const, function, owner->functions) {
        warn_of_unknown(linker, (*function)->parameters);
        warn_of_unknown(linker, (*function)->locals);
        if ((*function)->result)
            warn_if_unknown(linker, (*function)->result->type, (*function)->span);
    }
}

void rw_link_types(rw_linker *linker)
{
    rw_script_program *program = linker->program;
    RW_EACH (rw_script_class *const, owner, program->classes)
        if ((*owner)->is_declared && !(*owner)->is_imported)
            check_names(linker, *owner);
    for (uint32_t i = 0; i < program->types.count; i++) {
        rw_script_type *type = program->types.items[i];
        if (type->kind == RW_SCRIPT_NAMED) {
            const rw_script_type *meaning = meaning_of(program, type->name);
            type->kind = meaning ? meaning->kind : RW_SCRIPT_OBJECT;
        }
        if (type->name && (type->kind == RW_SCRIPT_OBJECT || type->kind == RW_SCRIPT_CLASS))
            rw_script_class_named(program, type->name);
    }
    for (uint32_t i = 0; i < program->types.count && !linker->has_failed; i++)
        if (program->types.items[i]->fields.count)
            measure(linker, program->types.items[i], 0);
}

uint32_t rw_link_add_layout(rw_linker *linker, rw_layout layout)
{
    RW_PUSH(linker->lasting, &linker->image->layouts, layout);
    if (linker->image->layouts.count > UINT16_MAX) {
        RW_LINK_ERROR(linker, RW_NOWHERE, "script-too-large",
                      "a program may have %d classes and types", UINT16_MAX);
        longjmp(linker->way_out, RW_ERROR_RULES);
    }
    return linker->image->layouts.count - 1;
}

void rw_link_plain_layouts(rw_linker *linker)
{
    for (rw_script_kind kind = 0; kind < RW_SCRIPT_DISPATCHER; kind++)
        rw_link_add_layout(linker, (rw_layout){kind});
    rw_link_add_layout(linker, (rw_layout){RW_SCRIPT_ARRAY, RW_SCRIPT_DELEGATE});
}

static uint32_t container_layout(rw_linker *linker, const rw_script_type *type)
{
    rw_layout layout = {type->kind};
    layout.item = type->item ? rw_link_layout(linker, type->item) : 0;
    layout.value = type->value ? rw_link_layout(linker, type->value) : 0;
    layout.holds_handles = rw_layout_is_handle(layout.item) || rw_layout_is_handle(layout.value);
    const char *key = rw_arena_format(&linker->scratch, "%d %u %u", (int)layout.kind,
                                      (unsigned)layout.item, (unsigned)layout.value);
    uint32_t *number = rw_link_number(linker, &linker->image->layouts, key);
    if (!*number)
        *number = rw_link_add_layout(linker, layout);
    return *number;
}

static void lay_out_field(rw_linker *linker, uint32_t record, const rw_script_variable *field)
{
    uint32_t held = rw_link_layout(linker, field->type);
    rw_layout *layout = &linker->image->layouts.items[record];
    while (layout->fields.count <= field->position)
        RW_PUSH(linker->lasting, &layout->fields, RW_SCRIPT_UNKNOWN);
    layout->fields.items[field->position] = held;
    layout->holds_handles |= rw_layout_is_handle(held);
}

static uint32_t struct_layout(rw_linker *linker, rw_script_type *type)
{
    if (type->layout)
        return type->layout;
    type->layout = rw_link_add_layout(linker, (rw_layout){RW_SCRIPT_STRUCT, .type = type});
    uint32_t count = type->fields.count;
    for (uint32_t i = 0; i < count; i++) {
        type->fields.items[i]->position = i;
        lay_out_field(linker, type->layout, type->fields.items[i]);
    }
    rw_word *initials = RW_NEW_ARRAY(&linker->arena, rw_word, count + 1);
    bool is_zero = true;
    for (uint32_t i = 0; i < count; i++) {
        const rw_script_variable *field = type->fields.items[i];
        initials[i] = rw_compile_constant(linker, NULL, field->initial, field);
        is_zero &= !initials[i];
    }
    rw_word initial = is_zero ? 0 : rw_link_cell(linker, type->layout, initials, count);
    linker->image->layouts.items[type->layout].initial = initial;
    return type->layout;
}

uint32_t rw_link_layout(rw_linker *linker, const rw_script_type *type)
{
    if (type->layout)
        return type->layout;
    uint32_t layout = type->kind;
    if (type->kind == RW_SCRIPT_STRUCT)
        layout = struct_layout(linker, rw_link_struct(linker, type));
    else if (type->kind > RW_SCRIPT_DISPATCHER)
        layout = container_layout(linker, type);
    ((rw_script_type *)type)->layout = layout;
    return layout;
}

rw_word rw_link_initial(rw_linker *linker, const rw_script_type *type)
{
    uint32_t layout = rw_link_layout(linker, type);
    return linker->image->layouts.items[layout].initial;
}

bool rw_link_type_field(rw_linker *linker, const rw_script_type *record, rw_script_variable *field,
                        const rw_script_type *type)
{
    uint32_t visit = ++*rw_link_number(linker, linker, "visits");
    if (holds(linker, type, rw_link_struct(linker, record), visit))
        return false;
    field->type = type;
    lay_out_field(linker, rw_link_layout(linker, record), field);
    return true;
}

/* Every spelling of a struct or enum gets its fields or entries, for those who show values. */
void rw_link_finish_types(rw_linker *linker)
{
    rw_script_program *program = linker->program;
    for (uint32_t i = 0; i < program->types.count; i++) {
        rw_script_type *type = program->types.items[i];
        rw_link_layout(linker, type);
        RW_EACH (rw_script_variable *const, field, type->fields)
            if (!(*field)->type)
                rw_link_type_field(linker, type, *field,
                                   rw_script_plain(program, RW_SCRIPT_UNKNOWN));
        const rw_script_type *declared =
            type->name ? rw_script_type_find(program, type->kind, type->name) : NULL;
        if (declared) {
            type->fields = declared->fields;
            type->entries = declared->entries;
        }
    }
}

bool rw_link_same_shape(rw_linker *linker, const rw_script_function *first,
                        const rw_script_function *second)
{
    if (first->parameters.count != second->parameters.count || !first->result != !second->result)
        return false;
    for (uint32_t i = 0; i < rw_argument_count(first); i++) {
        const rw_script_variable *one = rw_parameter_at(first, i);
        const rw_script_variable *other = rw_parameter_at(second, i);
        if (rw_link_layout(linker, one->type) != rw_link_layout(linker, other->type) ||
            (one != first->result && rw_is_by_address(one) != rw_is_by_address(other)))
            return false;
    }
    return true;
}

/* `spelt` belongs to another program, which was never linked. */
static bool is_spelt(const rw_script_program *program, const rw_script_type *type,
                     const rw_script_type *spelt)
{
    if (!type || !spelt)
        return type == spelt;
    rw_script_kind kind = spelt->kind;
    if (kind == RW_SCRIPT_NAMED) {
        const rw_script_type *meaning = meaning_of(program, spelt->name);
        kind = meaning ? meaning->kind : RW_SCRIPT_OBJECT;
    }
    return kind == type->kind &&
           (kind != RW_SCRIPT_STRUCT || rw_text_equal_folded(type->name, spelt->name)) &&
           is_spelt(program, type->item, spelt->item) &&
           is_spelt(program, type->value, spelt->value);
}

bool rw_script_has_signature(const rw_script_function *function, const char *signature)
{
    /* The function's own program may be shared, and must not grow. */
    const rw_script_program *program = function->owner->program;
    rw_script_program *scratch;
    if (rw_script_program_create(program->arena.allocator, &scratch) != RW_OK)
        return false;
    rw_script_function spelt = {0};
    bool fits = rw_script_signature_read(scratch, signature, &spelt) && !scratch->arena.failed &&
                spelt.parameters.count == function->parameters.count &&
                !spelt.result == !function->result;
    for (uint32_t i = 0; fits && i < rw_argument_count(function); i++)
        fits =
            is_spelt(program, rw_parameter_at(function, i)->type, rw_parameter_at(&spelt, i)->type);
    rw_script_program_destroy(scratch);
    return fits;
}
