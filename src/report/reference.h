/* The parts of the reference page that other games' schemas give. */
#ifndef RW_REPORT_REFERENCE_H
#define RW_REPORT_REFERENCE_H

#include "report/page.h"

void rw_reference_red_alert(rw_page *page);

#endif
