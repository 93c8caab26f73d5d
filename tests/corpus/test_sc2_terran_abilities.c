/* What each Terran ability does, on every build. */
#include "support/ladder.h"

static void stimpack_costs_life_and_raises_the_rate_of_fire(void **state)
{
    (void)state;
    ladder_field("Marine, Marauder, Overlord", "Stimpack");
    rw_entity marine = caster("Marine");
    rw_entity sober = spawn_at(WEST, "Marine", 0, 20);
    rw_entity marauder = spawn(WEST, "Marauder", -5);
    assert_false(can_use_on(spawn(EAST, "Marine", 30), "Stimpack", (rw_entity){0}));
    use(marine, "Stimpack");
    use(marauder, "StimpackMarauder");
    assert_exactly(life(marine), 35);
    assert_exactly(life(marauder), 105);
    assert_near(speed(marine), 1.5 * speed(sober), 0.01);

    attack(marine, spawn(EAST, "Overlord", 4));
    attack(sober, spawn_at(EAST, "Overlord", 4, 20));
    wait_for(14);
    assert_near(count_by(RW_EVENT_ATTACK, marine), 1.5 * count_by(RW_EVENT_ATTACK, sober), 1.6);
    wait_for(2);
    assert_exactly(speed(marine), speed(sober));
}

static void research_is_for_one_side(void **state)
{
    (void)state;
    ladder_field("Marine, Marauder, Zealot", "ShieldWall, PunisherGrenades");
    assert_exactly(life(spawn(WEST, "Marine", -9)), 55);
    assert_exactly(life(spawn(EAST, "Marine", 20)), 45);
    rw_entity slowed = spawn(EAST, "Zealot", 5);
    rw_entity unslowed = spawn_at(WEST, "Zealot", 5, 20);
    attack(caster("Marauder"), slowed);
    attack(spawn_at(EAST, "Marauder", 10, 20), unslowed);
    wait_for(1);
    assert_true(loss(unslowed) > 0);
    assert_near(speed(slowed), speed(unslowed) / 2, 0.01);
}

static void a_medivac_heals_for_energy_and_one_to_a_patient(void **state)
{
    (void)state;
    ladder_field("Medivac, Marauder", NULL);
    rw_entity medivac = caster("Medivac");
    rw_entity patient = spawn(WEST, "Marauder", 3);
    set_vital(patient, "life", 10);
    set_loose(medivac);
    set_loose(spawn(WEST, "Medivac", 6));
    wait_for(1);
    double before = life(patient);
    wait_for(5);
    assert_exactly(life(patient) - before, 5 * 9);
    assert_near(energy(medivac), 200 - (life(patient) - 10) * 0.33 + 6 * 0.5625, 0.5);
}

static void a_medivac_boosts_and_carries(void **state)
{
    (void)state;
    ladder_field("Medivac, Marine", NULL);
    rw_entity medivac = caster("Medivac");
    rw_entity marine = spawn(WEST, "Marine", 3);
    double slow = speed(medivac);
    use(medivac, "MedivacSpeedBoost");
    assert_true(speed(medivac) > 1.5 * slow);

    use_on(medivac, "MedivacTransport", marine);
    wait_for(2);
    assert_true(view(marine).is_inside);
    assert_false(can_attack(spawn(EAST, "Marine", 5), marine));
    give(medivac, (rw_order){RW_ORDER_MOVE, point_at(-20, 0)});
    wait_for(12);
    turn_off(medivac, "MedivacTransport");
    wait_for(1);
    assert_false(view(marine).is_inside);
    assert_near(x_of(marine), -20, 1);
}

static void an_scv_repairs_in_the_repair_time(void **state)
{
    (void)state;
    ladder_field("SCV, SiegeTank", NULL);
    rw_entity tank = spawn(WEST, "SiegeTank", 1.3);
    set_vital(tank, "life", 10);
    use_on(caster("SCV"), "Repair", tank);
    wait_for(10);
    assert_near(life(tank) - 10, 10 * 175 / written("Unit", "SiegeTank", "RepairTime"), 2);
}

static void a_sieged_tank_splashes_friend_and_foe(void **state)
{
    (void)state;
    ladder_field("SiegeTank, Marauder, Zealot", NULL);
    rw_entity tank = caster("SiegeTank");
    rw_entity enemy = spawn(EAST, "Marauder", 12);
    rw_entity ally = spawn_at(WEST, "Zealot", 11.5, 1.1);
    use(tank, "SiegeMode");
    wait_for(3.5);
    assert_string_equal(type_of(tank), "SiegeTank");
    wait_for(1.25);
    assert_string_equal(type_of(tank), "SiegeTankSieged");
    attack(tank, enemy);
    wait_for(2.5);
    assert_exactly(damage_to(enemy), 40 + 30 - 1);
    assert_exactly(damage_to(ally), 40 * 0.5);
    use(tank, "Unsiege");
    wait_for(5);
    assert_true(speed(tank) > 0);
}

static void emp_drains_shields_and_energy_and_reveals(void **state)
{
    (void)state;
    ladder_field("Ghost, Archon, HighTemplar, DarkTemplar", NULL);
    rw_entity ghost = caster("Ghost");
    rw_entity archon = spawn(EAST, "Archon", 8);
    rw_entity templar = spawn_at(EAST, "HighTemplar", 8, 1.4);
    rw_entity hidden = spawn_at(EAST, "DarkTemplar", 8, -1.4);
    assert_false(can_attack(ghost, hidden));
    use_at(ghost, "EMP", 8, 0);
    wait_for(1);
    assert_near(loss(archon), 100, 2);
    assert_true(energy(templar) < 1);
    assert_true(can_attack(ghost, hidden));
    assert_near(energy(ghost), 125, 1);
}

static void a_snipe_lands_unless_the_ghost_is_hurt(void **state)
{
    (void)state;
    ladder_field("Ghost, Ultralisk, Marine", NULL);
    rw_entity ghost = caster("Ghost");
    rw_entity target = spawn(EAST, "Ultralisk", 9);
    use_on(ghost, "ChannelSnipe", target);
    wait_for(1.5);
    assert_exactly(damage_to(target), 0);
    wait_for(1.5);
    double dealt = damage_to(target);
    assert_exactly(dealt, written("Effect", "ChannelSnipeDamage", "Amount"));

    use_on(ghost, "ChannelSnipe", target);
    attack(spawn(EAST, "Marine", -4), ghost);
    wait_for(3);
    assert_exactly(damage_to(target), dealt);
}

static void cloaking_hides_until_it_is_turned_off_or_energy_ends(void **state)
{
    (void)state;
    static const char *const cloaks[][2] = {{"Ghost", "GhostCloak"}, {"Banshee", "BansheeCloak"}};
    for (size_t i = 0; i < 2; i++) {
        ladder_field("Ghost, Banshee, Marine, Observer", "PersonalCloaking, BansheeCloak");
        rw_entity unit = caster(cloaks[i][0]);
        rw_entity enemy = spawn(EAST, "Marine", 4);
        use(unit, cloaks[i][1]);
        assert_exactly(energy(unit), 175);
        assert_false(can_attack(enemy, unit));
        turn_off(unit, cloaks[i][1]);
        assert_true(can_attack(enemy, unit));

        use(unit, cloaks[i][1]);
        set_vital(unit, "energy", 3);
        wait_for(4);
        assert_true(can_attack(enemy, unit));
    }
}

static void a_nuke_falls_after_twenty_seconds(void **state)
{
    (void)state;
    ladder_field("Ghost, Ultralisk", "Nuke");
    rw_entity ghost = caster("Ghost");
    rw_entity target = spawn(EAST, "Ultralisk", 11);
    use_at(ghost, "TacNukeStrike", 11, 0);
    wait_for(19.5);
    assert_exactly(damage_to(target), 0);
    wait_for(1);
    assert_exactly(damage_to(target), 300);
    assert_exactly(loss(ghost), 0);
    assert_string_equal(type_of(ghost), "Ghost");
}

static void a_widow_mine_burrows_fires_once_and_rearms(void **state)
{
    (void)state;
    ladder_field("WidowMine, Ultralisk, Marine", NULL);
    rw_entity mine = caster("WidowMine");
    use(mine, "WidowMineBurrow");
    wait_for(5);
    rw_entity target = spawn(EAST, "Ultralisk", 4);
    rw_entity bystander = spawn_at(EAST, "Marine", 5, 1.3);
    assert_false(can_attack(bystander, mine));
    set_loose(mine);
    wait_for(10);
    assert_exactly(damage_to(target), 125);
    assert_exactly(damage_to(bystander), 40);
    wait_for(35);
    assert_exactly(damage_to(target), 250);
}

static void a_cyclone_locks_on_and_fires_from_afar(void **state)
{
    (void)state;
    ladder_field("Cyclone, Ultralisk", NULL);
    rw_entity cyclone = caster("Cyclone");
    rw_entity target = spawn(EAST, "Ultralisk", 7);
    use_on(cyclone, "LockOn", target);
    wait_for(2);
    double early = damage_to(target);
    give(cyclone, (rw_order){RW_ORDER_MOVE, point_at(-2, 0)});
    wait_for(4);
    assert_near(x_of(cyclone), -2, 0.2);
    assert_true(early > 0 && damage_to(target) > 2 * early);
}

static void a_reapers_charge_hurts_and_throws(void **state)
{
    (void)state;
    ladder_field("Reaper, Marine", NULL);
    rw_entity target = spawn(EAST, "Marine", 4.5);
    use_at(caster("Reaper"), "KD8Charge", 4, 0);
    wait_for(5);
    assert_exactly(damage_to(target), 5);
    assert_true(x_of(target) > 5.5);
}

static void modes_change_the_unit_and_its_weapons(void **state)
{
    (void)state;
    static const char *const modes[][4] = {
        {"Hellion", "MorphToHellionTank", "HellionTank", "MorphToHellion"},
        {"Thor", "ThorAPMode", "ThorAP", "ThorNormalMode"},
        {"VikingFighter", "AssaultMode", "VikingAssault", "FighterMode"},
    };
    for (size_t i = 0; i < 3; i++) {
        ladder_field("Hellion, Thor, VikingFighter, Zealot", "Armory");
        rw_entity unit = caster(modes[i][0]);
        use(unit, modes[i][1]);
        wait_for(6);
        assert_string_equal(type_of(unit), modes[i][2]);
        assert_exactly(loss(unit), 0);
        assert_true(can_attack(unit, spawn(EAST, "Zealot", 3)));
        use(unit, modes[i][3]);
        wait_for(6);
        assert_string_equal(type_of(unit), modes[i][0]);
    }
}

static void a_liberator_guards_its_circle(void **state)
{
    (void)state;
    ladder_field("Liberator, Ultralisk", NULL);
    rw_entity liberator = caster("Liberator");
    rw_entity outside = spawn(EAST, "Ultralisk", -4);
    rw_entity inside = spawn(EAST, "Ultralisk", 6);
    use_at(liberator, "LiberatorAGTarget", 5, 0);
    wait_for(6);
    assert_string_equal(type_of(liberator), "LiberatorAG");
    give(liberator, (rw_order){RW_ORDER_HOLD});
    wait_for(4);
    assert_exactly(largest_hit_on(inside), 75 - 2);
    assert_exactly(damage_to(outside), 0);
}

static void a_raven_disables_shreds_and_builds_a_turret(void **state)
{
    (void)state;
    ladder_field("Raven, Stalker, Marine", "InterferenceMatrix");
    rw_entity raven = caster("Raven");
    rw_entity stalker = spawn(EAST, "Stalker", 5);
    use_on(raven, "RavenScramblerMissile", stalker);
    wait_for(2);
    attack(stalker, raven);
    wait_for(3);
    assert_exactly(damage_to(raven), 0);
    give(stalker, (rw_order){RW_ORDER_STOP});

    use_on(raven, "RavenShredderMissile", stalker);
    wait_for(5);
    attack(spawn(WEST, "Marine", 8), stalker);
    wait_for(0.5);
    assert_true(largest_hit_on(stalker) >= 6 + 2);

    use_at(raven, "BuildAutoTurret", 1, 0);
    wait_for(2);
    set_loose(first_of("AutoTurret"));
    wait_for(3);
    assert_true(damage_to(stalker) >= 3 * 18);
    wait_for(12);
    assert_int_equal(count_of("AutoTurret"), 0);
}

static void a_battlecruiser_fires_its_cannon_and_jumps(void **state)
{
    (void)state;
    ladder_field("Battlecruiser, Ultralisk", "BattlecruiserEnableSpecializations");
    rw_entity ship = caster("Battlecruiser");
    rw_entity target = spawn(EAST, "Ultralisk", 10);
    use_on(ship, "Yamato", target);
    wait_for(5);
    assert_exactly(largest_hit_on(target), 240);
    assert_false(can_use_on(ship, "Yamato", target));
    use_at(ship, "Hyperjump", 80, 0);
    wait_for(8);
    assert_near(x_of(ship), 80, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LADDER_TEST(stimpack_costs_life_and_raises_the_rate_of_fire),
        LADDER_TEST(research_is_for_one_side),
        LADDER_TEST(a_medivac_heals_for_energy_and_one_to_a_patient),
        LADDER_TEST(a_medivac_boosts_and_carries),
        LADDER_TEST(an_scv_repairs_in_the_repair_time),
        LADDER_TEST(a_sieged_tank_splashes_friend_and_foe),
        LADDER_TEST(emp_drains_shields_and_energy_and_reveals),
        LADDER_TEST(a_snipe_lands_unless_the_ghost_is_hurt),
        LADDER_TEST(cloaking_hides_until_it_is_turned_off_or_energy_ends),
        LADDER_TEST(a_nuke_falls_after_twenty_seconds),
        LADDER_TEST(a_widow_mine_burrows_fires_once_and_rearms),
        LADDER_TEST(a_cyclone_locks_on_and_fires_from_afar),
        LADDER_TEST(a_reapers_charge_hurts_and_throws),
        LADDER_TEST(modes_change_the_unit_and_its_weapons),
        LADDER_TEST(a_liberator_guards_its_circle),
        LADDER_TEST(a_raven_disables_shreds_and_builds_a_turret),
        LADDER_TEST(a_battlecruiser_fires_its_cannon_and_jumps),
    };
    return ladder_run(tests, sizeof tests / sizeof *tests);
}
