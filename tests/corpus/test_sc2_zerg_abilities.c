/* What each Zerg ability does, on every build. */
#include "support/ladder.h"

static void fungal_growth_slows_and_hurts(void **state)
{
    (void)state;
    ladder_field("Infestor, Marauder", NULL);
    rw_entity target = spawn(EAST, "Marauder", 7);
    double walking = speed(target);
    use_at(caster("Infestor"), "FungalGrowth", 7, 0);
    wait_for(2);
    assert_near(speed(target), walking / 4, 0.01);
    wait_for(5);
    assert_exactly(speed(target), walking);
    assert_near(damage_to(target), is_old_build() ? 30 : 25, 0.1);
}

static void a_neural_parasite_lasts_while_its_infestor_does(void **state)
{
    (void)state;
    ladder_field("Infestor, Thor", "NeuralParasite");
    rw_entity infestor = caster("Infestor");
    rw_entity thor = spawn(EAST, "Thor", 6);
    use_on(infestor, "NeuralParasite", thor);
    wait_for(8);
    assert_int_equal(view(thor).side, WEST);
    wait_for(12);
    assert_int_equal(view(thor).side, EAST);

    use_on(infestor, "NeuralParasite", thor);
    wait_for(3);
    assert_int_equal(view(thor).side, WEST);
    set_vital(infestor, "life", 0);
    wait_for(0.25);
    assert_int_equal(view(thor).side, EAST);
}

static void an_infestor_hatches_marines_or_raises_a_shroud(void **state)
{
    (void)state;
    ladder_field("Infestor, Hydralisk, VikingFighter, Banshee", "MicrobialShroud");
    rw_entity infestor = caster("Infestor");
    if (is_old_build()) {
        use_at(infestor, "InfestedTerrans", 5, 0);
        wait_for(9);
        assert_int_equal(count_of("InfestorTerran"), 1);
        return;
    }
    rw_entity covered = spawn(WEST, "Hydralisk", 5);
    use_at(infestor, "AmorphousArmorcloud", 5, 0);
    wait_for(2);
    attack(spawn(EAST, "Banshee", 9), covered);
    wait_for(2);
    assert_exactly(largest_hit_on(covered), 12 * 0.5);
}

static void a_transfusion_heals(void **state)
{
    (void)state;
    ladder_field("Queen, Ultralisk", NULL);
    rw_entity queen = caster("Queen");
    rw_entity patient = spawn(WEST, "Ultralisk", 4);
    set_vital(patient, "life", 100);
    if (!is_old_build()) {
        assert_false(can_use_on(queen, "Transfusion", patient));
        ladder_field_on_creep("Queen, Ultralisk");
        queen = caster("Queen");
        patient = spawn(WEST, "Ultralisk", 4);
        set_vital(patient, "life", 100);
    }
    use_on(queen, "Transfusion", patient);
    wait_for(0.5);
    assert_near(life(patient), 100 + 75, 5);
    wait_for(12);
    assert_near(life(patient), 100 + 125 + 12.5 * 0.2734, 1);
}

static void burrowing_hides_and_disarms(void **state)
{
    (void)state;
    static const char *const burrows[][3] = {
        {"Drone", "BurrowDroneDown", "BurrowDroneUp"},
        {"Queen", "BurrowQueenDown", "BurrowQueenUp"},
        {"Zergling", "BurrowZerglingDown", "BurrowZerglingUp"},
        {"Baneling", "BurrowBanelingDown", "BurrowBanelingUp"},
        {"Roach", "BurrowRoachDown", "BurrowRoachUp"},
        {"Ravager", "BurrowRavagerDown", "BurrowRavagerUp"},
        {"Hydralisk", "BurrowHydraliskDown", "BurrowHydraliskUp"},
        {"Infestor", "BurrowInfestorDown", "BurrowInfestorUp"},
        {"SwarmHostMP", "MorphToSwarmHostBurrowedMP", "MorphToSwarmHostMP"},
        {"Ultralisk", "BurrowUltraliskDown", "BurrowUltraliskUp"},
    };
    ladder_field("Drone, Queen, Zergling, Baneling, Roach, Ravager, Hydralisk, Infestor, "
                 "SwarmHostMP, Ultralisk, Marine",
                 "Burrow");
    for (size_t i = 0; i < sizeof burrows / sizeof *burrows; i++) {
        rw_entity unit = spawn_at(WEST, burrows[i][0], 0, 5.0 * (double)i);
        rw_entity enemy = spawn_at(EAST, "Marine", 3, 5.0 * (double)i);
        use(unit, burrows[i][1]);
        wait_for(4);
        assert_false(can_attack(enemy, unit));
        assert_false(can_attack(unit, enemy));
        use(unit, burrows[i][2]);
        wait_for(4);
        assert_string_equal(type_of(unit), burrows[i][0]);
    }
}

static void a_baneling_explodes_on_command(void **state)
{
    (void)state;
    ladder_field("Baneling, Marine", NULL);
    rw_entity baneling = caster("Baneling");
    rw_entity target = spawn(EAST, "Marine", 2);
    use(baneling, "Explode");
    wait_for(1);
    assert_exactly(damage_to(target), 35);
    assert_int_equal(count_of("Baneling"), 0);
}

static void bile_lands_late_on_ground_and_air(void **state)
{
    (void)state;
    ladder_field("Ravager, Thor, Overlord", NULL);
    rw_entity walker = spawn(EAST, "Thor", 8);
    rw_entity flyer = spawn(WEST, "Overlord", 8);
    use_at(caster("Ravager"), "RavagerCorrosiveBile", 8, 0);
    wait_for(2);
    assert_exactly(damage_to(walker), 0);
    wait_for(2);
    assert_exactly(damage_to(walker), 60);
    assert_exactly(damage_to(flyer), 60);
}

static void a_lurker_digs_in_and_strikes_along_a_line(void **state)
{
    (void)state;
    ladder_field("LurkerMP, Marauder", NULL);
    rw_entity lurker = caster("LurkerMP");
    rw_entity first = spawn(EAST, "Marauder", 4);
    rw_entity second = spawn(EAST, "Marauder", 7);
    use(lurker, "BurrowLurkerMPDown");
    wait_for(4);
    attack(lurker, first);
    wait_for(2);
    assert_string_equal(type_of(lurker), "LurkerMPBurrowed");
    assert_exactly(largest_hit_on(first), 30 - 1);
    assert_exactly(damage_to(second), damage_to(first));
}

static void locusts_fly_out_land_bite_and_expire(void **state)
{
    (void)state;
    ladder_field("SwarmHostMP, Thor", NULL);
    rw_entity target = spawn(EAST, "Thor", 12);
    use_at(caster("SwarmHostMP"), "SpawnLocustsTargeted", 12, 0);
    wait_for(18);
    assert_int_equal(count_of("LocustMP"), 2);
    assert_exactly(largest_hit_on(target), 10 - 1);
    wait_for(12);
    assert_int_equal(count_of("LocustMP"), 0);
}

static void a_brood_lord_throws_broodlings(void **state)
{
    (void)state;
    ladder_field("BroodLord, Thor", NULL);
    rw_entity target = spawn(EAST, "Thor", 9);
    attack(caster("BroodLord"), target);
    wait_for(4);
    assert_exactly(largest_hit_on(target), 20 - 1);
    assert_true(count_of("Broodling") >= 2);
}

static void caustic_spray_eats_buildings(void **state)
{
    (void)state;
    ladder_field("Corruptor, SupplyDepot, Thor", NULL);
    rw_entity corruptor = caster("Corruptor");
    rw_entity depot = spawn(EAST, "SupplyDepot", 5);
    assert_false(can_use_on(corruptor, "CausticSpray", spawn(EAST, "Thor", -5)));
    use_on(corruptor, "CausticSpray", depot);
    wait_for(5);
    double early = damage_to(depot);
    wait_for(5);
    assert_true(early > 0 && damage_to(depot) > 3 * early);
}

static void a_viper_abducts(void **state)
{
    (void)state;
    ladder_field("Viper, SiegeTank", NULL);
    rw_entity tank = spawn(EAST, "SiegeTank", 9);
    use_on(caster("Viper"), "Yoink", tank);
    wait_for(4);
    assert_near(x_of(tank), 0, 2);
    assert_int_equal(count_of("SiegeTank"), 1);
}

static void a_blinding_cloud_cuts_range_to_melee(void **state)
{
    (void)state;
    ladder_field("Viper, Marine", NULL);
    rw_entity viper = caster("Viper");
    rw_entity marine = spawn(EAST, "Marine", 4);
    use_at(viper, "BlindingCloud", 4, 0);
    wait_for(1.5);
    give(marine, (rw_order){RW_ORDER_HOLD});
    wait_for(3);
    assert_exactly(damage_to(viper), 0);
    wait_for(8);
    assert_true(damage_to(viper) > 0);
}

static void a_parasitic_bomb_hurts_the_flyers_around(void **state)
{
    (void)state;
    ladder_field("Viper, Carrier, Overlord", NULL);
    rw_entity target = spawn(EAST, "Carrier", 7);
    rw_entity neighbour = spawn(EAST, "Overlord", 9.5);
    use_on(caster("Viper"), "ParasiticBomb", target);
    wait_for(15);
    assert_near(damage_to(target), 120, 3);
    assert_near(damage_to(neighbour), 120, 3);
}

static void a_viper_consumes_a_building_for_energy(void **state)
{
    (void)state;
    ladder_field("Viper, SupplyDepot", NULL);
    rw_entity viper = spawn(WEST, "Viper", 0);
    rw_entity depot = spawn(WEST, "SupplyDepot", 5);
    double before = energy(viper);
    use_on(viper, "ViperConsumeStructure", depot);
    wait_for(22);
    assert_near(energy(viper) - before, 50 + 22 * 0.5625, 1);
    assert_true(loss(depot) > 100);
}

static void a_frenzy_quickens_a_hydralisk(void **state)
{
    (void)state;
    ladder_field("Hydralisk", "Frenzy");
    rw_entity hydralisk = caster("Hydralisk");
    double walking = speed(hydralisk);
    assert_int_equal(build_has("HydraliskFrenzy"), !is_old_build());
    if (is_old_build())
        return;
    use(hydralisk, "HydraliskFrenzy");
    assert_true(speed(hydralisk) > 1.3 * walking);
}

static void an_overseer_sends_a_changeling_and_grows_from_an_overlord(void **state)
{
    (void)state;
    ladder_field("Overlord, Marine", "Lair");
    rw_entity unit = caster("Overlord");
    use(unit, "MorphToOverseer");
    wait_for(20);
    assert_string_equal(type_of(unit), "Overseer");
    use(unit, "SpawnChangeling");
    wait_for(1);
    assert_int_equal(count_of("Changeling"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LADDER_TEST(fungal_growth_slows_and_hurts),
        LADDER_TEST(a_neural_parasite_lasts_while_its_infestor_does),
        LADDER_TEST(an_infestor_hatches_marines_or_raises_a_shroud),
        LADDER_TEST(a_transfusion_heals),
        LADDER_TEST(burrowing_hides_and_disarms),
        LADDER_TEST(a_baneling_explodes_on_command),
        LADDER_TEST(bile_lands_late_on_ground_and_air),
        LADDER_TEST(a_lurker_digs_in_and_strikes_along_a_line),
        LADDER_TEST(locusts_fly_out_land_bite_and_expire),
        LADDER_TEST(a_brood_lord_throws_broodlings),
        LADDER_TEST(caustic_spray_eats_buildings),
        LADDER_TEST(a_viper_abducts),
        LADDER_TEST(a_blinding_cloud_cuts_range_to_melee),
        LADDER_TEST(a_parasitic_bomb_hurts_the_flyers_around),
        LADDER_TEST(a_viper_consumes_a_building_for_energy),
        LADDER_TEST(a_frenzy_quickens_a_hydralisk),
        LADDER_TEST(an_overseer_sends_a_changeling_and_grows_from_an_overlord),
    };
    return ladder_run(tests, sizeof tests / sizeof *tests);
}
