#include "battle/schema/rows.h"

#define OWNER rw_case
static const rw_field case_fields[] = {
    {ROW("effect", "Effect", effect), EFFECT, .help = "Runs if the validator passes."},
    {ROW("when", "Validator", validator), VALIDATOR, .help = "With none, it always does."},
    {ROW("fall_through", "FallThrough", falls_through), BOOL, .help = "Try later cases too."},
};
#undef OWNER

static const rw_type case_type = {.name = "case",
                                  RW_FIELDS(case_fields),
                                  .size = sizeof(rw_case),
                                  .help = "One branch of a switch."};

#define OWNER rw_area
static const rw_field shape_fields[] = {
    {ROW("arc", "Arc", half_arc), ARC, ALWAYS("360"), .help = "Cuts the circle down to a cone."},
    {ROW("growth", "RadiusBonus", growth), LENGTH,
     .help = "Added to the radius for each earlier period of the persistent that runs it, with no "
             "missile between them."},
    {ROW("width", "RectangleWidth", width), LENGTH,
     .help = "With length, a centred rectangle in place of the circle."},
    {ROW("length", "RectangleHeight", length), LENGTH, .help = "Along the facing."},
    {ROW("max_targets", "MaxCount", max_targets), LIMIT, ALWAYS("unlimited"),
     .help = "For this area alone."},
    {ROW("cells", NULL, cells), LIMIT, .fallback = "unlimited",
     .help = "A unit's map cell may be at most this many from the centre's."},
};

#define RADIUS_ROW \
    ROW("radius", "Radius", radius), LENGTH, .help = "A unit is inside if its edge touches it."

static const rw_field search_area_fields[] = {
    {RADIUS_ROW},
    {ROW("effect", "Effect", effect), EFFECT, .help = "Runs on each unit found."},
};

static const rw_field ring_fields[] = {
    {RADIUS_ROW},
    {ROW("fraction", "Fraction", fraction), FACTOR, .fallback = "100%",
     .help = "Of the damage. A victim takes only the first ring that it is in."},
};
#undef OWNER

static const rw_type shape_type = {.name = "shape", RW_FIELDS(shape_fields)};
static const rw_type search_area_type = {.name = "area",
                                         .base = &shape_type,
                                         RW_FIELDS(search_area_fields),
                                         .size = sizeof(rw_area),
                                         .help = "Where a search looks."};
static const rw_type ring_type = {.name = "ring",
                                  .base = &shape_type,
                                  RW_FIELDS(ring_fields),
                                  .size = sizeof(rw_area),
                                  .help = "Where splash damage reaches."};

#define OWNER rw_mover_choice
static const rw_field mover_choice_fields[] = {
    {ROW("mover", "Link", mover), LINK(rw_mover_kind), .help = "How the missile flies."},
    {ROW("up_to", "IfRangeLTE", up_to), LENGTH, .endless = "any",
     .help = "The longest shot that it suits. The last choice takes the rest."},
};
#undef OWNER

static const rw_type mover_choice_type = {.name = "mover choice",
                                          RW_FIELDS(mover_choice_fields),
                                          .size = sizeof(rw_mover_choice),
                                          .help = "A mover for shots of some length."};

#define OWNER rw_cooldown_change
static const rw_field cooldown_change_fields[] = {
    {ROW("behavior", "Behavior", behavior), MENTION(rw_behavior_kind),
     .help = "The behavior whose damage response is cooling down."},
    {ROW("ability", NULL, ability), MENTION(rw_ability_kind), .help = "Or the ability."},
    {ROW("add", "CooldownTimeUse", added), TIME_SHIFT, .help = "Negative shortens the wait."},
    {ROW("replace", NULL, replaces), BOOL, .help = "What is left of the wait is dropped first."},
};
#undef OWNER

static const rw_type cooldown_change_type = {.name = "cooldown change",
                                             RW_FIELDS(cooldown_change_fields),
                                             .size = sizeof(rw_cooldown_change),
                                             .help = "A change to a running cooldown."};

static const rw_choice delay_operations[] = {
    {"add", "Add", false}, {"add", "Default", false}, {"set", "Set", true}, {0}};

#define OWNER rw_weapon_delay
static const rw_field weapon_delay_fields[] = {
    {ROW("weapon", "Weapon", weapon), MENTION(rw_weapon_kind),
     .help = "With none, or one that is not in the fight, all of them."},
    {ROW("time", "CooldownAmount", added), TIME_SHIFT, .help = "The change to the wait..."},
    {ROW("fraction", "CooldownFraction", share), RATIO,
     .help = "...plus this share of its period."},
    {ROW("operation", "CooldownOperation", replaces), CHOICE(delay_operations), ALWAYS("add"),
     .help = "What that does to the time left."},
};
#undef OWNER

static const rw_type weapon_delay_type = {.name = "weapon delay",
                                          RW_FIELDS(weapon_delay_fields),
                                          .size = sizeof(rw_weapon_delay),
                                          .help =
                                              "A change to the wait for a weapon's next attack."};

#define OWNER rw_falloff
static const rw_field falloff_fields[] = {
    {ROW("step", NULL, step), LENGTH,
     .help = "At N whole steps from the centre, damage is divided by N."},
    {ROW("most_steps", NULL, most_steps), LIMIT, .fallback = "unlimited",
     .help = "N goes no higher."},
    {ROW("at_least", NULL, at_least), AMOUNT,
     .help = "Damage that was not 0 is then raised to this..."},
    {ROW("at_least_within", NULL, at_least_within), LIMIT, .fallback = "unlimited",
     .help = "...if N is below this."},
};
#undef OWNER

static const rw_type falloff_type = {
    .name = "falloff",
    RW_FIELDS(falloff_fields),
    .size = sizeof(rw_falloff),
    .help = "Damage that shrinks with the distance from a blast.",
};

static const rw_choice bonus_rules[] = {
    {"sum", "Combine", RW_BONUS_SUM},
    {"largest", "Maximum", RW_BONUS_LARGEST},
    {"smallest", "Minimum", RW_BONUS_SMALLEST},
    {0},
};

#define OWNER rw_effect
static const rw_field effect_fields[] = {
    {ROW("chance", "Chance", chance), CHANCE, ALWAYS("100%"), .help = "That it runs at all."},
    {ROW("when", "ValidatorArray", validators), VALIDATOR, LIST, .help = "All must pass."},
    {ROW("marker", "Marker", marker), RECORD(rw_marker_type),
     .help = "Starts a new marker for everything below."},
    {ROW("history", "CasterHistory", history), CHOICE(rw_history_categories), ALWAYS("none"),
     .help = "Logs it on its caster, if that has a limit for this category."},
};

static const rw_field sequence_fields[] = {
    {ROW("effects", "EffectArray", sequence.effects), EFFECT, LIST, .help = "Run in order."},
    {ROW("random", "Random", sequence.is_random), BOOL, .help = "Shuffle them first."},
    {ROW("at_most", "MaxCount", sequence.at_most), LIMIT,
     .help = "Stop when this many have run. 0 is all."},
    {ROW("at_least", "MinCount", sequence.at_least), LIMIT,
     .help = "If set, the number to run is drawn between this and at_most."},
};

static const rw_field switch_fields[] = {
    {ROW("cases", "CaseArray", choice.cases), RECORD(case_type), LIST,
     .help = "The first that passes runs."},
    {ROW("otherwise", "CaseDefault", choice.otherwise), EFFECT,
     .help = "Runs if none does, or if all that do fall through and take no effect."},
};

static const rw_field finder_fields[] = {
    {ROW("at", "ImpactLocation", search.at), WHICH("target"), .help = "The centre."},
    {ROW("from", "LaunchLocation", search.from), WHICH("source"),
     .help = "Cones and rectangles face away from here."},
    {ROW("include", "IncludeArray", search.included), RECORD(rw_which_type), LIST,
     .help = "Count as inside the first area, wherever they are."},
    {ROW("prefers", "TargetSorts.SortArray", search.sorts), LINK(rw_sort_kind), LIST,
     .help = "Who comes first, before distance."},
    {ROW("min_targets", "MinCount", search.min_targets), COUNT,
     .help = "With fewer in the areas, none of them is affected."},
    {ROW("max_targets", "MaxCount", search.max_targets), LIMIT, ALWAYS("unlimited"),
     .help = "A unit that the area's effect refuses does not count."},
    {ROW("extend_by_radius", "SearchFlags[ExtendByUnitRadius]", search.extends_by_radius), BOOL,
     .help = "Add the radius of the unit at the centre."},
    {ROW("start_at_edge", "SearchFlags[OffsetByUnitRadius]", search.starts_at_edge), BOOL,
     .help = "Move the centre to that unit's near edge."},
    {ROW("center_on_from", "SearchFlags[CenterAtLaunch]", search.centers_on_launch), BOOL,
     .help = "Put the centre at from, facing at."},
    {ROW("same_level", "SearchFlags[SameCliff]", search.keeps_to_level), BOOL,
     .help = "Ground units on another level than the centre are left out."},
};

static const rw_field search_fields[] = {
    {ROW("areas", "AreaArray", search.areas), RECORD(search_area_type), LIST,
     .help = "A unit belongs to the first that it is in."},
    {ROW("targets", "SearchFilters", search.filter), FILTER, .fallback = "enemy",
     .help = "Who can be found."},
    {ROW("exclude", "ExcludeArray", search.excluded), RECORD(rw_which_type), LIST,
     .help = "Never found, unless included."},
};

static const rw_field damage_fields[] = {
    {ROW("amount", "Amount", damage.amount), NUMBER, .help = "Before bonuses and armor."},
    {ROW("formulas", "Amount.AccumulatorArray", damage.formulas), FORMULAS,
     .help = "Applied to the amount."},
    {ROW("random", "Random", damage.random), AMOUNT, .help = "Up to this much more."},
    {ROW("bonus", "AttributeBonus", damage.bonuses), NUMBER, BY(rw_trait_words),
     .help = "Added against victims with that attribute."},
    {ROW("several_bonuses", "Total", damage.bonus_rule), CHOICE(bonus_rules), ALWAYS("sum"),
     .help = "Which counts when more than one applies."},
    {ROW("bonus_fraction", "AttributeFactor", damage.factors), RATIO, BY(rw_trait_words),
     .help = "Adds this share of the damage against that attribute."},
    {ROW("of_current", "VitalFractionCurrent", damage.shares_of_current), RATIO, BY(rw_vital_words),
     .only_refers = true, .help = "Adds this share of what the victim has."},
    {ROW("of_maximum", "VitalFractionMax", damage.shares_of_maximum), RATIO, BY(rw_vital_words),
     .only_refers = true, .help = "Adds this share of the victim's maximum."},
    {ROW("against", NULL, damage.armor_table), FACTOR, BY(rw_armor_type_words), .only_refers = true,
     .help = "Multiplies the damage by the victim's armor type."},
    {ROW("fade", NULL, damage.fade), RATE, .range = &rw_not_negative,
     .help = "Lost for each second that a shell has flown..."},
    {ROW("fade_floor", NULL, damage.fade_floor), AMOUNT, .help = "...down to this."},
    {ROW("falloff", NULL, damage.falloff), RECORD(falloff_type), .help = "After the armor table."},
    {ROW("within", NULL, damage.within), LENGTH, .endless = "unlimited", .fallback = "unlimited",
     .help = "It does nothing to a victim this far from the centre, or further."},
    {ROW("at_most", NULL, damage.at_most), AMOUNT, .endless = "unlimited", .fallback = "unlimited",
     .help = "The most that it deals, before armor."},
    {ROW("heals", NULL, damage.heals), BOOL,
     .help = "It gives life instead, past armor, behaviors and handicaps."},
    {ROW("ignores_handicap", NULL, damage.ignores_handicap), BOOL,
     .help = "The caster's damage_dealt does not apply."},
    {ROW("armor_factor", "ArmorReduction", damage.armor_factor), RATIO, .fallback = "100%",
     .help = "How much of the victim's armor counts."},
    {ROW("shield_bonus", "ShieldBonus", damage.shield_bonus), NUMBER,
     .help = "Added against shields only."},
    {ROW("kind", "Kind", damage.kind), WORD(rw_damage_kind_words), .fallback = "ranged",
     .source_fallback = "spell", .help = "For behaviors that change one kind of damage."},
    {ROW("splash_kind", "KindSplash", damage.splash_kind), WORD(rw_damage_kind_words),
     .fallback = "splash", .source_fallback = "spell", .help = "The same, for splash victims."},
    {ROW("leech", "LeechFraction", damage.leech), RATIO, BY(rw_vital_words), .only_refers = true,
     .help = "The caster gains this share of the damage dealt."},
    {ROW("kill", "Flags[Kill]", damage.kills), BOOL, .help = "Kills outright."},
    {ROW("ignores_responses", "Flags[NoBehaviorResponse]", damage.ignores_responses), BOOL,
     .help = "No damage response runs."},
    {ROW("keeps_regen", "Flags[NoDamageTimerReset]", damage.keeps_regeneration), BOOL,
     .help = "The hit does not pause regeneration."},
    {ROW("splash", "AreaArray", search.areas), RECORD(ring_type), LIST,
     .help = "Rings, from small to large."},
    {ROW("splash_targets", "SearchFilters", search.filter), FILTER, .fallback = "enemy",
     .help = "Who the rings hit. Leave out enemy for friendly fire."},
    {ROW("exclude", "ExcludeArray", search.excluded), RECORD(rw_which_type), LIST,
     .fallback = "target",
     .help = "Kept out of the rings. The unit at the centre is hit directly, unless there are "
             "rings and it is the caster."},
};

static const rw_field missile_fields[] = {
    {ROW("impact", "ImpactEffect", missile.on_impact), EFFECT,
     .help = "Runs on arrival, with the missile as the source."},
    {ROW("speed", NULL, missile.speed), NUMBER, .measure = RW_MEASURE_SPEED, .range = &rw_positive,
     ALWAYS("18.75"), .help = "Unless a mover gives one."},
    {ROW("unit", "AmmoUnit", missile.unit), LINK(rw_unit_kind),
     .help = "The unit that flies, if it needs life, tags or behaviors."},
    {ROW("movers", "Movers", missile.movers), RECORD(mover_choice_type), LIST,
     .help = "In place of that unit's mover."},
    {ROW("from", "LaunchLocation", missile.from), WHICH("source"), .help = "Where it starts."},
    {ROW("to", "ImpactLocation", missile.to), WHICH("target"),
     .help = "It follows a unit, but not a point."},
    {ROW("scatters", NULL, missile.scatters), BOOL, .help = "A shell strays from its aim."},
    {ROW("scatter_when", NULL, missile.scatter_when), VALIDATOR, LIST,
     .help = "But only if all of these pass."},
    {ROW("on_launch", "LaunchEffect", missile.on_launch), EFFECT, .help = "Runs as it sets off."},
    {ROW("on_finish", "FinishEffect", missile.on_finish), EFFECT,
     .help = "Runs whether it arrives or is shot down."},
    {ROW("on_miss", "InterruptEffect", missile.on_miss), EFFECT,
     .help = "Runs in place of impact if the target has died."},
    {ROW("aim_offset", "ImpactOffset", missile.aim_offset), RECORD(rw_offset_type),
     .help = "It flies to this point beside the target."},
    {ROW("throws", NULL, missile.throws), BOOL, .help = "The unit at from flies itself."},
    {ROW("lands", NULL, missile.spares_thrown), BOOL, .fallback = "true",
     .help = "If false, a unit that is thrown is gone on arrival."},
    {ROW("channeled", "Flags[Channeled]", missile.is_channeled), BOOL,
     .help = "Its ability channels until it arrives."},
};

static const rw_field persistent_fields[] = {
    {ROW("effects", "PeriodicEffectArray", persistent.effects), EFFECT, LIST,
     .help = "One runs after each period, in turn."},
    {ROW("count", "PeriodCount", persistent.count), LIMIT, .fallback = "1",
     .help = "How many periods."},
    {ROW("periods", "PeriodicPeriodArray", persistent.periods), TIME, LIST,
     .help = "The wait before each effect, in turn."},
    {ROW("offsets", "PeriodicOffsetArray", persistent.offsets), RECORD(rw_offset_type), LIST,
     .help = "Where each effect lands, in turn."},
    {ROW("at", "WhichLocation", persistent.at), WHICH("target"),
     .help = "The target of its effects. It follows a unit."},
    {ROW("facing_from", "OffsetVectorStartLocation", persistent.facing_from), WHICH("source"),
     .help = "Offsets face from here..."},
    {ROW("facing_to", "OffsetVectorEndLocation", persistent.facing_to), WHICH("target"),
     .help = "...to here."},
    {ROW("aligned", NULL, persistent.is_aligned), BOOL, .help = "Offsets face east instead."},
    {ROW("start_delay", "InitialDelay", persistent.start_delay), TIME, .help = "Before on_start."},
    {ROW("on_start", "InitialEffect", persistent.on_start), EFFECT,
     .help = "Runs before the periods."},
    {ROW("start_offset", "InitialOffset", persistent.start_offset), RECORD(rw_offset_type),
     .help = "Where on_start lands."},
    {ROW("expire_delay", "ExpireDelay", persistent.expire_delay), TIME,
     .help = "After the last period."},
    {ROW("on_expire", "ExpireEffect", persistent.on_expire), EFFECT,
     .help = "Runs if it ran its course."},
    {ROW("expire_offset", "ExpireOffset", persistent.expire_offset), RECORD(rw_offset_type),
     .help = "Where on_expire lands."},
    {ROW("on_end", "FinalEffect", persistent.on_end), EFFECT, .help = "Runs however it ends."},
    {ROW("end_offset", "FinalOffset", persistent.end_offset), RECORD(rw_offset_type),
     .help = "Where on_end lands."},
    {ROW("lasts_while", "PeriodicValidator", persistent.lasts_while), VALIDATOR,
     .help = "Tested before each period's effect."},
    {ROW("endless", "Flags[PersistUntilDestroyed]", persistent.is_endless), BOOL,
     .help = "The periods go on until something ends it."},
    {ROW("channeled", "Flags[Channeled]", persistent.is_channeled), BOOL,
     .help = "It ends when the caster dies, moves, is stunned or attacks again. An ability "
             "channels until it ends."},
    {ROW("ends_on_success", "Flags[EffectSuccess]", persistent.ends_on_success), BOOL,
     .help = "It ends once a period's effect takes place."},
    {ROW("ends_on_failure", "Flags[EffectFailure]", persistent.ends_on_failure), BOOL,
     .help = "It ends once one does not."},
    {ROW("clock", "TimeScaleSource.Value", persistent.clock), CHOICE(rw_clocks), ALWAYS("global"),
     .help = "Whose time scale its waits go by."},
    {ROW("random_period", "Flags[RandomPeriod]", persistent.random_period), BOOL,
     .help = "Pick each period at random."},
    {ROW("random_effect", "Flags[RandomEffect]", persistent.random_effect), BOOL,
     .help = "Pick each effect at random."},
    {ROW("random_offset", "Flags[RandomOffset]", persistent.random_offset), BOOL,
     .help = "Pick each offset at random."},
};

static const rw_field end_persistent_fields[] = {
    {ROW("effect", "Effect", end_persistent.effect), MENTION(rw_effect_kind),
     .help = "The persistent to end."},
    {ROW("at", "WhichLocation", end_persistent.at), WHICH("target"), .help = "Where to look."},
    {ROW("radius", "Radius", end_persistent.radius), LENGTH, .help = "How far from there."},
    {ROW("count", "Count", end_persistent.count), LIMIT, .help = "How many to end. 0 is all."},
};

static const rw_field apply_fields[] = {
    {ROW("behavior", "Behavior", behavior.behavior), LINK(rw_behavior_kind),
     .help = "What to add."},
    {ROW("to", "WhichUnit", behavior.unit), WHICH("target"), .help = "Who gets it."},
    {ROW("count", "Count", behavior.count), LIMIT, .fallback = "1", .help = "How many stacks."},
    {ROW("duration", NULL, behavior.duration), TIME_SHIFT, ALWAYS("-1"),
     .help = "In place of the behavior's own, unless negative."},
};

static const rw_field remove_fields[] = {
    {ROW("behavior", "BehaviorLink", behavior.behavior), MENTION(rw_behavior_kind),
     .help = "What to take away."},
    {ROW("from", "WhichUnit", behavior.unit), WHICH("target"), .help = "Who loses it."},
    {ROW("count", "Count", behavior.count), LIMIT, .help = "How many stacks. 0 is all."},
    {ROW("cast_by", "RequireCasterUnit", behavior.cast_by), WHICH("none"),
     .help = "Only stacks that this unit applied."},
};

static const rw_field modify_fields[] = {
    {ROW("change", "VitalArray[].Change", modify.changes), NUMBER, BY(rw_vital_words),
     .only_refers = true, .help = "Added to that vital, past armor and shields."},
    {ROW("change_fraction", "VitalArray[].ChangeFraction", modify.shares), RATIO,
     BY(rw_vital_words), .only_refers = true, .help = "The same, as a share of its maximum."},
    {ROW("cooldowns", "Cost", modify.cooldowns), RECORD(cooldown_change_type), LIST,
     .help = "Changes to its cooldowns."},
    {ROW("weapon_delays", "Weapon", modify.weapon_delays), RECORD(weapon_delay_type), LIST,
     .help = "And to those of its weapons."},
    {ROW("unit", "ImpactUnit", modify.unit), WHICH("target"), .help = "Who is changed."},
    {ROW("faces", "FacingLocation", modify.faces), WHICH("none"),
     .help = "It turns at once to this."},
    {ROW("joins", NULL, modify.owner), WHICH("none"),
     .help = "It goes over to this unit's side for good."},
    {ROW("follows", NULL, modify.copies_order_of), WHICH("none"),
     .help = "It walks where this unit was told to."},
    {ROW("then", "ModifyTurret.AimCompleteEffect", modify.then), EFFECT,
     .help = "Runs afterwards."},
};

static const rw_range spawn_counts = {0, 1000};

static const rw_field spawn_fields[] = {
    {ROW("units", "SpawnUnit", spawn.units), LINK(rw_unit_kind), LIST,
     .help = "Each new unit is one of these, at random."},
    {ROW("count", "SpawnCount", spawn.count), INTEGER, .range = &spawn_counts, .fallback = "1",
     .help = "How many."},
    {ROW("at", "WhichLocation", spawn.at), WHICH("source"), .help = "Where."},
    {ROW("owner", "SpawnOwner", spawn.owner), WHICH("caster"), .help = "Whose side they join."},
    {ROW("makes_room", "CreateFlags[Placement]", spawn.makes_room), BOOL, .fallback = "true",
     .help = "They appear around the place, not on it."},
    {ROW("on_spawn", "SpawnEffect", spawn.on_spawn), EFFECT,
     .help = "Runs with each new unit as the target."},
    {ROW("copy_of", "TypeFallbackUnit", spawn.copies), WHICH("none"),
     .help = "With no units, they are of this unit's type."},
    {ROW("offsets", "SpawnOffset", spawn.offsets), RECORD(rw_offset_type), LIST,
     .help = "Where each appears, in turn."},
    {ROW("facing_to", "Origin", spawn.facing_to), WHICH("target"),
     .help = "Offsets face from at to here."},
    {ROW("placeholder", "CreateFlags[Precursor]", spawn.is_placeholder), BOOL,
     .help = "It does not count for its side, and goes unless on_spawn takes place."},
};

static const rw_field remember_fields[] = {
    {ROW("key", "Key", remember.key), WORD(rw_label_words), .help = "The name to keep it under."},
    {ROW("value", "Amount", remember.value), RATIO, .help = "The number."},
    {ROW("operation", "Operation", remember.operation), CHOICE(rw_operations), .fallback = "set",
     .source_fallback = "add", .help = "What it does to the number that is there, or to 0."},
};

static const rw_field track_fields[] = {
    {ROW("behavior", "BehaviorLink", track.behavior), MENTION(rw_behavior_kind),
     .help = "Holds the list."},
    {ROW("keeper", "TrackerUnit", track.keeper), WHICH("caster"), .help = "Who has that behavior."},
    {ROW("unit", "TrackedUnit", track.unit), WHICH("target"), .help = "Who goes on the list."},
};

static const rw_field heal_fields[] = {
    {ROW("rate", "RechargeVitalRate", heal.rate), RATE, .range = &rw_not_negative,
     .help = "Given each second."},
    {ROW("vital", "RechargeVital", heal.vital), WORD(rw_vital_words), .only_refers = true,
     ALWAYS("life"), .help = "What is given."},
    {ROW("repair_factor", "TimeFactor", heal.repair_factor), FACTOR,
     .help = "If set, a whole repair takes this share of the patient's repair_time."},
    {ROW("cost", "DrainVitalCostFactor", heal.cost), FACTOR, .help = "Paid for each point."},
    {ROW("paid_in", "DrainVital", heal.paid_vital), WORD(rw_vital_words), .only_refers = true,
     ALWAYS("energy"), .help = "What is paid."},
    {ROW("payer", "LaunchUnit", heal.payer), WHICH("caster"), .help = "Who pays."},
    {ROW("patient", "ImpactUnit", heal.patient), WHICH("target"), .help = "Who is healed."},
    {ROW("lasts_while", "PeriodicValidator", heal.lasts_while), VALIDATOR,
     .help = "Tested in each tick."},
    {ROW("on_start", "InitialEffect", heal.on_start), EFFECT, .help = "Runs as it starts."},
    {ROW("on_end", "FinalEffect", heal.on_end), EFFECT, .help = "Runs however it ends."},
};

static const rw_field teleport_fields[] = {
    {ROW("to", "TargetLocation", teleport.to), WHICH("target"),
     .help = "It arrives at the nearest free place."},
    {ROW("unit", "WhichUnit", teleport.unit), WHICH("caster"), .help = "Who goes."},
    {ROW("range", "Range", teleport.range), LENGTH, .help = "It goes no further. 0 is no limit."},
    {ROW("relative_to", NULL, teleport.relative_to), WHICH("none"),
     .help = "It keeps its offset from this, as a group that is moved together does."},
    {ROW("clears_orders", "ClearQueuedOrders", teleport.clears_orders), BOOL,
     .help = "Its queue is emptied."},
    {ROW("on_arrival", "TeleportEffect", teleport.on_arrival), EFFECT, .help = "Runs afterwards."},
};

static const rw_choice orders[] = {
    {"attack", NULL, RW_ACTIVITY_ATTACK},   {"move", NULL, RW_ACTIVITY_MOVE},
    {"stop", NULL, RW_ACTIVITY_STOP},       {"hold", NULL, RW_ACTIVITY_HOLD},
    {"ability", NULL, RW_ACTIVITY_ABILITY}, {0},
};

static const rw_field order_fields[] = {
    {ROW("ability", NULL, order.ability), MENTION(rw_ability_kind),
     .help = "What to use, of those that the unit has."},
    {ROW("order", NULL, order.activity), CHOICE(orders), .fallback = "ability",
     .help = "Or a plain order."},
    {ROW("group", NULL, order.group), WORD(rw_label_words), .only_refers = true,
     .help = "Any ability of this group will do."},
    {ROW("unit", "WhichUnit", order.unit), WHICH("target"), .help = "Who is told."},
    {ROW("to", "Target", order.to), WHICH("none"), .help = "The order's target."},
    {ROW("off", NULL, order.turns_off), BOOL,
     .help = "A toggle goes off, a transport unloads, and any other ability is called off."},
    {ROW("queued", "CmdFlags[Queued]", order.is_queued), BOOL,
     .help = "It comes after the unit's other orders."},
    {ROW("preempts", "CmdFlags[Preempt]", order.preempts), BOOL,
     .help = "It comes before them. With neither, it replaces them."},
};

static const rw_field cancel_fields[] = {
    {ROW("unit", "WhichUnit", cancel.unit), WHICH("target"), .help = "Whose orders."},
    {ROW("count", "Count", cancel.count), LIMIT, .help = "How many. 0 is all."},
    {ROW("forces", "Flags[Uninterruptible]", cancel.forces), BOOL,
     .help = "Even those that cannot be interrupted."},
};

static const rw_field transfer_fields[] = {
    {ROW("behavior", "Behavior", transfer.behavior), MENTION(rw_behavior_kind),
     .help = "What is passed on, with the time that it has left."},
    {ROW("from", "LaunchUnit", transfer.from), WHICH("caster"), .help = "Who has it."},
    {ROW("to", "ImpactUnit", transfer.to), WHICH("target"), .help = "Who gets it."},
    {ROW("count", "Count", transfer.count), LIMIT, .help = "How many stacks. 0 is all."},
    {ROW("copies", "Copy", transfer.copies), BOOL, .help = "The first unit keeps it too."},
};

static const rw_field transform_fields[] = {
    {ROW("into", "MorphUnit", transform.into), LINK(rw_unit_kind), .help = "What it becomes."},
    {ROW("unit", "WhichUnit", transform.unit), WHICH("target"), .help = "Who changes."},
};

static const rw_field aim_fields[] = {
    {ROW("effect", "CalldownEffect", aim.effect), EFFECT, .help = "What to run."},
    {ROW("at", "WhichLocation", aim.at), WHICH("target"), .help = "Its target."},
    {ROW("from_afar", NULL, aim.is_from_afar), BOOL, .source_fallback = "true",
     .help = "It has no unit as its source."},
};

static const rw_field launch_fields[] = {
    {ROW("unit", "WhichUnit", launch.unit), WHICH("caster"), .help = "Whose magazine."},
    {ROW("at", "TargetLocation", launch.at), WHICH("target"), .help = "Whom it attacks."},
};

static const rw_field release_fields[] = {
    {ROW("unit", "WhichUnit", launch.unit), WHICH("caster"), .help = "The ammunition."},
};

static const rw_field holder_fields[] = {
    {ROW("holder", "WhichUnit", held.holder), WHICH("target"), .help = "Who holds them."},
    {ROW("targets", "SearchFilters", held.filter), FILTER, .fallback = "allow hidden",
     .help = "Which of them count."},
    {ROW("at_most", "MaxCount", held.at_most), LIMIT, .help = "How many. 0 is all."},
};

static const rw_field ammunition_fields[] = {
    {ROW("inside", "EffectInternal", held.inside), EFFECT, .help = "Runs on each that is inside."},
    {ROW("outside", "EffectExternal", held.outside), EFFECT, .help = "And on each that is not."},
};

static const rw_field passenger_fields[] = {
    {ROW("effect", "Effect", held.inside), EFFECT, .help = "Runs on each."},
};

static const rw_field host_fields[] = {
    CALL_ROWS,
    {ROW("effects", NULL, call.effects), EFFECT, LIST,
     .help = "A script runs these by their index."},
};
#undef OWNER

static const rw_type effect_type = {
    .name = "effect", .base = &rw_entry_type, RW_FIELDS(effect_fields)};
static const rw_type finder_type = {
    .name = "finder", .base = &effect_type, RW_FIELDS(finder_fields)};
static const rw_type holder_type = {
    .name = "holder", .base = &effect_type, RW_FIELDS(holder_fields)};

#define TYPE(plain, class_name, number) \
    .name = (plain), .source = (class_name), .tag = (number), .size = sizeof(rw_effect)

/* In the order of their tags. */
static const rw_type effect_types[] = {
    {TYPE("nothing", "CEffect", RW_EFFECT_NOTHING), .base = &effect_type, .help = "Does nothing."},
    {TYPE("sequence", "CEffectSet", RW_EFFECT_SEQUENCE), .base = &effect_type,
     RW_FIELDS(sequence_fields), .help = "Runs several effects. A bare list means the same."},
    {TYPE("switch", "CEffectSwitch", RW_EFFECT_SWITCH), .base = &effect_type,
     RW_FIELDS(switch_fields), .help = "Runs one effect or another."},
    {TYPE("search", "CEffectEnumArea", RW_EFFECT_SEARCH), .base = &finder_type,
     RW_FIELDS(search_fields), .help = "Finds units, and runs an effect with each as the target."},
    {TYPE("damage", "CEffectDamage", RW_EFFECT_DAMAGE), .base = &finder_type,
     RW_FIELDS(damage_fields), .help = "Hurts a unit, and with splash those around it."},
    {TYPE("missile", "CEffectLaunchMissile", RW_EFFECT_MISSILE), .base = &effect_type,
     RW_FIELDS(missile_fields), .help = "Launches a unit that runs an effect when it arrives."},
    {TYPE("persistent", "CEffectCreatePersistent", RW_EFFECT_PERSISTENT), .base = &effect_type,
     RW_FIELDS(persistent_fields), .help = "Runs effects over time, at a unit or a place."},
    {TYPE("end_persistent", "CEffectDestroyPersistent", RW_EFFECT_END_PERSISTENT),
     .base = &effect_type, RW_FIELDS(end_persistent_fields), .help = "Ends persistents early."},
    {TYPE("apply", "CEffectApplyBehavior", RW_EFFECT_APPLY), .base = &effect_type,
     RW_FIELDS(apply_fields), .help = "Adds a behavior to a unit."},
    {TYPE("remove", "CEffectRemoveBehavior", RW_EFFECT_REMOVE), .base = &effect_type,
     RW_FIELDS(remove_fields), .help = "Takes a behavior off a unit."},
    {TYPE("modify", "CEffectModifyUnit", RW_EFFECT_MODIFY), .base = &effect_type,
     RW_FIELDS(modify_fields), .help = "Heals, drains or otherwise changes a unit."},
    {TYPE("spawn", "CEffectCreateUnit", RW_EFFECT_SPAWN), .base = &effect_type,
     RW_FIELDS(spawn_fields), .help = "Creates units."},
    {TYPE("remember", "CEffectUserData", RW_EFFECT_REMEMBER), .base = &effect_type,
     RW_FIELDS(remember_fields), .help = "Keeps a number for the rest of the tree."},
    {TYPE("track", "CEffectAddTrackedUnit", RW_EFFECT_TRACK), .base = &effect_type,
     RW_FIELDS(track_fields),
     .help = "Puts a unit on another's list, in place of the oldest if it is full."},
    {TYPE("heal", "CEffectCreateHealer", RW_EFFECT_HEAL), .base = &effect_type,
     RW_FIELDS(heal_fields),
     .help = "Heals tick by tick, while its ability channels and the payer can pay."},
    {TYPE("teleport", "CEffectTeleport", RW_EFFECT_TELEPORT), .base = &effect_type,
     RW_FIELDS(teleport_fields), .help = "Moves a unit at once."},
    {TYPE("order", "CEffectIssueOrder", RW_EFFECT_ORDER), .base = &effect_type,
     RW_FIELDS(order_fields), .help = "Gives a unit an order."},
    {TYPE("cancel", "CEffectCancelOrder", RW_EFFECT_CANCEL), .base = &effect_type,
     RW_FIELDS(cancel_fields), .help = "Takes orders away from a unit."},
    {TYPE("transfer", "CEffectTransferBehavior", RW_EFFECT_TRANSFER), .base = &effect_type,
     RW_FIELDS(transfer_fields), .help = "Moves a behavior from one unit to another."},
    {TYPE("transform", "CEffectMorph", RW_EFFECT_TRANSFORM), .base = &effect_type,
     RW_FIELDS(transform_fields), .help = "Turns a unit into another type at once."},
    {TYPE("aim", "CEffectUseCalldown", RW_EFFECT_AIM), .base = &effect_type, RW_FIELDS(aim_fields),
     .help = "Runs an effect with another target."},
    {TYPE("launch", "CEffectUseMagazine", RW_EFFECT_LAUNCH), .base = &effect_type,
     RW_FIELDS(launch_fields), .help = "Sends out one unit of a magazine."},
    {TYPE("release", "CEffectReleaseMagazine", RW_EFFECT_RELEASE), .base = &effect_type,
     RW_FIELDS(release_fields), .help = "Frees ammunition from its magazine for good."},
    {TYPE("each_ammunition", "CEffectEnumMagazine", RW_EFFECT_EACH_AMMUNITION),
     .base = &holder_type, RW_FIELDS(ammunition_fields),
     .help = "Runs effects on a magazine's units."},
    {TYPE("each_passenger", "CEffectEnumTransport", RW_EFFECT_EACH_PASSENGER), .base = &holder_type,
     RW_FIELDS(passenger_fields), .help = "Runs an effect on a transport's passengers."},
    {TYPE("host", "", RW_EFFECT_HOST), .base = &effect_type, RW_FIELDS(host_fields),
     .help = "Calls a script function, or one of the embedding game."},
};

const rw_kind rw_effect_kind = {"effect",
                                "effects",
                                RW_KIND_EFFECT,
                                RW_TYPES(effect_types),
                                .list_type = &effect_types[RW_EFFECT_SEQUENCE],
                                .help = "Something that happens. Effects nest into trees."};
