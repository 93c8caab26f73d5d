#include "battle/effects/scripts.h"

#include "battle/effects/effects.h"
#include "battle/units/distances.h"
#include "battle/units/vitals.h"
#include "rulewright/host.h"

#include <math.h>

typedef struct stand_in {
    rw_script_value object;
    uint32_t slot;
} stand_in;

typedef struct invocation {
    const rw_call *call;
    const rw_context *context;
    bool is_test;
} invocation;

struct rw_scripts {
    rw_world *world; /* Set for each call, since a reload moves it. */
    rw_script_machine *machine;
    const rw_script_class *unit_class;
    const invocation *current;
    RW_VECTOR(stand_in) stand_ins; /* Each holds a reference to its unit. */
    RW_VECTOR(rw_entity) found;
    RW_VECTOR(rw_script_value) values;
};

static rw_script_value object_for(rw_scripts *scripts, uint32_t slot)
{
    RW_EACH (const stand_in, known, scripts->stand_ins) {
        if (known->slot == slot)
            return known->object;
    }
    stand_in added = {slot ? rw_script_spawn(scripts->machine, scripts->unit_class) : 0, slot};
    if (!added.object || !RW_PUSH(&scripts->world->arena, &scripts->stand_ins, added))
        return 0;
    rw_unit_retain(scripts->world, slot);
    return added.object;
}

/* 0 for an object that stands for no unit. */
static uint32_t slot_for(const rw_scripts *scripts, rw_script_value object)
{
    RW_EACH (const stand_in, known, scripts->stand_ins) {
        if (known->object == object)
            return known->slot;
    }
    return 0;
}

static rw_script_value from_fixed(rw_fixed number)
{
    return rw_script_from_real((double)number / RW_FIXED_ONE);
}

static rw_fixed to_fixed(rw_script_value value)
{
    double number = round(rw_script_to_real(value) * RW_FIXED_ONE);
    return isnan(number) ? 0 : (rw_fixed)fmax(-RW_FIXED_MAX, fmin(number, RW_FIXED_MAX));
}

/* `data` is the offset of a fixed-point member of the unit's view. */
static void read_figure(rw_script_call *call)
{
    const rw_scripts *scripts = call->context;
    rw_unit_view view = {0};
    rw_fixed figure;
    rw_world_view(scripts->world, rw_entity_of(scripts->world, slot_for(scripts, call->self)),
                  &view);
    memcpy(&figure, (const char *)&view + *(const size_t *)call->data, sizeof figure);
    call->arguments[0] = from_fixed(figure);
}

static void read_side(rw_script_call *call)
{
    const rw_scripts *scripts = call->context;
    call->arguments[0] = scripts->world->at.units[slot_for(scripts, call->self)].side;
}

static void read_is_alive(rw_script_call *call)
{
    const rw_scripts *scripts = call->context;
    call->arguments[0] = rw_unit_is_alive(scripts->world, slot_for(scripts, call->self));
}

static void distance_to(rw_script_call *call)
{
    const rw_scripts *scripts = call->context;
    call->arguments[1] = from_fixed(rw_units_measure(scripts->world, slot_for(scripts, call->self),
                                                     slot_for(scripts, call->arguments[0])));
}

static void list_nearby(rw_script_call *call)
{
    rw_scripts *scripts = call->context;
    rw_world *world = scripts->world;
    uint32_t slot = slot_for(scripts, call->self);
    while (scripts->found.count < rw_pool_count(world, RW_POOL_UNITS)) {
        if (!RW_PUSH(&world->arena, &scripts->found, (rw_entity){0}))
            return;
    }
    size_t count = rw_world_find(world, world->at.positions[slot], to_fixed(call->arguments[0]),
                                 scripts->found.items, scripts->found.count);
    scripts->values.count = 0;
    for (size_t i = 0; slot && i < count; i++) {
        if (scripts->found.items[i].slot != slot)
            RW_PUSH(&world->arena, &scripts->values,
                    object_for(scripts, scripts->found.items[i].slot));
    }
    const rw_script_type *type = rw_script_parameter_type(call->function, 1);
    rw_script_output(
        call, 1, rw_script_new(call->machine, type, scripts->values.items, scripts->values.count));
}

static bool may_change(const rw_script_call *call)
{
    const rw_scripts *scripts = call->context;
    if (scripts->current->is_test)
        rw_script_halt(call->machine, "a validator may change nothing");
    return !scripts->current->is_test;
}

/* `data` is the vital. */
static void add_to_vital(rw_script_call *call)
{
    const rw_scripts *scripts = call->context;
    uint32_t slot = slot_for(scripts, call->self);
    if (may_change(call) && rw_unit_is_alive(scripts->world, slot))
        rw_vital_change(scripts->world, slot, *(const uint32_t *)call->data,
                        to_fixed(call->arguments[0]), scripts->current->context);
}

static void run_effect(rw_script_call *call)
{
    const rw_scripts *scripts = call->context;
    rw_ids effects = scripts->current->call->effects;
    rw_script_value index = call->arguments[0];
    uint32_t slot = slot_for(scripts, call->arguments[1]);
    call->arguments[2] = false;
    if (index < 0 || index >= effects.count) {
        rw_script_halt(call->machine, "no such effect");
    } else if (may_change(call) && slot) {
        rw_place target = {slot, scripts->world->at.positions[slot]};
        rw_context aimed = rw_context_aimed_at(scripts->current->context, target);
        bool took_place = rw_effect_run(scripts->world, effects.items[index], &aimed);
        call->arguments[2] = took_place;
    }
}

#define FIGURE(name, member)                                                               \
    RW_SCRIPT_UNIT_CLASS, name, "double", read_figure, RW_SCRIPT_PROPERTY, &(const size_t) \
    {                                                                                      \
        offsetof(rw_unit_view, member)                                                     \
    }
#define ADDER(name, vital)                                                            \
    RW_SCRIPT_UNIT_CLASS, name, "(amount: double)", add_to_vital, RW_SCRIPT_FUNCTION, \
        &(const uint32_t)                                                             \
    {                                                                                 \
        vital                                                                         \
    }

static const rw_script_host_function functions[] = {
    {FIGURE("Life", life)},
    {FIGURE("MaxLife", life_max)},
    {FIGURE("Shields", shields)},
    {FIGURE("Energy", energy)},
    {FIGURE("Armor", armor)},
    {FIGURE("X", position.x)},
    {FIGURE("Y", position.y)},
    {RW_SCRIPT_UNIT_CLASS, "Side", "int", read_side, RW_SCRIPT_PROPERTY},
    {RW_SCRIPT_UNIT_CLASS, "IsAlive", "bool", read_is_alive, RW_SCRIPT_PROPERTY},
    {RW_SCRIPT_UNIT_CLASS, "DistanceTo", "(other: Unit): double", distance_to},
    {RW_SCRIPT_UNIT_CLASS, "Nearby", "(radius: double): array<Unit>", list_nearby},
    {ADDER("AddLife", RW_VITAL_LIFE)},
    {ADDER("AddShields", RW_VITAL_SHIELDS)},
    {ADDER("AddEnergy", RW_VITAL_ENERGY)},
    {NULL, "RunEffect", "(index: int, target: Unit): bool", run_effect},
};

const rw_script_host rw_battle_script_host = {
    .functions = functions,
    .function_count = RW_COUNT_OF(functions),
    .classes = &(const rw_script_host_class){RW_SCRIPT_UNIT_CLASS},
    .class_count = 1,
};

bool rw_scripts_start(rw_world *world)
{
    const rw_script_program *program = world->rules->program;
    world->scripts = program ? RW_NEW(&world->arena, rw_scripts) : NULL;
    if (!world->scripts)
        return !program;
    rw_script_machine_def def = rw_script_machine_defaults();
    def.allocator = world->def.allocator;
    def.context = world->scripts;
    world->scripts->unit_class = rw_script_find_class(program, RW_SCRIPT_UNIT_CLASS);
    return rw_script_machine_create(program, &def, &world->scripts->machine) == RW_OK;
}

void rw_scripts_stop(rw_world *world)
{
    if (world->scripts)
        rw_script_machine_destroy(world->scripts->machine);
}

static void forget_units(rw_scripts *scripts)
{
    RW_EACH (const stand_in, known, scripts->stand_ins)
        rw_unit_release(scripts->world, known->slot);
    scripts->stand_ins.count = 0;
}

bool rw_scripts_run(rw_world *world, const rw_call *call, const rw_context *context, bool is_test)
{
    rw_scripts *scripts = world->scripts;
    const invocation *outer = scripts->current;
    if (!outer) {
        /* A validator reads the battle's luck without using any up. */
        rw_random spare = *rw_world_random(world);
        scripts->world = world;
        rw_script_reset(scripts->machine,
                        rw_random_below(is_test ? &spare : rw_world_random(world), UINT32_MAX));
    }

    rw_script_value arguments[RW_SCRIPT_VALUE_LIMIT + 3] = {0};
    arguments[0] = object_for(scripts, context->units[RW_ROLE_CASTER]);
    arguments[1] = object_for(scripts, context->units[RW_ROLE_TARGET]);
    for (uint32_t i = 0; i < call->values.count; i++)
        arguments[2 + i] = from_fixed(call->values.items[i]);
    rw_script_value self = rw_script_spawn(scripts->machine, call->script_class);

    invocation own = {call, context, is_test};
    scripts->current = &own;
    rw_status status = rw_script_run(scripts->machine, call->script, self, arguments);
    scripts->current = outer;

    size_t skip_count;
    rw_script_tallied(scripts->machine, RW_SCRIPT_SKIPPED, &skip_count);
    if (!outer) {
        forget_units(scripts);
        rw_script_clear_tallies(scripts->machine);
        world->gap_counts[call->gap] += skip_count > 0;
    }
    world->arena.failed |= status == RW_ERROR_MEMORY;
    return status == RW_OK && (!call->has_result || arguments[2 + call->values.count]);
}
