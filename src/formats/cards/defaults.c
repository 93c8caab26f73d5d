#include "formats/cards/defaults.h"

#include "base/text.h"
#include "cards/host/library.h"
#include "catalog/draft.h"
#include "formats/cards/schema.h"
#include "script/program.h"

#include <inttypes.h>

/* By the numbers that scripts give them, each under our name and then the game's. */
static const char *const type_names[RW_CARD_TYPE_END][2] = {
    [RW_CARD_HQ] = {"hq", "Location"},
    [RW_CARD_ORDER] = {"order", "Order"},
    [RW_CARD_TANK] = {"tank", "Tank"},
    [RW_CARD_FIGHTER] = {"fighter", "Fighter"},
    [RW_CARD_BOMBER] = {"bomber", "Bomber"},
    [RW_CARD_INFANTRY] = {"infantry", "Infantry"},
    [RW_CARD_ARTILLERY] = {"artillery", "Artillery"},
    [RW_CARD_ANTI_AIR] = {"anti_air", "AntiAir"},
    [RW_CARD_ANTI_TANK] = {"anti_tank", "AntiTank"},
    [RW_CARD_TANK_DESTROYER] = {"tank_destroyer", "TankDestroyer"},
    [RW_CARD_COUNTERMEASURE] = {"countermeasure", "Gotcha"},
};

static const char *const rarity_names[][2] = {
    {"token", "None"},   {"standard", "Common"}, {"limited", "Uncommon"},
    {"special", "Rare"}, {"elite", "Unique"},
};

static const struct {
    const char *member, *field;
} plain_members[] = {
    {"title", "title"},
    {"text", "text"},
    {"faction", "faction"},
    {"kredits", "cost"},
    {"attack", "attack"},
    {"defense", "defense"},
    {"operationCost", "operation_cost"},
    {"range", "range"},
    {"heavyArmor", "heavy_armor"},
};

typedef struct publishing {
    rw_entries *model;
    rw_diagnostics *diagnostics;
    const rw_script_class *of_class;
    rw_draft draft;
} publishing;

/* The program's sources go when it does. */
static rw_span lasting_span(const publishing *card, rw_span span)
{
    if (!span.source)
        span = card->of_class->span;
    if (!span.source)
        return span;
    rw_entries *model = card->model;
    rw_source *kept = rw_table_find(&model->kept_sources, type_names, span.source->path);
    if (!kept && (kept = RW_NEW(model->arena, rw_source))) {
        kept->path = rw_arena_text(model->arena, span.source->path);
        kept->text = span.source->text ? rw_arena_text(model->arena, span.source->text) : "";
        kept->size = strlen(kept->text);
        rw_table_put(&model->kept_sources, model->arena, type_names, kept->path, kept);
    }
    return (rw_span){kept, span.line, span.column};
}

static const rw_expression *find_default(const rw_script_class *owner, const char *member)
{
    for (; owner; owner = owner->parent) {
        RW_EACH (const rw_script_default, given, owner->defaults) {
            if (rw_text_equal_folded(given->name, member))
                return given->value;
        }
    }
    return NULL;
}

/* A number, a text, or an enum's entry without the enum's name. */
static const char *constant_text(const publishing *card, const rw_expression *value, bool is_entry)
{
    rw_arena *arena = card->model->arena;
    if (value->kind == RW_EXPRESSION_INTEGER)
        return rw_arena_format(arena, "%" PRId64, value->integer);
    if (value->kind == RW_EXPRESSION_STRING || value->kind == RW_EXPRESSION_FIELD) {
        const char *scope = is_entry ? strstr(value->name, "::") : NULL;
        return rw_arena_text(arena, scope ? scope + 2 : value->name);
    }
    if (value->kind != RW_EXPRESSION_ZERO)
        RW_ERROR(card->diagnostics, lasting_span(card, value->span), "bad-card",
                 "what is printed on '%s' must be a whole number, a text or an enum's entry",
                 card->of_class->name);
    return value->type && rw_script_kind_is_handle(value->type->kind) ? "" : "0";
}

/* Our name for an entry given by number or by either name; or NULL. */
static const char *our_name(const char *const (*names)[2], uint32_t count, const char *text)
{
    uint32_t number;
    if (rw_text_to_index(text, &number))
        return number < count ? names[number][0] : NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (names[i][0] &&
            (rw_text_equal_folded(names[i][0], text) || rw_text_equal_folded(names[i][1], text)))
            return names[i][0];
    }
    return NULL;
}

static void set_field(publishing *card, const char *path, const char *text,
                      const rw_expression *value)
{
    card->draft.origin = lasting_span(card, value->span);
    rw_draft_set(&card->draft, path, text);
}

static void write_plain_members(publishing *card)
{
    for (size_t i = 0; i < RW_COUNT_OF(plain_members); i++) {
        const rw_expression *value = find_default(card->of_class, plain_members[i].member);
        const rw_field *field = rw_type_find_field(card->draft.entry->type, plain_members[i].field);
        if (value && field)
            set_field(card, field->name, constant_text(card, value, field->vocabulary), value);
    }

    /* A class leaves out the defaults that are zero. */
    card->draft.origin = card->draft.entry->origin;
    if (rw_type_find_field(card->draft.entry->type, "operation_cost") &&
        !find_default(card->of_class, "operationCost"))
        rw_draft_set(&card->draft, "operation_cost", "0");
}

static void write_keywords(publishing *card)
{
    rw_arena *arena = card->model->arena;
    const rw_choice *keywords = rw_type_find_field(card->draft.entry->type, "keywords")->choices;
    for (const rw_choice *keyword = keywords; keyword->name; keyword++) {
        const char *member = rw_arena_format(arena, "has%s", keyword->name);
        const rw_expression *value = find_default(card->of_class, member);
        if (value && !rw_text_equal(constant_text(card, value, false), "0"))
            set_field(card, "keywords[+]", keyword->name, value);
    }
}

/* Such a card hears its broadcasts wherever it is, and its handlers check their own location. */
static void write_triggers(publishing *card)
{
    const rw_expression *triggers = find_default(card->of_class, "usedTriggers");
    if (!triggers)
        return;

    /* The list is there even if it stays empty, since a card without one hears everything. */
    set_field(card, "triggers", "", triggers);
    RW_EACH (rw_expression *const, trigger, triggers->items) {
        const char *text = constant_text(card, *trigger, true);
        rw_card_event event = rw_card_event_named(text);
        if (event < RW_CARD_EVENT_COUNT)
            text = rw_arena_format(card->model->arena, "%d", rw_card_event_infos[event].trigger);
        if (rw_is_digit(*text))
            set_field(card, "triggers[+]", text, triggers);
    }
    const rw_choice *zones = rw_type_find_field(card->draft.entry->type, "listens")->choices;
    for (const rw_choice *zone = zones; zone->name; zone++)
        set_field(card, "listens[+]", zone->name, triggers);
}

static const char *id_of(rw_arena *arena, const rw_script_class *of_class)
{
    bool is_compiled =
        of_class->is_imported && rw_text_ends_with_folded(of_class->name, RW_CLASS_SUFFIX);
    return rw_arena_slice(arena, of_class->name,
                          strlen(of_class->name) - (is_compiled ? strlen(RW_CLASS_SUFFIX) : 0));
}

static void publish(publishing *card, const rw_expression *type)
{
    rw_arena *arena = card->model->arena;
    const char *stated = constant_text(card, type, true);
    const char *type_name = our_name(type_names, RW_CARD_TYPE_END, stated);
    if (!type_name) {
        RW_WARNING(card->diagnostics, lasting_span(card, type->span), "unknown-card-type",
                   "'%s' is left out, because the host cannot play cards of the type '%s'",
                   card->of_class->name, stated);
        return;
    }
    card->draft = rw_draft_start(card->model, &rw_card_kind, type_name,
                                 id_of(arena, card->of_class), lasting_span(card, RW_NOWHERE));
    if (!card->draft.entry)
        return;
    write_plain_members(card);
    write_keywords(card);
    write_triggers(card);
    const rw_expression *rarity = find_default(card->of_class, "rarity");
    if (rarity) {
        stated = constant_text(card, rarity, true);
        const char *name = our_name(rarity_names, RW_COUNT_OF(rarity_names), stated);
        set_field(card, "rarity", name ? name : stated, rarity);
    }
}

static bool has_heir(const rw_script_program *program, const rw_script_class *of_class)
{
    RW_EACH (rw_script_class *const, other, program->classes) {
        if ((*other)->parent == of_class)
            return true;
    }
    return false;
}

static void warn_if_printed(const publishing *card)
{
    RW_EACH (const rw_script_default, given, card->of_class->defaults) {
        if (rw_is_printed_member(given->name) &&
            !has_heir(card->of_class->program, card->of_class)) {
            RW_WARNING(card->diagnostics, lasting_span(card, RW_NOWHERE), "unknown-card-type",
                       "'%s' has no default 'type', so it makes no card and its '%s' is not used",
                       card->of_class->name, given->name);
            return;
        }
    }
}

void rw_card_defaults_publish(rw_entries *model, const rw_script_program *program,
                              rw_diagnostics *diagnostics)
{
    RW_EACH (rw_script_class *const, of_class, program->classes) {
        if (!rw_is_card_class(*of_class))
            continue;
        publishing card = {model, diagnostics, *of_class};
        const rw_expression *type = find_default(*of_class, "type");
        if (type)
            publish(&card, type);
        else
            warn_if_printed(&card);
    }
}
