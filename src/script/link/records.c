/* What linking collects as it goes, each thing once. */
#include "script/link/linker.h"

#include "script/machine/strings.h"

uint32_t *rw_link_number(rw_linker *linker, const void *scope, const char *key)
{
    uint32_t *number = rw_table_find(&linker->numbers, scope, key);
    if (!number) {
        number = RW_NEW(&linker->arena, uint32_t);
        rw_table_put(&linker->numbers, &linker->arena, scope, rw_arena_text(&linker->arena, key),
                     number);
    }
    return number;
}

rw_namesakes *rw_link_namesakes(rw_linker *linker, const char *name)
{
    rw_namesakes *namesakes = rw_script_lookup(linker->program, linker->image, name);
    if (!namesakes) {
        namesakes = RW_NEW(linker->lasting, rw_namesakes);
        rw_script_remember(linker->program, linker->image, name, namesakes);
    }
    return namesakes;
}

int32_t rw_link_note(rw_linker *linker, const char *text)
{
    uint32_t *number = rw_link_number(linker, &linker->image->notes, text);
    if (!*number) {
        RW_PUSH(linker->lasting, &linker->image->notes, rw_arena_text(linker->lasting, text));
        *number = linker->image->notes.count;
    }
    return (int32_t)*number - 1;
}

void rw_link_finding(rw_linker *linker, rw_script_finding_kind kind,
                     const rw_script_function *function, const char *detail)
{
    if (linker->is_survey)
        return;
    uint32_t *kinds_found = rw_link_number(linker, &function->body, detail);
    if (*kinds_found & 1U << kind)
        return;
    *kinds_found |= 1U << kind;
    rw_script_finding finding = {kind, function, rw_arena_text(linker->lasting, detail)};
    RW_PUSH(linker->lasting, &linker->program->findings, finding);
}

void rw_link_edge(rw_linker *linker, const rw_script_function *caller,
                  const rw_script_callees *callees)
{
    /* A function's calls are noted one after another. */
    uint32_t *last_caller = rw_link_number(linker, callees, "caller");
    if (linker->is_survey || callees->count == 0 || *last_caller == caller->index)
        return;
    *last_caller = caller->index;
    RW_PUSH(linker->lasting, &linker->program->edges, ((rw_script_edge){caller, callees}));
}

void rw_link_add_function(rw_linker *linker, rw_script_function *function)
{
    function->index = linker->image->functions.count;
    RW_PUSH(linker->lasting, &linker->image->functions, function);
}

static rw_word seal(rw_linker *linker, rw_word handle)
{
    rw_cell_of(&linker->constants->vm, handle)->references = 0;
    return handle;
}

rw_word rw_link_string(rw_linker *linker, const char *text)
{
    uint32_t *handle = rw_link_number(linker, linker->constants, text);
    if (!*handle)
        *handle = (uint32_t)seal(linker, rw_string_from_utf8(&linker->constants->vm, text));
    return *handle;
}

rw_word rw_link_cell(rw_linker *linker, uint32_t layout, const rw_word *items, size_t count)
{
    return seal(linker, rw_value_new(&linker->constants->vm, layout, items, count));
}

static uint32_t add_asset(rw_linker *linker, const char *name, const rw_script_class *of_class)
{
    RW_PUSH(linker->lasting, &linker->image->assets, ((rw_asset){name, of_class}));
    return linker->image->assets.count - 1;
}

rw_word rw_link_asset(rw_linker *linker, const char *name, const rw_script_class *of_class)
{
    uint32_t *object = rw_link_number(linker, rw_link_namesakes(linker, name), "asset");
    if (!*object)
        *object = add_asset(linker, name, of_class ? of_class : linker->anywhere);
    return -(rw_word)*object;
}

rw_word rw_link_default_object(rw_linker *linker, const rw_script_class *of_class)
{
    rw_class_image *image = &linker->image->classes.items[of_class->index];
    if (!image->default_object) {
        const char *name = rw_arena_format(linker->lasting, "Default__%s", of_class->name);
        image->default_object = -(rw_word)add_asset(linker, name, of_class);
    }
    return image->default_object;
}
