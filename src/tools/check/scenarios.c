/* Finds the mistakes in scenarios and upgrades by compiling them. */
#include "base/text.h"
#include "battle/schema/schema.h"
#include "tools/check/checker.h"

/* The file of that path among those that the value was written in, or NULL. */
static const rw_source *source_named(const rw_value *value, const char *path)
{
    const rw_source *source = value->written ? value->written->origin.source : NULL;
    if (source && rw_text_equal(source->path, path))
        return source;
    source = NULL;
    for (uint32_t i = 0; !source && i < value->items.count; i++)
        source = source_named(value->items.items[i], path);
    return source;
}

/* What is wrong with the units themselves is left to the other checks. */
static bool is_its_own(const rw_entry *entry, const char *code)
{
    static const char *const codes[] = {"bad-map", "bad-place", "bad-scenario", "empty-army",
                                        "no-room", "too-large", "not-a-fighter"};
    if (entry->kind == &rw_upgrade_kind)
        return true;
    for (size_t i = 0; i < RW_COUNT_OF(codes); i++) {
        if (rw_text_equal(code, codes[i]))
            return true;
    }
    return false;
}

static void compile(rw_checker *checker, const rw_entry *entry, rw_rules_def def)
{
    rw_allocator allocator = checker->arena.allocator;
    rw_diagnostics found = {.arena.allocator = allocator};
    def.allocator = allocator;
    rw_rules *rules;
    if (rw_rules_compile(checker->catalog, &def, &found, &rules) == RW_ERROR_MEMORY)
        checker->arena.failed = true;
    rw_rules_destroy(rules);

    RW_EACH (const rw_diagnostic, message, found.list) {
        const rw_source *source = source_named(entry->value, message->file);
        rw_span span = source ? (rw_span){source, message->line, message->column} : entry->origin;
        if (is_its_own(entry, message->code))
            rw_checker_restate(checker, message, message->severity, span);
    }
    checker->arena.failed |= found.arena.failed;
    rw_arena_release(&found.arena);
}

void rw_check_scenarios(rw_checker *checker)
{
    RW_EACH (rw_entry *const, entry, checker->catalog->model->by_kind[RW_KIND_SCENARIO]) {
        if (!(*entry)->is_template && (*entry)->value)
            compile(checker, *entry, (rw_rules_def){.scenario = (*entry)->id});
    }
    RW_EACH (rw_entry *const, entry, checker->catalog->model->by_kind[RW_KIND_UPGRADE]) {
        const rw_source *source = (*entry)->origin.source;
        if (!(*entry)->is_template && (*entry)->value && source && !source->is_stock)
            compile(checker, *entry, (rw_rules_def){.research = {{&(*entry)->id, 1}}});
    }
}
