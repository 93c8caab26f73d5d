/* Objects, printing, latent calls and timers. */
#include "script/machine/clock.h"
#include "script/machine/strings.h"
#include "script/standard/standard.h"

enum {
    WORK_PER_TALLIED = 16,
};

static const rw_script_class *class_numbered(const rw_vm *vm, uint32_t number)
{
    const rw_image *image = rw_machine_of(vm)->image;
    return number < image->classes.count ? image->classes.items[number].source : NULL;
}

static const rw_script_class *class_of(const rw_vm *vm, rw_word value)
{
    return class_numbered(vm, rw_class_number(vm, value));
}

RW_STANDARD(object_class)
{
    uint32_t number = rw_class_number(vm, in[0]);
    return number ? number | RW_CLASS_BIT : 0;
}

RW_STANDARD(is_a)
{
    return rw_class_is_a(class_of(vm, in[0]), class_of(vm, in[1]));
}

RW_STANDARD(object_name)
{
    return rw_object_name(vm, in[0]);
}

RW_STANDARD(display_name)
{
    return class_of(vm, in[0]) ? rw_object_name(vm, in[0]) : 0;
}

static void print(rw_vm *vm, rw_word string)
{
    const rw_script_machine_def *def = &rw_machine_of(vm)->def;
    if (def->print && rw_spend(vm, rw_count_of(vm, string)))
        def->print(def->context, rw_string_to_utf8(vm, string));
}

RW_STANDARD(print_first)
{
    print(vm, in[0]);
    return 0;
}

RW_STANDARD(print_second)
{
    print(vm, in[1]);
    return 0;
}

/* For a name that a script has made up, of which there may be any number. */
static void tally_made_name(rw_vm *vm, const char *name)
{
    uint64_t known = rw_machine_of(vm)->tallies[RW_SCRIPT_SKIPPED].count;
    if (rw_spend(vm, WORK_PER_TALLIED * (known + strlen(name))))
        rw_machine_tally(vm, RW_SCRIPT_SKIPPED, name);
}

/* A member that is not there may be one of the engine's own, so that is tallied. */
RW_STANDARD(set_by_name)
{
    const rw_script_class *of_class = class_of(vm, in[0]);
    if (!of_class)
        return 0;
    const rw_script_variable *member =
        rw_script_find_member(of_class, rw_string_to_utf8(vm, in[1]));
    bool is_float =
        member && member->type->layout == RW_SCRIPT_FLOAT && layouts[2] == RW_SCRIPT_DOUBLE;
    if (!member || member->getter || (member->type->layout != layouts[2] && !is_float)) {
        tally_made_name(vm, rw_string_to_utf8(vm, in[1]));
        return 0;
    }
    rw_word value = is_float ? rw_do_TO_FLOAT(vm, in[2]) : rw_retain_as(vm, layouts[2], in[2]);
    rw_script_set(rw_machine_of(vm), in[0], member, value);
    return 0;
}

/* ---- Time ---- */

RW_STANDARD(game_time)
{
    return rw_bits(vm->state->time);
}

/* The function's number, or 0 after tallying that the clock cannot call it. */
static rw_word resumable(rw_vm *vm, const rw_script_function *function, const char *name)
{
    if (function && rw_can_resume(function))
        return function->index;
    tally_made_name(vm, name);
    return 0;
}

static rw_word resumable_named(rw_vm *vm, rw_word object, rw_word name)
{
    const char *text = rw_string_to_utf8(vm, name);
    return resumable(vm, rw_script_find_function(class_of(vm, object), text), text);
}

static void start_delay(rw_vm *vm, rw_word seconds, rw_word info, bool restarts)
{
    enum {
        LINKAGE,
        UUID,
        FUNCTION,
        TARGET
    };
    rw_pending delay = {
        .object = rw_get_field(vm, info, TARGET),
        .key = rw_get_field(vm, info, UUID),
        .argument = rw_get_field(vm, info, LINKAGE),
        .remaining = seconds,
    };
    rw_pending *waiting = rw_pending_find(vm, delay.object, delay.key);
    if (waiting && restarts) {
        waiting->remaining = seconds;
        waiting->is_due = false;
    }
    if (waiting || rw_is_dead(vm, delay.object, false))
        return;
    if (delay.argument != -1)
        delay.function = resumable_named(vm, delay.object, rw_get_field(vm, info, FUNCTION));
    rw_pending_add(vm, delay);
}

RW_STANDARD(delay)
{
    start_delay(vm, in[1], in[2], false);
    return 0;
}

RW_STANDARD(retriggerable_delay)
{
    start_delay(vm, in[1], in[2], true);
    return 0;
}

RW_STANDARD(delay_one_tick)
{
    start_delay(vm, 0, in[1], false);
    return 0;
}

static rw_pending *timer_of(const rw_vm *vm, rw_word object, rw_word function)
{
    rw_spend(vm, rw_pending_count(vm));
    rw_pending *list = rw_pending_list(vm);
    for (uint32_t i = 0; i < rw_pending_count(vm); i++)
        if (list[i].key >= RW_TIMER_KEY && list[i].object == object && list[i].function == function)
            return &list[i];
    return NULL;
}

static rw_word add_timer(rw_vm *vm, rw_pending timer, uint32_t handle_layout)
{
    rw_word number = ++vm->state->timers_made;
    timer.key = RW_TIMER_KEY + number;
    rw_pending_add(vm, timer);
    return rw_value_new(vm, handle_layout, &number, 1);
}

/* Replaces any timer for the same function. `in` starts at the time, and ends with the delays. */
static rw_word set_timer(rw_vm *vm, rw_pending timer, const rw_word *in, const rw_word *delays,
                         uint32_t handle_layout)
{
    rw_pending *old = timer_of(vm, timer.object, timer.function);
    if (old)
        rw_pending_remove(vm, old);
    if (!timer.function || !(rw_real(in[0]) > 0))
        return 0;
    if (delays[1])
        rw_machine_tally(vm, RW_SCRIPT_SKIPPED, "InitialStartDelayVariance");
    timer.remaining = rw_bits((float)(rw_real(in[0]) + rw_real(delays[0])));
    timer.period = in[1] ? in[0] : 0;
    return add_timer(vm, timer, handle_layout);
}

static rw_pending delegate_timer(rw_vm *vm, rw_word delegate)
{
    const rw_script_function *function = rw_delegate_target(vm, delegate);
    return (rw_pending){rw_delegate_object(delegate),
                        .function = function ? resumable(vm, function, function->name) : 0};
}

static rw_pending named_timer(rw_vm *vm, const rw_word *in)
{
    return (rw_pending){
        in[0], .function = rw_is_dead(vm, in[0], false) ? 0 : resumable_named(vm, in[0], in[1])};
}

/* Later engines have one more parameter before the delays. */
static rw_word set_timer_from(rw_vm *vm, rw_pending timer, const rw_word *in,
                              const uint32_t *layouts)
{
    uint32_t delays = layouts[2] == RW_SCRIPT_BOOL ? 3 : 2;
    if (delays == 3 && in[1] && in[2])
        rw_machine_tally(vm, RW_SCRIPT_SKIPPED, "MaxOncePerFrame");
    return set_timer(vm, timer, in, in + delays, layouts[delays + 2]);
}

RW_STANDARD(timer_by_delegate)
{
    return set_timer_from(vm, delegate_timer(vm, in[0]), in + 1, layouts + 1);
}

RW_STANDARD(timer_by_name)
{
    return set_timer_from(vm, named_timer(vm, in), in + 2, layouts + 2);
}

RW_STANDARD(timer_for_next_tick)
{
    rw_pending timer = delegate_timer(vm, in[0]);
    return timer.function ? add_timer(vm, timer, layouts[1]) : 0;
}

RW_STANDARD(clear_named_timer)
{
    rw_pending *timer = timer_of(vm, in[0], named_timer(vm, in).function);
    if (timer)
        rw_pending_remove(vm, timer);
    return 0;
}

static rw_pending *timer_with(const rw_vm *vm, rw_word handle)
{
    return rw_pending_find(vm, 0, RW_TIMER_KEY + (uint32_t)rw_get_field(vm, handle, 0));
}

RW_STANDARD(clear_timer)
{
    rw_pending *timer = timer_with(vm, in[1]);
    if (timer)
        rw_pending_remove(vm, timer);
    return 0;
}

RW_STANDARD(clear_and_invalidate_timer)
{
    clear_timer(vm, in, layouts);
    in[1] = rw_adopt(vm, in[1], 0);
    return 0;
}

RW_STANDARD(is_valid_timer)
{
    return rw_get_field(vm, in[0], 0) != 0;
}

RW_STANDARD(is_active_timer)
{
    return timer_with(vm, in[1]) != NULL;
}

/* clang-format off */
#define LITERAL(name, type) {"MakeLiteral" name, "(Value: " type "): " type, RW_OPERATION(MOVE)}
#define SETTING(type) "(Target: object, Member: name, Value: " type ")"
#define SETTER(name, type) {"Set" name "PropertyByName", SETTING(type), set_by_name}

#define PRINTING(type) \
    "(World: object, Message: " type ", ToScreen: bool = 0, ToLog: bool = 0, " \
    "Color: LinearColor = 0, Duration: double = 0, Key: name = 0)"
#define DELAY "(World: object, Duration: float, Info: LatentActionInfo)"
#define TIMING(once) \
    "Time: float, Looping: bool = false, " once "Delay: float = 0, Variance: float = 0): TimerHandle"
#define ONCE "OncePerFrame: bool = false, "

const rw_standard rw_standard_system[] = {
    {"IsValid", "(Target: object): bool", RW_OPERATION(IS_VALID)},
    {"IsValidClass", "(Target: class): bool", RW_OPERATION(IS_VALID)},
    {"EqualEqual_ObjectObject", "(A: object, B: object): bool", RW_OPERATION(EQUAL)},
    {"NotEqual_ObjectObject", "(A: object, B: object): bool", RW_OPERATION(NOT_EQUAL)},
    {"EqualEqual_ClassClass", "(A: class, B: class): bool", RW_OPERATION(EQUAL)},
    {"NotEqual_ClassClass", "(A: class, B: class): bool", RW_OPERATION(NOT_EQUAL)},
    {"GetObjectClass", "(Target: object): class", object_class},
    {"ClassIsChildOf", "(Target: class, Parent: class): bool", is_a},
    {"DoesImplementInterface", "(Target: object, Interface: class): bool", is_a},
    {"GetObjectName", "(Target: object): string", object_name},
    {"GetDisplayName", "(Target: object): string", display_name},
    {"GetClassDisplayName", "(Target: class): string", display_name},

    {"PrintString", "(Message: string)", print_first},
    {"PrintString", PRINTING("string"), print_second},
    {"PrintText", "(Message: text)", print_first},
    {"PrintText", PRINTING("text"), print_second},
    {"PrintWarning", "(Message: string)", print_first},

    LITERAL("Bool", "bool"), LITERAL("Byte", "byte"), LITERAL("Int", "int"),
    LITERAL("Int64", "int64"), LITERAL("Float", "float"), LITERAL("Double", "double"),
    LITERAL("Name", "name"), LITERAL("String", "string"), LITERAL("Text", "text"),
    SETTER("Bool", "bool"), SETTER("Byte", "byte"), SETTER("Int", "int"), SETTER("Int64", "int64"),
    SETTER("Float", "double"), SETTER("Double", "double"), SETTER("Name", "name"),
    SETTER("String", "string"), SETTER("Text", "text"), SETTER("Object", "object"),
    SETTER("Class", "class"), SETTER("Vector", "Vector"), SETTER("Rotator", "Rotator"),
    SETTER("Transform", "Transform"), SETTER("LinearColor", "LinearColor"),
    {"SetArrayPropertyByName", SETTING("T"), set_by_name, .takes_any_type = true},
    {"SetStructurePropertyByName", SETTING("T"), set_by_name, .takes_any_type = true},

    {"GetGameTimeInSeconds", "(World: object = null): double", game_time},
    {"GetTimeSeconds", "(World: object = null): double", game_time},
    {"Delay", DELAY, delay},
    {"RetriggerableDelay", DELAY, retriggerable_delay},
    {"DelayUntilNextTick", "(World: object, Info: LatentActionInfo)", delay_one_tick},
    {"K2_SetTimerDelegate", "(Event: delegate, " TIMING(""), timer_by_delegate},
    {"K2_SetTimerDelegate", "(Event: delegate, " TIMING(ONCE), timer_by_delegate},
    {"K2_SetTimer", "(Target: object, Function: string, " TIMING(""), timer_by_name},
    {"K2_SetTimer", "(Target: object, Function: string, " TIMING(ONCE), timer_by_name},
    {"K2_SetTimerForNextTickDelegate", "(Event: delegate): TimerHandle", timer_for_next_tick},
    {"K2_ClearTimer", "(Target: object, Function: string)", clear_named_timer},
    {"K2_ClearTimerHandle", "(World: object, Handle: TimerHandle)", clear_timer},
    {"K2_ClearAndInvalidateTimerHandle", "(World: object, ref Handle: TimerHandle)", clear_and_invalidate_timer},
    {"K2_IsValidTimerHandle", "(Handle: TimerHandle): bool", is_valid_timer},
    {"K2_IsTimerActiveHandle", "(World: object, Handle: TimerHandle): bool", is_active_timer},
    {0},
};
/* clang-format on */
