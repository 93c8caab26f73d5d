/* How a replay notes the rules that it was recorded with. */
#ifndef RW_TOOLS_RECORDING_H
#define RW_TOOLS_RECORDING_H

#include "rulewright/recording.h"
#include "tools/replace.h"

/* The rules for playing a replay: the files of `given`, or else the built-in packs that it notes,
 * under its overrides and then those of `given`. A replay never makes us read a file, so if it
 * notes any and none are given, this returns false. */
bool rw_recording_rules(const rw_replay *replay, const rw_catalog_def *given, rw_arena *arena,
                        rw_catalog_def *out);

/* The layers that it notes, as one line. */
const char *rw_recording_layers(const rw_replay *replay, rw_arena *arena);

/* Reports it and returns false if writing to `path` would replace one of these rules' files. */
bool rw_output_spares_rules(const char *path, const rw_catalog_def *rules,
                            rw_diagnostics *diagnostics);

#endif
