/* A picture of any game, in terms that a terminal, a bitmap and a web page can each show. */
#ifndef RULEWRIGHT_SCENE_H
#define RULEWRIGHT_SCENE_H

#include "rulewright/game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rw_figure_kind {
    RW_FIGURE_BOARD, /* Comes first, and once: the scene's bounds and background. */
    RW_FIGURE_BOX,   /* A tile, a wall, a card. */
    RW_FIGURE_DISC,  /* A unit, a missile. */
    RW_FIGURE_RING,  /* An area. */
    RW_FIGURE_LINE,  /* From (x, y) to (x + width, y + height): an aim, a beam. */
    RW_FIGURE_TEXT,  /* The label alone, in the figure's colour: a word of a puzzle, a score. */
    RW_FIGURE_NOTE,  /* The label as a line beside the picture: whose turn, a rule in force. */
} rw_figure_kind;

/* Places are in the game's own cells, with x to the right and y downwards. Any text may be NULL. */
typedef struct rw_figure {
    rw_figure_kind kind;
    float x, y, width, height; /* The top left corner and the size of its bounds. */
    uint32_t color;            /* 0xRRGGBB. */
    uint32_t id;               /* The same for one thing from step to step, or 0. */
    const char *glyph;         /* What stands for it in a terminal: one or two columns. */
    const char *label;         /* Its name. */
    const char *detail;        /* More about it, such as "45/45 life" or "3/2 Guard". */
    float gauge;               /* The share of its life that is left, if `has_gauge`. */
    bool has_gauge;
    bool is_lit; /* It stands out: a word in a rule, a card that can act. */
} rw_figure;

/* Is given the figures from back to front. A figure and its text last only for the call. */
typedef struct rw_canvas {
    void (*add)(void *context, const rw_figure *figure);
    void *context;
} rw_canvas;

/* A viewer from whom nothing is hidden. */
#define RW_SPECTATOR UINT32_MAX

/* Draws what the agent `viewer` can see. A game without a picture draws nothing. */
void rw_game_draw(const rw_game *game, uint32_t viewer, rw_canvas canvas);

#ifdef __cplusplus
}
#endif

#endif
