#include "battle/schema/rows.h"

const rw_choice rw_operations[] = {
    {"set", "Set", RW_OPERATION_SET},
    {"add", "Add", RW_OPERATION_ADD},
    {"subtract", "Subtract", RW_OPERATION_SUBTRACT},
    {"multiply", "Multiply", RW_OPERATION_MULTIPLY},
    {"divide", "Divide", RW_OPERATION_DIVIDE},
    {"power", "Power", RW_OPERATION_POWER},
    {0},
};

#define OWNER rw_formula_operand
static const rw_field operand_fields[] = {
    {ROW("value", "", value), RATIO, .help = "A number."},
    {ROW("formulas", "AccumulatorArray", formulas), FORMULAS, .help = "Applied to it in turn."},
};
#undef OWNER

static const rw_type operand_type = {
    .name = "operand",
    RW_FIELDS(operand_fields),
    .size = sizeof(rw_formula_operand),
    .help = "One number in a sum.",
};

#define OWNER rw_formula
static const rw_field formula_fields[] = {
    {ROW("applies", "ApplicationRule", application), CHOICE(rw_operations), ALWAYS("add"),
     .help = "What its result does to the number that it is attached to."},
    {ROW("at_least", "MinAccumulation", at_least), NUMBER, ALWAYS("-500000"),
     .help = "Its result is raised to this."},
    {ROW("at_most", "MaxAccumulation", at_most), NUMBER, ALWAYS("500000"),
     .help = "And cut to this."},
};

static const rw_field constant_fields[] = {
    {ROW("value", "Amount", value), RATIO, .help = "The result."},
};

static const rw_field arithmetic_fields[] = {
    {ROW("of", "Parameters", operands), RECORD(operand_type), LIST, .help = "From left to right."},
    {ROW("operation", "Operation", operation), CHOICE(rw_operations), ALWAYS("add"),
     .help = "What goes between them. Powers are whole."},
};

static const rw_field stacks_fields[] = {
    {ROW("behavior", "Behavior", behavior), MENTION(rw_behavior_kind), .help = "What is counted."},
    {ROW("unit", "UnitSource", unit), WHICH("caster"), .help = "On whom."},
};

static const rw_field memory_fields[] = {
    {ROW("key", "Key", key), WORD(rw_label_words), .only_refers = true,
     .help = "The name that a remember effect gave it."},
    {ROW("otherwise", "FallbackValue", value), RATIO, .help = "The result if there is none."},
};

static const rw_field vital_fields[] = {
    {ROW("vital", "VitalType", vital), WORD(rw_vital_words), .only_refers = true, ALWAYS("life"),
     .help = "Which one."},
    {ROW("missing", "Missing", is_missing), BOOL, .help = "Take what it lacks of its maximum."},
    {ROW("factor", "Ratio", value), RATIO, .fallback = "1", .help = "Multiplies it."},
    {ROW("unit", "UnitSource", unit), WHICH("caster"), .help = "Whose."},
};

static const rw_field distance_fields[] = {
    {ROW("from", "StartLocation", unit), WHICH("caster"), .help = "One end."},
    {ROW("to", "EndLocation", other), WHICH("target"), .help = "The other."},
    {ROW("factor", "Scale", value), RATIO, .fallback = "1", .help = "Multiplies it."},
};
#undef OWNER

static const rw_type formula_type = {
    .name = "formula",
    .base = &rw_entry_type,
    RW_FIELDS(formula_fields),
};

#define TYPE(plain, class_name, number, rows)                                        \
    .name = (plain), .source = (class_name), .tag = (number), .base = &formula_type, \
    RW_FIELDS(rows), .size = sizeof(rw_formula)

static const rw_type formula_types[] = {
    {TYPE("constant", "CAccumulatorConstant", RW_FORMULA_CONSTANT, constant_fields),
     .help = "A fixed number."},
    {TYPE("arithmetic", "CAccumulatorArithmetic", RW_FORMULA_ARITHMETIC, arithmetic_fields),
     .help = "Combines numbers."},
    {TYPE("stacks", "CAccumulatorBehavior", RW_FORMULA_STACKS, stacks_fields),
     .help = "Counts a behavior's stacks."},
    {TYPE("memory", "CAccumulatorUserData", RW_FORMULA_MEMORY, memory_fields),
     .help = "Reads a number that the tree has remembered."},
    {TYPE("vital", "CAccumulatorVitals", RW_FORMULA_VITAL, vital_fields),
     .help = "Reads life, shields, energy or a vital of your own."},
    {TYPE("distance", "CAccumulatorDistance", RW_FORMULA_DISTANCE, distance_fields),
     .help = "Measures from centre to centre."},
};

const rw_kind rw_formula_kind = {
    "formula",
    "formulas",
    RW_KIND_FORMULA,
    RW_TYPES(formula_types),
    .help = "A number that is worked out when it is needed.",
};
