/* Lowers the fields that the model states more simply than the game does. */
#include "formats/sc2/lowering.h"

#include "base/text.h"
#include "catalog/path.h"

static bool text_is(const rw_value *value, const char *text)
{
    return rw_text_equal(rw_value_text(value, ""), text);
}

/* The game counts the supply that a unit uses as negative. */
static const char *negated(rw_arena *arena, const char *number)
{
    return number[0] == '-' ? number + 1 : rw_arena_format(arena, "-%s", number);
}

static void lower_unit(rw_lowering *lowering)
{
    const rw_value *food = rw_lowering_take_own(lowering, "Food");
    if (rw_lowering_is_on(food))
        rw_lowering_write(lowering, "supply", negated(lowering->arena, food->written->text),
                          food->written->origin);
    rw_lower_unit_abilities(lowering);
}

/* A missile flies at the top speed of its fastest phase throughout. */
static void lower_missile_speed(rw_lowering *lowering)
{
    const rw_value *phases = rw_lowering_take_own(lowering, "MotionPhases");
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
    const rw_value *flag = rw_lowering_take_own(lowering, "Flags[UseDuration]");
    const rw_value *duration = rw_lowering_take_own(lowering, "Duration");
    if (rw_lowering_is_on(flag))
        rw_lowering_write(lowering, "duration", rw_value_text(duration, "0"),
                          rw_value_origin(duration ? duration : flag));
}

/* With no ammunition unit to create, the game launches the unit that is there. */
static void lower_throw(rw_lowering *lowering)
{
    if (rw_lowering_follow(lowering, rw_lowering_take_own(lowering, "AmmoUnit")))
        return;
    rw_lowering_write(lowering, "throws", "true", lowering->from->origin);
    if (!text_is(rw_lowering_take_own(lowering, "DeathType"), "Unknown"))
        rw_lowering_write(lowering, "lands", "false", lowering->from->origin);
}

static void lower_cooldown_change(rw_lowering *lowering, const rw_value *source, rw_value *change)
{
    const rw_edit *edit = &lowering->edit;
    const rw_value *command = rw_lowering_take(lowering, source, "Abil");
    const rw_value *operation = rw_value_named(source, "CooldownOperation");
    const char *rest = rw_value_text(command, "");
    const rw_type *type = change->field->record;
    if (*rest)
        rw_edit_write(edit, rw_edit_member(edit, change, rw_type_find_field(type, "ability")),
                      rw_text_split(lowering->arena, &rest, ','), rw_value_origin(command));
    if (text_is(operation, "Set")) {
        rw_lowering_accept(lowering, operation);
        rw_edit_write(edit, rw_edit_member(edit, change, rw_type_find_field(type, "replace")),
                      "true", rw_value_origin(operation));
    }
}

static void lower_unit_change(rw_lowering *lowering)
{
    const rw_value *costs = rw_lowering_take_own(lowering, "Cost");
    const rw_value *lowered = rw_value_named(lowering->root, "cooldowns");
    rw_value *changes =
        lowered ? rw_edit_member(&lowering->edit, lowering->root, lowered->field) : NULL;
    for (uint32_t i = 0; i < rw_value_count(changes); i++) {
        rw_value *change = rw_edit_at(&lowering->edit, changes, i);
        if (change)
            lower_cooldown_change(lowering, rw_value_at(costs, i), change);
    }
    if (rw_lowering_is_on(rw_lowering_take_own(lowering, "ModifyFlags[Owner]")))
        rw_lower_role(lowering, "joins", rw_lowering_take_own(lowering, "ModifyOwnerPlayer"));
    if (rw_lowering_is_on(rw_lowering_take_own(lowering, "CopyOrderCount")))
        rw_lower_role(lowering, "follows", rw_lowering_take_own(lowering, "LaunchUnit"));
}

static void lower_teleport(rw_lowering *lowering)
{
    const rw_value *source = rw_lowering_take_own(lowering, "SourceLocation");
    if (source)
        rw_lower_role(lowering, "relative_to", source);
}

static void lower_issued_order(rw_lowering *lowering)
{
    rw_lower_order(lowering, "Abil", "order");
}

/* The model has no abilities for moving and attacking, so links to those become their types. */
static void lower_basic_abilities(rw_lowering *lowering, const char *path, const char *field_name)
{
    const rw_value *links = rw_lowering_take_own(lowering, path);
    for (uint32_t i = 0; i < rw_value_count(links); i++) {
        const rw_value *link = rw_value_at(links, i);
        const rw_choice *sort =
            rw_choice_find_source(rw_ability_sorts, rw_lowering_class(lowering, link));
        if (sort && sort->number >= RW_ABILITY_ATTACK)
            rw_lowering_write(lowering, field_name, sort->name, rw_value_origin(link));
    }
}

static void lower_harmlessness(rw_lowering *lowering)
{
    static const char *const kinds[] = {"melee", "ranged", "splash"};
    const rw_edit *edit = &lowering->edit;
    const rw_value *flag =
        rw_lowering_take_own(lowering, "Modification.StateFlags[SuppressCombat]");
    for (size_t i = 0; rw_lowering_is_on(flag) && i < RW_COUNT_OF(kinds); i++) {
        rw_value *ceilings = rw_edit_member(
            edit, lowering->root, rw_type_find_field(lowering->to->type, "dealt_at_most"));
        rw_edit_write(edit, rw_edit_keyed(edit, ceilings, kinds[i]), "0", flag->written->origin);
    }
}

static void lower_behavior(rw_lowering *lowering)
{
    const rw_value *disabled = rw_lowering_take_own(lowering, "BehaviorFlags[Disabled]");
    if (rw_lowering_is_on(disabled))
        rw_lowering_write(lowering, "enabled", "false", rw_value_origin(disabled));
    rw_lower_requirement(lowering, "active_while", rw_lowering_take_own(lowering, "Requirements"));
    lower_basic_abilities(lowering, "Modification.AbilLinkDisableArray", "disables_types");
    lower_basic_abilities(lowering, "Modification.AbilLinkEnableArray", "spares_types");
    lower_harmlessness(lowering);

    const rw_value *planes = rw_lowering_take_own(lowering, "Modification.PlaneDelta");
    for (uint32_t i = 0; i < rw_value_count(planes); i++) {
        const rw_value *delta = rw_lowering_accept(lowering, rw_value_at(planes, i));
        if (rw_lowering_is_on(delta) && delta->key)
            rw_lowering_write(lowering, delta->written->text[0] == '-' ? "removes_tags" : "tags",
                              rw_lowering_word(lowering, &rw_trait_words, delta->key),
                              delta->written->origin);
    }
}

static void expect_as(rw_lowering *lowering, const char *path)
{
    if (!rw_lowering_is_on(rw_lowering_take_own(lowering, path)))
        rw_lowering_write(lowering, "expect", "false", lowering->from->origin);
}

static void lower_requirement(rw_lowering *lowering)
{
    rw_lower_requirement(lowering, "of", rw_lowering_take_own(lowering, "Value"));
    expect_as(lowering, "Find");
}

static void lower_flying(rw_lowering *lowering)
{
    rw_lowering_write(lowering, "is", "air", lowering->from->origin);
    expect_as(lowering, "Find");
}

/* A state that the model lacks is a word that no unit has. What would give it is tallied. */
static void lower_state(rw_lowering *lowering)
{
    const rw_value *state = rw_lowering_take_own(lowering, "BehaviorState");
    const char *name = rw_value_text(state, "Unknown");
    const rw_choice *tag =
        rw_choice_find_source(rw_type_find_field(rw_behavior_kind.types, "tags")->choices, name);
    rw_lowering_write(lowering, "is",
                      tag ? tag->name : rw_lowering_word(lowering, &rw_trait_words, name),
                      lowering->from->origin);
    expect_as(lowering, "Enabled");
}

static const rw_choice *figure_named(const rw_value *field)
{
    const rw_type *type = rw_kind_find_type(&rw_validator_kind, "figure");
    return rw_choice_find_source(rw_type_find_field(type, "figure")->choices,
                                 rw_value_text(field, ""));
}

const char *rw_lower_special_type(const rw_entry *from)
{
    if (!rw_text_equal(from->type->name, "CValidatorUnitCompareField"))
        return NULL;
    const rw_value *field = rw_value_named(from->value, "Field");
    return text_is(field, "Race") ? "unit_type" : figure_named(field) ? "figure" : "constant";
}

static void lower_field_test(rw_lowering *lowering)
{
    static const rw_choice mirrored[] = {
        {"above", "LT", 0}, {"below", "GT", 0}, {"at_least", "LE", 0}, {"at_most", "GE", 0}, {0}};
    if (lowering->to->type->tag == RW_VALIDATOR_CONSTANT)
        return;
    const rw_value *field = rw_lowering_take_own(lowering, "Field");
    const rw_value *comparison = rw_lowering_take_own(lowering, "Compare");
    const char *value = rw_value_text(rw_lowering_take_own(lowering, "Value"), "0");
    rw_span origin = rw_value_origin(field);
    if (text_is(field, "Race")) {
        rw_lowering_write(lowering, "is", "", origin);
        rw_lowering_write(lowering, "race", value, origin);
        rw_lowering_write(lowering, "expect", text_is(comparison, "NE") ? "false" : "true", origin);
        return;
    }
    rw_lowering_write(lowering, "figure", figure_named(field)->name, origin);
    if (!text_is(field, "Food"))
        return;
    const rw_choice *opposite = rw_choice_find_source(mirrored, rw_value_text(comparison, ""));
    rw_lowering_write(lowering, "value", negated(lowering->arena, value), origin);
    if (opposite)
        rw_lowering_write(lowering, "is", opposite->name, origin);
}

static void lower_phase_test(rw_lowering *lowering)
{
    rw_lowering_write(lowering, "figure", "flight_phase", lowering->from->origin);
}

static void lower_unit_alias(rw_lowering *lowering)
{
    const rw_value *alias = rw_lowering_take_own(lowering, "Value");
    if (alias && text_is(rw_value_named(lowering->from->value, "Type"), "SelectAlias")) {
        rw_lowering_take_own(lowering, "Type");
        rw_lowering_write(lowering, "group", rw_value_text(alias, ""), rw_value_origin(alias));
    }
}

static void lower_order_test(rw_lowering *lowering)
{
    rw_lower_order(lowering, "AbilLink",
                   lowering->to->type->tag == RW_VALIDATOR_ORDER ? "is" : "order");

    /* The other unit is the order's target in any case. */
    if (lowering->to->type->tag == RW_VALIDATOR_ORDER_RANGE &&
        text_is(rw_value_find(lowering->from->value, "OtherUnit.Value"), "Target"))
        rw_lowering_take_own(lowering, "OtherUnit.Value");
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
    rw_lowering_take_own(lowering, "Field");
    const char *term =
        rw_arena_format(lowering->arena, "%s%s",
                        rw_lowering_is_on(rw_lowering_take_own(lowering, "Value")) ? "" : "not ",
                        rw_lowering_word(lowering, &rw_trait_words, flag));
    rw_lowering_write(lowering, "is", term, rw_value_origin(field));
}

void rw_lower_special_fields(rw_lowering *lowering)
{
    static const struct {
        const char *class_name;
        void (*lower)(rw_lowering *lowering);
    } specials[] = {
        {"CUnit", lower_unit},
        {"CMoverMissile", lower_missile_speed},
        {"CEffectApplyBehavior", lower_applied_duration},
        {"CEffectLaunchMissile", lower_throw},
        {"CEffectModifyUnit", lower_unit_change},
        {"CEffectTeleport", lower_teleport},
        {"CEffectIssueOrder", lower_issued_order},
        {"CBehaviorBuff", lower_behavior},
        {"CBehaviorUnitTracker", lower_behavior},
        {"CUpgrade", rw_lower_upgrade},
        {"CValidatorPlayerRequirement", lower_requirement},
        {"CValidatorUnitType", lower_unit_alias},
        {"CValidatorUnitFlying", lower_flying},
        {"CValidatorUnitBehaviorState", lower_state},
        {"CValidatorUnitCompareField", lower_field_test},
        {"CValidatorUnitCompareMoverPhase", lower_phase_test},
        {"CValidatorUnitOrderQueue", lower_order_test},
        {"CValidatorUnitCompareOrderCount", lower_order_test},
        {"CValidatorUnitCompareOrderTargetRange", lower_order_test},
        {"CTargetSortField", lower_field_sort},
    };
    if (lowering->to->kind == &rw_ability_kind && lowering->to->type->tag != RW_ABILITY_NONE)
        rw_lower_ability(lowering);
    for (size_t i = 0; i < RW_COUNT_OF(specials); i++) {
        /* Every class starts with a C. */
        if (rw_text_equal(specials[i].class_name + 1, lowering->from->type->name + 1))
            specials[i].lower(lowering);
    }
}
