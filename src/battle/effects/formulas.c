#include "battle/effects/formulas.h"

#include "battle/effects/behaviors.h"
#include "battle/effects/marks.h"
#include "battle/units/distances.h"
#include "battle/units/vitals.h"

static rw_fixed divide(rw_fixed dividend, rw_fixed divisor)
{
    if (divisor == 0)
        return 0;
    return divisor < 0 ? rw_fixed_divide(-dividend, -divisor) : rw_fixed_divide(dividend, divisor);
}

static rw_fixed raise_to(rw_fixed base, int32_t exponent)
{
    return exponent < 0 ? divide(RW_FIXED_ONE, rw_fixed_power(base, -exponent))
                        : rw_fixed_power(base, exponent);
}

static rw_fixed operate(int32_t operation, rw_fixed first, rw_fixed second)
{
    switch (operation) {
    case RW_OPERATION_ADD:
        return rw_fixed_add(first, second);
    case RW_OPERATION_SUBTRACT:
        return rw_fixed_add(first, -second);
    case RW_OPERATION_MULTIPLY:
        return rw_fixed_multiply(first, second);
    case RW_OPERATION_DIVIDE:
        return divide(first, second);
    case RW_OPERATION_POWER:
        return raise_to(first, second / RW_FIXED_ONE);
    default:
        return second;
    }
}

/* The whole tree shares the memory, so it hangs from the oldest frame. */
static uint32_t root_frame(const rw_world *world, const rw_context *context)
{
    uint32_t slot = context->frame;
    while (slot && world->at.frames[slot].context.frame)
        slot = world->at.frames[slot].context.frame;
    return slot;
}

/* The mark that holds the number, or 0. */
static uint32_t find_memory(const rw_world *world, uint32_t frame, uint32_t key)
{
    uint32_t slot = frame ? world->at.frames[frame].first_mark : 0;
    while (slot && (world->at.marks[slot].unit || world->at.marks[slot].key != key))
        slot = world->at.marks[slot].next;
    return slot;
}

bool rw_remember_run(rw_world *world, const rw_remember_effect *effect, const rw_context *context)
{
    /* There is no frame only if nothing in the rules reads the memory. */
    uint32_t frame = root_frame(world, context);
    uint32_t slot = find_memory(world, frame, effect->key);
    if (frame && !slot)
        slot = rw_frame_add_mark(world, frame, (rw_tree_mark){.key = effect->key});
    if (slot)
        world->at.marks[slot].value =
            operate(effect->operation, world->at.marks[slot].value, effect->value);
    return true;
}

static rw_fixed count_stacks(const rw_world *world, const rw_formula *formula,
                             const rw_context *context)
{
    rw_buff_query query = {rw_context_unit(world, context, formula->unit), formula->behavior, 0};
    return rw_fixed_saturate(rw_buffs_count(world, query) * RW_FIXED_ONE);
}

static rw_fixed recall(const rw_world *world, const rw_formula *formula, const rw_context *context)
{
    uint32_t slot = find_memory(world, root_frame(world, context), formula->key);
    return slot ? world->at.marks[slot].value : formula->value;
}

static rw_fixed read_vital(const rw_world *world, const rw_formula *formula,
                           const rw_context *context)
{
    uint32_t unit = rw_context_unit(world, context, formula->unit);
    rw_fixed amount = rw_vital_read(world, unit, formula->vital);
    return formula->is_missing ? rw_vital_maximum(world, unit, formula->vital) - amount : amount;
}

static rw_fixed measure_distance(const rw_world *world, const rw_formula *formula,
                                 const rw_context *context)
{
    rw_point from = rw_context_place(world, context, formula->unit).point;
    rw_point to = rw_context_place(world, context, formula->other).point;
    return rw_measure(world, rw_point_subtract(from, to));
}

static rw_fixed combine(rw_world *world, const rw_formula *formula, const rw_context *context)
{
    rw_fixed result = 0;
    RW_EACH (const rw_formula_operand, operand, formula->operands) {
        rw_fixed value = rw_formulas_apply(world, operand->value, operand->formulas, context);
        result =
            operand == formula->operands.items ? value : operate(formula->operation, result, value);
    }
    return result;
}

static rw_fixed evaluate(rw_world *world, const rw_formula *formula, const rw_context *context)
{
    switch ((rw_formula_tag)formula->header.tag) {
    case RW_FORMULA_CONSTANT:
        return formula->value;
    case RW_FORMULA_ARITHMETIC:
        return combine(world, formula, context);
    case RW_FORMULA_STACKS:
        return count_stacks(world, formula, context);
    case RW_FORMULA_MEMORY:
        return recall(world, formula, context);
    case RW_FORMULA_VITAL:
        return rw_fixed_multiply(read_vital(world, formula, context), formula->value);
    case RW_FORMULA_DISTANCE:
        return rw_fixed_multiply(measure_distance(world, formula, context), formula->value);
    }
    return 0;
}

rw_fixed rw_formulas_apply(rw_world *world, rw_fixed value, rw_ids formulas,
                           const rw_context *context)
{
    RW_EACH (const uint32_t, id, formulas) {
        const rw_formula *formula = &world->rules->formulas.items[*id];
        rw_world_tally(world, formula->header.gaps);
        rw_fixed result =
            rw_clamp(evaluate(world, formula, context), formula->at_least, formula->at_most);
        value = operate(formula->application, value, result);
    }
    return value;
}
