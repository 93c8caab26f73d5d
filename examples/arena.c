/* A game that embeds the engine. It owns time and movement, supplies an effect of its own, casts a
 * spell, rolls back, and reloads edited rules into the running world. */
#include <rulewright/events.h>
#include <rulewright/history.h>
#include <rulewright/host.h>

#include <stdio.h>
#include <stdlib.h>

static const char rules_text[] =
    "units:\n"
    "  Mage:\n"
    "    life: 60\n"
    "    energy: 100\n"
    "    speed: 3\n"
    "    damage_history: 4\n"
    "    abilities:\n"
    "      - id: Fireball\n"
    "        type: targeted\n"
    "        range: 6\n"
    "        cost: {energy: 25}\n"
    "        effect:\n"
    "          type: missile\n"
    "          impact:\n"
    "            - {id: Burn, type: damage, amount: 30, history: damage}\n"
    "            - {type: host, function: knock_back, values: [2]}\n"
    "  Ogre: {life: 100}\n";

static void check(rw_status status)
{
    if (status != RW_OK) {
        fprintf(stderr, "%s\n", rw_status_text(status));
        exit(EXIT_FAILURE);
    }
}

/* `change` may be NULL. */
static rw_rules *compile(const char *change, rw_diagnostics *diagnostics)
{
    const rw_text_layer layer = {"arena.yaml", rules_text};
    const rw_catalog_def sources = {
        .texts = &layer, .text_count = 1, .overrides = &change, .override_count = change != NULL};
    rw_catalog *catalog;
    rw_rules *rules;
    check(rw_catalog_load(&sources, diagnostics, &catalog));
    check(rw_rules_compile(catalog, &(rw_rules_def){.compiles_everything = true}, diagnostics,
                           &rules));
    rw_catalog_destroy(catalog);
    return rules;
}

static bool knock_back(void *context, rw_world *world, const rw_host_call *call)
{
    (void)context;
    rw_point place = {call->point.x + call->values[0], call->point.y};
    return rw_world_place(world, call->target, place, (rw_point){0, 0}) == RW_OK;
}

/* The engine says how each unit would like to move. A real game would apply its physics here. */
static void move_units(rw_world *world)
{
    rw_entity unit = {0};
    rw_unit_view view;
    while (rw_world_view(world, unit = rw_world_next_unit(world, unit), &view)) {
        rw_point place = {view.position.x + view.velocity.x, view.position.y + view.velocity.y};
        if (view.number != 0)
            check(rw_world_place(world, unit, place, view.facing));
    }
}

static void cast_fireball(rw_world *world, const rw_rules *rules, rw_entity mage, rw_entity ogre)
{
    const rw_order order = {RW_ORDER_ABILITY, .target = ogre,
                            .ability = rw_rules_ability(rules, "Fireball")};
    check(rw_world_order(world, mage, &order));
    for (uint32_t tick = 0; tick < 3 * rw_rules_ticks_per_second(rules); tick++) {
        check(rw_world_step(world, 1));
        move_units(world);
        size_t count;
        const rw_event *events = rw_world_events(world, &count);
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind == RW_EVENT_HIT)
                printf("%s hits %s for %d\n", events[i].actor.name, events[i].subject.name,
                       events[i].amount / RW_FIXED_ONE);
        }
    }

    rw_unit_view view;
    rw_history_entry last;
    if (rw_world_view(world, ogre, &view) && rw_world_history(world, mage, 1, &last))
        printf("after %s, the Ogre has %d life at x = %d\n", last.ability, view.life / RW_FIXED_ONE,
               view.position.x / RW_FIXED_ONE);
}

int main(void)
{
    rw_diagnostics *diagnostics;
    check(rw_diagnostics_create((rw_allocator){0}, &diagnostics));
    rw_rules *rules = compile(NULL, diagnostics);

    const rw_host_function functions[] = {{"knock_back", knock_back}};
    const rw_host host = {functions, 1, .moves_units = true};
    rw_world_def def = rw_world_default_def();
    def.is_open_ended = true;
    def.records_events = true;
    def.host = &host;
    def.armies[0].only_autocasts = true;
    rw_world *world;
    check(rw_world_create(rules, &def, &world));

    rw_entity mage;
    rw_entity ogre;
    check(rw_world_spawn(world, &(rw_spawn){rw_rules_unit_type(rules, "Mage"), 0}, &mage));
    check(rw_world_spawn(
        world, &(rw_spawn){rw_rules_unit_type(rules, "Ogre"), 1, {10 * RW_FIXED_ONE, 0}}, &ogre));

    rw_game *saved;
    check(rw_game_clone(rw_world_game(world), &saved));
    cast_fireball(world, rules, mage, ogre);

    /* Go back, and try it with a hotter flame. */
    check(rw_game_copy(rw_world_game(world), saved));
    rw_game_destroy(saved);
    rw_rules *edited = compile("Burn.amount=45", diagnostics);
    check(rw_world_reload(world, edited, diagnostics));
    rw_rules_destroy(rules);
    cast_fireball(world, edited, mage, ogre);

    rw_world_destroy(world);
    rw_rules_destroy(edited);
    rw_diagnostics_destroy(diagnostics);
    return EXIT_SUCCESS;
}
