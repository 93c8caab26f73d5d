/* Lowers what the game says about abilities outside their plain fields: who has them, what they
 * need, what they are aimed at, and the orders that name them. */
#include "formats/sc2/lowering.h"

#include "base/text.h"
#include "catalog/path.h"
#include "catalog/walk.h"

#include <stdlib.h>

typedef RW_VECTOR(const char *) command_list;

/* The commands on a unit's buttons, each written like "Ability,Execute". */
static command_list list_commands(rw_lowering *lowering, const rw_value *cards)
{
    command_list commands = {0};
    for (uint32_t card = 0; card < rw_value_count(cards); card++) {
        const rw_value *buttons = rw_value_named(rw_value_at(cards, card), "LayoutButtons");
        for (uint32_t i = 0; i < rw_value_count(buttons); i++) {
            const rw_value *command = rw_value_named(rw_value_at(buttons, i), "AbilCmd");
            RW_PUSH(&lowering->scratch, &commands, rw_value_text(command, ""));
        }
    }
    return commands;
}

static bool has_button(command_list commands, const char *ability)
{
    RW_EACH (const char *const, command, commands) {
        const char *rest = **command == *ability ? rw_text_after(*command, ability) : NULL;
        if (rest && (*rest == ',' || !*rest))
            return true;
    }
    return false;
}

/* In the game, moving and attacking are abilities that a unit may lack. */
void rw_lower_unit_abilities(rw_lowering *lowering)
{
    const rw_value *abilities = rw_lowering_take_own(lowering, "AbilArray");
    const rw_value *cards = abilities ? rw_lowering_take_own(lowering, "CardLayouts") : NULL;
    command_list commands = list_commands(lowering, cards);
    bool can_move = false;
    bool can_attack = false;
    for (uint32_t i = 0; i < rw_value_count(abilities); i++) {
        const rw_value *link = rw_lowering_take(lowering, abilities->items.items[i], "Link");
        const rw_entry *ability = rw_lowering_follow(lowering, link);
        if (!ability)
            continue;
        can_move |= rw_text_equal(ability->type->name, "CAbilMove");
        can_attack |= rw_text_equal(ability->type->name, "CAbilAttack");
        if (!rw_sc2_type_of(ability->type)->is_inert)
            rw_lowering_write(lowering,
                              has_button(commands, ability->id) ? "abilities" : "hidden_abilities",
                              ability->id, rw_value_origin(link));
    }
    if (!can_move)
        rw_lowering_write(lowering, "can_move", "false", lowering->from->origin);
    if (!can_attack)
        rw_lowering_write(lowering, "can_attack", "false", lowering->from->origin);
}

/* The game takes what an ability is aimed at from the first of its effects to use the target. */
static const char *aim_of(const rw_lowering *lowering, const rw_entry *effect, int *budget)
{
    static const char *const places[] = {
        "TargetLocationType", "ImpactLocation.Value", "TargetLocation.Value", "WhichLocation.Value",
        "Target.Value",       "ImpactUnit.Value",     "WhichUnit.Value",
    };
    static const rw_choice aims[] = {
        {"unit", "Unit", 0},
        {"unit", "TargetUnit", 0},
        {"unit", "Target", 0},
        {"point", "Point", 0},
        {"point", "TargetPoint", 0},
        {"either", "UnitOrPoint", 0},
        {"either", "TargetUnitOrPoint", 0},
        {0},
    };
    if (!effect || --*budget < 0)
        return NULL;
    for (size_t i = 0; i < RW_COUNT_OF(places); i++) {
        const rw_choice *aim =
            rw_choice_find_source(aims, rw_value_text(rw_value_find(effect->value, places[i]), ""));
        if (aim)
            return aim->name;
    }

    const rw_value *members = rw_value_named(effect->value, "EffectArray");
    const rw_value *cases = rw_value_named(effect->value, "CaseArray");
    const char *aim = NULL;
    for (uint32_t i = 0; !aim && i < rw_value_count(members) + rw_value_count(cases); i++) {
        const rw_value *link =
            members ? rw_value_at(members, i) : rw_value_named(rw_value_at(cases, i), "Effect");
        aim = aim_of(lowering, rw_lowering_follow(lowering, link), budget);
    }
    return aim;
}

static void lower_aim(rw_lowering *lowering)
{
    const rw_value *link = rw_lowering_take_own(lowering, "Effect[0]");
    int budget = RW_EFFECT_DEPTH_LIMIT;
    const char *aim = aim_of(lowering, rw_lowering_follow(lowering, link), &budget);
    if (!rw_text_equal(aim ? aim : "", "unit"))
        rw_lowering_write(lowering, "aims_at", aim ? aim : "either", lowering->from->origin);
}

static long long whole_part(const rw_value *number)
{
    return strtoll(rw_value_text(number, "0"), NULL, 10);
}

static void lower_capacity(rw_lowering *lowering)
{
    const rw_value *requirement =
        rw_lowering_take_own(lowering, "InfoArray[Ammo1].Button.Requirements");
    const rw_value *limit = rw_lower_ammunition_limit(lowering, requirement);
    long long most = whole_part(rw_lowering_take_own(lowering, "MaxCount"));
    if (limit && (most <= 0 || whole_part(limit) < most))
        rw_lowering_write(lowering, "capacity", rw_value_text(limit, "0"), rw_value_origin(limit));

    /* The wait between two orders to build hides in the time that building takes. */
    const rw_value *info = rw_lowering_take_own(lowering, "InfoArray[Ammo1]");
    if (whole_part(rw_value_find(info, "Cooldown.TimeUse")) <
        whole_part(rw_value_named(info, "Time")))
        rw_lowering_take(lowering, info, "Cooldown.TimeUse");
}

/* Only some sections of a morph take time that matters, but any may run an effect. */
static bool report_section_effect(void *context, const rw_trail *trail)
{
    const rw_value *value = trail->value;
    if (rw_value_is_scalar(value) && value->field->content == RW_CONTENT_LINK &&
        *value->written->text && !value->is_lowered)
        rw_lowering_gap(context, ".InfoArray.SectionArray.EffectArray", value->written->origin);
    return true;
}

void rw_lower_ability(rw_lowering *lowering)
{
    static const char *const buttons[] = {
        "CmdButtonArray[Execute].Requirements",
        "CmdButtonArray[On].Requirements",
        "CmdButtonArray[Load].Requirements",
    };
    uint32_t tag = lowering->to->type->tag;
    for (size_t i = 0; i < RW_COUNT_OF(buttons); i++)
        rw_lower_requirement(lowering, "requires", rw_lowering_take_own(lowering, buttons[i]));
    if (tag == RW_ABILITY_INSTANT) /* It inherits this, which is of no use without a target. */
        rw_lowering_take_own(lowering, "RangeSlop");
    if (tag == RW_ABILITY_TARGETED)
        lower_aim(lowering);
    if (tag == RW_ABILITY_MAGAZINE)
        lower_capacity(lowering);
    if (tag == RW_ABILITY_MORPH)
        rw_walk(rw_lowering_take_own(lowering, "InfoArray"), report_section_effect, lowering);
}

/* NULL for an ability in the model's sense. */
static const char *plain_order(const char *class_name, long long command)
{
    static const char *const moves[] = {"move", "move", "hold", "attack", "stop"};
    if (rw_text_equal(class_name, "CAbilMove"))
        return command >= 0 && command < (long long)RW_COUNT_OF(moves) ? moves[command] : "move";
    if (rw_text_equal(class_name, "CAbilAttack"))
        return "attack";
    return rw_text_equal(class_name, "CAbilStop") ? "stop" : NULL;
}

void rw_lower_order(rw_lowering *lowering, const char *link_path, const char *kind_field)
{
    const rw_value *link = rw_lowering_take_own(lowering, link_path);
    const rw_value *index = rw_lowering_take_own(lowering, "AbilCmdIndex");
    const rw_entry *ability = rw_lowering_follow(lowering, link);
    bool is_effect = lowering->to->kind == &rw_effect_kind;
    long long command = whole_part(index);
    const char *plain = plain_order(rw_lowering_class(lowering, link), command);
    if (!is_effect && !*rw_value_text(link, ""))
        plain = "any";
    rw_lowering_write(lowering, kind_field, plain ? plain : "ability", lowering->from->origin);
    if (plain || !ability)
        return;

    rw_lowering_write(lowering, "ability", ability->id, rw_value_origin(link));
    const rw_value *group = rw_value_named(ability->value, "AbilSetId");
    if (is_effect && *rw_value_text(group, ""))
        rw_lowering_write(lowering, "group", group->written->text, group->written->origin);
    if (command == 0 || rw_sc2_type_of(ability->type)->is_inert)
        return;
    if (is_effect)
        rw_lowering_write(lowering, "off", "true", rw_value_origin(index));
    else
        rw_lowering_gap(lowering, ".AbilCmdIndex", rw_value_origin(index));
}
