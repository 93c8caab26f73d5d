#include "puzzle/rule_set.h"

const rw_rule_set *rw_rule_set_of(rw_puzzle_rules rules)
{
    static const rw_rule_set *const rule_sets[] = {
        [RW_PUZZLE_RULES_BABA] = &rw_baba_rule_set,
        [RW_PUZZLE_RULES_KEKE] = &rw_keke_rule_set,
        [RW_PUZZLE_RULES_CLASSIC] = &rw_classic_rule_set,
    };
    return rule_sets[rules];
}
