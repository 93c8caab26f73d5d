#include "battle/schema/rows.h"

static const rw_choice stages[] = {
    {"approach", "Approach", RW_STAGE_APPROACH},
    {"approach", "Wait", RW_STAGE_APPROACH},
    {"prepare", "Prep", RW_STAGE_PREPARE},
    {"cast", "Cast", RW_STAGE_CAST},
    {"channel", "Channel", RW_STAGE_CHANNEL},
    {"finish", "Finish", RW_STAGE_FINISH},
    {0},
};

static const rw_choice aimings[] = {
    {"unit", NULL, RW_AIMS_AT_UNIT},
    {"point", NULL, RW_AIMS_AT_POINT},
    {"either", NULL, RW_AIMS_AT_EITHER},
    {0},
};

static const rw_choice scopes[] = {
    {"ability", "Ability", RW_SCOPE_ABILITY},
    {"unit", "Unit", RW_SCOPE_UNIT},
    {"side", "Player", RW_SCOPE_SIDE},
    {0},
};

static const rw_choice alignments[] = {
    {"neutral", "Neutral", 0},
    {"helpful", "Positive", 1},
    {"harmful", "Negative", -1},
    {0},
};

static const rw_choice tactics[] = {
    {"automatic", NULL, RW_TACTIC_AUTOMATIC},
    {"never", NULL, RW_TACTIC_NEVER},
    {"strike", NULL, RW_TACTIC_STRIKE},
    {"support", NULL, RW_TACTIC_SUPPORT},
    {"bombard", NULL, RW_TACTIC_BOMBARD},
    {"shelter", NULL, RW_TACTIC_SHELTER},
    {"rally", NULL, RW_TACTIC_RALLY},
    {"summon", NULL, RW_TACTIC_SUMMON},
    {"escape", NULL, RW_TACTIC_ESCAPE},
    {"shift", NULL, RW_TACTIC_SHIFT},
    {0},
};

const rw_choice rw_ability_sorts[] = {
    {"attack", "CAbilAttack", RW_ABILITY_ATTACK},
    {"attack", "EnableAttack", RW_ABILITY_ATTACK},
    {"move", "CAbilMove", RW_ABILITY_MOVE},
    {"move", "EnableMove", RW_ABILITY_MOVE},
    {"instant", "CAbilEffectInstant", RW_ABILITY_INSTANT},
    {"targeted", "CAbilEffectTarget", RW_ABILITY_TARGETED},
    {"toggle", "CAbilBehavior", RW_ABILITY_TOGGLE},
    {"morph", "CAbilMorph", RW_ABILITY_MORPH},
    {"morph", "CAbilMorphPlacement", RW_ABILITY_MORPH},
    {"augment", "CAbilAugment", RW_ABILITY_AUGMENT},
    {"magazine", "CAbilArmMagazine", RW_ABILITY_MAGAZINE},
    {"transport", "CAbilTransport", RW_ABILITY_TRANSPORT},
    {0},
};

#define SECTION_EFFECT(section, phase) "SectionArray[" section "].EffectArray[" phase "]"
#define SIDE_EFFECT(phase)                                                                      \
    SECTION_EFFECT("Abils", phase)                                                              \
    "|" SECTION_EFFECT("Mover", phase) "|" SECTION_EFFECT("Collide", phase) "|" SECTION_EFFECT( \
        "Facing", phase) "|" SECTION_EFFECT("Actor", phase)

#define OWNER rw_form
static const rw_field form_fields[] = {
    {ROW("unit", "Unit", unit), LINK(rw_unit_kind), .help = "What it becomes."},
    {ROW("duration", "SectionArray[Stats].DurationArray[Duration]", duration), TIME,
     .help = "How long that takes."},
    {ROW("delay", "SectionArray[Stats].DurationArray[Delay]", delay), TIME,
     .help = "Added to the duration."},
    {ROW("busy_duration", "SectionArray[Abils].DurationArray[Duration]", busy_duration), TIME,
     .help = "It takes at least this..."},
    {ROW("busy_delay", "SectionArray[Abils].DurationArray[Delay]", busy_delay), TIME,
     .help = "...plus this."},
    {ROW("extra_min", "RandomDelayMin", extra_min), TIME_SHIFT,
     .help = "A random time is added, from this..."},
    {ROW("extra_max", "RandomDelayMax", extra_max), TIME_SHIFT, .help = "...to this."},
    {ROW("on_start", SECTION_EFFECT("Stats", "Start"), on_start), EFFECT,
     .help = "Runs as the step starts."},
    {ROW("on_busy", SIDE_EFFECT("Start"), on_busy), EFFECT, .help = "Runs after on_start."},
    {ROW("on_finish", SECTION_EFFECT("Stats", "Finish") "|" SIDE_EFFECT("Finish"), on_finish),
     EFFECT, .help = "Runs once the unit has changed."},
};
#undef OWNER

static const rw_type form_type = {.name = "form",
                                  RW_FIELDS(form_fields),
                                  .size = sizeof(rw_form),
                                  .help = "One step of a morph."};

/* Some classes keep a cost for each level, and some have just one. */
#define COST(path) "Cost[0]." path "|Cost." path

#define OWNER rw_ability
static const rw_field ability_fields[] = {
    {ROW("requires", NULL, requirements), VALIDATOR, LIST,
     .help = "All must pass, with the unit in every role."},
    {ROW("group", "AbilSetId", group), WORD(rw_label_words),
     .help = "An order effect can name this in place of one ability."},
    {ROW("alignment", "Alignment", alignment), CHOICE(alignments), ALWAYS("neutral"),
     .help = "Whom to use it on. Neutral leaves that to be worked out from its effects."},
};

static const rw_field usable_fields[] = {
    {ROW("cost", COST("Vital"), price.vitals), AMOUNT, BY(rw_vital_words), .only_refers = true,
     .help = "Paid for each use. A cost in life must leave some."},
    {ROW("cost_fraction", COST("VitalFraction"), price.shares), FACTOR, BY(rw_vital_words),
     .only_refers = true, .help = "The same, as a share of the maximum."},
    {ROW("cooldown", COST("Cooldown.TimeUse"), price.cooldown), TIME, .help = "Between uses."},
    {ROW("first_cooldown", COST("Cooldown.TimeStart"), price.first_cooldown), TIME,
     .help = "From the unit's arrival to the first use."},
    {ROW("cooldown_of", COST("Cooldown.Location"), price.scope), CHOICE(scopes), ALWAYS("ability"),
     .help = "With unit or side, abilities of one cooldown_group share cooldown and charges."},
    {ROW("cooldown_group", COST("Cooldown.Link"), price.group), WORD(rw_label_words),
     .help = "See cooldown_of."},
    {ROW("charges", COST("Charge.CountMax"), price.most_charges), AMOUNT,
     .follower = "charges_start", .help = "How many it can store. 0 needs none."},
    {ROW("charges_start", COST("Charge.CountStart"), price.first_charges), AMOUNT,
     .endless = "full", .fallback = "full", .help = "Charges on arrival."},
    {ROW("charges_used", COST("Charge.CountUse"), price.charges_used), AMOUNT, .fallback = "1",
     .help = "By each use."},
    {ROW("recharge", COST("Charge.TimeUse"), price.recharge), TIME,
     .help = "The time to regain one charge. 0 is never."},
    {ROW("transient", "Flags[Transient]|Flags[TransientPreferred]", is_transient), BOOL,
     .help = "It takes no time, and the unit carries on with what it was doing."},

    {ROW("tactic", NULL, tactic), CHOICE(tactics), .fallback = "automatic",
     .help = "When a unit that is left to itself uses it."},
    {ROW("autocast", "Flags[AutoCast]", autocast.is_offered), BOOL,
     .help = "It can be used by the autocast fields, in place of a tactic."},
    {ROW("autocast_on", "Flags[AutoCastOn]", autocast.starts_on), BOOL, .fallback = "true",
     .help = "Autocasting starts switched on. If false, its tactic applies until then."},
    {ROW("autocast_range", "AutoCastRange", autocast.range), LENGTH,
     .help = "How far it looks for a reason to; at least its range."},
    {ROW("autocast_targets", "AutoCastFilters", autocast.targets), FILTER,
     .help = "What it looks for."},
    {ROW("autocast_when", "AutoCastValidatorArray", autocast.validators), VALIDATOR, LIST,
     .help = "All must pass, with what it has found as the target."},
};

#define EFFECT_ROW(path) ROW("effect", path, effect), EFFECT, .help = "What it does."

static const rw_field cast_fields[] = {
    {EFFECT_ROW("Effect[0]")},
    {ROW("prepare_time", "PrepTime[0]", stage_times[RW_STAGE_PREPARE]), TIME,
     .help = "The first wait, once the unit is in place."},
    {ROW("cast_time", "CastIntroTime[0]", stage_times[RW_STAGE_CAST]), TIME,
     .help = "The second. Then the cost is paid, and the effect runs."},
    {ROW("channel_time", "CastOutroTime[0]", stage_times[RW_STAGE_CHANNEL]), TIME,
     .help = "It then channels for this long, or for as long as its channeled effects last."},
    {ROW("finish_time", "FinishTime[0]", stage_times[RW_STAGE_FINISH]), TIME,
     .help = "The last wait."},
    {ROW("uninterruptible", "UninterruptibleArray", uninterruptible), CHOICE(stages), SET,
     .help = "In these stages, a new order waits for it."},
    {ROW("validated", "ValidatedArray", validated), CHOICE(stages), SET,
     .fallback = "approach, prepare, cast, channel",
     .help = "In these stages, it is given up if the target stops being one."},
    {ROW("on_prepare", "PrepEffect[0]", on_prepare), EFFECT, .help = "Runs as it starts."},
    {ROW("on_cancel", "CancelEffect[Prep]", on_cancel), EFFECT,
     .help = "Runs if it is given up while preparing."},
    {ROW("interrupted_cooldown", "InterruptCost.Cooldown.TimeUse", price.interrupted_cooldown),
     TIME, .help = "The least cooldown after being given up before the effect."},
    {ROW("defers_cooldown", "Flags[DeferCooldown]", defers_cooldown), BOOL,
     .help = "The cooldown starts when the channel ends."},
    {ROW("marker", "Marker", marker), RECORD(rw_marker_type), .fallback = "use",
     .help = "Its target is marked from the time that it starts."},
};

static const rw_field targeted_fields[] = {
    {ROW("range", "Range[0]", range), LENGTH, .fallback = "0.1", .help = "From edge to edge."},
    {ROW("range_slop", "RangeSlop", range_slop), LENGTH, .fallback = "1",
     .help = "How much further the target may get once it has started."},
    {ROW("arc", "Arc", half_arc), ARC, .help = "The target must lie within it. 0 is dead ahead."},
    {ROW("aims_at", NULL, aiming), CHOICE(aimings), .fallback = "unit",
     .help = "An ability for a point takes a unit's place as the point."},
    {ROW("targets", "TargetFilters[0]", targets), FILTER, .help = "Whom it can be used on."},
    {ROW("prefers", "TargetSorts.SortArray", sorts), LINK(rw_sort_kind), LIST,
     .help = "Who comes first when the unit chooses, before distance."},
};

static const rw_field toggle_fields[] = {
    {ROW("behavior", "BehaviorArray[0]", behavior), LINK(rw_behavior_kind),
     .help = "The unit has this while it is on. Only switching on costs anything."},
    {ROW("when", "ValidatorArray", conditions), VALIDATOR, LIST,
     .help = "All must pass, to switch on."},
};

static const rw_field morph_fields[] = {
    {ROW("into", "InfoArray", forms), RECORD(form_type), LIST, .help = "Each form in turn."},
    {ROW("when", "ValidatorArray", conditions), VALIDATOR, LIST, .help = "All must pass."},
};

static const rw_field augment_fields[] = {{EFFECT_ROW("Effect")}};

#define AMMO(path) "InfoArray[Ammo1]." path

static const rw_range magazine_sizes = {0, 1000};

static const rw_field magazine_fields[] = {
    {ROW("unit", AMMO("Unit"), magazine.unit), LINK(rw_unit_kind), .help = "What it holds."},
    {ROW("capacity", "MaxCount", magazine.capacity), INTEGER, .range = &magazine_sizes,
     .fallback = "1", .help = "How many."},
    {ROW("start", AMMO("CountStart"), magazine.start), LIMIT, .fallback = "unlimited",
     .help = "How many it arrives with."},
    {ROW("build_time", AMMO("Time"), magazine.build_time), TIME, .help = "To make one more."},
    {ROW("rebuilds", AMMO("Flags[AutoBuildOn]"), magazine.rebuilds), BOOL, .fallback = "true",
     .help = "It makes more whenever there is room."},
    {ROW("outside", AMMO("Flags[External]"), magazine.stays_outside), BOOL,
     .help = "They travel beside it, and need no launching."},
    {ROW("leash", "Leash", magazine.leash), LENGTH,
     .help = "They give up a target this far from it, and out of its range."},
    {ROW("retargets", "Flags[Retarget]", magazine.retargets), BOOL, .fallback = "true",
     .help = "Those outside take on its target when they have none."},
    {ROW("on_create", "EffectArray[Create]", magazine.on_create), EFFECT,
     .help = "Runs on each new one."},
    {ROW("on_launch", "EffectArray[Launch]", magazine.on_launch), EFFECT,
     .help = "Runs on each that is launched."},
    {ROW("on_return", "EffectArray[Return]", magazine.on_return), EFFECT,
     .help = "Runs on each that comes back in."},
    {ROW("on_release", "EffectArray[Release]", magazine.on_release), EFFECT,
     .help = "Runs on each that is let go for good."},
    {ROW("on_death", "EffectArray[Death]", magazine.on_death), EFFECT,
     .help = "Runs on each when their holder dies. Then they die too."},
};

static const rw_field transport_fields[] = {
    {ROW("space", "TotalCargoSpace", transport.space), COUNT,
     .help = "The sum of the cargo sizes that fit."},
    {ROW("most_units", "MaxCargoCount", transport.most_units), LIMIT, .fallback = "unlimited",
     .help = "How many passengers fit."},
    {ROW("largest", "MaxCargoSize", transport.largest), LIMIT, .fallback = "unlimited",
     .help = "The largest cargo size that it takes."},
    {ROW("range", "Range", range), LENGTH, .fallback = "1", .help = "For loading and unloading."},
    {ROW("targets", "TargetFilters", targets), FILTER, .fallback = "ally",
     .help = "Whom it can load."},
    {ROW("when", "LoadValidatorArray", transport.load_validators), VALIDATOR, LIST,
     .help = "All must pass, with the passenger as the target."},
    {ROW("unload_period", "UnloadPeriod", transport.unload_period), TIME,
     .help = "Between passengers."},
    {ROW("cargo_dies", "Flags[CargoDeath]", transport.cargo_dies), BOOL, .fallback = "true",
     .help = "If false, the passengers get out when it dies."},
    {ROW("on_load", "LoadCargoEffect", transport.on_load), EFFECT,
     .help = "Runs on each passenger that gets in."},
    {ROW("on_unload", "UnloadCargoEffect", transport.on_unload), EFFECT,
     .help = "Runs on each that gets out."},
    {ROW("passenger_behavior", "LoadCargoBehavior", transport.passenger_behavior),
     LINK(rw_behavior_kind), .help = "Each passenger has this."},
    {ROW("loaded_behavior", "LoadTransportBehavior", transport.loaded_behavior),
     LINK(rw_behavior_kind), .help = "The transport has a stack of this for each."},
};
#undef OWNER

static const rw_type ability_type = {
    .name = "ability", .base = &rw_entry_type, RW_FIELDS(ability_fields)};
static const rw_type usable_type = {
    .name = "usable ability", .base = &ability_type, RW_FIELDS(usable_fields)};
static const rw_type cast_type = {.name = "cast", .base = &usable_type, RW_FIELDS(cast_fields)};

#define TYPE(plain, class_name, number) \
    .name = (plain), .source = (class_name), .tag = (number), .size = sizeof(rw_ability)

static const rw_type ability_types[] = {
    {TYPE("none", "CAbil", RW_ABILITY_NONE), .base = &ability_type,
     .help = "Plays no part in a fight."},
    {TYPE("instant", "CAbilEffectInstant", RW_ABILITY_INSTANT), .base = &cast_type,
     .help = "Runs an effect with the unit itself as the target."},
    {TYPE("targeted", "CAbilEffectTarget", RW_ABILITY_TARGETED), .base = &cast_type,
     RW_FIELDS(targeted_fields), .help = "Runs an effect on a unit or a point."},
    {TYPE("toggle", "CAbilBehavior", RW_ABILITY_TOGGLE), .base = &usable_type,
     RW_FIELDS(toggle_fields), .help = "Switches a behavior on and off, at once."},
    {TYPE("morph", "CAbilMorph|CAbilMorphPlacement", RW_ABILITY_MORPH), .base = &usable_type,
     RW_FIELDS(morph_fields), .help = "Turns the unit into another type. Nothing interrupts it."},
    {TYPE("augment", "CAbilAugment", RW_ABILITY_AUGMENT), .base = &usable_type,
     RW_FIELDS(augment_fields),
     .help = "Runs an effect on whom the unit is going to attack, without holding it up."},
    {TYPE("magazine", "CAbilArmMagazine", RW_ABILITY_MAGAZINE), .base = &ability_type,
     RW_FIELDS(magazine_fields), .help = "Builds and keeps units that attack for it."},
    {TYPE("transport", "CAbilTransport", RW_ABILITY_TRANSPORT), .base = &ability_type,
     RW_FIELDS(transport_fields), .help = "Carries units. It is their outer unit meanwhile."},
};

const rw_kind rw_ability_kind = {"ability", "abilities", RW_KIND_ABILITY, RW_TYPES(ability_types),
                                 .help =
                                     "Something that a unit does besides moving and attacking."};
