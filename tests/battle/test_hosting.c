/* What an embedding game can do to a world: its own functions, its own movement, and reloading. */
#include "support/field.h"
#include "support/scarcity.h"
#include "support/stored.h"

#include <stdio.h>

static bool shove(void *context, rw_world *world, const rw_host_call *call)
{
    ++*(int *)context;
    rw_point place = view(call->target).position;
    place.x += call->values[0];
    return rw_world_place(world, call->target, place, (rw_point){0, 0}) == RW_OK;
}

static bool is_alone(void *context, rw_world *world, const rw_host_call *call)
{
    (void)context;
    return rw_world_find(world, call->point, call->values[0], NULL, 0) == 1;
}

static const char *const gust =
    "effects:\n"
    "  Gust: {type: search, prefers: {type: validator, when: Alone}, areas: {radius: 30, effect:\n"
    "    {type: host, function: shove, values: 1.5, when: Alone}}}\n"
    "validators: {Alone: {type: host, function: is_alone, values: 2}}";

static void the_host_supplies_effects_and_validators(void **state)
{
    (void)state;
    int shoves = 0;
    const rw_host_function functions[] = {{"is_alone", is_alone}, {"shove", shove, &shoves}};
    const rw_host host = {functions, 2};
    FIELD(gust, .host = &host);
    rw_entity caster = spawn(WEST, "Post", 0);
    rw_entity paired = spawn(EAST, "Post", 5);
    rw_entity alone = spawn(EAST, "Post", 15);
    spawn(EAST, "Post", 6);
    run_effect("Gust", caster, caster);
    assert_int_equal(shoves, 1);
    assert_exactly(x_of(alone), 16.5);
    assert_exactly(x_of(paired), 5);
    assert_string_equal(first_skipped(), "");
}

static void a_function_that_the_host_lacks_is_tallied(void **state)
{
    (void)state;
    FIELD(gust);
    run_effect("Gust", spawn(WEST, "Post", 0), spawn(EAST, "Post", 5));
    assert_string_equal(first_skipped(), "function is_alone");
}

static void a_host_that_moves_units_is_told_their_wishes(void **state)
{
    (void)state;
    const rw_host host = {.moves_units = true};
    rw_world *world = FIELD("units: {Archer: {speed: 4, weapons: {range: 5, period: 9s, effect: "
                            "{type: missile, impact: {type: damage, amount: 3}}}}}",
                            .host = &host, .fights = true);
    rw_entity archer = spawn(WEST, "Archer", 0);
    rw_entity post = spawn(EAST, "Post", 20);
    wait_for(10);
    assert_exactly(x_of(archer), 0);
    assert_int_equal(view(archer).velocity.x, RW_FIXED_ONE / 4);
    assert_exactly(loss(post), 0);

    assert_int_equal(rw_world_place(world, archer, point_at(15, 0), point_at(1, 0)), RW_OK);
    wait_for(2);
    assert_exactly(loss(post), 3);
    assert_int_equal(view(archer).velocity.x, 0);
}

static void removing_a_unit_runs_no_death_effect(void **state)
{
    (void)state;
    rw_world *world = FIELD(
        "units: {Bomb: {behaviors: {on_death: {type: damage, amount: 5, splash: {radius: 9}}}}}");
    rw_entity post = spawn(EAST, "Post", 3);
    rw_entity bomb = spawn(WEST, "Bomb", 0);
    assert_int_equal(rw_world_remove(world, bomb), RW_OK);
    assert_int_equal(rw_world_remove(world, bomb), RW_ERROR_ARGUMENT);
    assert_exactly(loss(post), 0);
    set_vital(spawn(WEST, "Bomb", 0), "life", 0);
    assert_exactly(loss(post), 5);
}

#define MAGE(more, bolt)                                                                         \
    "units:\n" more "  Mage:\n"                                                                  \
    "    life: 100\n"                                                                            \
    "    speed: 2\n"                                                                             \
    "    weapons: {id: Wand, range: 20, period: 100s, effect: {id: Dart, type: missile, speed: " \
    "2, impact: {type: damage, amount: " bolt "}}}\n"

#define SPELLS(slowness)                                                                   \
    "    abilities:\n"                                                                     \
    "      - {id: Frost, type: targeted, range: 20, cooldown: 30s, effect: {type: apply, " \
    "behavior: {id: Chill, duration: 5s, speed: " slowness "}}}\n"                         \
    "      - {id: Beam, type: targeted, range: 20, effect: {id: Ray, type: persistent, "   \
    "channeled: true, count: 4, periods: 1s, effects: {type: damage, amount: 1}}}\n"

typedef struct scene {
    rw_entity mage, victim;
} scene;

/* A missile is in flight, a buff is running, an ability is cooling down and another is channeled.
 */
static scene start_scene(void)
{
    FIELD(MAGE("", "10") SPELLS("50%"));
    scene cast = {spawn(WEST, "Mage", 0), spawn(EAST, "Mage", 10)};
    attack(cast.mage, cast.victim);
    wait_for(0.5);
    use_on(cast.mage, "Frost", cast.victim);
    wait_for(0.25);
    use_on(cast.mage, "Beam", cast.victim);
    wait_for(1.25);
    assert_exactly(loss(cast.victim), 1);
    return cast;
}

static void a_reload_carries_on_under_the_new_numbers(void **state)
{
    (void)state;
    scene cast = start_scene();
    assert_int_equal(
        RELOAD(MAGE("  Aardvark: {vitals: {heat: {maximum: 5}}, weapons: [{effect: {type: "
                    "nothing}}, {shares_cooldown: false, effect: {type: nothing}}]}\n",
                    "30") SPELLS("25%")),
        RW_OK);
    assert_string_equal(type_of(cast.victim), "Mage");
    assert_exactly(speed(cast.victim), 0.5);
    assert_false(ability_view(cast.mage, "Frost").is_ready);
    wait_for(6);
    assert_exactly(loss(cast.victim), 4 + 30);
    assert_exactly(speed(cast.victim), 2);
}

static void a_reload_ends_what_has_lost_its_entry(void **state)
{
    (void)state;
    scene cast = start_scene();
    assert_int_equal(RELOAD("units: {Mage: {life: 150, speed: 2, behaviors: {armor: 4}}}"), RW_OK);
    assert_exactly(speed(cast.victim), 2);
    assert_exactly(life(cast.victim), 149);
    assert_int_equal(view(cast.mage).armor, 4 * RW_FIXED_ONE);
    assert_int_equal(count_of("missile"), 0);
    give(cast.mage, (rw_order){RW_ORDER_MOVE, point_at(-2, 0)});
    wait_for(6);
    assert_exactly(life(cast.victim), 149);
    assert_near(x_of(cast.mage), -2, 0.1);
}

static void a_reload_that_lacks_a_unit_changes_nothing(void **state)
{
    (void)state;
    scene cast = start_scene();
    uint64_t before = rw_game_hash(rw_world_game(field_world()));
    assert_int_equal(RELOAD("units: {Wizard: {}}"), RW_ERROR_ARGUMENT);
    assert_int_equal(rw_game_hash(rw_world_game(field_world())), before);
    wait_for(6);
    assert_exactly(loss(cast.victim), 4 + 10);
}

static rw_status play_and_reload(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    const rw_rules *rules = field_rules();
    const rw_squad squads[] = {{rw_rules_unit_type(rules, "Seer"), 1},
                               {rw_rules_unit_type(rules, "Nest"), 1},
                               {rw_rules_unit_type(rules, "Brute"), 2}};
    rw_world_def def = rw_world_default_def();
    def.armies[WEST] = def.armies[EAST] = (rw_army){squads, 3};
    def.allocator = allocator;
    rw_world *world;
    rw_status status = rw_world_create(rules, &def, &world);
    if (status == RW_OK)
        status = rw_world_step(world, 6 * SECOND);
    if (status == RW_OK)
        status = rw_world_reload(world, rules, diagnostics);
    if (status == RW_OK)
        status = rw_world_step(world, 6 * SECOND);
    rw_world_destroy(world);
    return status;
}

static void abilities_and_reloading_survive_failed_allocations(void **state)
{
    (void)state;
    static char rules[4096];
    snprintf(rules, sizeof rules, "effects: {Hit: {type: damage, amount: 10}}\n%s", gifted_rules);
    FIELD(rules);
    assert_survives_failed_allocations(play_and_reload);
}

static void an_army_with_places_needs_no_opponent(void **state)
{
    (void)state;
    FIELD("units: {Imp: {}}");
    const rw_squad squad = {rw_rules_unit_type(field_rules(), "Imp"), 1};
    const rw_point place = point_at(3, 4);
    rw_world_def def = rw_world_default_def();
    def.is_open_ended = true;
    def.armies[WEST] = (rw_army){&squad, 1, .places = &place};

    rw_world *world;
    rw_unit_view imp;
    assert_int_equal(rw_world_create(field_rules(), &def, &world), RW_OK);
    assert_true(rw_world_view(world, rw_world_army_unit(world, WEST, 0), &imp));
    assert_int_equal(imp.facing.x, RW_FIXED_ONE);
    rw_world_destroy(world);
}

static void a_reset_leaves_no_unit_to_be_found(void **state)
{
    (void)state;
    rw_world *world = FIELD("units: {Imp: {}}");
    spawn(EAST, "Imp", 1);
    assert_int_equal(rw_world_find(world, point_at(0, 0), 5 * RW_FIXED_ONE, NULL, 0), 1);
    assert_int_equal(rw_game_reset(rw_world_game(world), 1), RW_OK);
    assert_int_equal(rw_world_find(world, point_at(0, 0), 5 * RW_FIXED_ONE, NULL, 0), 0);
}

static void passengers_get_out_of_a_transport_that_a_reload_takes_away(void **state)
{
    (void)state;
    FIELD("units: {Rider: {cargo_size: 1}, Cart: {abilities: {id: Board, type: transport, "
          "space: 1, passenger_behavior: Seated}}}\n"
          "behaviors: {Seated: {tags: stunned}}");
    rw_entity rider = spawn(WEST, "Rider", 1.5);
    use_on(spawn(WEST, "Cart", 0), "Board", rider);
    wait_for(1);
    assert_true(view(rider).is_inside);

    assert_int_equal(RELOAD("units: {Rider: {}, Cart: {}}\n"
                            "behaviors: {Seated: {tags: stunned}}"),
                     RW_OK);
    wait_for(1);
    assert_string_equal(type_of(rider), "Rider");
    assert_false(view(rider).is_inside);
    assert_int_equal(stacks(rider, "Seated"), 0);
}

#define CANTOR(abilities)                                                       \
    "abilities: {Hum: {type: instant, autocast: true}, Chant: {parent: Hum}}\n" \
    "units: {Cantor: {abilities: [" abilities "]}}"

static void a_reload_keeps_each_autocast_as_it_was_switched(void **state)
{
    (void)state;
    rw_world *world = FIELD(CANTOR("Hum, Chant"));
    rw_entity cantor = spawn(WEST, "Cantor", 0);
    rw_world_set_autocast(world, cantor, rw_rules_ability(field_rules(), "Hum"), false);
    assert_int_equal(RELOAD(CANTOR("Chant, Hum")), RW_OK);
    assert_true(ability_view(cantor, "Chant").autocasts);
    assert_false(ability_view(cantor, "Hum").autocasts);
    assert_int_equal(RELOAD(CANTOR("Hum")), RW_OK);
    assert_false(ability_view(cantor, "Hum").autocasts);
}

#define GUNNER(reload)                                                            \
    "units: {Gunner: {ammo: 1, reload: " reload ", weapons: {id: Gun, range: 5, " \
    "effect: {type: damage, amount: 1}}}}"

static void a_spent_unit_reloads_once_edited_rules_let_it(void **state)
{
    (void)state;
    FIELD(GUNNER("0"), .fights = true);
    rw_entity post = spawn(EAST, "Post", 4);
    spawn(WEST, "Gunner", 0);
    wait_for(5);
    assert_int_equal(RELOAD(GUNNER("2s")), RW_OK);
    wait_for(3);
    assert_exactly(loss(post), 2);
}

#define RANKS(bow_range)                                                     \
    "units:\n"                                                               \
    "  Archer: {weapons: {range: " bow_range ", effect: {type: nothing}}}\n" \
    "  Slinger: {weapons: {range: 4, effect: {type: nothing}}}"

static void a_clone_of_a_reloaded_world_has_the_same_agents(void **state)
{
    (void)state;
    FIELD(RANKS("3"));
    const rw_squad squads[] = {{rw_rules_unit_type(field_rules(), "Archer"), 1},
                               {rw_rules_unit_type(field_rules(), "Slinger"), 1}};
    rw_world_def def = rw_world_default_def();
    def.armies[WEST] = def.armies[EAST] = (rw_army){squads, 2};
    rw_world *world;
    assert_int_equal(rw_world_create(field_rules(), &def, &world), RW_OK);

    rw_catalog *catalog;
    rw_rules *edited;
    const rw_text_layer layer = {"edited.yaml", RANKS("5")};
    rw_catalog_load(&(rw_catalog_def){.texts = &layer, .text_count = 1}, fresh_diagnostics(),
                    &catalog);
    rw_rules_compile(catalog, &(rw_rules_def){.compiles_everything = true}, fresh_diagnostics(),
                     &edited);
    rw_catalog_destroy(catalog);
    assert_int_equal(rw_world_reload(world, edited, fresh_diagnostics()), RW_OK);

    rw_game *clone;
    rw_unit_view first;
    assert_int_equal(rw_game_clone(rw_world_game(world), &clone), RW_OK);
    const rw_world *cloned = rw_world_of_game(clone);
    assert_true(rw_world_view(cloned, rw_world_army_unit(cloned, WEST, 0), &first));
    assert_string_equal(rw_rules_unit_name(edited, first.unit_type), "Archer");
    rw_game_destroy(clone);
    rw_world_destroy(world);
    rw_rules_destroy(edited);
}

static void a_clone_takes_orders_of_its_own(void **state)
{
    (void)state;
    rw_world *world = FIELD("units: {Imp: {speed: 4}}");
    rw_entity imp = spawn(WEST, "Imp", 0);
    rw_game *game;
    assert_int_equal(rw_game_clone(rw_world_game(world), &game), RW_OK);
    rw_world *clone = rw_world_of_game(game);
    assert_int_equal(rw_world_order(clone, imp, &(rw_order){RW_ORDER_MOVE, point_at(3, 0)}), RW_OK);
    assert_int_equal(rw_world_step(clone, 2 * SECOND), RW_OK);
    wait_for(2);
    assert_exactly(x_of(imp), 0);
    assert_int_equal(rw_game_copy(rw_world_game(world), game), RW_OK);
    assert_near(x_of(imp), 3, 0.1);
    rw_game_destroy(game);
}

static uint64_t hash_of_rules(const char *rules)
{
    rw_world *world = FIELD(rules);
    assert_int_equal(rw_rules_hash(field_rules()), rw_game_rules_hash(rw_world_game(world)));
    return rw_rules_hash(field_rules());
}

static void the_hash_of_rules_follows_their_numbers_and_not_their_names(void **state)
{
    (void)state;
    uint64_t hash = hash_of_rules("units: {Imp: {life: 5}}");
    assert_int_equal(hash_of_rules("units: {Elf: {life: 5}}"), hash);
    assert_int_not_equal(hash_of_rules("units: {Imp: {life: 6}}"), hash);
}

static void a_units_abilities_can_be_listed_by_name(void **state)
{
    (void)state;
    rw_world *world = FIELD(CANTOR("Chant, Hum"));
    rw_ability_view second;
    assert_true(rw_world_ability(world, spawn(WEST, "Cantor", 0), 1, &second));
    assert_string_equal(rw_rules_ability_name(field_rules(), second.ability), "Hum");
    assert_null(rw_rules_ability_name(field_rules(), UINT32_MAX));
}

#define TWIN(first_weapon)                                  \
    "weapons: {Bow: {range: 9, effect: {type: nothing}}}\n" \
    "units:\n"                                              \
    "  Archer: {weapons: Bow}\n"                            \
    "  Runner: {speed: 1}\n"                                \
    "  Twin: {weapons: [" first_weapon "{parent: Bow, shares_cooldown: false}]}"

static void a_reload_to_fewer_weapons_wakes_no_dead_unit(void **state)
{
    (void)state;
    rw_world *world = FIELD(TWIN("{parent: Bow, targets: air}, "), .fights = true);
    rw_entity twin = spawn(WEST, "Twin", 0);
    spawn(WEST, "Archer", 2);
    rw_entity runner = spawn(EAST, "Runner", 6);
    wait_for(1);
    assert_int_equal(rw_world_remove(world, twin), RW_OK);

    assert_int_equal(RELOAD(TWIN("")), RW_OK);
    give(runner, (rw_order){RW_ORDER_MOVE, point_at(6, 3)});
    wait_for(3);
    assert_int_equal(count_by(RW_EVENT_ATTACK, twin), 0);
}

#define WARDED(budget)                             \
    "effects: {Hit: {type: damage, amount: 10}}\n" \
    "units: {Imp: {life: 50, behaviors: Ward}}\n"  \
    "behaviors: {Ward: {response: {factor: 0, budget: " budget "}}}"

static void a_budget_cut_below_what_is_spent_changes_no_more_hits(void **state)
{
    (void)state;
    FIELD(WARDED("30"));
    rw_entity imp = spawn(WEST, "Imp", 0);
    run_effect("Hit", imp, imp);
    assert_exactly(loss(imp), 0);
    assert_int_equal(RELOAD(WARDED("4")), RW_OK);
    run_effect("Hit", imp, imp);
    assert_exactly(loss(imp), 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_supplies_effects_and_validators),
        cmocka_unit_test(a_function_that_the_host_lacks_is_tallied),
        cmocka_unit_test(a_host_that_moves_units_is_told_their_wishes),
        cmocka_unit_test(removing_a_unit_runs_no_death_effect),
        cmocka_unit_test(a_reload_carries_on_under_the_new_numbers),
        cmocka_unit_test(a_reload_ends_what_has_lost_its_entry),
        cmocka_unit_test(a_reload_that_lacks_a_unit_changes_nothing),
        cmocka_unit_test(abilities_and_reloading_survive_failed_allocations),
        cmocka_unit_test(an_army_with_places_needs_no_opponent),
        cmocka_unit_test(a_reset_leaves_no_unit_to_be_found),
        cmocka_unit_test(passengers_get_out_of_a_transport_that_a_reload_takes_away),
        cmocka_unit_test(a_reload_keeps_each_autocast_as_it_was_switched),
        cmocka_unit_test(a_spent_unit_reloads_once_edited_rules_let_it),
        cmocka_unit_test(a_clone_of_a_reloaded_world_has_the_same_agents),
        cmocka_unit_test(a_clone_takes_orders_of_its_own),
        cmocka_unit_test(the_hash_of_rules_follows_their_numbers_and_not_their_names),
        cmocka_unit_test(a_units_abilities_can_be_listed_by_name),
        cmocka_unit_test(a_reload_to_fewer_weapons_wakes_no_dead_unit),
        cmocka_unit_test(a_budget_cut_below_what_is_spent_changes_no_more_hits),
    };
    return cmocka_run_group_tests(tests, NULL, field_end);
}
