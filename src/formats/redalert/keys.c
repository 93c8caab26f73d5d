#include "formats/redalert/keys.h"

/* Each table of rows first defines SECTION as the struct that they fill. */
#define KEY(text, member, type, first)                                               \
    .name = (text), .offset = offsetof(SECTION, member), .getter = RW_RA_GET_##type, \
    .initial = (first)
#define DERIVED(text, member, type) KEY(text, member, type, 0), .is_derived = true
#define RESETS_TO(value) .resets = true, .reset = (value)
#define PARTS(rows) .parts = (rows), .part_count = RW_COUNT_OF(rows)

#define SECTION rw_ra_aftermath
static const rw_ra_key aftermath_keys[] = {
    {KEY("NewUnitsEnabled", new_units_enabled, INTEGER, 0), RESETS_TO(0)},
    {KEY("MTankDistance", mad_tank_distance, INTEGER, 30)},
    {KEY("QuakeUnitDamage", quake_unit_damage, FIXED, 32768)},
    {KEY("QuakeBuildingDamage", quake_building_damage, FIXED, 16384)},
    {KEY("QuakeInfantryDamage", quake_infantry_damage, INTEGER, 0)},
    {KEY("QuakeDelay", quake_delay, INTEGER, 120), .unit = RW_RA_IN_TICKS},
    {KEY("ChronoTankDuration", chrono_tank_duration, MINUTES, 0)},
    {KEY("CarrierLaunchDelay", carrier_launch_delay, INTEGER, 60), RESETS_TO(120),
     .unit = RW_RA_IN_TICKS},
    {KEY("EngineerDamage", engineer_damage, FIXED, 85)},
    {KEY("EngineerCaptureLevel", engineer_capture_level, FIXED, 64)},
};
#undef SECTION

#define SECTION rw_ra_general
static const rw_ra_key general_keys[] = {
    {KEY("TurboBoost", turbo_boost, FIXED, 384)},
    {KEY("BadgerBombCount", badger_bomb_count, INTEGER, 1)},
    {KEY("CurleyShuffle", curley_shuffle, BOOL, 0)},
    {KEY("FlashLowPower", flash_low_power, BOOL, 1)},
    {KEY("ChronoKillCargo", chrono_kill_cargo, BOOL, 1)},
    {KEY("ChronoDuration", chrono_duration, MINUTES, 768)},
    {KEY("FineDiffControl", fine_diff_control, BOOL, 0)},
    {KEY("WaterCrateChance", water_crate_chance, FIXED, 51)},
    {KEY("SoloCrateMoney", solo_crate_money, INTEGER, 2000)},
    {KEY("ParabombTech", parabomb_tech, INTEGER, 10)},
    {KEY("GPSTechLevel", gps_tech_level, INTEGER, 0)},
    {KEY("UnitCrateType", unit_crate_type, UNIT, RW_RA_NONE)},
    {KEY("OreExplosive", ore_explosive, PARITY, 0)},
    {KEY("GapRegenInterval", gap_regen_interval, MINUTES, 25)},
    {KEY("TeamDelay", team_delay, MINUTES, 153)},
    {KEY("SubmergeDelay", submerge_delay, MINUTES, 0)},
    {KEY("GameSpeedBias", game_speed_bias, FIXED, 256)},
    {KEY("BaseBias", base_bias, FIXED, 256)},
    {KEY("ExpSpread", exp_spread, FIXED, 128)},
    {KEY("FireSupress", fire_suppress, LEPTONS, 256)},
    {KEY("ParaTech", para_tech, INTEGER, 10)},
    {KEY("SpyPlaneTech", spy_plane_tech, INTEGER, 10)},
    {KEY("SilverCrate", silver_crate, CRATE, RW_RA_CRATE_HEAL_BASE)},
    {KEY("WoodCrate", wood_crate, CRATE, RW_RA_CRATE_MONEY)},
    {KEY("WaterCrate", water_crate, CRATE, RW_RA_CRATE_MONEY)},
    {KEY("CrateMinimum", crate_minimum, INTEGER, 1)},
    {KEY("CrateMaximum", crate_maximum, INTEGER, 255)},
    {KEY("PlayerScatter", player_scatter, BOOL, 0)},
    {KEY("PlayerReturnFire", player_return_fire, BOOL, 0)},
    {KEY("PlayerAutoCrush", player_auto_crush, BOOL, 0)},
    {KEY("NamedCivilians", named_civilians, BOOL, 0)},
    {KEY("OreGrows", ore_grows, BOOL, 1)},
    {KEY("OreSpreads", ore_spreads, BOOL, 1)},
    {KEY("MineAware", mine_aware, BOOL, 1)},
    {KEY("TreeTargeting", tree_targeting, BOOL, 0)},
    {KEY("SeparateAircraft", separate_aircraft, BOOL, 0)},
    {KEY("DropZoneRadius", drop_zone_radius, LEPTONS, 1024)},
    {KEY("MessageDelay", message_delay, MINUTES, 153)},
    {KEY("SavourDelay", savour_delay, MINUTES, 7)},
    {KEY("AVMineDamage", av_mine_damage, INTEGER, 1200)},
    {KEY("APMineDamage", ap_mine_damage, INTEGER, 1000)},
    {KEY("BaseDefenseDelay", base_defense_delay, MINUTES, 64)},
    {KEY("SuspendPriority", suspend_priority, INTEGER, 20)},
    {KEY("SuspendDelay", suspend_delay, MINUTES, 512)},
    {KEY("SurvivorRate", survivor_rate, FIXED, 128)},
    {KEY("RadarJamRadius", radar_jam_radius, LEPTONS, 2560)},
    {KEY("ReloadRate", reload_rate, MINUTES, 12)},
    {KEY("IdleActionFrequency", idle_action_frequency, MINUTES, 21)},
    {KEY("BuildupTime", buildup_time, MINUTES, 12)},
    {KEY("OreTruckRate", ore_truck_rate, INTEGER, 2)},
    {KEY("AtomDamage", atom_damage, INTEGER, 1000)},
    {KEY("BailCount", bail_count, INTEGER, 28)},
    {KEY("BallisticScatter", ballistic_scatter, LEPTONS, 256)},
    {KEY("BridgeStrength", bridge_strength, INTEGER, 1000)},
    {KEY("BuildSpeed", build_speed, FIXED, 256), .unit = RW_RA_IN_BUILD_SPEED},
    {KEY("ConditionRed", condition_red, FIXED, 64)},
    {KEY("ConditionYellow", condition_yellow, FIXED, 128)},
    {KEY("CrateRadius", crate_radius, LEPTONS, 640)},
    {KEY("Crush", crush, LEPTONS, 384)},
    {KEY("DamageDelay", damage_delay, MINUTES, 256)},
    {KEY("GapRadius", gap_radius, INTEGER, 10), .unit = RW_RA_IN_CELLS},
    {KEY("GemValue", gem_value, INTEGER, 110)},
    {KEY("GoldValue", gold_value, INTEGER, 35)},
    {KEY("Gravity", gravity, INTEGER, 3)},
    {KEY("GrowthRate", growth_rate, MINUTES, 512)},
    {KEY("HomingScatter", homing_scatter, LEPTONS, 512)},
    {KEY("Incoming", incoming, WEAPON_SPEED, 0), RESETS_TO(0)},
    {KEY("IronCurtain", iron_curtain, MINUTES, 128)},
    {KEY("AllyReveal", ally_reveal, BOOL, 1)},
    {KEY("EnemyHealth", enemy_health, BOOL, 1)},
    {KEY("MCVUndeploy", mcv_undeploy, BOOL, 0)},
    {KEY("MaxDamage", max_damage, INTEGER, 1000)},
    {KEY("MinDamage", min_damage, INTEGER, 1)},
    {KEY("ProneDamage", prone_damage, FIXED, 128)},
    {KEY("QuakeDamage", quake_damage, FIXED, 84)},
    {KEY("QuakeChance", quake_chance, FIXED, 51)},
    {KEY("RefundPercent", refund_percent, FIXED, 128)},
    {KEY("RepairPercent", repair_percent, FIXED, 64)},
    {KEY("RepairStep", repair_step, INTEGER, 5)},
    {KEY("URepairPercent", unit_repair_percent, FIXED, 64)},
    {KEY("URepairStep", unit_repair_step, INTEGER, 5)},
    {KEY("RepairRate", repair_rate, MINUTES, 4)},
    {KEY("ShroudRate", shroud_rate, MINUTES, 1024)},
    {KEY("SpeakDelay", speak_delay, MINUTES, 512)},
    {KEY("Stray", stray, LEPTONS, 512)},
    {KEY("CloseEnough", close_enough, LEPTONS, 640)},
    {KEY("TimerWarning", timer_warning, MINUTES, 512)},
    {KEY("MovieTime", movie_time, MINUTES, 64)},
    {KEY("C4Delay", c4_delay, MINUTES, 7)},
    {KEY("ChronoTechLevel", chrono_tech_level, INTEGER, 1)},
    {KEY("CrateRegen", crate_regen, MINUTES, 2560)},
    {KEY("VortexRange", vortex_range, LEPTONS, 2560)},
    {KEY("VortexSpeed", vortex_speed, VORTEX_SPEED, 10)},
    {KEY("VortexDamage", vortex_damage, INTEGER, 200)},
    {KEY("VortexChance", vortex_chance, FIXED, 51)},
};
#undef SECTION

#define SECTION rw_ra_multiplayer
static const rw_ra_key multiplayer_keys[] = {
    {KEY("Money", money, INTEGER, 3000)},
    {KEY("MaxMoney", max_money, INTEGER, 10000)},
    {KEY("ShadowGrow", shadow_grow, BOOL, 1)},
    {KEY("Bases", bases, BOOL, 1)},
    {KEY("OreGrows", ore_grows, BOOL, 1)},
    {KEY("Crates", crates, BOOL, 1)},
    {KEY("CaptureTheFlag", capture_the_flag, BOOL, 0)},
};
#undef SECTION

#define SECTION rw_ra_recharge
static const rw_ra_key recharge_keys[] = {
    {KEY("Sonar", sonar, MINUTES, 3584)},
    {KEY("Chrono", chrono, MINUTES, 768)},
    {KEY("ParaBomb", para_bomb, MINUTES, 3584)},
    {KEY("Paratrooper", paratrooper, MINUTES, 512)},
    {KEY("SpyPlane", spy_plane, MINUTES, 512)},
    {KEY("IronCurtain", iron_curtain, MINUTES, 3584)},
    {KEY("GPS", gps, MINUTES, 256)},
    {KEY("Nuke", nuke, MINUTES, 3584)},
};
#undef SECTION

#define SECTION rw_ra_maximums
static const rw_ra_key maximums_keys[] = {
    {KEY("Players", players, INTEGER, 8)},
    {KEY("Aircraft", aircraft, INTEGER, 100)},
    {KEY("Anim", anim, INTEGER, 100)},
    {KEY("Building", building, INTEGER, 500)},
    {KEY("Bullet", bullet, INTEGER, 40)},
    {KEY("Factory", factory, INTEGER, 20)},
    {KEY("Infantry", infantry, INTEGER, 500)},
    {KEY("Overlay", overlay, INTEGER, 1)},
    {KEY("Smudge", smudge, INTEGER, 1)},
    {KEY("Team", team, INTEGER, 60)},
    {KEY("TeamType", team_type, INTEGER, 60)},
    {KEY("Template", template_count, INTEGER, 1)},
    {KEY("Terrain", terrain, INTEGER, 500)},
    {KEY("Trigger", trigger, INTEGER, 60)},
    {KEY("Unit", unit, INTEGER, 500)},
    {KEY("Vessel", vessel, INTEGER, 100)},
    {KEY("Projectile", projectile, INTEGER, 20)},
    {KEY("Weapon", weapon, INTEGER, 20)},
    {KEY("Warhead", warhead, INTEGER, 20)},
    {KEY("TrigType", trig_type, INTEGER, 80)},
};
#undef SECTION

#define SECTION rw_ra_ai
static const rw_ra_key ai_keys[] = {
    {KEY("AttackInterval", attack_interval, MINUTES, 768)},
    {KEY("AttackDelay", attack_delay, MINUTES, 1280)},
    {KEY("PatrolScan", patrol_scan, MINUTES, 4)},
    {KEY("CreditReserve", credit_reserve, INTEGER, 1000)},
    {KEY("PathDelay", path_delay, MINUTES, 4)},
    {KEY("OreNearScan", ore_near_scan, LEPTONS, 1536)},
    {KEY("OreFarScan", ore_far_scan, LEPTONS, 8192)},
    {KEY("AutocreateTime", autocreate_time, MINUTES, 1280)},
    {KEY("InfantryReserve", infantry_reserve, INTEGER, 2000)},
    {KEY("InfantryBaseMult", infantry_base_mult, INTEGER, 2)},
    {KEY("PowerSurplus", power_surplus, INTEGER, 50)},
    {KEY("BaseSizeAdd", base_size_add, INTEGER, 3)},
    {KEY("RefineryRatio", refinery_ratio, FIXED, 40)},
    {KEY("RefineryLimit", refinery_limit, INTEGER, 4)},
    {KEY("BarracksRatio", barracks_ratio, FIXED, 40)},
    {KEY("BarracksLimit", barracks_limit, INTEGER, 2)},
    {KEY("WarRatio", war_ratio, FIXED, 25)},
    {KEY("WarLimit", war_limit, INTEGER, 2)},
    {KEY("DefenseRatio", defense_ratio, FIXED, 128)},
    {KEY("DefenseLimit", defense_limit, INTEGER, 40)},
    {KEY("AARatio", aa_ratio, FIXED, 35)},
    {KEY("AALimit", aa_limit, INTEGER, 10)},
    {KEY("TeslaRatio", tesla_ratio, FIXED, 40)},
    {KEY("TeslaLimit", tesla_limit, INTEGER, 10)},
    {KEY("HelipadRatio", helipad_ratio, FIXED, 30)},
    {KEY("HelipadLimit", helipad_limit, INTEGER, 5)},
    {KEY("AirstripRatio", airstrip_ratio, FIXED, 30)},
    {KEY("AirstripLimit", airstrip_limit, INTEGER, 5)},
    {KEY("CompEasyBonus", comp_easy_bonus, BOOL, 1)},
    {KEY("Paranoid", paranoid, BOOL, 1)},
    {KEY("PowerEmergency", power_emergency, FIXED, 192)},
};
#undef SECTION

#define SECTION rw_ra_iq
static const rw_ra_key iq_keys[] = {
    {KEY("MaxIQLevels", max_iq_levels, INTEGER, 5)},
    {KEY("SuperWeapons", super_weapons, INTEGER, 4)},
    {KEY("Production", production, INTEGER, 5)},
    {KEY("GuardArea", guard_area, INTEGER, 4)},
    {KEY("RepairSell", repair_sell, INTEGER, 3)},
    {KEY("AutoCrush", auto_crush, INTEGER, 2)},
    {KEY("Scatter", scatter, INTEGER, 3)},
    {KEY("ContentScan", content_scan, INTEGER, 4)},
    {KEY("Aircraft", aircraft, INTEGER, 4)},
    {KEY("Harvester", harvester, INTEGER, 3)},
    {KEY("SellBack", sell_back, INTEGER, 2)},
};
#undef SECTION

#define SECTION rw_ra_powerup
static const rw_ra_key powerup_parts[] = {
    {KEY("shares", shares, DECIMAL, 0), RESETS_TO(0)},
    {KEY("anim", anim, ANIM, RW_RA_NONE), RESETS_TO(RW_RA_NONE)},
    {KEY("data", data, CRATE_DATA, 0)},
};
#undef SECTION

#define POWERUP(index, text, shares)                                                        \
    .name = (text), .offset = (index) * sizeof(rw_ra_powerup), .getter = RW_RA_GET_POWERUP, \
    .initial = (shares), RESETS_TO(0), PARTS(powerup_parts)

static const rw_ra_key powerup_keys[RW_RA_CRATE_COUNT] = {
    {POWERUP(0, "Money", 50)},
    {POWERUP(1, "Unit", 20)},
    {POWERUP(2, "ParaBomb", 3)},
    {POWERUP(3, "HealBase", 1)},
    {POWERUP(4, "Cloak", 3)},
    {POWERUP(5, "Explosion", 5)},
    {POWERUP(6, "Napalm", 5)},
    {POWERUP(7, "Squad", 20)},
    {POWERUP(8, "Darkness", 1)},
    {POWERUP(9, "Reveal", 1)},
    {POWERUP(10, "Sonar", 3)},
    {POWERUP(11, "Armor", 10)},
    {POWERUP(12, "Speed", 10)},
    {POWERUP(13, "Firepower", 10)},
    {POWERUP(14, "ICBM", 1)},
    {POWERUP(15, "TimeQuake", 1)},
    {POWERUP(16, "Invulnerability", 3)},
    {POWERUP(17, "ChronalVortex", 5)},
};

const rw_ra_registry rw_ra_crates = RW_RA_REGISTRY("crate", powerup_keys);

#define SECTION rw_ra_theme
static const rw_ra_key theme_parts[] = {
    {KEY("normal", normal, BOOL, 0)},
    {KEY("scenario", scenario, DECIMAL, 0)},
    {KEY("owners", owners, OWNERS, 0)},
};
#undef SECTION

#define SPAIN 1
#define THEME(index, text, owners)                                                      \
    .name = (text), .offset = (index) * sizeof(rw_ra_theme), .getter = RW_RA_GET_THEME, \
    .initial = (owners), PARTS(theme_parts)

static const rw_ra_key theme_keys[RW_RA_THEME_COUNT] = {
    {THEME(0, "BIGF226M", RW_RA_ALLIES)},
    {THEME(1, "CRUS226M", RW_RA_SOVIETS)},
    {THEME(2, "FAC1226M", RW_RA_ALLIES)},
    {THEME(3, "FAC2226M", RW_RA_SOVIETS)},
    {THEME(4, "HELL226M", RW_RA_ALLIES)},
    {THEME(5, "RUN1226M", RW_RA_SOVIETS)},
    {THEME(6, "SMSH226M", RW_RA_ALLIES)},
    {THEME(7, "TREN226M", RW_RA_SOVIETS)},
    {THEME(8, "WORK226M", RW_RA_ALLIES)},
    {THEME(9, "AWAIT", RW_RA_ALLIES)},
    {THEME(10, "DENSE_R", RW_RA_ALLIES)},
    {THEME(11, "FOGGER1A", RW_RA_ALLIES)},
    {THEME(12, "MUD1A", RW_RA_ALLIES)},
    {THEME(13, "RADIO2", RW_RA_ALLIES)},
    {THEME(14, "ROLLOUT", RW_RA_ALLIES)},
    {THEME(15, "SNAKE", RW_RA_ALLIES)},
    {THEME(16, "TERMINAT", RW_RA_ALLIES)},
    {THEME(17, "TWIN", RW_RA_ALLIES)},
    {THEME(18, "VECTOR1A", RW_RA_ALLIES)},
    {THEME(19, "MAP", 0)},
    {THEME(20, "SCORE", 0)},
    {THEME(21, "INTRO", 0)},
    {THEME(22, "CREDITS", 0)},
    {THEME(23, "2ND_HAND", RW_RA_ALLIES)},
    {THEME(24, "ARAZOID", RW_RA_SOVIETS | SPAIN)},
    {THEME(25, "BACKSTAB", RW_RA_ALLIES)},
    {THEME(26, "CHAOS2", RW_RA_SOVIETS | SPAIN)},
    {THEME(27, "SHUT_IT", RW_RA_ALLIES)},
    {THEME(28, "TWINMIX1", RW_RA_SOVIETS | SPAIN)},
    {THEME(29, "UNDER3", RW_RA_ALLIES)},
    {THEME(30, "VR2", RW_RA_SOVIETS | SPAIN)},
    {THEME(31, "BOG", RW_RA_ALLIES)},
    {THEME(32, "FLOAT_V2", RW_RA_SOVIETS | SPAIN)},
    {THEME(33, "GLOOM", RW_RA_ALLIES)},
    {THEME(34, "GRNDWIRE", RW_RA_SOVIETS | SPAIN)},
    {THEME(35, "RPT", RW_RA_ALLIES)},
    {THEME(36, "SEARCH", RW_RA_SOVIETS | SPAIN)},
    {THEME(37, "TRACTION", RW_RA_ALLIES)},
    {THEME(38, "WASTELND", RW_RA_SOVIETS | SPAIN)},
};

#define ARMOR(index, text)                                                              \
    .name = (text), .offset = (index) * sizeof(rw_ra_fixed), .getter = RW_RA_GET_FIXED, \
    .initial = 256, RESETS_TO(256)

static const rw_ra_key verses_parts[RW_RA_ARMOR_COUNT] = {
    {ARMOR(0, "none")},  {ARMOR(1, "wood")},     {ARMOR(2, "light")},
    {ARMOR(3, "heavy")}, {ARMOR(4, "concrete")},
};

const rw_ra_registry rw_ra_armors = RW_RA_REGISTRY("armor", verses_parts);

#define SECTION rw_ra_land
static const rw_ra_key land_keys[] = {
    {KEY("Foot", foot, CAPPED, 0), RESETS_TO(255)},
    {KEY("Track", track, CAPPED, 0), RESETS_TO(255)},
    {KEY("Wheel", wheel, CAPPED, 0), RESETS_TO(255)},
    {KEY("Float", floating, CAPPED, 0), RESETS_TO(255)},
    {KEY("Buildable", buildable, BOOL, 0), RESETS_TO(0)},
    {DERIVED("@Winged", winged, FIXED)},
};
#undef SECTION

#define SECTION rw_ra_warhead
static const rw_ra_key warhead_keys[] = {
    {KEY("Spread", spread, INTEGER, 1), .unit = RW_RA_IN_SPREAD},
    {KEY("Wall", wall, BOOL, 0)},
    {KEY("Wood", wood, BOOL, 0)},
    {KEY("Ore", ore, BOOL, 0)},
    {KEY("Explosion", explosion, INTEGER, 0), .unit = RW_RA_IN_IMPACT},
    {KEY("InfDeath", inf_death, INTEGER, 0), .unit = RW_RA_IN_DEATH},
    {KEY("Verses", verses, VERSES, 256), RESETS_TO(256), PARTS(verses_parts)},
    {DERIVED("@IsOrganic", is_organic, BOOL)},
};
#undef SECTION

#define SECTION rw_ra_bullet
static const rw_ra_key bullet_keys[] = {
    {KEY("Arm", arm, INTEGER, 0), .unit = RW_RA_IN_TICKS},
    {KEY("ROT", rot, BYTE, 0), .unit = RW_RA_IN_TURN},
    {KEY("Frames", frames, INTEGER, 0)},
    {KEY("High", high, BOOL, 0)},
    {KEY("Shadow", shadow, BOOL, 1)},
    {KEY("Arcing", arcing, BOOL, 0)},
    {KEY("Dropping", dropping, BOOL, 0)},
    {KEY("Inviso", inviso, BOOL, 0)},
    {KEY("Proximity", proximity, BOOL, 0)},
    {KEY("Animates", animates, BOOL, 0)},
    {KEY("Ranged", ranged, BOOL, 0)},
    {KEY("Inaccuate", inaccurate, BOOL, 0)},
    {KEY("AA", anti_air, BOOL, 0)},
    {KEY("AG", anti_ground, BOOL, 1)},
    {KEY("ASW", anti_submarine, BOOL, 0)},
    {KEY("Degenerates", degenerates, BOOL, 0)},
    {KEY("UnderWater", under_water, BOOL, 0)},
    {KEY("Parachuted", parachuted, BOOL, 0)},
    {KEY("Rotates", rotates, BOOL, 0)},
    {KEY("Translucent", translucent, BOOL, 0)},
    {KEY("Gigundo", gigundo, BOOL, 0)},
    {KEY("Image", image, IMAGE, 0), RESETS_TO(RW_RA_TEXT_NONE)},
};
#undef SECTION

#define SECTION rw_ra_weapon
static const rw_ra_key weapon_keys[] = {
    {KEY("Supress", suppress, BOOL, 0)},
    {KEY("Burst", burst, INTEGER, 1)},
    {KEY("Damage", damage, INTEGER, 0)},
    {KEY("Speed", speed, WEAPON_SPEED, 0)},
    {KEY("ROF", rof, INTEGER, 0), .unit = RW_RA_IN_TICKS},
    {KEY("Range", range, LEPTONS, 0)},
    {KEY("Report", report, SOUND, RW_RA_NONE)},
    {KEY("Anim", anim, ANIM, RW_RA_NONE)},
    {KEY("Camera", camera, BOOL, 0)},
    {KEY("Charges", charges, BOOL, 0)},
    {KEY("TurboBoost", turbo_boost, BOOL, 0)},
    {KEY("Warhead", warhead, WARHEAD, RW_RA_NONE)},
    {KEY("Projectile", projectile, BULLET, RW_RA_NONE)},
};
#undef SECTION

#define SECTION rw_ra_techno
static const rw_ra_key techno_keys[] = {
    {KEY("Name", name, NAME, 0)},
    {KEY("DoubleOwned", double_owned, BOOL, 0)},
    {KEY("GuardRange", guard_range, LEPTONS, 0)},
    {KEY("Explodes", explodes, BOOL, 0)},
    {KEY("Primary", primary, WEAPON, RW_RA_NONE)},
    {KEY("Secondary", secondary, WEAPON, RW_RA_NONE)},
    {KEY("Cloakable", cloakable, BOOL, 0)},
    {KEY("Crushable", crushable, BOOL, 0)},
    {KEY("Sensors", sensors, BOOL, 0)},
    {KEY("Armor", armor, ARMOR, 0)},
    {KEY("Prerequisite", prerequisite, BUILDINGS, 0)},
    {KEY("Strength", strength, WORD, 0)},
    {KEY("Sight", sight, INTEGER, 0), .unit = RW_RA_IN_CELLS},
    {KEY("TechLevel", tech_level, INTEGER, -1), .unit = RW_RA_IN_TECH_LEVEL},
    {KEY("Speed", speed, TECHNO_SPEED, 0)},
    {KEY("Cost", cost, INTEGER, 0)},
    {KEY("Ammo", ammo, INTEGER, -1), .unit = RW_RA_IN_ROUNDS},
    {KEY("Points", points, INTEGER, 0)},
    {KEY("Owner", owner, OWNERS, 0)},
    {KEY("Crewed", crewed, BOOL, 0)},
    {KEY("Repairable", repairable, BOOL, 1)},
    {KEY("Invisible", invisible, BOOL, 0)},
    {KEY("SelfHealing", self_healing, BOOL, 0)},
    {KEY("ROT", rot, INTEGER, 0), .unit = RW_RA_IN_TURN},
    {KEY("Passengers", passengers, INTEGER, 0)},
    {KEY("Image", image, IMAGE, 0), RESETS_TO(RW_RA_TEXT_UNSET)},
    {DERIVED("@IsLeader", is_leader, BOOL)},
    {DERIVED("@MZone", zone, INTEGER), .unit = RW_RA_IN_ZONE},
    {DERIVED("@TwoShooter", is_two_shooter, BOOL)},
    {DERIVED("@RawCost", raw_cost, INTEGER)},
    {DERIVED("@CostOf", cost_of, INTEGER)},
    {DERIVED("@TimeToBuild", time_to_build, INTEGER), .unit = RW_RA_IN_TICKS},
};

static const rw_ra_key unit_keys[] = {
    {KEY("NoMovingFire", no_moving_fire, BOOL, 0)},
    {KEY("Tracked", tracked, BOOL, 0)},
};

static const rw_ra_key infantry_keys[] = {
    {KEY("Fraidycat", fraidycat, BOOL, 0)},
    {KEY("Infiltrate", infiltrate, BOOL, 0)},
    {KEY("C4", c4, BOOL, 0)},
    {KEY("IsCanine", is_canine, BOOL, 0)},
};

static const rw_ra_key building_keys[] = {
    {KEY("WaterBound", water_bound, BOOL, 0)},
    {KEY("Storage", storage, INTEGER, 0)},
    {KEY("Adjacent", adjacent, INTEGER, 1), .unit = RW_RA_IN_CELLS},
    {KEY("Capturable", capturable, BOOL, 0)},
    {KEY("Powered", powered, BOOL, 0)},
    {KEY("Bib", bib, BOOL, 0)},
    {KEY("Unsellable", unsellable, BOOL, 0)},
    {KEY("BaseNormal", base_normal, BOOL, 1)},
    {KEY("Power", power, POWER, 0)},
    {DERIVED("@Drain", drain, INTEGER)},
};
#undef SECTION

#define SECTION rw_ra_country
static const rw_ra_key country_keys[] = {
    {KEY("Firepower", firepower, FIXED, 256)},
    {KEY("Groundspeed", ground_speed, FIXED, 256)},
    {KEY("Airspeed", air_speed, FIXED, 256)},
    {KEY("Armor", armor, FIXED, 256), .unit = RW_RA_IN_DAMAGE_TAKEN},
    {KEY("ROF", rof, FIXED, 256), .unit = RW_RA_IN_DELAY},
    {KEY("Cost", cost, FIXED, 256)},
    {KEY("BuildTime", build_time, FIXED, 256)},
};
#undef SECTION

#define SECTION rw_ra_mission
static const rw_ra_key mission_keys[] = {
    {KEY("NoThreat", no_threat, BOOL, 0)},
    {KEY("Zombie", zombie, BOOL, 0)},
    {KEY("Recruitable", recruitable, BOOL, 1)},
    {KEY("Paralyzed", paralyzed, BOOL, 0)},
    {KEY("Retaliate", retaliate, BOOL, 1)},
    {KEY("Scatter", scatter, BOOL, 1)},
    {KEY("Rate", rate, MINUTES, 4)},
    {KEY("AARate", aa_rate, AIR_RATE, 4), RESETS_TO(0)},
};
#undef SECTION

#define SECTION rw_ra_difficulty
static const rw_ra_key difficulty_keys[] = {
    {KEY("FirePower", firepower, FIXED, 0), RESETS_TO(256)},
    {KEY("Groundspeed", ground_speed, FIXED, 0), RESETS_TO(256)},
    {KEY("Airspeed", air_speed, FIXED, 0), RESETS_TO(256)},
    {KEY("Armor", armor, FIXED, 0), RESETS_TO(256), .unit = RW_RA_IN_DAMAGE_TAKEN},
    {KEY("ROF", rof, FIXED, 0), RESETS_TO(256), .unit = RW_RA_IN_DELAY},
    {KEY("Cost", cost, FIXED, 0), RESETS_TO(256)},
    {KEY("RepairDelay", repair_delay, MINUTES, 0), RESETS_TO(5)},
    {KEY("BuildDelay", build_delay, MINUTES, 0), RESETS_TO(7)},
    {KEY("BuildSlowdown", build_slowdown, BOOL, 0), RESETS_TO(0)},
    {KEY("BuildTime", build_time, FIXED, 0), RESETS_TO(256)},
    {KEY("DestroyWalls", destroy_walls, BOOL, 0), RESETS_TO(1)},
    {KEY("ContentScan", content_scan, BOOL, 0), RESETS_TO(0)},
};
#undef SECTION

#define KEYS(rows) .keys = (rows), .key_count = RW_COUNT_OF(rows)
#define GLOBAL(text, member, rows) \
    .kind = RW_RA_GLOBAL, .section = (text), .offset = offsetof(rw_ra_table, member), KEYS(rows)
#define MANY(which, names, array, first, type)   \
    .kind = RW_RA_##which, .registry = &(names), \
    .offset = offsetof(rw_ra_table, array) + (first) * sizeof(type), .stride = sizeof(type)
#define TECHNO(which, names)                                        \
    MANY(which, names, technos, RW_RA_FIRST_##which, rw_ra_techno), \
        .shared_keys = techno_keys, .shared_key_count = RW_COUNT_OF(techno_keys)

const rw_ra_group rw_ra_groups[RW_RA_GROUP_COUNT] = {
    {GLOBAL("Aftermath", aftermath, aftermath_keys)},
    {GLOBAL("General", general, general_keys)},
    {GLOBAL("MultiplayerDefaults", multiplayer, multiplayer_keys), .only_at_start = true},
    {GLOBAL("Recharge", recharge, recharge_keys)},
    {GLOBAL("Maximums", maximums, maximums_keys), .only_at_start = true},
    {GLOBAL("AI", ai, ai_keys)},
    {GLOBAL("Powerups", powerups, powerup_keys)},
    {GLOBAL("ThemeControl", themes, theme_keys)},
    {GLOBAL("IQ", iq, iq_keys)},
    {MANY(LAND, rw_ra_lands, lands, 0, rw_ra_land), KEYS(land_keys)},
    {MANY(WARHEAD, rw_ra_warheads, warheads, 0, rw_ra_warhead), KEYS(warhead_keys)},
    {MANY(BULLET, rw_ra_bullets, bullets, 0, rw_ra_bullet), KEYS(bullet_keys)},
    {MANY(WEAPON, rw_ra_weapons, weapons, 0, rw_ra_weapon), KEYS(weapon_keys)},
    {TECHNO(UNIT, rw_ra_units), KEYS(unit_keys)},
    {TECHNO(INFANTRY, rw_ra_infantry), KEYS(infantry_keys)},
    {TECHNO(VESSEL, rw_ra_vessels)},
    {TECHNO(AIRCRAFT, rw_ra_aircraft)},
    {TECHNO(BUILDING, rw_ra_buildings), KEYS(building_keys)},
    {MANY(HOUSE, rw_ra_houses, countries, 0, rw_ra_country), KEYS(country_keys)},
    {MANY(MISSION, rw_ra_missions, missions, 0, rw_ra_mission), KEYS(mission_keys)},
    {MANY(DIFFICULTY, rw_ra_difficulties, difficulties, 0, rw_ra_difficulty),
     KEYS(difficulty_keys)},
};
