/* Abilities of each type, their stages and prices, and the queue of orders. */
#include "support/field.h"

#define MAGE(abilities)                            \
    "effects: {Hit: {type: damage, amount: 10}}\n" \
    "units:\n"                                     \
    "  Mage: {life: 100, energy: 100, speed: 2, abilities: [" abilities "]}\n"

#define BOLT(fields) MAGE("{id: Bolt, type: targeted, range: 5, effect: Hit, " fields "}")

static const rw_entity nobody = {0};

static void the_price_is_paid_as_the_cast_ends(void **state)
{
    (void)state;
    FIELD(BOLT("prepare_time: 1s, cast_time: 1s, finish_time: 1s, cost: {energy: 30}"));
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 4);
    use_on(mage, "Bolt", post);
    give(mage, (rw_order){RW_ORDER_MOVE, point_at(-5, 0), .is_queued = true});
    wait_for(2);
    assert_exactly(energy(mage), 100);
    assert_exactly(loss(post), 0);
    wait_for(0.125);
    assert_exactly(energy(mage), 70);
    assert_exactly(loss(post), 10);
    wait_for(0.75);
    assert_exactly(x_of(mage), 0);
    wait_for(4);
    assert_near(x_of(mage), -5, 0.1);
}

static void a_caster_walks_into_range(void **state)
{
    (void)state;
    FIELD(BOLT("targets: enemy"));
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 10);
    assert_false(can_use_on(mage, "Bolt", spawn(WEST, "Post", -3)));
    assert_false(can_use_on(mage, "Bolt", nobody));
    use_on(mage, "Bolt", post);
    wait_for(5);
    assert_near(x_of(mage), 4, 0.15);
    assert_exactly(loss(post), 10);
}

static void an_interrupted_cast_costs_only_its_penalty(void **state)
{
    (void)state;
    FIELD(BOLT("prepare_time: 2s, cost: {energy: 30}, interrupted_cooldown: 3s, on_cancel: Hit"));
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 4);
    use_on(mage, "Bolt", post);
    wait_for(1);
    give(mage, (rw_order){RW_ORDER_STOP});
    assert_exactly(energy(mage), 100);
    assert_exactly(loss(post), 10);
    assert_int_equal(ability_view(mage, "Bolt").cooldown_ticks, 3 * SECOND);
}

static void an_uninterruptible_stage_makes_orders_wait(void **state)
{
    (void)state;
    FIELD(BOLT("cast_time: 2s, uninterruptible: [cast]"));
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 4);
    use_on(mage, "Bolt", post);
    wait_for(1);
    give(mage, (rw_order){RW_ORDER_MOVE, point_at(-2, 0)});
    wait_for(0.5);
    assert_exactly(x_of(mage), 0);
    wait_for(2);
    assert_exactly(loss(post), 10);
    assert_near(x_of(mage), -2, 0.1);
}

static void charges_run_out_and_come_back(void **state)
{
    (void)state;
    FIELD(BOLT("transient: true, charges: 2, recharge: 4s, cooldown: 1s"));
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 4);
    use_on(mage, "Bolt", post);
    assert_false(can_use_on(mage, "Bolt", post));
    wait_for(1);
    use_on(mage, "Bolt", post);
    wait_for(2.9375);
    assert_false(can_use_on(mage, "Bolt", post));
    wait_for(0.0625);
    assert_true(can_use_on(mage, "Bolt", post));
    wait_for(60);
    assert_int_equal(ability_view(mage, "Bolt").charges, 2 * RW_FIXED_ONE);
}

static void a_cost_in_life_must_leave_some(void **state)
{
    (void)state;
    FIELD(BOLT("transient: true, cost: {life: 50}"));
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 4);
    use_on(mage, "Bolt", post);
    assert_exactly(life(mage), 50);
    assert_false(can_use_on(mage, "Bolt", post));
}

static void a_side_can_share_a_cooldown(void **state)
{
    (void)state;
    FIELD(BOLT("transient: true, cooldown: 5s, cooldown_of: side"));
    rw_entity post = spawn(EAST, "Post", 4);
    use_on(spawn(WEST, "Mage", 0), "Bolt", post);
    assert_false(can_use_on(spawn(WEST, "Mage", 2), "Bolt", post));
    assert_true(can_use_on(spawn(EAST, "Mage", 6), "Bolt", post));
}

static void a_channel_ends_with_a_new_order_or_a_stun(void **state)
{
    (void)state;
    static const char *const rules = MAGE(
        "{id: Beam, type: targeted, range: 5, effect: {type: persistent, channeled: true, count: "
        "10, periods: 1s, effects: Hit}}") "  Bully: {abilities: {id: Stun, type: targeted, range: "
                                           "9, transient: true, effect: {type: apply, behavior: "
                                           "{tags: stunned}}}}";
    for (int way = 0; way < 3; way++) {
        FIELD(rules);
        rw_entity mage = spawn(WEST, "Mage", 0);
        rw_entity post = spawn(EAST, "Post", 4);
        use_on(mage, "Beam", post);
        wait_for(3.5);
        if (way == 1)
            give(mage, (rw_order){RW_ORDER_MOVE, point_at(-1, 0)});
        if (way == 2)
            use_on(spawn(EAST, "Bully", 6), "Stun", mage);
        wait_for(10);
        assert_exactly(loss(post), way == 0 ? 100 : 30);
    }
}

static void a_toggle_costs_only_to_switch_on(void **state)
{
    (void)state;
    FIELD(MAGE("{id: Ward, type: toggle, cost: {energy: 10}, behavior: {armor: 3}}"));
    rw_entity mage = spawn(WEST, "Mage", 0);
    use(mage, "Ward");
    assert_true(ability_view(mage, "Ward").is_on);
    assert_int_equal(view(mage).armor, 3 * RW_FIXED_ONE);
    assert_false(can_use_on(mage, "Ward", nobody));
    turn_off(mage, "Ward");
    assert_int_equal(view(mage).armor, 0);
    assert_exactly(energy(mage), 90);
}

static void a_morph_keeps_the_share_of_life_and_swaps_innate_behaviors(void **state)
{
    (void)state;
    FIELD(MAGE("{id: Grow, type: morph, into: {unit: Bear, duration: 2s}}") "  Bear: {life: 300, "
                                                                            "behaviors: {id: Fur, "
                                                                            "armor: 2}}");
    rw_entity mage = spawn(WEST, "Mage", 0);
    set_vital(mage, "life", 50);
    use(mage, "Grow");
    give(mage, (rw_order){RW_ORDER_STOP});
    wait_for(1.9375);
    assert_string_equal(type_of(mage), "Mage");
    wait_for(0.125);
    assert_string_equal(type_of(mage), "Bear");
    assert_exactly(life(mage), 150);
    assert_int_equal(stacks(mage, "Fur"), 1);
    assert_int_equal(count_by(RW_EVENT_MORPH, nobody), 1);
}

static void autocast_can_be_switched_off(void **state)
{
    (void)state;
    rw_world *world = FIELD(BOLT("autocast: true, autocast_targets: enemy, cooldown: 1s, "
                                 "autocast_when: {type: vital, is: above, value: 965}"),
                            .fights = true);
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 4);
    uint32_t bolt = rw_rules_ability(field_rules(), "Bolt");
    assert_int_equal(rw_world_set_autocast(world, mage, bolt, false), RW_OK);
    wait_for(5);
    assert_exactly(loss(post), 0);
    assert_int_equal(rw_world_set_autocast(world, mage, bolt, true), RW_OK);
    wait_for(10);
    assert_exactly(loss(post), 40);
}

static void behaviors_forbid_abilities_and_change_their_pace(void **state)
{
    (void)state;
    rw_world *world =
        FIELD(BOLT("transient: true, cooldown: 4s") "behaviors: {Haste: {time_scale: 200%}, Gag: "
                                                    "{disables_types: [targeted], duration: 1s}}");
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 4);
    rw_world_apply_behavior(world, mage, rw_rules_behavior(field_rules(), "Gag"), 0);
    assert_false(can_use_on(mage, "Bolt", post));
    wait_for(1.0625);
    use_on(mage, "Bolt", post);
    rw_world_apply_behavior(world, mage, rw_rules_behavior(field_rules(), "Haste"), 0);
    assert_int_equal(ability_view(mage, "Bolt").cooldown_ticks, 2 * SECOND);
    assert_exactly(speed(mage), 4);
}

static void a_transport_is_its_passengers_outer_unit(void **state)
{
    (void)state;
    FIELD("effects: {Mend: {type: modify, unit: outer, change: {life: 5}}}\n"
          "units:\n"
          "  Cart: {life: 50, life_start: 10, speed: 4, abilities: {id: Board, type: transport, "
          "space: 3, cargo_dies: false}}\n"
          "  Rider: {life: 20, cargo_size: 2}");
    rw_entity cart = spawn(WEST, "Cart", 0);
    rw_entity rider = spawn(WEST, "Rider", 1.5);
    use_on(cart, "Board", rider);
    wait_for(1);
    assert_false(can_use_on(cart, "Board", spawn(WEST, "Rider", -1.5)));
    run_effect("Mend", rider, rider);
    assert_exactly(life(cart), 15);

    give(cart, (rw_order){RW_ORDER_MOVE, point_at(8, 0)});
    wait_for(3);
    set_vital(cart, "life", 0);
    assert_false(view(rider).is_inside);
    assert_near(x_of(rider), 8, 1.1);
}

static void a_magazine_sends_out_recalls_and_rebuilds(void **state)
{
    (void)state;
    FIELD(
        "units:\n"
        "  Nest:\n"
        "    life: 50\n"
        "    weapons: {range: 8, period: 0.5s, effect: {type: launch}}\n"
        "    abilities: {type: magazine, unit: Wasp, capacity: 2, build_time: 3s, leash: 9}\n"
        "  Wasp: {planes: air, speed: 8, weapons: {range: 1, effect: {type: damage, amount: 1}}}");
    rw_entity nest = spawn(WEST, "Nest", 0);
    rw_entity post = spawn(EAST, "Post", 7);
    assert_true(view(first_of("Wasp")).is_inside);
    attack(nest, post);
    wait_for(4);
    assert_true(loss(post) >= 5);
    set_vital(first_of("Wasp"), "life", 0);
    set_vital(post, "life", 0);
    wait_for(2.5);
    assert_int_equal(count_of("Wasp"), 1);
    assert_true(view(first_of("Wasp")).is_inside);
    wait_for(1);
    assert_int_equal(count_of("Wasp"), 2);
}

static void effects_order_cancel_teleport_and_transfer(void **state)
{
    (void)state;
    FIELD(
        BOLT("cast_time: 1s") "  Imp: {behaviors: {id: Curse, duration: 4s}, abilities: [\n"
                              "    {type: instant, effect: {id: Command, type: order, ability: "
                              "Bolt, to: caster}},\n"
                              "    {type: instant, effect: {id: Hush, type: cancel}},\n"
                              "    {type: instant, effect: {id: Swap, type: teleport, range: 3}},\n"
                              "    {type: instant, effect: {id: Pass, type: transfer, behavior: "
                              "Curse}}], life: 100}");
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity imp = spawn(EAST, "Imp", 5);
    assert_true(run_effect("Command", imp, mage));
    wait_for(0.5);
    run_effect("Hush", imp, mage);
    wait_for(1);
    assert_exactly(loss(imp), 0);
    run_effect("Command", imp, mage);
    wait_for(1.5);
    assert_exactly(loss(imp), 10);

    run_effect("Swap", imp, mage);
    assert_exactly(x_of(imp), 2);
    run_effect("Pass", imp, mage);
    assert_int_equal(stacks(imp, "Curse") * 10 + stacks(mage, "Curse"), 1);
    wait_for(1.125);
    assert_int_equal(stacks(mage, "Curse"), 0);
}

static void an_effect_can_delay_a_weapon(void **state)
{
    (void)state;
    FIELD("units: {Archer: {weapons: {range: 5, period: 2s, effect: {type: damage, amount: 1}}}}\n"
          "effects: {Jam: {type: modify, weapon_delays: {operation: set, time: 1s, fraction: "
          "200%}}}");
    rw_entity archer = spawn(WEST, "Archer", 0);
    rw_entity post = spawn(EAST, "Post", 4);
    run_effect("Jam", post, archer);
    attack(archer, post);
    wait_for(5);
    assert_exactly(loss(post), 0);
    wait_for(0.25);
    assert_exactly(loss(post), 1);
}

static void a_dead_casters_missile_still_finds_its_ancestors_roles(void **state)
{
    (void)state;
    FIELD("effects:\n"
          "  Shot:\n"
          "    type: missile\n"
          "    speed: 2\n"
          "    impact:\n"
          "      type: search\n"
          "      areas: {radius: 3, effect: [\n"
          "        {type: damage, amount: 7, at: {role: target, at_effect: Shot}},\n"
          "        {type: spawn, units: Post, at: {role: source, at_effect: Shot}}]}\n"
          "units: {Archer: {life: 5}}");
    rw_entity archer = spawn(WEST, "Archer", -3);
    rw_entity target = spawn(EAST, "Post", 6);
    rw_entity neighbour = spawn(EAST, "Post", 8);
    run_effect("Shot", archer, target);
    set_vital(archer, "life", 0);
    spawn(EAST, "Archer", 40); /* It would take the dead one's slot, were that free. */
    wait_for(6);
    assert_exactly(loss(target), 14);
    assert_exactly(loss(neighbour), 0);

    rw_entity found[2];
    assert_int_equal(rw_world_find(field_world(), point_at(-3, 0), 2 * RW_FIXED_ONE, found, 2), 2);
    assert_int_equal(view(found[0]).side, WEST);
}

static void a_deferred_cooldown_starts_even_without_a_channel(void **state)
{
    (void)state;
    FIELD(BOLT("transient: true, defers_cooldown: true, cooldown: 3s"));
    rw_entity mage = spawn(WEST, "Mage", 0);
    use_on(mage, "Bolt", spawn(EAST, "Post", 4));
    assert_int_equal(ability_view(mage, "Bolt").cooldown_ticks, 3 * SECOND);
}

static void an_attack_is_dropped_if_giving_up_a_cast_kills_its_target(void **state)
{
    (void)state;
    FIELD("units:\n"
          "  Mage:\n"
          "    weapons: {range: 5, effect: {type: damage, amount: 1}}\n"
          "    abilities: {id: Doom, type: targeted, range: 5, prepare_time: 2s,\n"
          "      effect: {type: nothing}, on_cancel: {type: damage, amount: 1000}}");
    rw_entity mage = spawn(WEST, "Mage", 0);
    rw_entity post = spawn(EAST, "Post", 4);
    use_on(mage, "Doom", post);
    wait_for(1);
    attack(mage, post);
    wait_for(1);
    assert_int_equal(count_of("Post"), 0);
    assert_int_equal(view(mage).target.slot, 0);
}

static void a_morph_is_neither_called_off_nor_carried_away(void **state)
{
    (void)state;
    FIELD("units:\n"
          "  Egg: {cargo_size: 1, abilities: {id: Hatch, type: morph, into: {unit: Post, "
          "duration: 2s}}}\n"
          "  Cart: {abilities: {id: Board, type: transport, space: 1}}");
    rw_entity egg = spawn(WEST, "Egg", 0);
    rw_entity cart = spawn(WEST, "Cart", 1.5);
    assert_true(can_use_on(cart, "Board", egg));
    use(egg, "Hatch");
    wait_for(1);

    rw_order call_off = ability_order("Hatch", nobody);
    call_off.turns_off = true;
    assert_int_equal(give(egg, call_off), RW_ERROR_ARGUMENT);
    assert_false(can_use_on(cart, "Board", egg));
    wait_for(2);
    assert_string_equal(type_of(egg), "Post");
}

static void a_magazine_builds_only_while_its_requirements_pass(void **state)
{
    (void)state;
    FIELD("units:\n"
          "  Nest: {energy: 10, energy_start: 0, abilities: {type: magazine, unit: Post,\n"
          "    build_time: 1s, requires: {type: vital, vital: energy, is: above, value: 5}}}");
    rw_entity nest = spawn(WEST, "Nest", 0);
    wait_for(3);
    assert_int_equal(count_of("Post"), 0);
    set_vital(nest, "energy", 10);
    wait_for(1.5);
    assert_int_equal(count_of("Post"), 1);
}

static void a_morph_keeps_the_share_of_a_maximum_that_a_behavior_raises(void **state)
{
    (void)state;
    FIELD("units:\n"
          "  Cub: {life: 100, abilities: {id: Grow, type: morph, into: Bear}}\n"
          "  Bear: {life: 300}\n"
          "effects: {Feed: {type: apply, behavior: {maximum: {life: 100}}}}");
    rw_entity cub = spawn(WEST, "Cub", 0);
    run_effect("Feed", cub, cub);
    set_vital(cub, "life", 100);
    use(cub, "Grow");
    wait_for(1);
    assert_exactly(life(cub), 200);
    assert_exactly(loss(cub), 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_price_is_paid_as_the_cast_ends),
        cmocka_unit_test(a_caster_walks_into_range),
        cmocka_unit_test(an_interrupted_cast_costs_only_its_penalty),
        cmocka_unit_test(an_uninterruptible_stage_makes_orders_wait),
        cmocka_unit_test(charges_run_out_and_come_back),
        cmocka_unit_test(a_cost_in_life_must_leave_some),
        cmocka_unit_test(a_side_can_share_a_cooldown),
        cmocka_unit_test(a_channel_ends_with_a_new_order_or_a_stun),
        cmocka_unit_test(a_toggle_costs_only_to_switch_on),
        cmocka_unit_test(a_morph_keeps_the_share_of_life_and_swaps_innate_behaviors),
        cmocka_unit_test(autocast_can_be_switched_off),
        cmocka_unit_test(behaviors_forbid_abilities_and_change_their_pace),
        cmocka_unit_test(a_transport_is_its_passengers_outer_unit),
        cmocka_unit_test(a_magazine_sends_out_recalls_and_rebuilds),
        cmocka_unit_test(effects_order_cancel_teleport_and_transfer),
        cmocka_unit_test(an_effect_can_delay_a_weapon),
        cmocka_unit_test(a_dead_casters_missile_still_finds_its_ancestors_roles),
        cmocka_unit_test(a_deferred_cooldown_starts_even_without_a_channel),
        cmocka_unit_test(an_attack_is_dropped_if_giving_up_a_cast_kills_its_target),
        cmocka_unit_test(a_morph_is_neither_called_off_nor_carried_away),
        cmocka_unit_test(a_magazine_builds_only_while_its_requirements_pass),
        cmocka_unit_test(a_morph_keeps_the_share_of_a_maximum_that_a_behavior_raises),
    };
    return cmocka_run_group_tests(tests, NULL, field_end);
}
