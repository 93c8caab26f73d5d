/* Scripts are compared as they print, so comments and spacing make no difference. */
#include "tools/explain/scripts.h"

#include "base/join.h"
#include "base/text.h"
#include "cards/host/library.h"
#include "formats/cards/defaults.h"
#include "formats/cards/schema.h"
#include "formats/scripttext/scripttext.h"
#include "platform/files.h"
#include "tools/explain/meaning.h"

#define DECLARATIONS "(declarations)"

/* A function, or all else that a class declares. */
typedef struct part {
    const char *name, *text;
    rw_span origin;
    bool is_matched;
} part;

typedef RW_VECTOR(part) part_list;
typedef RW_VECTOR(rw_changed_value) value_list;

typedef struct side {
    rw_script_program *program;
    rw_table cards; /* The ids of those that use a class, scoped by it. */
} side;

typedef struct comparison {
    rw_arena *arena;
    rw_arena scratch;
    side before, after;
    rw_changed_entries *changes;
} comparison;

static const rw_script_class *declared_class(const side *owner, const char *name)
{
    const rw_script_class *found = rw_script_find_class(owner->program, name);
    return found && found->is_declared ? found : NULL;
}

static void note_card(comparison *job, side *owner, const rw_entry *card)
{
    const char *name = rw_value_text(rw_value_named(card->value, "script"), card->id);
    const rw_script_class *used = declared_class(owner, name);
    if (!used)
        used = declared_class(owner, RW_JOIN(&job->scratch, name, RW_CLASS_SUFFIX));

    /* Parents may form a cycle, which only linking reports. */
    for (uint32_t i = 0; used && i < owner->program->classes.count; i++, used = used->parent) {
        rw_names *ids = rw_table_find(&owner->cards, used, "");
        if (!ids)
            ids = RW_NEW(&job->scratch, rw_names);
        if (ids && rw_table_put(&owner->cards, &job->scratch, used, "", ids))
            RW_PUSH(job->arena, ids, card->id);
    }
}

static rw_status open_side(comparison *job, side *owner, const rw_catalog *catalog)
{
    rw_diagnostics unheard = {.arena.allocator = job->scratch.allocator};
    rw_status status = rw_script_program_create(job->scratch.allocator, &owner->program);
    if (status == RW_OK && rw_catalog_has_scripts(catalog))
        status = catalog->read_scripts(catalog, owner->program, &unheard);
    rw_arena_release(&unheard.arena);
    RW_EACH (rw_entry *const, card, catalog->model->by_kind[RW_KIND_CARD]) {
        if (status == RW_OK && !(*card)->is_template)
            note_card(job, owner, *card);
    }
    return status;
}

/* A card's printed numbers are left out, because they are compared as the card's values. */
static const char *print_declarations(rw_arena *arena, const rw_script_class *of_class)
{
    rw_script_class bare = *of_class;
    bare.functions.count = 0;
    bare.defaults.count = bare.defaults.capacity = 0;
    bare.defaults.items = NULL;
    RW_EACH (const rw_script_default, given, of_class->defaults) {
        if (!rw_is_card_class(of_class) || !rw_is_printed_member(given->name))
            RW_PUSH(arena, &bare.defaults, *given);
    }
    return rw_script_text_print(of_class->program, (rw_script_excerpt){&bare}, arena);
}

static part_list parts_of(rw_arena *arena, const rw_script_class *of_class)
{
    part_list parts = {0};
    RW_PUSH(arena, &parts,
            ((part){DECLARATIONS, print_declarations(arena, of_class), of_class->span}));
    RW_EACH (rw_script_function *const, function, of_class->functions) {
        rw_script_excerpt excerpt = {of_class, *function};
        const char *text = rw_script_text_print(of_class->program, excerpt, arena);
        RW_PUSH(arena, &parts, ((part){(*function)->name, text, (*function)->span}));
    }
    return parts;
}

/* A part is shown by its first line that `other` does not have in the same place. */
static const rw_shown_value *show_part(rw_arena *arena, const part *shown, const part *other)
{
    rw_shown_value *value = shown ? RW_NEW(arena, rw_shown_value) : NULL;
    if (!value)
        return NULL;
    const char *line = shown->text;
    for (size_t i = 0; other && shown->text[i] && shown->text[i] == other->text[i]; i++) {
        if (shown->text[i] == '\n')
            line = shown->text + i + 1;
    }
    value->text = rw_text_split(arena, &line, '\n');
    value->cause = "written";
    value->origin = rw_place_of(shown->origin);
    value->origin.file = rw_arena_text(arena, value->origin.file);
    return value;
}

static void compare_part(rw_arena *arena, value_list *values, const part *before, const part *after)
{
    if (before && after && rw_text_equal(before->text, after->text))
        return;
    rw_changed_value changed = {.path = rw_arena_text(arena, after ? after->name : before->name)};
    changed.before = show_part(arena, before, after);
    changed.after = show_part(arena, after, before);
    RW_PUSH(arena, values, changed);
}

static value_list compare_classes(comparison *job, const rw_script_class *before,
                                  const rw_script_class *after)
{
    part_list old_parts = parts_of(&job->scratch, before);
    part_list new_parts = parts_of(&job->scratch, after);
    rw_table by_name = {0};
    RW_EACH (part, old, old_parts)
        rw_table_put(&by_name, &job->scratch, NULL, old->name, old);

    value_list values = {0};
    RW_EACH (const part, each, new_parts) {
        part *old = rw_table_find(&by_name, NULL, each->name);
        compare_part(job->arena, &values, old, each);
        if (old)
            old->is_matched = true;
    }
    RW_EACH (const part, old, old_parts) {
        if (!old->is_matched)
            compare_part(job->arena, &values, old, NULL);
    }
    return values;
}

static void add_class(comparison *job, const side *owner, const rw_script_class *of_class,
                      rw_change change, value_list values)
{
    const rw_names *found = rw_table_find(&owner->cards, of_class, "");
    rw_names cards = found ? *found : (rw_names){0};
    rw_names_sort(cards);
    rw_entry_name name = {"script", rw_arena_text(job->arena, of_class->name)};
    rw_changed_entry changed = {name, change, values.items, values.count, cards.items, cards.count};
    RW_PUSH(job->arena, job->changes, changed);
}

static part types_of(rw_arena *arena, const rw_script_program *program)
{
    rw_script_program bare = *program;
    bare.classes.count = 0;
    return (part){DECLARATIONS, rw_script_text_print(&bare, (rw_script_excerpt){0}, arena)};
}

/* Structs and enums belong to no class. */
static void compare_types(comparison *job)
{
    part before = types_of(&job->scratch, job->before.program);
    part after = types_of(&job->scratch, job->after.program);
    value_list values = {0};
    compare_part(job->arena, &values, &before, &after);
    rw_changed_entry changed = {
        {"script", "(types)"}, RW_CHANGE_EDITED, values.items, values.count};
    if (values.count > 0)
        RW_PUSH(job->arena, job->changes, changed);
}

static void compare(comparison *job)
{
    compare_types(job);
    RW_EACH (rw_script_class *const, after, job->after.program->classes) {
        if (!(*after)->is_declared)
            continue;
        const rw_script_class *before = declared_class(&job->before, (*after)->name);
        value_list values = before ? compare_classes(job, before, *after) : (value_list){0};
        if (!before || values.count > 0)
            add_class(job, &job->after, *after, before ? RW_CHANGE_EDITED : RW_CHANGE_ADDED,
                      values);
    }
    RW_EACH (rw_script_class *const, before, job->before.program->classes) {
        if ((*before)->is_declared && !declared_class(&job->after, (*before)->name))
            add_class(job, &job->before, *before, RW_CHANGE_REMOVED, (value_list){0});
    }
}

rw_status rw_diff_scripts(const rw_diff_def *def, rw_arena *arena, rw_changed_entries *changes)
{
    if (!rw_catalog_has_scripts(def->before) && !rw_catalog_has_scripts(def->after))
        return RW_OK;
    comparison job = {arena, {.allocator = def->allocator}, .changes = changes};
    rw_status status = open_side(&job, &job.before, def->before);
    if (status == RW_OK)
        status = open_side(&job, &job.after, def->after);
    if (status == RW_OK)
        compare(&job);
    arena->failed |= job.scratch.failed;
    rw_script_program_destroy(job.before.program);
    rw_script_program_destroy(job.after.program);
    rw_arena_release(&job.scratch);
    return status;
}
