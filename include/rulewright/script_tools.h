/* The jobs behind `rulewright script`. Each takes a program that has been read and is not yet
 * linked, and its result lives as long as that program. */
#ifndef RULEWRIGHT_SCRIPT_TOOLS_H
#define RULEWRIGHT_SCRIPT_TOOLS_H

#include "rulewright/report.h"
#include "rulewright/script_sources.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Classes are named with or without their "_C", and functions as CLASS.FUNCTION. A name that is not
 * there gives RW_ERROR_ARGUMENT. */

typedef struct rw_script_entry {
    const char *class_name, *name, *file;
    const char *signature; /* Such as "(cards: array<int>, out best: int)". */
    uint32_t code_bytes;   /* As Unreal loads it; 0 for text. */
} rw_script_entry;

typedef struct rw_script_listing {
    const rw_script_entry *functions; /* Those that have a body. */
    size_t count;
} rw_script_listing;

rw_status rw_script_list(rw_script_program *program, rw_script_listing *out);
rw_status rw_report_script_list(const rw_script_listing *listing, const rw_output *output);

/* In the script language: a class, a function, or for NULL everything, which reads back. */
rw_status rw_script_show(rw_script_program *program, const char *only, rw_diagnostics *diagnostics,
                         const char **text);
rw_status rw_report_script_text(const char *text, const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
