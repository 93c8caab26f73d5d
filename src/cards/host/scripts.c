#include "cards/host/scripts.h"

#include "base/hash.h"
#include "script/program.h"

enum {
    DELAY_CHAIN_LIMIT = 16,
    LONGEST_DELAY_SECONDS = 60,
};

rw_status rw_cards_start_machine(rw_card_game *game)
{
    rw_script_machine_def def = rw_script_machine_defaults();
    def.allocator = game->allocator;
    def.context = game;
    def.limits.nesting = RW_CARD_NESTING_LIMIT;
    def.limits.calls = RW_CARD_CALL_LIMIT;
    return rw_script_machine_create(game->set->library.program, &def, &game->machine);
}

void rw_cards_reset_scripts(rw_card_game *game, uint64_t seed)
{
    rw_script_reset(game->machine, rw_hash_mix(seed));
    game->functions = (uint32_t)rw_script_spawn(game->machine, game->set->library.functions);
    game->is_out_of_memory = !game->functions;
}

void rw_cards_tally(rw_card_game *game, const char *name)
{
    rw_tally_add(&game->skipped, &game->tally_arena, name, 1);
    game->is_out_of_memory |= game->tally_arena.failed;
}

void rw_cards_catch_up(rw_card_game *game)
{
    for (int round = 0; rw_script_pending_count(game->machine) > 0; round++) {
        if (round == DELAY_CHAIN_LIMIT) {
            rw_cards_tally(game, "a delay or timer that does not end");
            return;
        }
        if (rw_script_advance(game->machine, LONGEST_DELAY_SECONDS) == RW_ERROR_MEMORY)
            game->is_out_of_memory = true;
    }
}

uint32_t rw_cards_new_object(rw_card_game *game, const rw_card_def *def)
{
    RW_EACH (const char *const, gap, def->script->gaps)
        rw_cards_tally(game, *gap);
    rw_script_value object = rw_script_spawn(game->machine, def->script->of_class);
    game->is_out_of_memory |= !object;
    return (uint32_t)object;
}

void rw_cards_renew_object(rw_card_game *game, const rw_card *card)
{
    const rw_script_class *of_class = rw_def_of(game, card)->script->of_class;
    game->is_out_of_memory |=
        rw_script_recast(game->machine, card->object, of_class) == RW_ERROR_MEMORY;
}

uint32_t rw_cards_find_object(const rw_card_game *game, rw_script_value object)
{
    uint32_t id = object > 0 ? game->state.card_count - 1U : 0;
    while (id > 0 && game->cards[id].object != object)
        id--;
    return id;
}

static void take_output(rw_card_game *game, const rw_script_function *handler,
                        const rw_card_parameter *parameters, uint32_t index, int64_t *arguments,
                        rw_script_value value)
{
    const rw_card_parameter *parameter = &parameters[index];
    if (parameter->value == RW_VALUE_TEXT)
        rw_script_release(game->machine, handler->parameters.items[index]->type, value);
    else
        arguments[index - (parameter->flow == RW_FLOW_CHAIN)] =
            parameter->value == RW_VALUE_CARD ? rw_cards_id_of(game, value) : value;
}

void rw_cards_run_handler(rw_card_game *game, uint32_t id, rw_card_event event, int64_t *arguments)
{
    const rw_card *card = &game->cards[id];
    const rw_script_function *handler = rw_def_of(game, card)->script->handlers[event];
    const rw_card_parameter *parameters = rw_card_event_infos[event].parameters;
    rw_card_event_shape shape = game->set->library.shapes[event];
    if (shape.chained)
        arguments[shape.chained] = arguments[shape.chained - 1];
    rw_script_value values[RW_CARD_ARGUMENT_LIMIT];
    for (uint32_t i = 0; i < handler->parameters.count; i++)
        values[i] = shape.cards >> i & 1 ? game->cards[arguments[i]].object : arguments[i];

    /* A halt has been tallied, and the game goes on. */
    if (rw_script_run(game->machine, handler, card->object, values) == RW_ERROR_MEMORY)
        game->is_out_of_memory = true;
    for (uint32_t i = shape.first_output; i < handler->parameters.count; i++)
        take_output(game, handler, parameters, i, arguments, values[i]);
}

void rw_card_game_visit_skipped(const rw_game *game, void (*visit)(void *context, rw_skip skip),
                                void *context)
{
    const rw_card_game *self = (const rw_card_game *)game;
    size_t count;
    const rw_skip *skipped = rw_script_tallied(self->machine, RW_SCRIPT_SKIPPED, &count);
    for (size_t i = 0; i < count; i++)
        visit(context, skipped[i]);
    RW_EACH (const rw_skip, skip, self->skipped)
        visit(context, *skip);
}
