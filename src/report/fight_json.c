/* The result of a fight, for programs. */
#include "report/json.h"
#include "report/words.h"

static void add_side(rw_json_builder *json, rw_json *object, const rw_fight_side *side)
{
    if (side->policy)
        rw_json_add_text(json, object, "policy", side->policy);
    rw_json_add_interval(json, object, "win_rate", side->win_rate);
    rw_json *army = rw_json_add_object(json, object, "army");
    rw_json *survivors = rw_json_add_object(json, object, "survivors");
    for (size_t i = 0; i < side->squad_count; i++) {
        const rw_fight_squad *squad = &side->squads[i];
        if (squad->count > 0)
            rw_json_add_count(json, army, squad->unit, squad->count);
        rw_json_add_number(json, survivors, squad->unit, squad->mean_survivors);
    }

    rw_json_add_names(json, object, "handicaps", side->handicaps, side->handicap_count);
    rw_json_add_names(json, object, "upgrades", side->upgrades, side->upgrade_count);
    rw_json *cost = rw_json_add_object(json, object, "cost");
    for (size_t i = 0; i < side->cost_count; i++)
        rw_json_add_number(json, cost, side->costs[i].resource, side->costs[i].amount);

    rw_json *sources = rw_json_add_array(json, object, "damage");
    for (size_t i = 0; i < side->source_count; i++) {
        const rw_fight_source *source = &side->sources[i];
        rw_json *item = rw_json_add_object(json, sources, NULL);
        rw_json_add_text(json, item, "unit", source->unit);
        rw_json_add_text(json, item, "weapon", source->weapon);
        rw_json_add_number(json, item, "damage", source->mean_damage);
        rw_json_add_number(json, item, "friendly_damage", source->mean_friendly_damage);
        rw_json_add_number(json, item, "kills", source->mean_kills);
    }
}

static void add_duration(rw_json_builder *json, rw_json *parent, const char *key,
                         const rw_fight_result *result, double speed)
{
    rw_json *object = rw_json_add_object(json, parent, key);
    rw_json_add_number(json, object, "mean", result->mean_seconds / speed);
    rw_json_add_number(json, object, "shortest", result->shortest_seconds / speed);
    rw_json_add_number(json, object, "longest", result->longest_seconds / speed);
}

rw_status rw_json_report_fight(const rw_fight_result *result, const rw_output *output)
{
    rw_json_builder builder = {0};
    rw_json_builder *json = &builder;
    rw_json *root = rw_json_add_object(json, NULL, NULL);
    rw_json_add_count(json, root, "runs", result->runs);
    rw_json_add_count(json, root, "seed", result->seed);
    if (result->scenario)
        rw_json_add_text(json, root, "scenario", result->scenario);
    rw_json *wins = rw_json_add_array(json, root, "wins");
    rw_json_add_count(json, root, "draws", result->draws);
    rw_json_add_hash(json, root, "hash", result->hash);
    rw_json_add_skipped(json, root, result->skipped, result->skip_count);

    rw_json *sides = rw_json_add_array(json, root, "sides");
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        rw_json_add_count(json, wins, NULL, result->sides[side].wins);
        add_side(json, rw_json_add_object(json, sides, NULL), &result->sides[side]);
    }
    rw_json_add_interval(json, root, "draw_rate", result->draw_rate);
    rw_json *endings = rw_json_add_object(json, root, "endings");
    for (int ending = RW_ENDING_DESTRUCTION; ending < RW_ENDING_COUNT; ending++)
        rw_json_add_count(json, endings, rw_ending_name((rw_ending)ending),
                          result->endings[ending]);
    rw_json *duration = rw_json_add_object(json, root, "duration");
    add_duration(json, duration, "game_seconds", result, 1);
    add_duration(json, duration, "real_seconds", result, result->game_speed);

    rw_json_add_names(json, root, "layers", result->layers, result->layer_count);
    rw_json *events = result->is_traced ? rw_json_add_array(json, root, "events") : NULL;
    for (size_t i = 0; i < result->event_count; i++)
        rw_json_add_event(json, rw_json_add_object(json, events, NULL), &result->events[i]);
    return rw_json_print(json, output);
}
