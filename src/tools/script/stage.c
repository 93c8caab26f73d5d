#include "tools/script/stage.h"

#include "base/text.h"
#include "formats/scripttext/scripttext.h"
#include "formats/unreal/lower/lower.h"
#include "script/machine/machine.h"
#include "tools/script/reach.h"

#include <math.h>

enum {
    FRAMES_PER_SECOND = 60,
    PRINTED_BYTE_LIMIT = 16 << 20,
};

rw_status rw_stage_link(rw_script_program *program, rw_stubs stubs, rw_diagnostics *diagnostics)
{
    rw_stubs_replace_bodies(stubs, program);
    rw_status status = rw_script_link(program, NULL, diagnostics);
    if (status == RW_OK)
        rw_stubs_check(stubs, program, diagnostics);
    return status;
}

rw_status rw_stage_compile(rw_script_program *program, const char *const *names, size_t count,
                           rw_diagnostics *diagnostics)
{
    rw_reach reach = {program};
    RW_EACH (rw_script_class *const, owner, program->classes) {
        for (size_t i = 0; i < count; i++) {
            const rw_script_function *entry = rw_script_own_function(*owner, names[i]);
            if (entry && entry->has_body)
                rw_reach_from(&reach, entry);
        }
    }
    rw_status status = RW_OK;
    if (reach.functions.count > 0)
        status = rw_script_compile_functions(program, reach.functions.items, reach.functions.count,
                                             diagnostics);
    rw_reach_release(&reach);
    return status;
}

static void keep_printed(void *context, const char *text)
{
    rw_script_stage *stage = context;
    rw_arena *arena = &stage->program->arena;
    stage->printed_bytes += strlen(text) + 1;
    if (stage->printed_bytes > PRINTED_BYTE_LIMIT)
        rw_script_halt(stage->machine, "limit on printing");
    else
        RW_PUSH(arena, &stage->printed, rw_arena_text(arena, text));
}

rw_status rw_stage_open(rw_script_stage *stage, uint64_t seed)
{
    rw_script_machine_def def = rw_script_machine_defaults();
    def.allocator = stage->program->arena.allocator;
    def.seed = seed;
    def.context = stage;
    def.print = keep_printed;
    def.answer_unknown = rw_stubs_answer;
    return rw_script_machine_create(stage->program, &def, &stage->machine);
}

void rw_stage_close(rw_script_stage *stage)
{
    /* Values are also made between calls, when no status tells of it. */
    stage->program->arena.failed |= stage->machine && stage->machine->is_out_of_memory;
    rw_script_machine_destroy(stage->machine);
}

static bool is_mapping(rw_script_stage *stage, const rw_yaml_node *node, const char *what)
{
    if (node && node->form != RW_YAML_MAPPING)
        rw_stage_refuse(stage, node->span, "%s are given by name, as in {\"Count\": 3}", what);
    return node && node->form == RW_YAML_MAPPING;
}

rw_script_value rw_stage_make(rw_script_stage *stage, const char *name,
                              const rw_script_class *of_class, const rw_yaml_node *members)
{
    rw_script_value object = rw_script_spawn(stage->machine, of_class);
    stage->program->arena.failed |= !object;
    if (name)
        RW_PUSH(&stage->program->arena, &stage->actors, ((rw_stage_actor){name, object}));
    if (object && is_mapping(stage, members, "members")) {
        RW_EACH (const rw_yaml_item, item, members->items)
            rw_stage_set(stage, object, item->key->text, item->key->span, item->value);
    }
    return object;
}

const rw_script_variable *rw_stage_member(rw_script_stage *stage, const rw_script_class *owner,
                                          const char *name, rw_span span)
{
    const rw_script_variable *member = rw_script_find_member(owner, name);
    if (member && member->type)
        return member;
    rw_nearest nearest = {.wanted = name};
    for (const rw_script_class *at = owner; at; at = at->parent) {
        RW_EACH (rw_script_variable *const, each, at->members)
            rw_nearest_offer(&nearest, (*each)->name);
    }
    RW_ERROR(stage->diagnostics, span, "unknown-script-name", "%s has no member '%s'", owner->name,
             name);
    rw_hint_nearest(stage->diagnostics, &nearest);
    stage->has_failed = true;
    return NULL;
}

void rw_stage_set(rw_script_stage *stage, rw_script_value object, const char *name, rw_span span,
                  const rw_yaml_node *value)
{
    const rw_script_class *owner = rw_script_class_of(stage->machine, object);
    const rw_script_variable *member = owner ? rw_stage_member(stage, owner, name, span) : NULL;
    if (!member)
        return;
    rw_script_set(stage->machine, object, member, rw_stage_read(stage, member->type, value));
    rw_folded_put(&stage->assigned, &stage->program->arena, NULL, name, stage);
}

bool rw_stage_parameter(rw_script_stage *stage, const rw_script_function *function,
                        const rw_yaml_node *name, uint32_t *index)
{
    rw_nearest nearest = {.wanted = name->text};
    for (*index = 0; *index < rw_argument_count(function); ++*index) {
        if (rw_text_equal_folded(rw_parameter_at(function, *index)->name, name->text))
            return true;
        rw_nearest_offer(&nearest, rw_parameter_at(function, *index)->name);
    }
    if (rw_text_to_index(name->text, index) && *index < function->parameters.count)
        return true;
    RW_ERROR(stage->diagnostics, name->span, "unknown-script-name", "%s has no parameter '%s'",
             function->name, name->text);
    if (!rw_hint_nearest(stage->diagnostics, &nearest))
        rw_hint(stage->diagnostics, "it is %s%s", function->name,
                rw_script_text_signature(stage->program, function, &stage->program->arena));
    stage->has_failed = true;
    return false;
}

typedef struct default_search {
    rw_script_stage *stage;
    const rw_script_class *of_class;
} default_search;

/* The name of the class or struct whose default for this place could not be read; or NULL. */
static const char *owner_of_unread(const default_search *search, const rw_script_function *function,
                                   const rw_expression *place)
{
    if (place->kind == RW_EXPRESSION_FIELD)
        return rw_ue_struct_with_unread_default(search->stage->program, place->name);
    bool is_member = place->kind == RW_EXPRESSION_MEMBER || place->kind == RW_EXPRESSION_DEFAULT;
    if (!is_member || rw_folded_find(&search->stage->assigned, NULL, place->name))
        return NULL;
    if (rw_ue_has_unread_default(search->of_class, place))
        return search->of_class->name;
    return rw_ue_has_unread_default(function->owner, place) ? function->owner->name : NULL;
}

static void note_unread(void *context, const rw_script_function *function,
                        const rw_expression *place)
{
    const default_search *search = context;
    rw_arena *arena = &search->stage->program->arena;
    const char *owner = owner_of_unread(search, function, place);
    if (owner)
        rw_tally_add(&search->stage->unread, arena,
                     rw_arena_format(arena, "the default of %s.%s", owner, place->name), 1);
}

static void tally_unread(rw_script_stage *stage, const rw_script_function *function,
                         rw_script_value self)
{
    default_search search = {stage, rw_script_class_of(stage->machine, self)};
    rw_reach reach = {stage->program, note_unread, &search};
    rw_reach_from(&reach, function);
    rw_reach_release(&reach);
}

const rw_script_value *rw_stage_call(rw_script_stage *stage, const rw_script_function *function,
                                     rw_script_value self, const rw_yaml_node *arguments)
{
    rw_arena *arena = &stage->program->arena;
    uint32_t count = rw_argument_count(function);
    rw_script_value *values = RW_NEW_ARRAY(arena, rw_script_value, count + 1);
    const rw_yaml_node **given = RW_NEW_ARRAY(arena, const rw_yaml_node *, count + 1);
    if (!values || !given)
        return NULL;
    bool has_arguments = is_mapping(stage, arguments, "arguments");
    for (uint32_t i = 0, index = 0; has_arguments && i < arguments->items.count; i++) {
        if (rw_stage_parameter(stage, function, arguments->items.items[i].key, &index))
            given[index] = arguments->items.items[i].value;
    }
    for (uint32_t i = 0; i < count; i++) {
        const rw_script_variable *parameter = rw_parameter_at(function, i);
        if (given[i] || !parameter->initial)
            values[i] = rw_stage_read(stage, parameter->type, given[i]);
        else
            values[i] = rw_script_parameter_default(function, i);
        if (!given[i] && rw_text_equal(parameter->name, "__WorldContext"))
            values[i] = self;
    }
    if (stage->has_failed)
        return NULL;

    if (stage->program->has_unread_defaults)
        tally_unread(stage, function, self);
    arena->failed |= rw_script_run(stage->machine, function, self, values) == RW_ERROR_MEMORY;
    return values;
}

void rw_stage_advance(rw_script_stage *stage, double seconds)
{
    double start = rw_script_time(stage->machine);
    rw_status status = RW_OK;
    for (uint64_t frame = 1; status == RW_OK && seconds > 0; frame++) {
        double elapsed = (double)frame / FRAMES_PER_SECOND;
        bool is_last = elapsed >= seconds || rw_script_pending_count(stage->machine) == 0;
        double end = start + (is_last ? seconds : elapsed);
        status = rw_script_advance(stage->machine, fmax(0, end - rw_script_time(stage->machine)));
        if (is_last)
            break;
    }
    stage->program->arena.failed |= status == RW_ERROR_MEMORY;
}

rw_tally rw_stage_skipped(rw_script_stage *stage)
{
    rw_arena *arena = &stage->program->arena;
    rw_tally all = {0};
    size_t count = 0;
    const rw_skip *skipped = rw_script_tallied(stage->machine, RW_SCRIPT_SKIPPED, &count);
    for (size_t i = 0; i < count; i++)
        rw_tally_add(&all, arena, skipped[i].name, skipped[i].count);
    RW_EACH (const rw_skip, unread, stage->unread)
        rw_tally_add(&all, arena, unread->name, 1);
    return all;
}
