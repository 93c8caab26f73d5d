/* Turning what packages hold into a script program. */
#ifndef RW_FORMATS_UNREAL_LOWER_LOWER_H
#define RW_FORMATS_UNREAL_LOWER_LOWER_H

#include "formats/unreal/index.h"
#include "script/program.h"

/* Adds every asset of the index to a program that is not yet linked, and that keeps nothing of the
 * index. False after reporting what is wrong. */
bool rw_ue_lower(rw_ue_index *index, rw_script_program *program, rw_diagnostics *diagnostics);

/* Does nothing if the class would then derive from itself. */
void rw_ue_set_parent(rw_script_class *child, rw_script_class *parent);

/* Whether the class starts with zero in a member to which its package may give a value. */
bool rw_ue_has_unread_default(const rw_script_class *owner, const rw_expression *member);

/* Likewise for a field, whose name the editor makes unique: the struct's name, or NULL. */
const char *rw_ue_struct_with_unread_default(const rw_script_program *program, const char *field);

#endif
