/* A side's upgrades, and its scenario's habits, as a layer of its own over the catalog. The catalog
 * is shared and stays as it is: a changed entry is a copy in the compiler's scratch memory. */
#include "base/text.h"
#include "battle/compile/compiler.h"
#include "catalog/literal.h"
#include "catalog/override.h"
#include "catalog/path.h"

typedef struct layer {
    rw_compiler *compiler;
    rw_side_rules *side;
    rw_edit edit;
    rw_assignment change; /* The one in hand, */
    bool was_unwritten;   /* and whether its field had only its default. */
} layer;

/* The side's own copy of an entry's values, or NULL when memory runs out. */
static rw_value *own_copy(layer *own, const rw_entry *entry)
{
    const rw_value ***values = &own->side->values[entry->kind->index];
    if (!*values) {
        uint32_t count = own->compiler->model->by_kind[entry->kind->index].count;
        *values = RW_NEW_ARRAY(own->edit.arena, const rw_value *, count);
    }
    if (!*values)
        return NULL;
    const rw_value **slot = &(*values)[entry->index];
    rw_value *copy = rw_edit_copy(&own->edit, *slot ? *slot : entry->value);
    *slot = copy;
    return copy;
}

/* Opens the value at the change's path, through any links. */
static rw_value *open_value(layer *own, const rw_entry *entry)
{
    const char *path = own->change.path;
    for (;;) {
        rw_value *root = own_copy(own, entry);
        own->was_unwritten = !rw_value_find(root, path);
        rw_value *value = rw_override_open(&own->change, &own->edit, root, entry->type, &path);
        if (!value || !*path)
            return value;
        entry = rw_override_follow(&own->change, value);
        if (!entry)
            return NULL;
    }
}

static const rw_gloss upgraded = {RW_REVISION_DERIVED};

/* The text that a value had before any upgrade. */
static const char *original_text(const rw_value *value)
{
    const rw_revision *revision = value->written;
    while (revision && revision->gloss == &upgraded)
        revision = revision->replaced;
    return revision ? revision->text : "0";
}

/* Puts a number in force in such a way that original_text still finds `replaced`. */
static void revise(layer *own, rw_value *value, const char *text, const rw_revision *replaced)
{
    rw_revision *revision = RW_NEW(own->edit.arena, rw_revision);
    if (revision) {
        *revision = (rw_revision){text, own->change.origin, replaced, &upgraded};
        value->written = revision;
    }
}

/* Reads a number or an integer, as 4096ths. */
static bool read_amount(const layer *own, rw_field field, const char *text, int64_t *amount)
{
    int32_t number;
    field.range = NULL;
    if (!rw_literal_read(&field, text, own->change.origin, own->compiler->diagnostics, &number))
        return false;
    bool is_whole = field.content == RW_CONTENT_INTEGER && number != RW_ENDLESS;
    *amount = is_whole ? (int64_t)number * RW_FIXED_ONE : number;
    return true;
}

static int64_t operate(rw_upgrade_operation operation, int64_t present, int64_t original,
                       int64_t operand)
{
    switch (operation) {
    case RW_UPGRADE_ADD:
        return present + operand;
    case RW_UPGRADE_SUBTRACT:
        return present - operand;
    case RW_UPGRADE_MULTIPLY:
        return rw_divide_rounded(present * operand, RW_FIXED_ONE);
    case RW_UPGRADE_DIVIDE:
        return operand > 0 ? rw_divide_rounded(present * RW_FIXED_ONE, operand)
                           : rw_divide_rounded(-present * RW_FIXED_ONE, -operand);
    case RW_UPGRADE_ADD_SHARE:
        return present + rw_divide_rounded(original * operand, RW_FIXED_ONE);
    default:
        return present - rw_divide_rounded(original * operand, RW_FIXED_ONE);
    }
}

static void change_number(layer *own, rw_value *value, rw_upgrade_operation operation)
{
    static const rw_field ratio = {"value", .content = RW_CONTENT_NUMBER,
                                   .measure = RW_MEASURE_RATIO};

    const rw_field *field = value->field;
    bool is_shift = operation == RW_UPGRADE_ADD || operation == RW_UPGRADE_SUBTRACT;
    int64_t original, present, operand;
    if (!read_amount(own, *field, original_text(value), &original) ||
        !read_amount(own, *field, rw_value_text(value, "0"), &present) ||
        !read_amount(own, is_shift ? *field : ratio, own->change.text, &operand) ||
        present == RW_ENDLESS)
        return;
    if (operation == RW_UPGRADE_DIVIDE && operand == 0) {
        RW_ERROR(own->change.diagnostics, own->change.origin, "bad-upgrade",
                 "this change divides %s by 0", field->name);
        rw_hint(own->change.diagnostics, "to replace it, write 'operation: set'");
        return;
    }

    /* There is no share of a word such as "unlimited", which an earlier change has replaced. */
    if (original == RW_ENDLESS)
        original = present;

    int64_t scale = field->content == RW_CONTENT_INTEGER ? RW_FIXED_ONE : 1;
    int64_t result =
        operate(operation, rw_fixed_saturate(present), rw_fixed_saturate(original), operand);
    int32_t number = rw_min(rw_fixed_saturate(result / scale), RW_ENDLESS - 1);
    if (field->range)
        number = rw_clamp(number, field->range->low, field->range->high);

    const char *text = rw_arena_text(own->edit.arena, rw_fixed_format(number * scale).text);
    revise(own, value, text, value->written);
}

static void set_number(layer *own, rw_value *value)
{
    const rw_revision *replaced = value->written;
    rw_override_write(&own->change, &own->edit, value, own->change.text);
    if (value->written != replaced)
        revise(own, value, value->written->text, replaced);
}

static void remove_item(rw_value *list, const char *text)
{
    uint32_t kept = 0;
    RW_EACH (rw_value *const, item, list->items) {
        if (!rw_text_equal(rw_value_text(*item, ""), text))
            list->items.items[kept++] = *item;
    }
    list->items.count = kept;
}

/* A table by armor type holds factors, and leaves what it does not list as it is. */
static const char *default_of(const rw_field *field)
{
    bool is_by_armor_type =
        field->shape == RW_SHAPE_MAP && field->vocabulary == &rw_armor_type_words;
    return is_by_armor_type ? "100%" : field->fallback;
}

static void change_value(layer *own, rw_value *value, rw_upgrade_operation operation)
{
    const rw_field *field = value->field;
    const rw_assignment *change = &own->change;
    bool is_list = value->is_collection && field->shape != RW_SHAPE_MAP;
    bool is_number = !value->is_collection &&
                     (field->content == RW_CONTENT_NUMBER || field->content == RW_CONTENT_INTEGER);
    bool is_blank = own->was_unwritten && !value->written && value->items.count == 0;
    if (is_blank && default_of(field) && (is_number || operation != RW_UPGRADE_SET))
        rw_override_write(change, &own->edit, value, default_of(field));

    if (operation == RW_UPGRADE_SET && is_number) {
        set_number(own, value);
    } else if (operation == RW_UPGRADE_SET) {
        rw_override_write(change, &own->edit, value, change->text);
    } else if (is_number) {
        change_number(own, value, operation);
    } else if (is_list && operation == RW_UPGRADE_ADD) {
        rw_override_write(change, &own->edit, rw_edit_append(&own->edit, value), change->text);
    } else if (is_list && operation == RW_UPGRADE_SUBTRACT) {
        remove_item(value, rw_assignment_spell(change, field, change->text));
    } else {
        RW_ERROR(change->diagnostics, change->origin, "bad-upgrade", "%s is not a number",
                 field->name);
        rw_hint(change->diagnostics, "to replace it, write 'operation: set'");
    }
}

static void make_change(layer *own, const rw_value *written)
{
    const rw_value *link = NULL;
    uint32_t link_count = 0;
    RW_EACH (rw_value *const, member, written->items) {
        if ((*member)->field->content == RW_CONTENT_LINK) {
            link = *member;
            link_count++;
        }
    }
    own->change.origin = rw_value_origin(written);
    own->change.path = rw_value_text(rw_value_named(written, "field"), "");
    own->change.text = rw_value_text(rw_value_named(written, "value"), NULL);
    if (link_count != 1 || !own->change.path[strspn(own->change.path, ".[]")] ||
        !own->change.text) {
        RW_ERROR(own->change.diagnostics, own->change.origin, "bad-upgrade",
                 "a change needs one entry, a field and a value");
        rw_hint(own->change.diagnostics, "write it as {unit: Knight, field: armor, value: 1}");
        return;
    }

    const rw_entry *entry =
        rw_entries_find(own->compiler->model, link->field->kind, rw_value_text(link, ""));
    const rw_choice *operation = rw_choice_find(
        rw_upgrade_operations, rw_value_text(rw_value_named(written, "operation"), "add"));
    rw_value *value = entry && operation ? open_value(own, entry) : NULL;
    if (value)
        change_value(own, value, (rw_upgrade_operation)operation->number);
}

static void hold(layer *own, const rw_entry *upgrade)
{
    RW_EACH (const rw_entry *const, held, own->side->upgrades) {
        if (*held == upgrade)
            return;
    }
    if (!upgrade || !RW_PUSH(own->edit.arena, &own->side->upgrades, upgrade))
        return;
    const rw_value *changes = rw_value_named(upgrade->value, "changes");
    for (uint32_t i = 0; i < rw_value_count(changes); i++)
        make_change(own, rw_value_at(changes, i));
}

/* A habit is an autocast that only its validators hold back. */
static void take_up_habit(layer *own, const rw_value *habit)
{
    static const char *const settings[][2] = {
        {"autocast", "true"},
        {"autocast_on", "true"},
        {"autocast_range", "0"},
        {"autocast_targets", "none"},
    };
    const char *name = rw_value_text(rw_value_named(habit, "ability"), "");
    const rw_entry *ability = rw_entries_find(own->compiler->model, &rw_ability_kind, name);
    const rw_field *when = ability ? rw_type_find_field(ability->type, "autocast_when") : NULL;
    own->change.origin = rw_value_origin(habit);
    if (!when) {
        RW_ERROR(own->change.diagnostics, own->change.origin, "bad-scenario",
                 "'%s' is not an ability that a unit can decide to use", name);
        return;
    }
    rw_value *root = own_copy(own, ability);
    for (size_t i = 0; i < RW_COUNT_OF(settings); i++) {
        rw_value *value =
            rw_edit_member(&own->edit, root, rw_type_find_field(ability->type, settings[i][0]));
        rw_override_write(&own->change, &own->edit, value, settings[i][1]);
    }
    rw_value *validators = rw_edit_member(&own->edit, root, when);
    const rw_value *written = rw_value_named(habit, "when");
    rw_override_write(&own->change, &own->edit, validators, "none");
    for (uint32_t i = 0; i < rw_value_count(written); i++)
        rw_override_write(&own->change, &own->edit, rw_edit_append(&own->edit, validators),
                          rw_value_text(rw_value_at(written, i), ""));
}

/* Returns whether the side has habits. */
static bool lay_side(rw_compiler *compiler, uint32_t side, const rw_value *faction)
{
    layer own = {
        .compiler = compiler,
        .side = &compiler->sides[side],
        .edit = {&compiler->scratch, UINT32_MAX - side},
        .change = {(rw_entries *)compiler->model, &compiler->scratch, compiler->diagnostics},
    };
    const rw_value *upgrades = rw_value_named(faction, "upgrades");
    for (uint32_t i = 0; i < rw_value_count(upgrades); i++) {
        const char *name = rw_value_text(rw_value_at(upgrades, i), "");
        hold(&own, rw_entries_find(compiler->model, &rw_upgrade_kind, name));
    }
    const rw_research *research = &compiler->def->research[side];
    for (size_t i = 0; i < research->upgrade_count; i++)
        hold(&own,
             rw_compile_find(compiler, &rw_upgrade_kind, research->upgrades[i], "unknown-upgrade"));

    const rw_value *habits = rw_value_named(faction, "use");
    for (uint32_t i = 0; i < rw_value_count(habits); i++)
        take_up_habit(&own, rw_value_at(habits, i));
    return rw_value_count(habits) > 0;
}

void rw_compile_upgrades(rw_compiler *compiler, const rw_entry *scenario)
{
    const rw_value *root = scenario ? scenario->value : NULL;
    bool differ = lay_side(compiler, 0, rw_value_named(root, "first"));
    differ |= lay_side(compiler, 1, rw_value_named(root, "second"));

    const rw_side_rules *sides = compiler->sides;
    differ |= sides[0].upgrades.count != sides[1].upgrades.count;
    for (uint32_t i = 0; !differ && i < sides[0].upgrades.count; i++)
        differ = sides[0].upgrades.items[i] != sides[1].upgrades.items[i];
    compiler->rules->copies = differ ? RW_SIDE_COUNT : 1;
}
