/* From the catalog's cards to their definitions. */
#include "formats/cards/compiler.h"

#include "base/order.h"
#include "base/text.h"
#include "cards/host/library.h"
#include "formats/cards/defaults.h"

static const char *const stat_fields[RW_CARD_STAT_COUNT] = {
    [RW_CARD_STAT_ATTACK] = "attack",     [RW_CARD_STAT_DEFENSE] = "defense",
    [RW_CARD_STAT_COST] = "cost",         [RW_CARD_STAT_OPERATION_COST] = "operation_cost",
    [RW_CARD_STAT_ARMOR] = "heavy_armor",
};

/* "FieldMedic" and "field_medic" both become "Field Medic". */
static const char *title_from(rw_arena *arena, const char *id)
{
    char *title = RW_NEW_ARRAY(arena, char, 2 * strlen(id) + 1);
    size_t length = 0;
    for (size_t i = 0; title && id[i]; i++) {
        if (i > 0 && rw_is_upper(id[i]) && id[i - 1] >= 'a' && id[i - 1] <= 'z')
            title[length++] = ' ';
        bool starts_word = i == 0 || id[i - 1] == '_';
        char letter = (char)(starts_word ? rw_to_upper(id[i]) : id[i]);
        title[length++] = (char)(letter == '_' ? ' ' : letter);
    }
    return title ? title : "";
}

static void read_faction(const rw_card_compiler *compiler, const rw_entry *entry, rw_card_def *def)
{
    rw_card_set *set = compiler->set;
    const rw_value *value = rw_value_named(entry->value, "faction");
    const char *name = rw_value_text(value, "");
    uint32_t index = 0;
    while (index < set->factions.count && !rw_text_equal_folded(set->factions.items[index], name))
        index++;
    if (index == RW_FACTION_LIMIT) {
        RW_ERROR(compiler->diagnostics, rw_value_origin(value), "bad-card",
                 "a set can have %d factions, and '%s' is one more", RW_FACTION_LIMIT - 1, name);
        return;
    }
    if (index == set->factions.count && !RW_PUSH(&set->arena, &set->factions, name))
        return;

    /* Blueprints know their factions by numbers of their own. */
    uint32_t number;
    def->faction = (uint8_t)index;
    def->faction_number = (uint8_t)(rw_text_to_index(name, &number) ? number : index);
}

static void read_branches(const rw_card_compiler *compiler, const rw_entry *entry, rw_card_def *def)
{
    const rw_value *branches = rw_value_named(entry->value, "choose_one");
    uint32_t count = rw_value_count(branches);
    def->branch_count = count == RW_BRANCH_LIMIT ? RW_BRANCH_LIMIT : 1;
    for (uint32_t i = 0; count == RW_BRANCH_LIMIT && i < count; i++)
        def->branches[i] = rw_value_text(rw_value_at(branches, i), "");
    if (count > 0 && count != RW_BRANCH_LIMIT)
        RW_ERROR(compiler->diagnostics, rw_value_origin(branches), "bad-card",
                 "'%s' must choose between two branches, not %u", def->id, (unsigned)count);
}

static void read_links(const rw_card_compiler *compiler, const rw_entry *entry, rw_card_def *def)
{
    const rw_value *link = rw_value_named(entry->value, "veteran");
    const char *id = rw_value_text(link, "");
    const rw_card_def *form = *id ? rw_card_resolve(compiler, id, rw_value_origin(link)) : def;
    if (form && form != def && !rw_card_type_is_unit(form->type))
        RW_ERROR(compiler->diagnostics, rw_value_origin(link), "bad-card",
                 "the veteran form of '%s' must be a unit, and '%s' is not", def->id, id);
    def->veteran = rw_card_def_index(compiler->set, form ? form : def);

    const rw_value *pool = rw_value_named(entry->value, "develops");
    uint16_t *options = RW_NEW_ARRAY(&compiler->set->arena, uint16_t, rw_value_count(pool));
    def->develops.items = options;
    for (uint32_t i = 0; options && i < rw_value_count(pool); i++) {
        const rw_value *item = rw_value_at(pool, i);
        const rw_card_def *option =
            rw_card_resolve(compiler, rw_value_text(item, ""), rw_value_origin(item));
        bool is_new = option != NULL;
        RW_EACH (const uint16_t, earlier, def->develops)
            is_new = is_new && *earlier != rw_card_def_index(compiler->set, option);
        if (option && option->type == RW_CARD_HQ)
            RW_ERROR(compiler->diagnostics, rw_value_origin(item), "bad-card",
                     "'%s' is an HQ, which cannot be developed into a hand", option->id);
        else if (is_new)
            options[def->develops.count++] = rw_card_def_index(compiler->set, option);
    }
}

static void report_no_script(const rw_card_compiler *compiler, const rw_value *named)
{
    rw_nearest nearest = {.wanted = rw_value_text(named, "")};
    rw_card_library_offer(&compiler->set->library, &nearest);
    RW_ERROR(compiler->diagnostics, rw_value_origin(named), "bad-card",
             "no class named '%s' derives from BaseCardObject", nearest.wanted);
    rw_hint_nearest(compiler->diagnostics, &nearest);
}

static void read_script(const rw_card_compiler *compiler, const rw_entry *entry, rw_card_def *def)
{
    rw_card_set *set = compiler->set;
    const rw_value *named = rw_value_named(entry->value, "script");
    const char *name = rw_value_text(named, def->id);
    const rw_script_class *of_class = rw_script_find_class(set->library.program, name);
    if (!of_class)
        of_class = rw_script_find_class(set->library.program,
                                        rw_arena_format(&set->arena, "%s" RW_CLASS_SUFFIX, name));
    if (of_class && !rw_is_card_class(of_class))
        of_class = NULL;
    if (!of_class && named && *name)
        report_no_script(compiler, named);
    def->script = of_class ? rw_card_script_create(of_class, &set->arena)
                           : set->defs.items[RW_PLAIN_HQ].script;
    if (!def->script)
        return;

    const rw_value *triggers = rw_value_named(entry->value, "triggers");
    rw_card_events reaching = triggers ? ~RW_BROADCAST_EVENTS : ~(rw_card_events)0;
    for (uint32_t i = 0; i < rw_value_count(triggers); i++) {
        int32_t trigger = rw_card_read_scalar(compiler, rw_value_at(triggers, i));
        for (int event = 0; event < RW_CARD_EVENT_COUNT; event++)
            reaching |= rw_card_event_infos[event].trigger == trigger ? RW_EVENT_BIT(event) : 0;
    }
    def->events = def->script->events & reaching;
}

static void read_numbers(const rw_card_compiler *compiler, const rw_entry *entry, rw_card_def *def)
{
    rw_card_record record = {entry->type, entry->value};
    for (int stat = 0; stat < RW_CARD_STAT_COUNT; stat++)
        def->stats[stat] = (int16_t)rw_card_read(compiler, record, stat_fields[stat]);
    def->keywords = (uint16_t)rw_card_read(compiler, record, "keywords");
    def->aim = (uint8_t)rw_card_read(compiler, record, "target");
    def->listens = (uint8_t)rw_card_read(compiler, record, "listens");
    def->intel = (uint8_t)rw_card_read(compiler, record, "intel");
    def->pincer_attack = (uint8_t)rw_card_read(compiler, record, "pincer_attack");
    def->pincer_defense = (uint8_t)rw_card_read(compiler, record, "pincer_defense");
    def->copy_limit =
        def->type == RW_CARD_HQ ? 0 : (uint8_t)rw_card_read(compiler, record, "rarity");
    def->range = (uint8_t)rw_card_read(compiler, record, "range");

    bool reaches_far = def->type == RW_CARD_ARTILLERY || def->type == RW_CARD_FIGHTER ||
                       def->type == RW_CARD_BOMBER;
    if (def->range == 0)
        def->range = reaches_far ? RW_LONG_RANGE : 1;
    bool has_pincer = def->pincer_attack || def->pincer_defense;
    if (has_pincer && def->aim && def->aim != RW_AIM_FRIENDS)
        RW_ERROR(compiler->diagnostics, entry->origin, "bad-card",
                 "'%s' has Pincer, so its target is a friendly unit", def->id);
    if (has_pincer)
        def->aim = RW_AIM_FRIENDS;
}

static int compare_entries(const void *first, const void *second)
{
    const rw_entry *left = *(const rw_entry *const *)first;
    const rw_entry *right = *(const rw_entry *const *)second;
    int order = rw_card_ids_compare(left->id, right->id);
    return order != 0 ? order : (int)left->index - (int)right->index;
}

static rw_entry_list sorted_cards(const rw_card_compiler *compiler)
{
    rw_entry_list entries = {0};
    RW_EACH (rw_entry *const, entry, compiler->model->by_kind[RW_KIND_CARD]) {
        if (!(*entry)->is_template && (*entry)->value)
            RW_PUSH(&compiler->set->arena, &entries, *entry);
    }
    RW_SORT(entries, compare_entries);
    for (uint32_t i = 1; i < entries.count; i++) {
        if (rw_card_ids_compare(entries.items[i - 1]->id, entries.items[i]->id) == 0)
            RW_ERROR(compiler->diagnostics, entries.items[i]->origin, "bad-card",
                     "the ids of cards ignore letter case, so '%s' clashes with '%s'",
                     entries.items[i]->id, entries.items[i - 1]->id);
    }
    if (entries.count > RW_CARD_DEF_LIMIT) {
        RW_ERROR(compiler->diagnostics, entries.items[RW_CARD_DEF_LIMIT]->origin, "bad-card",
                 "a set can have %d cards, and this one has %u", RW_CARD_DEF_LIMIT,
                 (unsigned)entries.count);
        entries.count = 0;
    }
    return entries;
}

void rw_card_compile_cards(const rw_card_compiler *compiler)
{
    rw_card_set *set = compiler->set;
    rw_card_def hq = {
        .stats[RW_CARD_STAT_DEFENSE] = RW_HQ_DEFENSE, .type = RW_CARD_HQ, .branch_count = 1};
    hq.id = hq.title = "HQ";
    hq.text = "";
    hq.script = rw_card_script_create(set->library.base, &set->arena);
    RW_PUSH(&set->arena, &set->defs, hq);
    RW_PUSH(&set->arena, &set->factions, "");

    /* Every card has its id and type before any looks for another. */
    rw_entry_list entries = sorted_cards(compiler);
    RW_EACH (rw_entry *const, entry, entries) {
        rw_card_def def = {.id = (*entry)->id, .origin = (*entry)->origin};
        def.type = (uint8_t)(*entry)->type->tag;
        RW_PUSH(&set->arena, &set->defs, def);
    }
    for (uint32_t i = 0; i < entries.count && !set->arena.failed; i++) {
        const rw_entry *entry = entries.items[i];
        rw_card_def *def = &set->defs.items[RW_PLAIN_HQ + 1 + i];
        def->title = rw_value_text(rw_value_named(entry->value, "title"), "");
        if (!*def->title)
            def->title = title_from(&set->arena, def->id);
        def->text = rw_value_text(rw_value_named(entry->value, "text"), "");
        read_numbers(compiler, entry, def);
        read_faction(compiler, entry, def);
        read_branches(compiler, entry, def);
        read_links(compiler, entry, def);
        read_script(compiler, entry, def);
        def->is_aimed =
            def->aim || def->branch_count > 1 || def->events & RW_EVENT_BIT(RW_ON_CAN_PLAY);
    }
}
