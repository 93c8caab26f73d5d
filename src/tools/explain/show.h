#ifndef RW_TOOLS_EXPLAIN_SHOW_H
#define RW_TOOLS_EXPLAIN_SHOW_H

#include "rulewright/show.h"

/* Shows the entries in the trees of `shown`, up to `most` of them, without trees of their own. */
rw_status rw_show_linked(const rw_catalog *catalog, const rw_show_result *shown, size_t most,
                         rw_allocator allocator, rw_show_result **out);

#endif
