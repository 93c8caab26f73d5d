/* Lowers the fields that the model states more simply than the game does. */
#include "formats/sc2/lowering.h"

#include "base/text.h"
#include "catalog/path.h"

static const rw_value *take(rw_lowering *lowering, const char *path)
{
    return rw_lowering_take(lowering, lowering->from->value, path);
}

static bool text_is(const rw_value *value, const char *text)
{
    return rw_text_equal(rw_value_text(value, ""), text);
}

/* The class of the ability that a link names, or "". */
static const char *ability_class(const rw_lowering *lowering, const rw_value *link)
{
    const rw_entry *ability =
        link ? rw_entries_find(lowering->source, link->field->kind, rw_value_text(link, "")) : NULL;
    return ability ? ability->type->name : "";
}

/* In the game, moving and attacking are abilities that a unit may lack. */
static void lower_abilities(rw_lowering *lowering)
{
    const rw_value *abilities = take(lowering, "AbilArray");
    bool can_move = false;
    bool can_attack = false;
    for (uint32_t i = 0; i < rw_value_count(abilities); i++) {
        const rw_value *link = rw_value_named(abilities->items.items[i], "Link");
        const char *class_name = ability_class(lowering, link);
        can_move |= rw_text_equal(class_name, "CAbilMove");
        can_attack |= rw_text_equal(class_name, "CAbilAttack");
        if (rw_text_equal(class_name, "CAbilArmMagazine") && take(lowering, "WeaponArray"))
            rw_lowering_write(lowering, "unsupported_attacks", class_name, rw_value_origin(link));
    }
    if (!can_move)
        rw_lowering_write(lowering, "can_move", "false", lowering->from->origin);
    if (!can_attack)
        rw_lowering_write(lowering, "can_attack", "false", lowering->from->origin);
}

/* A missile flies at the top speed of its fastest phase throughout. */
static void lower_missile_speed(rw_lowering *lowering)
{
    const rw_value *phases = take(lowering, "MotionPhases");
    const rw_value *fastest = NULL;
    int64_t top_speed = 0;
    for (uint32_t i = 0; i < 2 * rw_value_count(phases); i++) {
        const rw_value *value =
            rw_value_named(phases->items.items[i / 2], i % 2 ? "Speed" : "MaxSpeed");
        int64_t speed = 0;
        if (rw_fixed_scan(rw_value_text(value, ""), 1, 1, &speed) && speed > top_speed) {
            top_speed = speed;
            fastest = value;
        }
    }
    if (fastest)
        rw_lowering_write(lowering, "speed", fastest->written->text, fastest->written->origin);
}

static void lower_applied_duration(rw_lowering *lowering)
{
    const rw_value *flag = take(lowering, "Flags[UseDuration]");
    const rw_value *duration = take(lowering, "Duration");
    if (rw_lowering_is_on(flag))
        rw_lowering_write(lowering, "duration", rw_value_text(duration, "0"),
                          rw_value_origin(duration ? duration : flag));
}

static void lower_behavior_switches(rw_lowering *lowering)
{
    const rw_value *requirement = take(lowering, "Requirements");
    const rw_value *disabled = take(lowering, "BehaviorFlags[Disabled]");
    if (rw_lowering_is_on(disabled))
        rw_lowering_write(lowering, "enabled", "false", rw_value_origin(disabled));
    else if (!rw_sc2_requirement_is_met(lowering->source, rw_value_text(requirement, "")))
        rw_lowering_write(lowering, "enabled", "false", rw_value_origin(requirement));
}

static void lower_requirement(rw_lowering *lowering)
{
    const rw_value *requirement = take(lowering, "Value");
    if (rw_sc2_requirement_is_met(lowering->source, rw_value_text(requirement, "")))
        rw_lowering_write(lowering, "met", "true", lowering->from->origin);
}

static void lower_unit_alias(rw_lowering *lowering)
{
    const rw_value *alias = take(lowering, "Value");
    if (alias && text_is(rw_value_named(lowering->from->value, "Type"), "SelectAlias")) {
        take(lowering, "Type");
        rw_lowering_write(lowering, "group", rw_value_text(alias, ""), rw_value_origin(alias));
    }
}

/* Only the first command of the three basic abilities is ever given. */
static void lower_order(rw_lowering *lowering)
{
    static const rw_choice orders[] = {
        {"attack", "CAbilAttack", 0}, {"move", "CAbilMove", 0}, {"stop", "CAbilStop", 0}, {0}};
    const rw_value *link = take(lowering, "AbilLink");
    const rw_value *command = take(lowering, "AbilCmdIndex");
    const rw_choice *order = rw_choice_find_source(orders, ability_class(lowering, link));
    bool is_basic = order && (!command || text_is(command, "0"));
    rw_lowering_write(lowering, "is", is_basic ? order->name : "ability", lowering->from->origin);
}

/* Sorting by a flag of the unit's type is sorting by a filter. Any other field is left over. */
static void lower_field_sort(rw_lowering *lowering)
{
    const rw_value *field = rw_value_named(lowering->from->value, "Field");
    const char *path = rw_value_text(field, "");
    const char *array = rw_path_step(lowering->arena, &path);
    const char *flag = rw_path_step(lowering->arena, &path);
    if (!flag || !(rw_text_equal(array, "PlaneArray") || rw_text_equal(array, "Attributes")))
        return;
    take(lowering, "Field");
    const char *term = rw_arena_format(lowering->arena, "%s%s",
                                       rw_lowering_is_on(take(lowering, "Value")) ? "" : "not ",
                                       rw_lowering_word(lowering, &rw_trait_words, flag));
    rw_lowering_write(lowering, "is", term, rw_value_origin(field));
}

void rw_lower_special_fields(rw_lowering *lowering)
{
    static const struct {
        const char *class_name;
        void (*lower)(rw_lowering *lowering);
    } specials[] = {
        {"CUnit", lower_abilities},
        {"CMoverMissile", lower_missile_speed},
        {"CEffectApplyBehavior", lower_applied_duration},
        {"CBehaviorBuff", lower_behavior_switches},
        {"CBehaviorUnitTracker", lower_behavior_switches},
        {"CValidatorPlayerRequirement", lower_requirement},
        {"CValidatorUnitType", lower_unit_alias},
        {"CValidatorUnitOrderQueue", lower_order},
        {"CTargetSortField", lower_field_sort},
    };
    for (size_t i = 0; i < RW_COUNT_OF(specials); i++) {
        if (rw_text_equal(specials[i].class_name, lowering->from->type->name))
            specials[i].lower(lowering);
    }
}
