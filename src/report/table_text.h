/* Writing CSV and TSV that a spreadsheet takes as data, and never as formulas. */
#ifndef RW_REPORT_TABLE_TEXT_H
#define RW_REPORT_TABLE_TEXT_H

#include "rulewright/report.h"

typedef enum rw_table_form {
    RW_TABLE_CSV,
    RW_TABLE_TSV,
    RW_TABLE_RAW_TSV, /* For comparing with a game's own tables, so its text is not guarded. */
} rw_table_form;

void rw_table_write_row(const rw_output *output, rw_table_form form, const char *const *cells,
                        size_t count);

#endif
