/* Random numbers, as Unreal's FRandomStream draws them. The functions that take no stream use the
 * machine's own, where Unreal would use the C library's. */
#include "script/standard/standard.h"

#include <math.h>

enum {
    INITIAL_SEED,
    STATE
}; /* The fields of a RandomStream. */

static float draw_fraction(uint32_t *state)
{
    *state = *state * 196314165U + 907633515U;
    return (float)(*state >> 9) / (1 << 23);
}

static int32_t draw_below(uint32_t *state, rw_word bound)
{
    if (bound <= 0)
        return 0;
    float product = draw_fraction(state) * (float)bound;
    return (int32_t)product;
}

static rw_word draw_between(uint32_t *state, rw_word low, rw_word high)
{
    return rw_wrap((uint64_t)(low + draw_below(state, rw_wrap((uint64_t)(high - low + 1)))));
}

int32_t rw_script_random_below(rw_script_machine *machine, int32_t bound)
{
    return draw_below(&machine->vm.state->random, bound);
}

uint32_t rw_script_random_state(const rw_script_machine *machine)
{
    return machine->vm.state->random;
}

void rw_script_set_random_state(rw_script_machine *machine, uint32_t state)
{
    machine->vm.state->random = state;
}

/* ---- Draws, whose `in` and `layouts` leave out any stream ---- */

#define DRAW(name)                                                                   \
    static rw_word name(RW_UNUSED rw_vm *vm, uint32_t *state, RW_UNUSED rw_word *in, \
                        RW_UNUSED const uint32_t *layouts)

DRAW(integer)
{
    return draw_below(state, in[0]);
}

DRAW(integer_in_range)
{
    return draw_between(state, in[0], in[1]);
}

DRAW(boolean)
{
    return draw_below(state, 2);
}

DRAW(real)
{
    return rw_bits(draw_fraction(state));
}

DRAW(real_in_range)
{
    return rw_bits(rw_real(in[0]) + (rw_real(in[1]) - rw_real(in[0])) * draw_fraction(state));
}

DRAW(weighted_boolean)
{
    return rw_real(in[0]) > 0 && rw_real(in[0]) >= draw_fraction(state);
}

/* A point of the cube, drawn again until it lies in the ball. */
DRAW(unit_vector)
{
    double point[3] = {0};
    double square = 0;
    while (square > 1 || square < 1e-4) {
        square = 0;
        for (int i = 0; i < 3; i++) {
            point[i] = (double)draw_fraction(state) * 2 - 1;
            square += point[i] * point[i];
        }
    }
    rw_word fields[3];
    for (int i = 0; i < 3; i++)
        fields[i] = rw_bits(point[i] / sqrt(square));
    return rw_value_new(vm, layouts[0], fields, 3);
}

DRAW(shuffle)
{
    rw_word count = rw_count_of(vm, in[0]);
    if (count && rw_spend(vm, (uint64_t)count) && rw_array_own(vm, &in[0], layouts[0], 0)) {
        for (rw_word i = 0; i < count; i++) {
            rw_word other = draw_between(state, i, count - 1);
            rw_array_swap(vm, in[0], i, other < count ? other : count - 1);
        }
    }
    return 0;
}

DRAW(item)
{
    rw_word count = rw_count_of(vm, in[0]);
    in[2] = count ? draw_below(state, count) : rw_warned(vm, "Array_Random", -1);
    rw_word chosen = rw_has_index(vm, in[0], in[2]) ? rw_items_of(vm, in[0])[in[2]]
                                                    : rw_layout_at(vm, layouts[1])->initial;
    in[1] = rw_retain_as(vm, layouts[1], chosen);
    return 0;
}

/* ---- Where the state comes from ---- */

typedef rw_word draw(rw_vm *vm, uint32_t *state, rw_word *in, const uint32_t *layouts);

static rw_word from_machine(rw_vm *vm, draw *drawn, rw_word *in, const uint32_t *layouts)
{
    uint32_t state = vm->state->random;
    rw_word result = drawn(vm, &state, in, layouts);
    vm->state->random = state;
    return result;
}

/* The stream is whichever of the `count` parameters is the first struct. */
static rw_word from_stream(rw_vm *vm, draw *drawn, rw_word *in, const uint32_t *layouts,
                           uint32_t count)
{
    uint32_t stream = 0;
    while (rw_layout_at(vm, layouts[stream])->kind != RW_SCRIPT_STRUCT)
        stream++;
    rw_word rest[4] = {0};
    uint32_t rest_layouts[4] = {0};
    for (uint32_t i = 0; i < count; i++) {
        rest[i] = i + 1 < count ? in[i + (i >= stream)] : 0;
        rest_layouts[i] = layouts[i + (i >= stream)];
    }
    uint32_t state = (uint32_t)rw_get_field(vm, in[stream], STATE);
    rw_word result = drawn(vm, &state, rest, rest_layouts);
    in[stream] = rw_struct_set(vm, in[stream], STATE, rw_wrap(state), layouts[stream]);
    for (uint32_t i = 0; i + 1 < count; i++)
        in[i + (i >= stream)] = rest[i];
    return result;
}

#define BOTH_WAYS(name, count)                                  \
    RW_STANDARD(random_##name)                                  \
    {                                                           \
        return from_machine(vm, name, in, layouts);             \
    }                                                           \
    RW_STANDARD(stream_##name)                                  \
    {                                                           \
        return from_stream(vm, name, in, layouts, (count) + 1); \
    }

BOTH_WAYS(integer, 1)
BOTH_WAYS(integer_in_range, 2)
BOTH_WAYS(boolean, 0)
BOTH_WAYS(real, 0)
BOTH_WAYS(real_in_range, 2)
BOTH_WAYS(weighted_boolean, 1)
BOTH_WAYS(unit_vector, 0)
BOTH_WAYS(shuffle, 1)
BOTH_WAYS(item, 3)

RW_STANDARD(make_stream)
{
    rw_word fields[] = {in[0], in[0]};
    return rw_value_new(vm, layouts[1], fields, 2);
}

RW_STANDARD(reset_stream)
{
    in[0] = rw_struct_set(vm, in[0], STATE, rw_get_field(vm, in[0], INITIAL_SEED), layouts[0]);
    return 0;
}

RW_STANDARD(seed_stream)
{
    in[0] = rw_struct_set(vm, in[0], INITIAL_SEED, in[1], layouts[0]);
    return reset_stream(vm, in, layouts);
}

/* clang-format off */
#define STREAM "ref Stream: RandomStream"

/* Unreal 5 moved the stream from the last place to the first. */
#define WITH_INPUTS(name, inputs, result, body) \
    {name, "(" inputs "): " result, random_##body}, \
    {name "FromStream", "(" inputs ", " STREAM "): " result, stream_##body}, \
    {name "FromStream", "(" STREAM ", " inputs "): " result, stream_##body}

#define WITHOUT_INPUTS(name, result, body) \
    {name, "(): " result, random_##body}, \
    {name "FromStream", "(" STREAM "): " result, stream_##body}

const rw_standard rw_standard_random[] = {
    WITH_INPUTS("RandomInteger", "Max: int", "int", integer),
    WITH_INPUTS("RandomIntegerInRange", "Min: int, Max: int", "int", integer_in_range),
    WITH_INPUTS("RandomFloatInRange", "Min: double, Max: double", "double", real_in_range),
    WITH_INPUTS("RandomBoolWithWeight", "Weight: double", "bool", weighted_boolean),
    WITHOUT_INPUTS("RandomBool", "bool", boolean),
    WITHOUT_INPUTS("RandomFloat", "double", real),
    WITHOUT_INPUTS("RandomUnitVector", "Vector", unit_vector),
    {"Array_Shuffle", "(ref Target: array<T>)", random_shuffle},
    {"Array_ShuffleFromStream", "(ref Target: array<T>, " STREAM ")", stream_shuffle},
    {"Array_Random", "(Target: array<T>, out Item: T, out Index: int)", random_item},
    {"Array_RandomFromStream", "(Target: array<T>, " STREAM ", out Item: T, out Index: int)", stream_item},
    {"MakeRandomStream", "(InitialSeed: int): RandomStream", make_stream},
    {"BreakRandomStream", "(Stream: RandomStream, out InitialSeed: int)", .form = RW_FORM_BREAK},
    {"ResetRandomStream", "(" STREAM ")", reset_stream},
    {"SetRandomStreamSeed", "(" STREAM ", Seed: int)", seed_stream},
    {0},
};
/* clang-format on */
