/* The table of commands and their options, which drives parsing and help. */
#ifndef RW_CLI_COMMAND_H
#define RW_CLI_COMMAND_H

#include "rulewright/report.h"

enum {
    EXIT_FINE = 0,
    EXIT_FINDINGS = 1, /* Errors in the rules, or an incomplete result. */
    EXIT_USAGE = 2,    /* Bad usage or unreadable input. */
};

typedef struct option {
    const char *name;
    const char *value; /* What help calls its value; NULL if it takes none. */
    const char *help;
    bool repeats;
} option;

struct arguments;

typedef struct command {
    const char *name; /* In full, such as "puzzle solve". */
    const char *usage, *summary, *example;
    const option *const *options; /* Ends with NULL. */
    bool takes_rules;
    bool takes_files; /* Paths may be left out, and the command checks them itself. */
    bool shares_work; /* Among the ranks of mpirun. */
    int (*run)(const struct arguments *arguments);
    const struct command *const *members; /* Of a group, which has no `run`. Ends with NULL. */
} command;

extern const command fight_command, versus_command, check_command, show_command, diff_command,
    export_command, reference_command, replay_command, puzzle_command, script_command,
    cards_command, matchups_command, sweep_command, test_command;

/* Ends with NULL. */
extern const command *const commands[];

/* The last word of its name. */
const char *own_word(const command *named);

/* Options that several commands take. */
extern const option seed_option, threads_option, json_option, allow_incomplete_option, html_option,
    csv_option, resume_option, against_option, set_option;

/* The options of every command that takes rules. Ends with NULL. */
extern const option *const rules_options[];

/* What RULES stands for, in lines. */
extern const char rules_help[];

void print_overview(void);
void print_group_help(const command *group);
void print_command_help(const command *described);
void print_man_page(void);
void print_completion(void);

#endif
