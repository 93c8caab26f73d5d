#include "battle/compile/compiler.h"

static void reach_units(rw_compiler *compiler, const rw_rules_def *def)
{
    for (size_t i = 0; i < def->unit_count; i++) {
        const rw_entry *entry = rw_entries_find(compiler->model, &rw_unit_kind, def->units[i]);
        if (entry) {
            rw_compile_reach(compiler, entry);
            continue;
        }
        rw_nearest nearest = {.wanted = def->units[i]};
        rw_entries_offer(compiler->model, &rw_unit_kind, &nearest);
        RW_ERROR(compiler->diagnostics, RW_NOWHERE, "unknown-unit", "no unit named '%s'",
                 def->units[i]);
        rw_hint_nearest(compiler->diagnostics, &nearest);
    }
}

static rw_status status_of(const rw_compiler *compiler, size_t earlier_errors)
{
    if (compiler->scratch.failed || compiler->rules->arena.failed)
        return RW_ERROR_MEMORY;
    return compiler->diagnostics->error_count > earlier_errors ? RW_ERROR_RULES : RW_OK;
}

static rw_status compile(rw_compiler *compiler, const rw_catalog *catalog, const rw_rules_def *def)
{
    size_t earlier_errors = compiler->diagnostics->error_count;
    for (int kind = 0; kind < RW_KIND_COUNT; kind++) {
        compiler->reached[kind].numbers =
            RW_NEW_ARRAY(&compiler->scratch, uint32_t, compiler->model->by_kind[kind].count);
    }
    if (compiler->scratch.failed)
        return RW_ERROR_MEMORY;
    rw_compile_builtin_words(compiler);
    reach_units(compiler, def);

    rw_rules *rules = compiler->rules;
    rules->trait_names = compiler->words[RW_WORDS_TRAIT];
    rules->vital_names = compiler->words[RW_WORDS_VITAL];
    rules->armor_type_names = compiler->words[RW_WORDS_ARMOR_TYPE];
    rules->cost_names = compiler->words[RW_WORDS_RESOURCE];
    RW_EACH (const rw_skip, missing, catalog->missing)
        rw_tally_add(&rules->missing, &rules->arena, missing->name, missing->count);

    void (*const stages[])(rw_compiler *) = {
        rw_compile_decode,
        rw_compile_validators,
        rw_compile_effects,
        rw_compile_units,
    };
    for (size_t i = 0; i < RW_COUNT_OF(stages) && status_of(compiler, earlier_errors) == RW_OK; i++)
        stages[i](compiler);
    return status_of(compiler, earlier_errors);
}

rw_status rw_rules_compile(const rw_catalog *catalog, const rw_rules_def *def,
                           rw_diagnostics *diagnostics, rw_rules **out)
{
    *out = NULL;
    rw_compiler compiler = {
        .rules = rw_arena_owner_create(def->allocator, sizeof(rw_rules)),
        .model = catalog->model,
        .diagnostics = diagnostics,
        .scratch = {.allocator = def->allocator},
    };
    if (!compiler.rules)
        return RW_ERROR_MEMORY;

    rw_status status = compile(&compiler, catalog, def);
    rw_arena_release(&compiler.scratch);
    if (status == RW_OK)
        *out = compiler.rules;
    else
        rw_rules_destroy(compiler.rules);
    return status;
}
