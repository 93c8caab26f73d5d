/* Weapons that some unit carries and that can hit nothing. */
#include "tools/check/checker.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "catalog/facts.h"
#include "catalog/literal.h"
#include "catalog/walk.h"

typedef RW_VECTOR(const rw_entry *) unit_list;

typedef struct weapon_check {
    rw_checker *checker;
    const rw_entry *visited;
    unit_list units;
    rw_table carried;  /* By word, scoped by unit. */
    rw_table carriers; /* A unit_list, by word. */
    rw_table granted;  /* The words that a unit may gain or lose in play. */
} weapon_check;

static void carry(weapon_check *check, const char *word)
{
    rw_arena *arena = &check->checker->arena;
    unit_list *carriers = rw_table_find(&check->carriers, NULL, word);
    if (!carriers && (carriers = RW_NEW(arena, unit_list)))
        rw_table_put(&check->carriers, arena, NULL, word, carriers);
    if (carriers && RW_PUSH(arena, carriers, check->visited))
        rw_table_put(&check->carried, arena, check->visited, word, check);
}

static bool note_word(void *context, const rw_trail *trail)
{
    weapon_check *check = context;
    const rw_value *value = trail->value;
    if (!rw_value_is_scalar(value) || !value->field->only_carries)
        return true;
    if (check->visited->kind == &rw_unit_kind)
        carry(check, value->written->text);
    else
        rw_table_put(&check->granted, &check->checker->arena, NULL, value->written->text, check);
    return true;
}

static void survey(weapon_check *check, const rw_graph *graph)
{
    const rw_field *planes = rw_type_find_field(rw_unit_kind.types, "planes");
    RW_EACH (const rw_node, node, graph->nodes) {
        const rw_entry *entry = check->visited = node->entry;
        if (entry->is_template && entry->kind == &rw_unit_kind)
            continue;
        rw_walk(entry->value, note_word, check);
        if (entry->kind != &rw_unit_kind)
            continue;
        RW_PUSH(&check->checker->arena, &check->units, entry);
        if (!rw_value_member(entry->value, planes))
            carry(check, planes->fallback);
    }
}

/* Whether a unit's own entry settles if it has the word. */
static bool is_fixed(const weapon_check *check, const char *word)
{
    const rw_choice *builtin = rw_choice_find(rw_trait_words.builtin, word);
    bool is_plane = builtin && RW_BIT(builtin->number) & (RW_IS(GROUND) | RW_IS(AIR));
    return (!builtin || is_plane) && !rw_table_find(&check->granted, NULL, word);
}

static bool may_pass(const weapon_check *check, const rw_entry *unit, const rw_value *filter)
{
    RW_EACH (rw_value *const, term, filter->items) {
        rw_demand demand;
        const char *word = rw_term_read(rw_value_text(*term, ""), &demand);
        bool has_word = rw_table_find(&check->carried, unit, word) != NULL;
        if (demand == (has_word ? RW_DEMAND_EXCLUDED : RW_DEMAND_REQUIRED) && is_fixed(check, word))
            return false;
    }
    return true;
}

/* Only the carriers of the rarest required word need be tried. */
static bool some_unit_may_pass(const weapon_check *check, const rw_value *filter)
{
    unit_list candidates = check->units;
    RW_EACH (rw_value *const, term, filter->items) {
        rw_demand demand;
        const char *word = rw_term_read(rw_value_text(*term, ""), &demand);
        const unit_list *carriers = rw_table_find(&check->carriers, NULL, word);
        if (demand != RW_DEMAND_REQUIRED || !is_fixed(check, word))
            continue;
        if (!carriers)
            return false;
        if (carriers->count < candidates.count)
            candidates = *carriers;
    }
    RW_EACH (const rw_entry *const, unit, candidates) {
        if (may_pass(check, *unit, filter))
            return true;
    }
    return false;
}

static bool contradicts_itself(const rw_value *filter)
{
    RW_EACH (rw_value *const, term, filter->items) {
        rw_demand demand;
        const char *word = rw_term_read(rw_value_text(*term, ""), &demand);
        for (uint32_t i = 0; demand == RW_DEMAND_EXCLUDED && i < filter->items.count; i++) {
            if (rw_text_equal(rw_value_text(rw_value_at(filter, i), ""), word))
                return true;
        }
    }
    return false;
}

static int64_t length_of(const rw_entry *weapon, const char *field_name)
{
    const rw_field *field = rw_type_find_field(weapon->type, field_name);
    const char *text = rw_value_text(rw_value_member(weapon->value, field), field->fallback);
    int64_t length;
    return text && rw_fact_number(field, text, &length) ? length : 0;
}

static bool is_carried(const rw_node *weapon)
{
    RW_EACH (const rw_link *const, link, weapon->incoming) {
        if ((*link)->is_active && !(*link)->from->entry->is_template)
            return true;
    }
    return false;
}

static void report(rw_checker *checker, const rw_entry *weapon, rw_span origin, const char *reason)
{
    if (rw_checker_claim(checker, RW_SEVERITY_WARNING, origin, "harmless-weapon"))
        RW_WARNING(checker->found, origin, "harmless-weapon", "'%s' can hit nothing: %s",
                   weapon->id, reason);
}

static rw_span origin_of(const rw_entry *entry, const char *field_name)
{
    const rw_value *value = entry ? rw_value_named(entry->value, field_name) : NULL;
    return value ? rw_value_origin(value) : RW_NOWHERE;
}

/* A link that another game's file has cleared leaves no trace in the model. */
static rw_span origin_of_effect(const rw_catalog *catalog, const rw_entry *weapon)
{
    const rw_entries *source = catalog->source;
    const rw_kind *kind = source ? rw_schema_find_kind(source->schema, weapon->kind->name) : NULL;
    if (!kind || rw_value_named(weapon->value, "effect"))
        return origin_of(weapon, "effect");
    return origin_of(rw_entries_find(source, kind, weapon->id),
                     rw_type_find_field(weapon->type, "effect")->source);
}

static void check_weapon(const weapon_check *check, const rw_entry *weapon)
{
    rw_checker *checker = check->checker;
    const char *effect = rw_value_text(rw_value_named(weapon->value, "effect"), "");
    bool has_effect = rw_entries_find(checker->catalog->model, &rw_effect_kind, effect);
    if (!has_effect && !weapon->is_nameless && !rw_value_named(weapon->value, "unsupported"))
        report(
            checker, weapon,
            rw_checker_blame(checker, weapon->origin, origin_of_effect(checker->catalog, weapon)),
            "it has no effect");

    const rw_value *filter = rw_value_named(weapon->value, "targets");
    if (filter && (contradicts_itself(filter) || !some_unit_may_pass(check, filter)))
        report(checker, weapon, rw_value_origin(filter),
               "no unit in these rules passes its filter");

    if (length_of(weapon, "minimum_range") > length_of(weapon, "range"))
        report(checker, weapon,
               rw_checker_blame(checker, origin_of(weapon, "minimum_range"),
                                origin_of(weapon, "range")),
               "its minimum range is beyond its range");
}

void rw_check_weapons(rw_checker *checker, const rw_graph *graph)
{
    weapon_check check = {.checker = checker};
    survey(&check, graph);
    RW_EACH (const rw_node, node, graph->nodes) {
        if (node->entry->kind == &rw_weapon_kind && is_carried(node))
            check_weapon(&check, node->entry);
    }
}
