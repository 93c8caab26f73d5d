/* What the game keeps of each sort of section, in its internal units. Every member is 32 bits. */
#ifndef RW_FORMATS_REDALERT_SECTIONS_H
#define RW_FORMATS_REDALERT_SECTIONS_H

#include "formats/redalert/arithmetic.h"
#include "formats/redalert/registry.h"

typedef int32_t rw_ra_flag;    /* 0 or 1. */
typedef int32_t rw_ra_leptons; /* 256 to a cell. */
typedef int32_t rw_ra_speed;   /* From 0 to 255. */
typedef int32_t rw_ra_index;   /* In a registry, or RW_RA_NONE. */
typedef int32_t rw_ra_mask;    /* A bit for each house or building. */
typedef int32_t rw_ra_text;    /* See rw_ra_table_text. */

typedef struct rw_ra_aftermath {
    int32_t new_units_enabled, mad_tank_distance, quake_infantry_damage, quake_delay,
        carrier_launch_delay;
    rw_ra_fixed quake_unit_damage, quake_building_damage, engineer_damage, engineer_capture_level;
    /* Minutes. */
    rw_ra_fixed chrono_tank_duration;
} rw_ra_aftermath;

typedef struct rw_ra_general {
    int32_t badger_bomb_count, solo_crate_money, parabomb_tech, gps_tech_level, para_tech,
        spy_plane_tech, crate_minimum, crate_maximum, av_mine_damage, ap_mine_damage,
        suspend_priority, ore_truck_rate, atom_damage, bail_count, bridge_strength, gap_radius,
        gem_value, gold_value, gravity, max_damage, min_damage, repair_step, unit_repair_step,
        chrono_tech_level, vortex_damage;
    rw_ra_fixed turbo_boost, water_crate_chance, game_speed_bias, base_bias, exp_spread,
        survivor_rate, build_speed, condition_red, condition_yellow, prone_damage, quake_damage,
        quake_chance, refund_percent, repair_percent, unit_repair_percent, vortex_chance;
    /* Minutes. */
    rw_ra_fixed chrono_duration, gap_regen_interval, team_delay, submerge_delay, message_delay,
        savour_delay, base_defense_delay, suspend_delay, reload_rate, idle_action_frequency,
        buildup_time, damage_delay, growth_rate, iron_curtain, repair_rate, shroud_rate,
        speak_delay, timer_warning, movie_time, c4_delay, crate_regen;
    rw_ra_flag curley_shuffle, flash_low_power, chrono_kill_cargo, fine_diff_control, ore_explosive,
        player_scatter, player_return_fire, player_auto_crush, named_civilians, ore_grows,
        ore_spreads, mine_aware, tree_targeting, separate_aircraft, ally_reveal, enemy_health,
        mcv_undeploy;
    rw_ra_index unit_crate_type, silver_crate, wood_crate, water_crate;
    rw_ra_leptons fire_suppress, drop_zone_radius, radar_jam_radius, ballistic_scatter,
        crate_radius, crush, homing_scatter, stray, close_enough, vortex_range;
    rw_ra_speed incoming, vortex_speed;
} rw_ra_general;

typedef struct rw_ra_multiplayer {
    int32_t money, max_money;
    rw_ra_flag shadow_grow, bases, ore_grows, crates, capture_the_flag;
} rw_ra_multiplayer;

typedef struct rw_ra_recharge {
    /* Minutes. */
    rw_ra_fixed sonar, chrono, para_bomb, paratrooper, spy_plane, iron_curtain, gps, nuke;
} rw_ra_recharge;

typedef struct rw_ra_maximums {
    int32_t players, aircraft, anim, building, bullet, factory, infantry, overlay, smudge, team,
        team_type, template_count, terrain, trigger, unit, vessel, projectile, weapon, warhead,
        trig_type;
} rw_ra_maximums;

typedef struct rw_ra_ai {
    int32_t credit_reserve, infantry_reserve, infantry_base_mult, power_surplus, base_size_add,
        refinery_limit, barracks_limit, war_limit, defense_limit, aa_limit, tesla_limit,
        helipad_limit, airstrip_limit;
    rw_ra_fixed refinery_ratio, barracks_ratio, war_ratio, defense_ratio, aa_ratio, tesla_ratio,
        helipad_ratio, airstrip_ratio, power_emergency;
    /* Minutes. */
    rw_ra_fixed attack_interval, attack_delay, patrol_scan, path_delay, autocreate_time;
    rw_ra_flag comp_easy_bonus, paranoid;
    rw_ra_leptons ore_near_scan, ore_far_scan;
} rw_ra_ai;

typedef struct rw_ra_iq {
    int32_t max_iq_levels, super_weapons, production, guard_area, repair_sell, auto_crush, scatter,
        content_scan, aircraft, harvester, sell_back;
} rw_ra_iq;

typedef struct rw_ra_powerup {
    int32_t shares;
    rw_ra_index anim;
    int32_t data; /* Fixed or whole, as it was written. */
} rw_ra_powerup;

typedef struct rw_ra_theme {
    rw_ra_flag normal;
    int32_t scenario;
    rw_ra_mask owners;
} rw_ra_theme;

typedef struct rw_ra_land {
    rw_ra_fixed foot, track, wheel, floating;
    rw_ra_flag buildable;
    rw_ra_fixed winged;
} rw_ra_land;

typedef struct rw_ra_warhead {
    int32_t spread, explosion, inf_death;
    rw_ra_fixed verses[RW_RA_ARMOR_COUNT];
    rw_ra_flag wall, wood, ore;
    rw_ra_flag is_organic;
} rw_ra_warhead;

typedef struct rw_ra_bullet {
    int32_t arm, rot, frames;
    rw_ra_flag high, shadow, arcing, dropping, inviso, proximity, animates, ranged, inaccurate,
        anti_air, anti_ground, anti_submarine, degenerates, under_water, parachuted, rotates,
        translucent, gigundo;
    rw_ra_text image;
} rw_ra_bullet;

typedef struct rw_ra_weapon {
    int32_t burst, damage, rof;
    rw_ra_flag suppress, camera, charges, turbo_boost;
    rw_ra_index report, anim, warhead, projectile;
    rw_ra_leptons range;
    rw_ra_speed speed;
} rw_ra_weapon;

typedef enum rw_ra_zone {
    RW_RA_ZONE_NORMAL,
    RW_RA_ZONE_CRUSHER,
    RW_RA_ZONE_DESTROYER,
    RW_RA_ZONE_WATER,
} rw_ra_zone;

/* A type of unit, infantry, vessel, aircraft or building. */
typedef struct rw_ra_techno {
    int32_t strength, sight, tech_level, cost, ammo, points, rot, passengers;
    rw_ra_flag double_owned, explodes, cloakable, crushable, sensors, crewed, repairable, invisible,
        self_healing;
    rw_ra_index primary, secondary, armor;
    rw_ra_leptons guard_range;
    rw_ra_mask prerequisite, owner;
    rw_ra_speed speed;
    rw_ra_text name, image;

    /* Derived. */
    rw_ra_flag is_leader, is_two_shooter;
    int32_t zone, raw_cost, cost_of, time_to_build;

    /* Units only. */
    rw_ra_flag no_moving_fire, tracked;

    /* Infantry only. */
    rw_ra_flag fraidycat, infiltrate, c4, is_canine;

    /* Buildings only. */
    int32_t storage, adjacent, power;
    rw_ra_flag water_bound, capturable, powered, bib, unsellable, base_normal;
    int32_t drain;
} rw_ra_techno;

/* Multipliers. `armor` scales damage taken and `rof` the delay, so above 1 they are penalties. */
typedef struct rw_ra_country {
    rw_ra_fixed firepower, ground_speed, air_speed, armor, rof, cost, build_time;
} rw_ra_country;

typedef struct rw_ra_mission {
    /* Minutes. */
    rw_ra_fixed rate, aa_rate;
    rw_ra_flag no_threat, zombie, recruitable, paralyzed, retaliate, scatter;
} rw_ra_mission;

typedef struct rw_ra_difficulty {
    rw_ra_fixed firepower, ground_speed, air_speed, armor, rof, cost, build_time;
    /* Minutes. */
    rw_ra_fixed repair_delay, build_delay;
    rw_ra_flag build_slowdown, destroy_walls, content_scan;
} rw_ra_difficulty;

#endif
