/* One reader for each format of level. Each adds what it finds to the builder's list, and reports
 * what is wrong through the builder's diagnostics. Nothing that it keeps points into a source. */
#ifndef RW_FORMATS_LEVELS_READERS_H
#define RW_FORMATS_LEVELS_READERS_H

#include "puzzle/level.h"

/* Our own text. `scratch` is for what need not outlive the call. */
void rw_read_text_levels(rw_level_builder *builder, const rw_source *source, rw_arena *scratch);

/* Baba Is You: `grid` is the .l file and `details` the .ld beside it. */
void rw_read_commercial_level(rw_level_builder *builder, const rw_source *grid,
                              const rw_source *details, rw_arena *scratch);

void rw_read_auto_level(rw_level_builder *builder, const rw_source *source, rw_arena *scratch);
void rw_read_keke_levels(rw_level_builder *builder, const rw_source *source, rw_arena *scratch);
void rw_read_push2win_level(rw_level_builder *builder, const rw_source *source, rw_arena *scratch);

#endif
