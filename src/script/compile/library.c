/* Which standard function a call means, and for which types. */
#include "script/compile/compiler.h"

const rw_standard *rw_find_standard(rw_script_compiler *compiler, const char *name)
{
    rw_script_program *program = compiler->program;
    if (!rw_script_lookup(program, rw_standard_tables, rw_standard_tables[0]->name))
        for (const rw_standard *const *table = rw_standard_tables; *table; table++)
            for (const rw_standard *entry = *table; entry->name; entry++)
                if (!rw_script_lookup(program, rw_standard_tables, entry->name))
                    rw_script_remember(program, rw_standard_tables, entry->name, (void *)entry);
    return rw_script_lookup(program, rw_standard_tables, name);
}

/* What kind of container T and V refer to, or UNKNOWN if the function has neither. */
static rw_script_kind container_kind(const rw_standard *standard)
{
    if (strstr(standard->signature, "map<T"))
        return RW_SCRIPT_MAP;
    if (strstr(standard->signature, "set<T"))
        return RW_SCRIPT_SET;
    return strstr(standard->signature, "array<T") ? RW_SCRIPT_ARRAY : RW_SCRIPT_UNKNOWN;
}

static rw_callee instantiate(rw_script_compiler *compiler, const rw_standard *standard,
                             const rw_script_type *container)
{
    rw_linker *linker = compiler->linker;
    const char *key = rw_arena_format(&linker->scratch, "%p", (const void *)container);
    rw_script_function *function = rw_table_find(&linker->made, standard, key);
    if (!function) {
        function = RW_NEW(&linker->arena, rw_script_function);
        function->name = standard->name;
        rw_script_signature_read_for(compiler->program, standard->signature, container, function);
        rw_table_put(&linker->made, &linker->arena, standard, rw_arena_text(&linker->arena, key),
                     function);
    }
    return (rw_callee){function, standard};
}

rw_callee rw_standard_callee(rw_script_compiler *compiler, const char *name,
                             const rw_script_type *container)
{
    const rw_standard *standard = rw_find_standard(compiler, name);
    return standard ? instantiate(compiler, standard, container) : (rw_callee){0};
}

/* The engine's own array or set takes its type from the item that is added or looked for. */
static void settle_container(rw_script_compiler *compiler, rw_call_site *site,
                             const rw_standard *standard)
{
    rw_script_kind kind = container_kind(standard);
    const rw_script_type *unknown = rw_plain(compiler, RW_SCRIPT_UNKNOWN);
    const rw_script_type *parts[2] = {unknown, kind == RW_SCRIPT_MAP ? unknown : NULL};
    rw_callee probe = instantiate(compiler, standard,
                                  rw_script_type_of(compiler->program, kind, parts[0], parts[1]));
    uint32_t found = 0;
    uint32_t wanted = parts[1] ? 2 : 1;
    for (uint32_t i = 0; i < site->call->items.count && i + 1 < probe.function->parameters.count;
         i++) {
        const rw_script_type *type = rw_peek_type(compiler, site->call->items.items[i]);
        if (probe.function->parameters.items[i + 1]->type == unknown && rw_is_known(type) &&
            found < wanted)
            parts[found++] = type;
    }
    if (found == wanted)
        rw_place_settle(compiler, site->first,
                        rw_script_type_of(compiler->program, kind, parts[0], parts[1]));
}

/* Takes the first argument out of the call, since its type decides those of the others. */
static const rw_script_type *find_container(rw_script_compiler *compiler, rw_call_site *site,
                                            const rw_standard *standard)
{
    if (!site->first && site->call->items.count) {
        rw_expression *rest = rw_arena_copy(compiler->draft.arena, site->call, 1, sizeof *rest);
        bool is_written = standard->signature[1] == 'r' || standard->signature[1] == 'o';
        site->first = rw_compile_place(compiler, *rest->items.items++, NULL, is_written);
        rest->items.count--;
        site->call = rest;
    }
    rw_script_kind kind = container_kind(standard);
    if (site->first && !rw_is_known(site->first->type))
        settle_container(compiler, site, standard);
    if (site->first && site->first->type->kind == kind)
        return site->first->type;
    if (site->first && rw_is_known(site->first->type)) {
        rw_misfit(compiler, "script-mismatch", "'%s' takes %s, but this is %s", standard->name,
                  kind == RW_SCRIPT_ARRAY ? "an array"
                  : kind == RW_SCRIPT_SET ? "a set"
                                          : "a map",
                  rw_type_name(compiler, site->first->type));
        return NULL;
    }
    const rw_script_type *unknown = rw_plain(compiler, RW_SCRIPT_UNKNOWN);
    return rw_script_type_of(compiler->program, kind, unknown,
                             kind == RW_SCRIPT_MAP ? unknown : NULL);
}

/* Lower is better. */
static uint32_t misfit_of(rw_script_compiler *compiler, const rw_call_site *site,
                          const rw_script_function *version)
{
    uint32_t skipped = site->first != NULL;
    uint32_t count = site->call->items.count + skipped;
    if (count > version->parameters.count)
        return UINT32_MAX;
    uint32_t misfit = count < version->parameters.count;
    for (uint32_t i = 0; i < count; i++) {
        const rw_script_type *type =
            i < skipped ? site->first->type
                        : rw_peek_type(compiler, site->call->items.items[i - skipped]);
        rw_script_kind kind = version->parameters.items[i]->type->kind;
        if (rw_is_known(type) && (type->kind == RW_SCRIPT_STRUCT) != (kind == RW_SCRIPT_STRUCT))
            misfit += 2;
    }
    return misfit;
}

rw_callee rw_choose_standard(rw_script_compiler *compiler, rw_call_site *site,
                             const rw_standard *standard)
{
    const rw_script_type *container = NULL;
    if (standard->takes_any_type) {
        uint32_t count = site->call->items.count;
        const rw_script_type *type =
            count ? rw_probe_type(compiler, site->call->items.items[count - 1])
                  : rw_plain(compiler, RW_SCRIPT_UNKNOWN);
        container = rw_script_type_of(compiler->program, RW_SCRIPT_ARRAY, type, NULL);
    } else if (container_kind(standard)) {
        container = find_container(compiler, site, standard);
        if (!container)
            return (rw_callee){0};
    }
    rw_callee best = instantiate(compiler, standard, container);
    for (const rw_standard *other = standard + 1;
         other->name && !strcmp(other->name, standard->name); other++) {
        rw_callee version = instantiate(compiler, other, container);
        if (misfit_of(compiler, site, version.function) < misfit_of(compiler, site, best.function))
            best = version;
    }
    return best;
}

void rw_offer_standard(rw_nearest *nearest, const char *prefix)
{
    size_t length = strlen(prefix);
    for (const rw_standard *const *table = rw_standard_tables; *table; table++)
        for (const rw_standard *entry = *table; entry->name; entry++)
            if (!strncmp(entry->name, prefix, length))
                rw_nearest_offer(nearest, entry->name + length);
}

rw_callee rw_find_method(rw_script_compiler *compiler, rw_call_site *site)
{
    rw_script_kind kind = site->first->type->kind;
    const char *prefix = kind == RW_SCRIPT_ARRAY ? "Array_"
                         : kind == RW_SCRIPT_MAP ? "Map_"
                         : kind == RW_SCRIPT_SET ? "Set_"
                                                 : "";
    const char *name = site->call->name;
    const rw_standard *standard =
        rw_find_standard(compiler, rw_arena_format(compiler->draft.arena, "%s%s", prefix, name));
    if (!standard)
        standard = rw_find_standard(compiler, name);
    if (standard)
        return rw_choose_standard(compiler, site, standard);
    if (rw_misfit(compiler, "script-unknown-name", "%s has no function '%s'",
                  rw_type_name(compiler, site->first->type), name)) {
        rw_nearest nearest = {.wanted = name};
        rw_offer_standard(&nearest, prefix);
        rw_hint_nearest(compiler->linker->diagnostics, &nearest);
    }
    return (rw_callee){0};
}
