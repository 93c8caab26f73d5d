#include "script/labels.h"

#include "base/order.h"

#include <stdlib.h>

static int compare_labels(const void *first, const void *second)
{
    return RW_COMPARE(((const rw_label *)first)->label, ((const rw_label *)second)->label);
}

rw_labels rw_labels_of(rw_arena *arena, const rw_script_function *function)
{
    rw_labels labels = {0};
    for (uint32_t i = 0; i < function->body.count; i++)
        if (function->body.items[i].kind == RW_STATEMENT_LABEL)
            RW_PUSH(arena, &labels, ((rw_label){function->body.items[i].label, i}));
    RW_SORT(labels, compare_labels);
    return labels;
}

uint32_t rw_labels_find(rw_labels labels, uint32_t label)
{
    if (labels.count == 0)
        return RW_NO_STATEMENT;
    const rw_label *found =
        bsearch(&(rw_label){label}, labels.items, labels.count, sizeof *found, compare_labels);
    return found ? found->statement : RW_NO_STATEMENT;
}
