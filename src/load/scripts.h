/* What the tools for scripts need to know of loading. */
#ifndef RW_LOAD_SCRIPTS_H
#define RW_LOAD_SCRIPTS_H

#include "base/memory.h"
#include "rulewright/script_sources.h"

/* A file of this name is read after the packages, and only fills what they leave open. */
#define RW_SIGNATURE_FILE "signatures.rws"

/* Whether the path is a package, a dump, mappings or script text, or a folder that holds some. */
bool rw_script_recognizes(rw_arena *arena, const char *path);

#endif
