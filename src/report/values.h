/* How the reports on entries print values, places and lists of names. */
#ifndef RW_REPORT_VALUES_H
#define RW_REPORT_VALUES_H

#include "report/json.h"
#include "report/page.h"

/* The text, what it means, and in square brackets what it is stored as. NULL is "not set". */
const char *rw_page_value(rw_page *page, const rw_shown_value *value);

/* The file and line, and how the value came about unless it was simply written. */
const char *rw_page_origin(rw_page *page, const rw_shown_value *value);
const char *rw_page_place(rw_page *page, rw_place_in_file place);

/* After a label, with commas between, in as many lines as it takes. */
void rw_page_names(rw_page *page, const char *label, const char *const *names, size_t count);

/* These add members to `object`. */
void rw_json_add_value(rw_json_builder *json, rw_json *object, const rw_shown_value *value);
void rw_json_add_entry_name(rw_json_builder *json, rw_json *object, rw_entry_name name);

#endif
