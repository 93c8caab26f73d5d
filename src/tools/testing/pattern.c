#include "tools/testing/pattern.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "tools/event_names.h"

static bool read_kind(rw_exam *exam, const rw_yaml_node *node, rw_event_kind *kind)
{
    const char *names = "";
    for (*kind = 0; rw_event_name(*kind); ++*kind) {
        if (rw_text_equal_folded(rw_event_name(*kind), node->text))
            return true;
        names =
            rw_arena_format(exam->arena, "%s%s%s", names, *names ? ", " : "", rw_event_name(*kind));
    }
    RW_ERROR(exam->messages, node->span, "bad-test", "there is no event '%s'", node->text);
    rw_hint(exam->messages, "the events are %s", names);
    return false;
}

/* A name that no event can have would match nothing, and so pass a test that expects nothing.
 * `kinds` ends with NULL, and `what` says them in words. */
static bool check_entry(rw_exam *exam, const rw_yaml_node *node, const rw_kind *const *kinds,
                        const char *what)
{
    const rw_entries *model = exam->catalog->model;
    for (const rw_kind *const *kind = kinds; *kind; kind++) {
        if (rw_entries_find(model, *kind, node->text))
            return true;
    }
    rw_nearest nearest = {.wanted = node->text};
    for (const rw_kind *const *kind = kinds; *kind; kind++)
        rw_entries_offer(model, *kind, &nearest);
    RW_ERROR(exam->messages, node->span, "unknown-id", "no %s named '%s'", what, node->text);
    rw_hint_nearest(exam->messages, &nearest);
    return false;
}

static bool check_vital(rw_exam *exam, const rw_yaml_node *node)
{
    rw_nearest nearest = {.wanted = node->text};
    RW_EACH (const char *const, vital, exam->world->rules->vital_names) {
        if (rw_text_equal(*vital, node->text))
            return true;
        rw_nearest_offer(&nearest, *vital);
    }
    RW_ERROR(exam->messages, node->span, "unknown-id", "no vital named '%s'", node->text);
    rw_hint_nearest(exam->messages, &nearest);
    return false;
}

/* NULL if an event of this kind is not named after an entry. */
static const rw_kind *namesake_of(rw_event_kind kind)
{
    switch (kind) {
    case RW_EVENT_ATTACK:
        return &rw_weapon_kind;
    case RW_EVENT_HIT:
        return &rw_effect_kind;
    case RW_EVENT_GAIN:
    case RW_EVENT_LOSE:
        return &rw_behavior_kind;
    case RW_EVENT_CAST:
        return &rw_ability_kind;
    case RW_EVENT_LAUNCH:
    case RW_EVENT_MORPH:
        return &rw_unit_kind;
    case RW_EVENT_CHANGE:
    case RW_EVENT_SPAWN:
    case RW_EVENT_DEATH:
        break;
    }
    return NULL;
}

static bool read_name(rw_exam *exam, const rw_yaml_node *node, rw_pattern *pattern)
{
    if (!node || !rw_check_scalar(exam->messages, node))
        return !node;
    pattern->name = node->text;
    if (pattern->kind == RW_EVENT_CHANGE)
        return check_vital(exam, node);
    const rw_kind *kind = namesake_of(pattern->kind);
    if (kind)
        return check_entry(exam, node, (const rw_kind *[]){kind, NULL}, kind->name);
    RW_ERROR(exam->messages, node->span, "bad-test", "a %s has no name",
             rw_event_name(pattern->kind));
    rw_hint(exam->messages, "choose the unit with 'on'");
    return false;
}

static bool read_cause(rw_exam *exam, const rw_yaml_node *node, rw_pattern *pattern)
{
    static const rw_kind *const kinds[] = {&rw_weapon_kind, &rw_ability_kind, &rw_effect_kind,
                                           &rw_behavior_kind, NULL};
    if (!node || !rw_check_scalar(exam->messages, node))
        return !node;
    pattern->cause = node->text;
    return check_entry(exam, node, kinds, "weapon, ability, effect or behavior");
}

bool rw_read_pattern(rw_exam *exam, const rw_yaml_node *node, rw_pattern *out)
{
    *out = (rw_pattern){0};
    const rw_yaml_node *kind = rw_yaml_find(node, "event");
    if (!kind)
        RW_ERROR(exam->messages, node->span, "bad-test", "say which event, as in 'event: hit'");
    return kind && read_kind(exam, kind, &out->kind) &&
           rw_read_who(exam, rw_yaml_find(node, "by"), &out->actor) &&
           rw_read_who(exam, rw_yaml_find(node, "on"), &out->subject) &&
           read_name(exam, rw_yaml_find(node, "name"), out) &&
           read_cause(exam, rw_yaml_find(node, "via"), out);
}

static bool comes_via(const rw_event *event, const char *name)
{
    const rw_cause *cause = event->cause;
    while (cause && !rw_text_equal(cause->name, name))
        cause = cause->parent;
    return cause != NULL;
}

bool rw_pattern_matches(const rw_pattern *pattern, const rw_event *event)
{
    return event->kind == pattern->kind && rw_who_includes(&pattern->actor, &event->actor) &&
           rw_who_includes(&pattern->subject, &event->subject) &&
           (!pattern->name || (event->name && rw_text_equal(event->name, pattern->name))) &&
           (!pattern->cause || comes_via(event, pattern->cause));
}

double rw_exam_seconds(const rw_exam *exam, uint32_t tick)
{
    return (double)tick / rw_rules_ticks_per_second(exam->world->rules);
}

const char *rw_event_text(const rw_exam *exam, const rw_event *event)
{
    rw_arena *arena = exam->arena;
    const char *text = rw_arena_format(arena, "at %.2fs", rw_exam_seconds(exam, event->tick));
    if (event->actor.name)
        text = rw_arena_format(arena, "%s by %s", text, rw_party_text(exam, &event->actor));
    if (event->subject.name)
        text = rw_arena_format(arena, "%s on %s", text, rw_party_text(exam, &event->subject));
    if (event->name && event->kind != RW_EVENT_HIT)
        return rw_arena_format(arena, "%s, named %s", text, event->name);
    return event->cause ? rw_arena_format(arena, "%s via %s", text, event->cause->name) : text;
}

void rw_pattern_hint(const rw_exam *exam, const rw_pattern *pattern)
{
    const rw_event *first = NULL;
    size_t count = 0;
    RW_EACH (const rw_event, event, exam->events) {
        count += event->kind == pattern->kind;
        first = !first && event->kind == pattern->kind ? event : first;
    }
    double seconds = rw_exam_seconds(exam, rw_world_tick(exam->world));
    const char *kind = rw_event_name(pattern->kind);
    if (first)
        rw_hint(exam->messages, "%.1fs of play had %zu of the kind '%s' in all; the first was %s",
                seconds, count, kind, rw_event_text(exam, first));
    else
        rw_hint(exam->messages, "%.1fs of play had no '%s' at all", seconds, kind);
}
