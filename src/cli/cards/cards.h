/* What the commands for cards share: loading the set, and reading the decks or position. */
#ifndef RW_CLI_CARDS_CARDS_H
#define RW_CLI_CARDS_CARDS_H

#include "cli/job.h"
#include "rulewright/card_tools.h"

extern const command cards_play_command, cards_selfplay_command, cards_audit_command;

extern const option cards_deck_option, cards_position_option, cards_native_option,
    cards_interpret_option, cards_engine_option;

typedef struct cards_job {
    job work;
    const char **paths; /* The rules, and then any file that --deck or --position names. */
    rw_card_set *set;
    rw_card_game_def game;
} cards_job;

/* Without rules among the arguments, it loads @frontier. Finish the job whatever this returns. */
rw_status cards_job_start(cards_job *cards, const arguments *parsed);
int cards_job_finish(cards_job *cards, rw_status status, bool is_incomplete);

#endif
