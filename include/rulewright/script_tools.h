/* The jobs behind `rulewright script`. One that takes a program needs it read and not yet
 * linked, and gives a result that lives as long as that program. */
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

/* ---- Calling one function ---- */

#define RW_SCRIPT_SECONDS_LIMIT 86400

typedef struct rw_script_trial_def {
    const char *call;      /* CLASS.FUNCTION, which runs on a new object. */
    const char *arguments; /* Each NULL, a JSON object, or "@" and the path of one. */
    const char *members;
    const char *stubs; /* The path of a file of canned answers, or NULL. */
    double seconds;    /* To advance the clock by afterwards. */
    uint64_t seed;
    bool is_native;
} rw_script_trial_def;

typedef struct rw_script_named_value {
    const char *name, *json;
} rw_script_named_value;

typedef struct rw_script_trial {
    const rw_script_named_value *outputs; /* Out and reference parameters, and ReturnValue. */
    size_t output_count;
    const rw_script_named_value *members; /* Those that the call changed. */
    size_t member_count;
    const char *const *printed;
    size_t printed_count;
    const rw_skip *warnings, *absent;
    size_t warning_count, absent_count;
    const rw_skip *skipped; /* If there are any, the result is incomplete. */
    size_t skip_count;
    size_t pending_count; /* Latent calls that still wait. */
} rw_script_trial;

rw_status rw_script_try(rw_script_program *program, const rw_script_trial_def *def,
                        rw_diagnostics *diagnostics, rw_script_trial *out);
rw_status rw_report_script_trial(const rw_script_trial *trial, const rw_output *output);

/* ---- What entry points need of a host ---- */

typedef struct rw_script_audit_def {
    const char *const *entries; /* Classes or functions. With none, every function is one. */
    size_t entry_count;
    const rw_script_host *host; /* May be NULL. */
    const char *stubs;          /* Likewise. What it answers is not lacking. */
} rw_script_audit_def;

typedef struct rw_script_need {
    const char *name, *signature;
    const char *settled_by; /* The file that gave the signature; NULL if only calls suggest it. */
    const char *const *callers;
    size_t caller_count;
} rw_script_need;

typedef struct rw_script_remark {
    const char *function, *detail;
} rw_script_remark;

typedef struct rw_script_audit_result {
    size_t reached_count;
    const rw_script_need *lacking;
    size_t lacking_count;
    const rw_script_need *events; /* Sent and not handled, which is fine. */
    size_t event_count;
    const rw_script_remark *read_first; /* Outputs that may be read before they are written. */
    size_t read_first_count;
    const rw_script_remark *unsupported;
    size_t unsupported_count;
} rw_script_audit_result;

rw_status rw_script_audit(rw_script_program *program, const rw_script_audit_def *def,
                          rw_diagnostics *diagnostics, rw_script_audit_result *out);
rw_status rw_report_script_audit(const rw_script_audit_result *result, const rw_output *output);

/* ---- Transpiling ---- */

typedef struct rw_script_build_def {
    rw_script_sources sources;  /* Its signature file is by default the one in `folder`. */
    const rw_script_host *host; /* The one that the C will be attached with, or NULL. */
    const char *folder;         /* For the C, its index and its report. NULL writes nothing. */
    const char *symbol;         /* Names the files too. NULL for "scripts". */
    bool only_checks;           /* Compare with what is there, and write nothing. */
    rw_allocator allocator;
} rw_script_build_def;

typedef struct rw_script_build_result {
    const char *code, *report;
    size_t function_count, empty_count, unsupported_count, odd_count, lacking_count;
    size_t missing_count; /* Classes that the signature file knows, and that were not loaded. */
    const char *const *files;
    size_t file_count;
    const char *const *differences; /* From what was in the folder, each as a sentence. */
    size_t difference_count;
    bool only_checks;
} rw_script_build_result;

/* On failure, *out is NULL and no file has changed. */
rw_status rw_script_build(const rw_script_build_def *def, rw_diagnostics *diagnostics,
                          rw_script_build_result **out);
void rw_script_build_result_destroy(rw_script_build_result *result);
rw_status rw_report_script_build(const rw_script_build_result *result, const rw_output *output);

/* ---- Users' tests ---- */

typedef struct rw_script_test_def {
    /* Of files of tests; and of any folders, besides their own, that their paths may lead into. */
    const char *const *paths;
    size_t path_count;
    const char *engine; /* Over that of the files; or NULL. */
    uint64_t seed;
    bool is_native, allows_incomplete;
    rw_allocator allocator;
} rw_script_test_def;

typedef struct rw_script_verdict {
    const char *name, *file;
    uint32_t line;       /* Of the step that failed, or else of the test. */
    const char *failure; /* NULL if it passed. */
} rw_script_verdict;

typedef struct rw_script_test_result {
    const rw_script_verdict *tests;
    size_t count, failed_count;
} rw_script_test_result;

/* On failure, *out is NULL. A test that fails is no failure of this. */
rw_status rw_script_test(const rw_script_test_def *def, rw_diagnostics *diagnostics,
                         rw_script_test_result **out);
void rw_script_test_result_destroy(rw_script_test_result *result);
rw_status rw_report_script_tests(const rw_script_test_result *result, const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
