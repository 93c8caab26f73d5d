/* What each Protoss ability does, on every build. */
#include "support/ladder.h"

static void a_storm_deals_its_damage_once_however_many_overlap(void **state)
{
    (void)state;
    double dealt[2];
    for (int storms = 1; storms <= 2; storms++) {
        ladder_field("HighTemplar, Ultralisk, Zealot", "PsiStormTech");
        rw_entity target = spawn(EAST, "Ultralisk", 7);
        rw_entity ally = spawn_at(WEST, "Zealot", 7, 1.5);
        for (int i = 0; i < storms; i++) {
            rw_entity templar = spawn(WEST, "HighTemplar", -i);
            set_vital(templar, "energy", 75);
            use_at(templar, "PsiStorm", 7, 0);
        }
        wait_for(12);
        dealt[storms - 1] = damage_to(target);
        assert_exactly(damage_to(ally), damage_to(target));
    }
    assert_exactly(dealt[1], dealt[0]);

    /* 5.0.15 made the storm longer, and gentler. */
    bool is_long = written("Effect", "PsiStormPersistent", "PeriodCount") > 6;
    assert_near(dealt[0], is_long ? 110 : 80, is_long ? 0.5 : 0);
}

static void feedback_turns_energy_into_damage(void **state)
{
    (void)state;
    ladder_field("HighTemplar, Queen", NULL);
    rw_entity queen = spawn(EAST, "Queen", 7);
    set_vital(queen, "energy", 200);
    use_on(caster("HighTemplar"), "Feedback", queen);
    wait_for(0.5);
    assert_exactly(damage_to(queen), 100);
    assert_true(energy(queen) < 1);
}

static void a_guardian_shield_takes_two_off_ranged_hits(void **state)
{
    (void)state;
    ladder_field("Sentry, Stalker, Marine, Zergling", NULL);
    rw_entity shot = spawn(WEST, "Stalker", 2);
    rw_entity bitten = spawn(WEST, "Stalker", -2);
    rw_entity far = spawn_at(WEST, "Stalker", 2, 9);
    use(caster("Sentry"), "GuardianShield");
    wait_for(1);
    attack(spawn(EAST, "Marine", 6), shot);
    attack(spawn(EAST, "Zergling", -3), bitten);
    attack(spawn_at(EAST, "Marine", 6, 9), far);
    wait_for(2);
    assert_exactly(largest_hit_on(shot), 4);
    assert_exactly(largest_hit_on(bitten), 5);
    assert_exactly(largest_hit_on(far), 6);
}

static void a_hallucination_is_harmless_and_frail(void **state)
{
    (void)state;
    ladder_field("Sentry, Marine", NULL);
    use(caster("Sentry"), "HallucinationStalker");
    wait_for(1);
    assert_int_equal(count_of("Stalker"), 2);
    rw_entity marine = spawn(EAST, "Marine", 5);
    attack(first_of("Stalker"), marine);
    attack(marine, first_of("Stalker"));
    wait_for(3);
    assert_true(count_by(RW_EVENT_ATTACK, first_of("Stalker")) > 0);
    assert_exactly(damage_to(marine), 0);
    assert_exactly(largest_hit_on(first_of("Stalker")), 12);
    give(marine, (rw_order){RW_ORDER_STOP});
    wait_for(60);
    assert_int_equal(count_of("Stalker"), 0);
}

static void a_force_field_stands_in_the_way_for_a_while(void **state)
{
    (void)state;
    ladder_field("Sentry, Zergling", NULL);
    use_at(caster("Sentry"), "ForceField", 6, 0);
    wait_for(1);
    rw_entity runner = spawn(EAST, "Zergling", 10);
    give(runner, (rw_order){RW_ORDER_MOVE, point_at(2, 0)});
    for (int tick = 0; tick < 4 * SECOND; tick++) {
        wait_for(1.0 / SECOND);
        assert_true(distance_between(view(runner).position, point_at(6, 0)) > 1.2);
    }
    wait_for(12);
    assert_int_equal(count_of("ForceField"), 0);
}

static void the_immortals_barrier_absorbs_a_hundred(void **state)
{
    (void)state;
    ladder_field("Immortal, Marauder", NULL);
    rw_entity immortal = caster("Immortal");
    for (int i = 0; i < 8; i++)
        attack(spawn_at(EAST, "Marauder", 4, 1.2 * i - 4), immortal);
    wait_for(1.25);

    assert_int_equal(count_by(RW_EVENT_LAUNCH, (rw_entity){0}), 8);
    assert_exactly(loss(immortal), 8 * 20 - 100);
}

static void a_zealot_charges(void **state)
{
    (void)state;
    ladder_field("Zealot, Ultralisk", "Charge");
    rw_entity zealot = caster("Zealot");
    double walking = speed(zealot);
    rw_entity target = spawn(EAST, "Ultralisk", 5);
    attack(zealot, target);
    wait_for(0.25);
    assert_near(speed(zealot), 2.2 * walking, 0.02);
    wait_for(2);
    assert_exactly(speed(zealot), walking);
    assert_true(damage_to(target) > 0);
    assert_false(ability_view(zealot, "Charge").is_ready);
}

static void a_blink_goes_at_most_eight_cells(void **state)
{
    (void)state;
    static const char *const blinks[][2] = {{"Stalker", "Blink"},
                                            {"DarkTemplar", "DarkTemplarBlink"}};
    for (size_t i = 0; i < 2; i++) {
        ladder_field("Stalker, DarkTemplar", "BlinkTech, DarkTemplarBlinkUpgrade");
        rw_entity unit = caster(blinks[i][0]);
        use_at(unit, blinks[i][1], 20, 0);
        wait_for(0.25);
        assert_near(x_of(unit), written("Effect", blinks[i][1], "Range"), 0.01);
        assert_true(x_of(unit) >= 5 && x_of(unit) <= 8);
        assert_false(ability_view(unit, blinks[i][1]).is_ready);
    }
}

static void an_adept_follows_its_shade(void **state)
{
    (void)state;
    ladder_field("Adept", NULL);
    rw_entity adept = caster("Adept");
    use_at(adept, "AdeptPhaseShift", 15, 0);
    wait_for(7);
    assert_int_equal(count_of("AdeptPhaseShift"), 1);
    assert_near(x_of(adept), 0, 1);
    wait_for(5);
    assert_near(x_of(adept), 15, 1);
    assert_int_equal(count_of("AdeptPhaseShift"), 0);
}

static void a_nova_travels_and_bursts(void **state)
{
    (void)state;
    ladder_field("Disruptor, Ultralisk", NULL);
    rw_entity target = spawn(EAST, "Ultralisk", 9);
    rw_entity disruptor = caster("Disruptor");
    use_at(disruptor, "PurificationNovaTargeted", 9, 0);
    wait_for(5);
    assert_exactly(damage_to(target), written("Effect", "PurificationNovaDamage", "Amount"));
    assert_int_equal(count_of("DisruptorPhased"), 0);
    assert_string_equal(type_of(disruptor), "Disruptor");
}

static void a_graviton_beam_lifts_until_the_phoenix_dies(void **state)
{
    (void)state;
    ladder_field("Phoenix, Marauder", NULL);
    rw_entity lifter = caster("Phoenix");
    rw_entity shooter = spawn(WEST, "Phoenix", 6);
    rw_entity target = spawn(EAST, "Marauder", 3);
    assert_false(can_attack(shooter, target));
    use_on(lifter, "GravitonBeam", target);
    wait_for(1);
    attack(shooter, target);
    wait_for(2);
    assert_true(damage_to(target) > 0);
    set_vital(lifter, "life", 0);
    wait_for(1);
    assert_false(can_attack(shooter, target));
}

static void a_void_ray_aligns_against_armor(void **state)
{
    (void)state;
    ladder_field("VoidRay, Stalker", NULL);
    rw_entity ray = caster("VoidRay");
    rw_entity target = spawn(EAST, "Stalker", 5);
    attack(ray, target);
    wait_for(1);
    assert_exactly(largest_hit_on(target), 10);
    use(ray, "VoidRaySwarmDamageBoost");
    wait_for(1);
    assert_exactly(largest_hit_on(target), 16);
}

static void an_oracle_arms_itself_and_reveals(void **state)
{
    (void)state;
    ladder_field("Oracle, Zealot, DarkTemplar", NULL);
    rw_entity oracle = caster("Oracle");
    rw_entity target = spawn(EAST, "Zealot", 4);
    rw_entity hidden = spawn(EAST, "DarkTemplar", 7);
    assert_false(can_attack(oracle, target));
    use(oracle, "OracleWeapon");
    attack(oracle, target);
    wait_for(2);
    assert_exactly(largest_hit_on(target), 22);
    assert_true(energy(oracle) < 175);

    assert_false(can_attack(oracle, hidden));
    use_at(oracle, "OracleRevelation", 7, 0);
    wait_for(2);
    assert_true(can_attack(oracle, hidden));
}

static void interceptors_attack_are_rebuilt_and_die_with_their_carrier(void **state)
{
    (void)state;
    ladder_field("Carrier, Ultralisk", NULL);
    rw_entity carrier = caster("Carrier");
    assert_int_equal(count_of("Interceptor"), 4);
    wait_for(4 * written("Abil", "CarrierHangar", "InfoArray[Ammo1].Time") + 30);
    assert_int_equal(count_of("Interceptor"), 8);

    rw_entity target = spawn(EAST, "Ultralisk", 8);
    attack(carrier, target);
    wait_for(8);
    assert_exactly(largest_hit_on(target), 5 - 2);
    assert_true(damage_to(target) >= 8 * 2 * 3);
    set_vital(carrier, "life", 0);
    assert_int_equal(count_of("Interceptor"), 0);
}

static void a_mothership_slows_cloaks_and_recalls(void **state)
{
    (void)state;
    ladder_field("Mothership, Zealot, Marine", NULL);
    rw_entity ship = caster("Mothership");
    rw_entity near = spawn(WEST, "Zealot", 2);
    rw_entity far = spawn(WEST, "Zealot", 60);
    rw_entity enemy = spawn(EAST, "Marine", 8);
    double walking = speed(enemy);
    if (build_has("MothershipCloak"))
        use(ship, "MothershipCloak");
    use_at(ship, "TemporalField", 8, 0);
    wait_for(7);
    assert_true(speed(enemy) < 0.7 * walking);
    assert_false(can_attack(enemy, near));
    use_at(ship, build_has("MassRecall") ? "MassRecall" : "MothershipMassRecall", 60, 0);
    wait_for(8);
    assert_near(x_of(far), 0, 3);
}

static void an_observer_and_a_prism_change_modes(void **state)
{
    (void)state;
    ladder_field("Observer, WarpPrism, Zealot", NULL);
    rw_entity observer = caster("Observer");
    rw_entity prism = spawn(WEST, "WarpPrism", 4);
    rw_entity zealot = spawn(WEST, "Zealot", 6);
    use(observer, "ObserverMorphtoObserverSiege");
    use_on(prism, "WarpPrismTransport", zealot);
    wait_for(1);
    use(prism, "PhasingMode");
    wait_for(4);
    assert_string_equal(type_of(observer), "ObserverSiegeMode");
    assert_string_equal(type_of(prism), "WarpPrismPhasing");
    assert_true(view(zealot).is_inside);
    set_vital(prism, "life", 0);
    assert_int_equal(count_of("Zealot"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LADDER_TEST(a_storm_deals_its_damage_once_however_many_overlap),
        LADDER_TEST(feedback_turns_energy_into_damage),
        LADDER_TEST(a_guardian_shield_takes_two_off_ranged_hits),
        LADDER_TEST(a_hallucination_is_harmless_and_frail),
        LADDER_TEST(a_force_field_stands_in_the_way_for_a_while),
        LADDER_TEST(the_immortals_barrier_absorbs_a_hundred),
        LADDER_TEST(a_zealot_charges),
        LADDER_TEST(a_blink_goes_at_most_eight_cells),
        LADDER_TEST(an_adept_follows_its_shade),
        LADDER_TEST(a_nova_travels_and_bursts),
        LADDER_TEST(a_graviton_beam_lifts_until_the_phoenix_dies),
        LADDER_TEST(a_void_ray_aligns_against_armor),
        LADDER_TEST(an_oracle_arms_itself_and_reveals),
        LADDER_TEST(interceptors_attack_are_rebuilt_and_die_with_their_carrier),
        LADDER_TEST(a_mothership_slows_cloaks_and_recalls),
        LADDER_TEST(an_observer_and_a_prism_change_modes),
    };
    return ladder_run(tests, sizeof tests / sizeof *tests);
}
