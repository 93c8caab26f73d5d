#include "report/json.h"

#include "report/values.h"
#include "report/words.h"

#include <inttypes.h>
#include <stdio.h>

rw_status rw_json_print(rw_json_builder *json, const rw_output *output)
{
    rw_page page = rw_page_open(output);
    const char *text = rw_json_finish(json, &page.arena);
    if (text) {
        rw_page_write(&page, RW_INK_NORMAL, text);
        rw_page_write(&page, RW_INK_NORMAL, "\n");
    }
    rw_page_close(&page);
    return text ? RW_OK : RW_ERROR_MEMORY;
}

void rw_json_add_skipped(rw_json_builder *json, rw_json *parent, const rw_skip *skipped,
                         size_t count)
{
    rw_json *object = rw_json_add_object(json, parent, "skipped");
    for (size_t i = 0; i < count; i++)
        rw_json_add_count(json, object, skipped[i].name, skipped[i].count);
}

void rw_json_add_diagnostics(rw_json_builder *json, rw_json *parent,
                             const rw_diagnostics *diagnostics)
{
    rw_json *list = rw_json_add_array(json, parent, "diagnostics");
    size_t count;
    const rw_diagnostic *items = rw_diagnostics_items(diagnostics, &count);
    for (size_t i = 0; i < count; i++) {
        rw_json *object = rw_json_add_object(json, list, NULL);
        rw_json_add_text(json, object, "severity", rw_severity_name(items[i].severity));
        rw_json_add_text(json, object, "code", items[i].code);
        rw_json_add_text(json, object, "file", items[i].file);
        rw_json_add_count(json, object, "line", items[i].line);
        rw_json_add_count(json, object, "column", items[i].column);
        rw_json_add_text(json, object, "message", items[i].message);
        rw_json_add_text(json, object, "hint", items[i].hint);
    }
}

rw_status rw_json_report_diagnostics(const rw_diagnostics *diagnostics, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json_add_diagnostics(&json, rw_json_add_object(&json, NULL, NULL), diagnostics);
    return rw_json_print(&json, output);
}

void rw_json_add_hash(rw_json_builder *json, rw_json *parent, const char *key, uint64_t hash)
{
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    rw_json_add_text(json, parent, key, digits);
}

void rw_json_add_interval(rw_json_builder *json, rw_json *parent, const char *key,
                          rw_interval interval)
{
    rw_json *object = rw_json_add_object(json, parent, key);
    rw_json_add_number(json, object, "estimate", interval.estimate);
    rw_json_add_number(json, object, "low", interval.low);
    rw_json_add_number(json, object, "high", interval.high);
}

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

static void add_party(rw_json_builder *json, rw_json *parent, const char *key,
                      const rw_party *party)
{
    if (!party->name) {
        rw_json_add_null(json, parent, key);
        return;
    }
    rw_json *object = rw_json_add_object(json, parent, key);
    rw_json_add_text(json, object, "unit", party->name);
    rw_json_add_count(json, object, "side", party->side);
    rw_json_add_count(json, object, "number", party->number);
}

static void add_chain(rw_json_builder *json, rw_json *array, const rw_cause *last)
{
    const rw_cause *chain[RW_CHAIN_LIMIT];
    size_t count = rw_cause_chain(last, chain);
    for (size_t i = 0; i < count; i++)
        rw_json_add_text(json, array, NULL, chain[i] ? chain[i]->name : "...");
}

void rw_json_add_event(rw_json_builder *json, rw_json *object, const rw_event *event)
{
    rw_json_add_count(json, object, "tick", event->tick);
    rw_json_add_text(json, object, "event", rw_event_name(event->kind));
    add_party(json, object, "actor", &event->actor);
    add_party(json, object, "subject", &event->subject);
    rw_json_add_text(json, object, "name", event->name);
    rw_json_add_number(json, object, "amount", rw_fixed_to_double(event->amount));
    add_chain(json, rw_json_add_array(json, object, "causes"), event->cause);

    rw_json *steps = event->note_count > 0 ? rw_json_add_array(json, object, "arithmetic") : NULL;
    for (uint32_t i = 0; i < event->note_count; i++) {
        const rw_note *note = &event->notes[i];
        rw_json *step = rw_json_add_object(json, steps, NULL);
        rw_json_add_text(json, step, "step", rw_note_name(note->kind));
        rw_json_add_text(json, step, "reason", note->reason);
        rw_json_add_number(json, step, "value", rw_fixed_to_double(note->value));
        rw_json_add_number(json, step, "result", rw_fixed_to_double(note->result));
    }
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

    rw_json *layers = rw_json_add_array(json, root, "layers");
    for (size_t i = 0; i < result->layer_count; i++)
        rw_json_add_text(json, layers, NULL, result->layers[i]);
    rw_json *events = result->is_traced ? rw_json_add_array(json, root, "events") : NULL;
    for (size_t i = 0; i < result->event_count; i++)
        rw_json_add_event(json, rw_json_add_object(json, events, NULL), &result->events[i]);
    return rw_json_print(json, output);
}

static void add_number_if(rw_json_builder *json, rw_json *parent, const char *key, bool is_known,
                          double value)
{
    if (is_known)
        rw_json_add_number(json, parent, key, value);
    else
        rw_json_add_null(json, parent, key);
}

rw_status rw_json_report_versus(const rw_versus_result *result, const rw_output *output)
{
    rw_json_builder builder = {0};
    rw_json_builder *json = &builder;
    rw_json *root = rw_json_add_array(json, NULL, NULL);
    for (size_t i = 0; i < result->row_count; i++) {
        const rw_versus_row *row = &result->rows[i];
        rw_json *object = rw_json_add_object(json, root, NULL);
        rw_json_add_text(json, object, "attacker", row->attacker);
        rw_json_add_text(json, object, "target", row->target);
        rw_json_add_text(json, object, "weapon", row->weapon);
        add_number_if(json, object, "first_attack_damage", row->weapon, row->first_attack_damage);
        add_number_if(json, object, "attacks_to_kill", row->attacks_to_kill, row->attacks_to_kill);
        add_number_if(json, object, "seconds_to_kill", row->attacks_to_kill, row->seconds_to_kill);
        rw_json_add_skipped(json, object, row->skipped, row->skip_count);
    }
    return rw_json_print(json, output);
}
