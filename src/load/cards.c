/* From a catalog to a set of cards. */
#include "cards/host/library.h"
#include "formats/cards/compiler.h"

/* The build makes this from the scripts of @frontier. */
extern const rw_script_native rw_frontier_native;

static rw_status choose_engine(rw_card_library *library, rw_card_engine engine,
                               rw_diagnostics *diagnostics)
{
    if (engine == RW_CARDS_INTERPRETED)
        return RW_OK;
    rw_status status = rw_script_attach(library->program, &rw_frontier_native);
    if (status == RW_ERROR_ARGUMENT && engine == RW_CARDS_FASTEST)
        return RW_OK;
    if (status == RW_ERROR_ARGUMENT)
        status = rw_script_compile_native(library->program, diagnostics);
    library->is_compiled = status == RW_OK;
    return status;
}

static void compile_each(const rw_card_compiler *compiler, uint32_t kind,
                         void (*compile)(const rw_card_compiler *, const rw_entry *))
{
    RW_EACH (rw_entry *const, entry, compiler->model->by_kind[kind]) {
        if (!(*entry)->is_template && (*entry)->value && !compiler->set->arena.failed)
            compile(compiler, *entry);
    }
}

static rw_status fill(rw_card_set *set, const rw_catalog *catalog, const rw_card_set_def *def,
                      rw_diagnostics *diagnostics)
{
    rw_status status = rw_script_program_create(def->allocator, &set->library.program);
    if (status == RW_OK)
        status = catalog->read_scripts(catalog, set->library.program, diagnostics);
    if (status == RW_OK)
        status = rw_card_library_link(&set->library, &set->arena, diagnostics);
    if (status != RW_OK)
        return status;

    size_t earlier_errors = diagnostics->error_count;
    rw_card_compiler compiler = {set, catalog->model, diagnostics};
    rw_card_compile_cards(&compiler);
    compile_each(&compiler, RW_KIND_DECK, rw_card_compile_deck);
    compile_each(&compiler, RW_KIND_POSITION, rw_card_compile_position);
    if (set->arena.failed || diagnostics->arena.failed)
        return RW_ERROR_MEMORY;
    if (diagnostics->error_count > earlier_errors)
        return RW_ERROR_RULES;
    set->hash = rw_card_set_hash(set);
    return choose_engine(&set->library, def->engine, diagnostics);
}

rw_status rw_card_set_create(const rw_catalog *catalog, const rw_card_set_def *def,
                             rw_diagnostics *diagnostics, rw_card_set **out)
{
    rw_card_set *set = rw_arena_owner_create(def->allocator, sizeof *set);
    rw_status status = set ? fill(set, catalog, def, diagnostics) : RW_ERROR_MEMORY;
    if (status != RW_OK)
        rw_card_set_destroy(set);
    *out = status == RW_OK ? set : NULL;
    return status;
}
