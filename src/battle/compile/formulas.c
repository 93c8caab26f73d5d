/* Checks that formulas finish. */
#include "battle/compile/compiler.h"

static bool measure(const rw_rules *rules, uint32_t id, int depth, uint32_t *size)
{
    if (depth > RW_NESTING_LIMIT || ++*size > RW_EXPANSION_LIMIT)
        return false;
    RW_EACH (const rw_formula_operand, operand, rules->formulas.items[id].operands) {
        RW_EACH (const uint32_t, inner, operand->formulas) {
            if (!measure(rules, *inner, depth + 1, size))
                return false;
        }
    }
    return true;
}

void rw_compile_formulas(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    for (uint32_t id = 1; id < rules->formulas.count; id++) {
        rules->has_memory |= rules->formulas.items[id].header.tag == RW_FORMULA_MEMORY;
        uint32_t size = 0;
        if (!measure(rules, id, 0, &size)) {
            rw_compile_report_sprawl(compiler, RW_KIND_FORMULA, id, "formula-cycle");
            return;
        }
    }
}
