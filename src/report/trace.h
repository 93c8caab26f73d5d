#ifndef RW_REPORT_TRACE_H
#define RW_REPORT_TRACE_H

#include "report/page.h"

/* One event a line, each followed by its arithmetic and the chain that caused it. */
void rw_page_trace(rw_page *page, const rw_fight_result *result);

#endif
