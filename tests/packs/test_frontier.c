/* What each card of @frontier does. */
#include "support/cards.h"

#include "base/text.h"
#include "cards/set.h"

static const char *const paths[] = {"@frontier", NULL};

static const card_case cases[] = {
    /* Ironmark */
    {"ScoutCar", "hand: [ScoutCar]", "",
     "play ScoutCar; move ScoutCar; attack HQ2 with ScoutCar; hq2 19; kredits1 7"},
    {"Apprentices", "frontline: [Apprentices]", "support: [Foe]",
     "attack Foe with Apprentices; Apprentices in discard; SpareParts in hand; hand1 1"},
    {"FoundryGuard", "frontline: [Friend]", "support: [FoundryGuard]",
     "cannot attack HQ2 with Friend; attack FoundryGuard with Friend; FoundryGuard is 1/2"},
    {"PatrolTank", "support: [PatrolTank]", "",
     "PatrolTank is 2/1; move PatrolTank; PatrolTank is 3/1"},
    {"Mechanic", "hand: [Mechanic], support: [{card: Friend, damage: 3}]", "",
     "play Mechanic on Friend; Friend is 2/6"},
    {"TankRiders", "hand: [TankRiders], frontline: [Mouse]", "support: [Foe]",
     "play TankRiders on Mouse; TankRiders is 2/2; Mouse is 2/2; attack Foe with Mouse; Mouse in "
     "discard; TankRiders is 1/1"},
    {"FieldGun", "support: [FieldGun]", "support: [Foe]",
     "attack Foe with FieldGun; Foe is 2/2; FieldGun is 3/3"},
    {"PlatedTank", "frontline: [PlatedTank]", "support: [Foe]",
     "attack Foe with PlatedTank; PlatedTank is 2/2"},
    {"ScrapHauler", "frontline: [ScrapHauler]", "support: [{card: Hulk, damage: 6}]",
     "attack Hulk with ScrapHauler; Hulk#2 in hand; Hulk#2 is 1/1; Hulk#2 costs 3; hand1 1"},
    {"TankHunter", "frontline: [TankHunter, TankHunter]", "support: [Hulk, Foe]",
     "attack Hulk with TankHunter; Hulk is 3/2; attack Foe with TankHunter#2; Foe is 2/2"},
    {"FuelTruck", "hand: [FuelTruck, MeltAway], support: [Hulk, Friend]", "",
     "play FuelTruck; Hulk operates 0; Friend operates 1; play MeltAway on FuelTruck; Hulk "
     "operates 1"},
    {"Foreman", "hand: [Hulk, Friend], support: [Foreman]", "",
     "play Hulk; Hulk is 4/9; play Friend; Friend is 2/5"},
    {"FlakWagon", "support: [Kite, Lobber]", "support: [FlakWagon]",
     "attack HQ2 with Kite; Kite is 2/3; attack HQ2 with Lobber; Lobber is 2/3"},
    {"AssaultGun", "frontline: [AssaultGun]", "support: [Hulk]",
     "attack Hulk with AssaultGun; Hulk is 3/4; AssaultGun is 4/3; AssaultGun lacks Shock"},
    {"LineTank", "frontline: [LineTank]", "support: [Foe]",
     "attack Foe with LineTank; LineTank is 4/5; LineTank has veteran; LineTank has Heavy Armor 1"},
    {"LineTankVeteran", "frontline: [LineTankVeteran]", "support: [Foe]",
     "attack Foe with LineTankVeteran; LineTankVeteran is 4/4; Foe is 2/1"},
    {"SiegeMortar", "support: [SiegeMortar]", "support: [Foe, Rival, Hulk]",
     "attack Foe with SiegeMortar; hq2 19; Foe is 2/2; Rival is 2/4; Hulk is 3/8"},
    {"Spearhead", "frontline: [Spearhead, Friend]", "support: [Mouse, Foe]",
     "attack Mouse with Friend; hq2 20; attack Foe with Spearhead; hq2 18"},
    {"MarshalOrsk", "hand: [MarshalOrsk, Buddy, MeltAway], support: [Friend]", "support: [Foe]",
     "play MarshalOrsk; play Buddy; Friend is 3/6; Buddy is 3/6; Foe is 2/5; MarshalOrsk is 3/4; "
     "play MeltAway on MarshalOrsk; Friend is 2/5; Buddy is 2/5"},
    {"Landship", "hand: [FalseTrail]", "frontline: [Landship]",
     "play FalseTrail on Landship; Landship in frontline"},
    {"Retool", "hand: [Retool]", "",
     "play Retool; options 3; cannot end; pick 0; hand1 1; PlatedTank costs 2"},
    {"FullThrottle", "hand: [FullThrottle], support: [Hulk, Friend]", "",
     "cannot play FullThrottle on Friend; play FullThrottle on Hulk; Hulk in frontline; Hulk is "
     "5/8; end; Hulk is 3/8"},
    {"Smelt", "hand: [Smelt, Memo, Friend]", "",
     "play Smelt; options 2; pick 1; Friend in discard; hand1 2; kredits1 12"},
    {"AssemblyLine", "hand: [AssemblyLine]", "", "play AssemblyLine; slots1 11; kredits1 8"},
    {"ShellBurst", "hand: [ShellBurst], support: [Friend]", "support: [Foe]",
     "cannot play ShellBurst on Friend; cannot play ShellBurst on HQ2; play ShellBurst on Foe; Foe "
     "is 2/2"},
    {"WeldedPlates", "hand: [WeldedPlates], support: [Friend]", "",
     "play WeldedPlates on Friend; Friend is 3/6; Friend has Heavy Armor 1"},
    {"Overtime", "hand: [Overtime]", "", "play Overtime; hand1 2; hq1 19"},
    {"RollingBarrage", "hand: [RollingBarrage], support: [Friend]",
     "support: [Foe], frontline: [Mouse]",
     "play RollingBarrage; Foe is 2/3; Mouse in discard; Friend is 2/5; hq2 20"},
    {"TankTraps", "hand: [TankTraps]", "support: [Hulk]",
     "play TankTraps; end; move Hulk; Hulk is 3/6; Hulk has pinned; TankTraps in discard"},
    {"SpareParts", "hand: [SpareParts], support: [Friend]", "",
     "play SpareParts on Friend; Friend is 3/6"},

    /* Highland */
    {"Goatherds", "hand: [Goatherds, Goatherds]", "",
     "play Goatherds; play Goatherds#2; Goatherds is 1/2; Goatherds#2 is 2/3"},
    {"Pathfinders", "hand: [Pathfinders], support: [Goatherds, Friend]", "",
     "play Pathfinders; Pathfinders is 3/3; Pathfinders operates 0"},
    {"Levy", "support: [Levy]", "", "end; Levy is 1/3; end; Levy is 2/4"},
    {"Poachers", "frontline: [Mouse]", "support: [Poachers]",
     "attack Poachers with Mouse; Mouse in discard; Poachers is 3/2"},
    {"NightRaiders", "frontline: [NightRaiders]", "",
     "NightRaiders has face down; attack HQ2 with NightRaiders; hq2 15; NightRaiders lacks face "
     "down"},
    {"MuleTrain", "support: [MuleTrain]", "hand: [FalseTrail]",
     "move MuleTrain; hand1 1; end; play FalseTrail on MuleTrain; hand1 2"},
    {"Herbalist",
     "support: [Herbalist, {card: Friend, damage: 2}, {card: Buddy, damage: 2}], hq_defense: 9", "",
     "end; Friend is 2/5; Buddy is 2/3; hq1 9"},
    {"BeaconKeeper", "frontline: [BeaconKeeper]", "support: [Foe]",
     "attack Foe with BeaconKeeper; Militia numbers 2; Militia#2 in support"},
    {"RidgeRifles", "hand: [RidgeRifles], support: [Goatherds], frontline: [Goatherds]", "",
     "play RidgeRifles; RidgeRifles is 5/6"},
    {"HiddenBattery", "hand: [HiddenBattery]", "hand: [ShellBurst]",
     "play HiddenBattery; end; cannot play ShellBurst on HiddenBattery; end; attack HQ2 with "
     "HiddenBattery; hq2 18"},
    {"Marksman", "hand: [Marksman]", "frontline: [Foe]",
     "play Marksman on Foe; Foe is 2/3; end; cannot attack Marksman with Foe"},
    {"ClanPiper", "hand: [ClanPiper], support: [Friend, Hulk]", "",
     "play ClanPiper; Friend is 3/5; Hulk is 3/8; ClanPiper is 2/4"},
    {"ClanWarriors", "hand: [ClanWarriors, ClanWarriors]", "",
     "play ClanWarriors; hq1 19; end; end; play ClanWarriors#2; hq1 19"},
    {"ShieldBearer", "frontline: [Friend, Buddy]", "support: [ShieldBearer, Foe, Rival]",
     "attack Foe with Friend; Foe is 2/5; ShieldBearer is 2/3; attack Rival with Buddy; Rival is "
     "2/3"},
    {"Diehards", "frontline: [Diehards]", "support: [Foe]",
     "attack Foe with Diehards; Foe is 2/3; Diehards is 4/3"},
    {"Claymores", "frontline: [Claymores]", "",
     "attack HQ2 with Claymores; attack HQ2 with Claymores; hq2 14; cannot attack HQ2 with "
     "Claymores"},
    {"Avengers", "support: [Avengers], frontline: [Mouse]", "support: [Mouse]",
     "attack Mouse#2 with Mouse; Avengers is 4/5"},
    {"PassWardens", "hand: [PassWardens, MeltAway], support: [Hulk], frontline: [Friend, Buddy]",
     "", "play PassWardens; cannot move Hulk; play MeltAway on PassWardens; move Hulk"},
    {"MountainGun", "support: [MountainGun, Friend, Buddy]", "",
     "move Friend; hq2 18; move Buddy; hq2 18"},
    {"ElderMaren", "hand: [ElderMaren]", "frontline: [Foe, Rival], support: [Hulk]",
     "play ElderMaren; Foe in support; Rival in support; Hulk in support"},
    {"FalseTrail", "hand: [FalseTrail, FalseTrail]", "frontline: [Foe]",
     "play FalseTrail on Foe; Foe in support; play FalseTrail#2 on Foe; Foe in hand"},
    {"MeltAway", "hand: [MeltAway], support: [{card: Hulk, damage: 3}]", "",
     "play MeltAway on Hulk; Hulk in hand; Hulk costs 3; Hulk is 3/8"},
    {"WarCry", "hand: [WarCry], support: [Friend], frontline: [Hulk]", "",
     "play WarCry; Friend is 4/5; Hulk is 5/8; end; Friend is 2/5; Hulk is 3/8"},
    {"Snowbound", "hand: [Snowbound]", "support: [Foe]",
     "play Snowbound on Foe; hand1 1; end; cannot move Foe"},
    {"CallTheClans", "hand: [CallTheClans]", "",
     "play CallTheClans; Militia numbers 3; Militia#3 at 3"},
    {"Rockslide", "hand: [Rockslide]", "frontline: [Foe, Hulk], support: [Rival]",
     "play Rockslide; Foe is 2/2; Hulk is 3/5; Rival is 2/5"},
    {"Avalanche", "hand: [Avalanche]", "support: [Hulk, Foe, Rival]",
     "play Avalanche on Hulk; Hulk in discard; hq2 19; Foe is 2/4; Rival is 2/5"},
    {"EmptyCamp", "frontline: [Friend, Buddy]",
     "hand: [{card: EmptyCamp, armed: true}], support: [Foe]",
     "attack HQ2 with Buddy; hq2 18; attack Foe with Friend; Foe is 2/5; EmptyCamp in discard; "
     "hand2 1; cannot attack Foe with Friend"},
    {"Deadfall", "support: [Kite]", "hand: [{card: Deadfall, armed: true}]",
     "attack HQ2 with Kite; Kite in discard; hq2 20"},
    {"Militia", "frontline: [Militia]", "", "attack HQ2 with Militia; hq2 19; kredits1 10"},

    /* Skyreach */
    {"SpotterPlane", "hand: [SpotterPlane]", "hand: [Foe, Rival, Memo]",
     "play SpotterPlane; seen2 1"},
    {"Cadets", "support: [Cadets]", "",
     "attack HQ2 with Cadets; Cadets is 2/3; end; end; hand1 1; attack HQ2 with Cadets; Cadets is "
     "4/4; hand1 2"},
    {"CadetsVeteran", "support: [CadetsVeteran]", "", "attack HQ2 with CadetsVeteran; hq2 16"},
    {"Courier", "hand: [Recon], deck: [Courier]", "",
     "play Recon; Courier costs 0; end; Courier costs 2"},
    {"Codebreakers", "hand: [Recon], support: [Codebreakers]", "support: [Codebreakers]",
     "play Recon; Codebreakers is 3/4; Codebreakers#2 is 2/3"},
    {"SignalsOfficer", "hand: [Memo, Friend], support: [SignalsOfficer]", "support: [Foe, Rival]",
     "play Friend; wounds2 0; play Memo; wounds2 1; wounds1 0"},
    {"RadarStation", "support: [RadarStation]", "hand: [Foe, Rival]", "end; seen2 0; end; seen2 1"},
    {"BarrageBalloon", "support: [Lobber, Dropper]", "support: [BarrageBalloon]",
     "attack HQ2 with Lobber; hq2 19; attack BarrageBalloon with Dropper; BarrageBalloon is 0/2"},
    {"AirfieldGuard", "support: [Kite]", "support: [Foe, AirfieldGuard]",
     "cannot attack Foe with Kite; attack HQ2 with Kite; hq2 18"},
    {"Interceptor", "support: [{card: Dropper, damage: 1}]", "support: [Interceptor]",
     "cannot attack HQ2 with Dropper; attack Interceptor with Dropper; Dropper in discard; "
     "Interceptor is 3/4"},
    {"EscortFighter", "hand: [EscortFighter], support: [Dropper]", "",
     "play EscortFighter on Dropper; EscortFighter is 3/5; Dropper is 2/5"},
    {"LightBomber", "support: [LightBomber]", "support: [Foe, FoundryGuard]",
     "attack Foe with LightBomber; Foe is 2/2; LightBomber is 3/3; kredits1 8"},
    {"Paratroopers", "hand: [Paratroopers]", "",
     "play Paratroopers; Paratroopers in frontline; kredits1 6"},
    {"Quartermaster", "hand: [Recon], support: [Quartermaster]", "",
     "play Recon; hq1 21; end; end; hq1 21"},
    {"Jammer", "hand: [ShellBurst]", "support: [Jammer, Foe]",
     "cannot play ShellBurst on Foe; play ShellBurst on Jammer; Jammer is 4/1"},
    {"DiveBomber", "hand: [DiveBomber]", "", "play DiveBomber; attack HQ2 with DiveBomber; hq2 17"},
    {"WingCommander", "hand: [Kite, MeltAway], support: [WingCommander, Friend]", "",
     "play Kite; Friend is 2/5; attack HQ2 with Kite; hq2 17; play MeltAway on WingCommander; Kite "
     "is 2/4; Kite lacks Blitz"},
    {"AceValen", "support: [AceValen]", "support: [Hulk]",
     "attack Hulk with AceValen; AceValen is 3/6; attack Hulk with AceValen; AceValen is 3/3; Hulk "
     "is 3/2"},
    {"HeavyBomber", "support: [HeavyBomber, HeavyBomber]", "hand: [Memo, Rival], support: [Foe]",
     "attack Foe with HeavyBomber; hand2 2; attack HQ2 with HeavyBomber#2; hand2 1"},
    {"Airship", "support: [Airship]", "", "end; Glider in support; end; Glider numbers 1"},
    {"Recon", "hand: [Recon]", "hand: [Foe, Rival, Memo]", "play Recon; seen2 2; hand1 1"},
    {"Strafe", "hand: [Strafe], support: [Friend]", "support: [Foe, Kite]",
     "cannot play Strafe; cannot play Strafe on Kite; cannot play Strafe on Friend; cannot play "
     "Strafe on HQ2; play Strafe on Foe; Foe is 2/3"},
    {"FlightPlan", "hand: [FlightPlan], deck: [Friend, Buddy, Hulk, Memo]", "",
     "play FlightPlan; options 3; pick 2; Hulk in hand; deck1 3"},
    {"Airdrop", "hand: [Airdrop, Airdrop]", "",
     "play Airdrop branch 0; hq1 24; play Airdrop#2 branch 1; Glider numbers 2; hand1 2; hq1 24"},
    {"Blackout", "hand: [Blackout]", "support: [MarshalOrsk, Foe]",
     "Foe is 3/6; play Blackout on MarshalOrsk; MarshalOrsk has suppressed; Foe is 2/5"},
    {"StrayShells", "hand: [StrayShells], support: [Friend]", "support: [Foe, Rival]",
     "play StrayShells; wounds2 3; wounds1 0; hq2 20"},
    {"CarpetBombing", "hand: [CarpetBombing]", "support: [Foe], frontline: [Rival]",
     "play CarpetBombing; hq2 17; Foe is 2/2; Rival is 2/5"},
    {"DoubleAgent", "hand: [Memo, Friend, Filler, Filler, Filler]",
     "hand: [{card: DoubleAgent, armed: true}]",
     "play Memo; seen1 0; play Friend; Friend has pinned; seen1 2"},
    {"CutWires", "hand: [Recon, Friend]", "hand: [{card: CutWires, armed: true}]",
     "play Friend; play Recon; Recon in discard; hand1 0; kredits1 8; CutWires in discard"},
    {"Scramble", "support: [Kite]", "hand: [{card: Scramble, armed: true}]",
     "attack HQ2 with Kite; hq2 18; Interceptor in support"},
    {"Glider", "support: [Glider]", "", "attack HQ2 with Glider; hq2 19"},

    /* No faction */
    {"Riflemen", "frontline: [Riflemen]", "support: [Foe]",
     "attack Foe with Riflemen; Riflemen is 2/1; Foe is 2/3"},
    {"AmmoCart", "hand: [ShellBurst]", "support: [AmmoCart, Foe, Rival]",
     "play ShellBurst on AmmoCart; hq2 19; Foe is 2/4; Rival is 2/5"},
    {"Envoy", "@Skyreach", "@Ironmark", "hq1 20; keep; keep; hq1 22; hq2 20"},
    {"Scavengers", "hand: [Smelt, Memo], support: [Scavengers]", "",
     "play Smelt; Scavengers is 1/2; pick 0; Scavengers is 2/3"},
    {"Sergeant", "hand: [Snowbound, FalseTrail]", "support: [Sergeant], frontline: [Foe]",
     "play Snowbound on Foe; Foe lacks pinned; play FalseTrail on Foe; Foe in frontline"},
    {"Counterspy", "hand: [Memo], support: [Counterspy]", "hand: [{card: CutWires, armed: true}]",
     "play Memo; hand1 1; deck1 3"},
    {"Drillmaster", "hand: [Paratroopers, Friend], support: [Drillmaster]", "",
     "play Paratroopers; Paratroopers is 5/5; play Friend; Friend is 2/5"},
    {"Chaplain", "support: [Chaplain], frontline: [Mouse, Apprentices]", "support: [Hulk]",
     "attack Hulk with Mouse; hq1 20; attack Hulk with Apprentices; hq1 22"},
    {"Storekeeper", "hand: [Airdrop], support: [Storekeeper]", "",
     "play Airdrop branch 1; Glider costs 0"},
    {"WarArtist", "support: [WarArtist, Lobber]", "support: [Hulk]",
     "attack Hulk with Lobber; Lobber is 3/3; Hulk is 3/6; end; end; attack Hulk with Lobber; "
     "Lobber is 3/3"},
    {"FieldHospital", "support: [FieldHospital]", "", "end; hq1 20; end; hq1 21"},
    {"GhostColumn", "frontline: [GhostColumn]", "support: [Hulk], hand: [ShellBurst]",
     "attack Hulk with GhostColumn; Hulk is 3/7; end; play ShellBurst on GhostColumn; GhostColumn "
     "is 1/1"},
    {"Mercenaries", "hand: [Mercenaries], frontline: [Mouse]", "support: [Mouse]",
     "attack Mouse#2 with Mouse; Mercenaries costs 6"},
    {"Flare", "hand: [Flare]", "support: [HiddenBattery]",
     "play Flare; HiddenBattery lacks face down; hand1 1"},
};

static void every_card_has_a_case(void **state)
{
    (void)state;
    card_fixture fixture = card_fixture_open(&(rw_catalog_def){paths, 1}, RW_CARDS_FASTEST);
    for (uint32_t i = RW_PLAIN_HQ + 1; i < fixture.set->defs.count; i++) {
        const char *id = fixture.set->defs.items[i].id;
        size_t found = 0;
        while (found < RW_COUNT_OF(cases) && !rw_text_equal(cases[found].name, id))
            found++;
        if (found == RW_COUNT_OF(cases))
            fail_msg("%s has no case", id);
    }
    card_fixture_close(&fixture);
}

static void the_set_uses_every_keyword_and_most_events(void **state)
{
    (void)state;
    card_fixture fixture = card_fixture_open(&(rw_catalog_def){paths, 1}, RW_CARDS_FASTEST);
    uint32_t keywords = 0;
    uint32_t collectible = 0;
    rw_card_events events = 0;
    RW_EACH (const rw_card_def, def, fixture.set->defs) {
        keywords |= def->keywords;
        events |= def->events;
        collectible += def->copy_limit > 0;
    }
    uint32_t event_count = 0;
    for (; events; events &= events - 1)
        event_count++;
    assert_int_equal(keywords, (1 << RW_KEYWORD_COUNT) - 1);
    assert_in_range(event_count, RW_CARD_EVENT_COUNT * 3 / 4, RW_CARD_EVENT_COUNT);
    assert_true(collectible >= 80);
    assert_true(rw_card_set_is_compiled(fixture.set));
    card_fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_has_a_case),
        cmocka_unit_test(the_set_uses_every_keyword_and_most_events),
    };
    return run_card_suite((card_suite){cases, RW_COUNT_OF(cases), paths}) +
           cmocka_run_group_tests(tests, NULL, NULL);
}
