/* The legend of our text format: which objects each character of a map stands for. */
#ifndef RW_FORMATS_LEVELS_LEGEND_H
#define RW_FORMATS_LEVELS_LEGEND_H

#include "formats/levels/lines.h"
#include "puzzle/level.h"

#define RW_SIGN_NOTHING '.'
#define RW_SIGN_BORDER '#'

/* How a legend names the roles. */
extern const char *const rw_role_names[RW_ROLE_LETTER + 1];

typedef struct rw_legend_item {
    const char *spelling;
    rw_word_role role;
    rw_move facing;
    bool is_guessed_noun; /* The role is neither stated nor in the vocabulary. */
    rw_span span;
} rw_legend_item;

typedef struct rw_legend_entry {
    const char *sign;
    RW_VECTOR(rw_legend_item) items;
} rw_legend_entry;

typedef struct rw_legend {
    const struct rw_legend *outer; /* The file's, for the signs that a level does not define. */
    RW_VECTOR(rw_legend_entry *) entries;
    rw_table by_sign;
    uint32_t item_count;
} rw_legend;

/* The bytes of the UTF-8 character that `text` starts with. */
size_t rw_sign_size(const char *text);

/* Adds a line such as "k = tile + keke (left)", or reports what is wrong with it. */
void rw_legend_read(rw_legend *legend, const rw_line *line, rw_arena *arena,
                    rw_diagnostics *diagnostics);

/* For the character that `text` starts with; NULL if it has no entry. */
const rw_legend_entry *rw_legend_find(const rw_legend *legend, const char *text);

/* Warns of each word that is a noun only because nothing else is known of it. */
void rw_legend_check_nouns(const rw_legend *legend, rw_diagnostics *diagnostics);

#endif
