/* What the parts of lowering share. Once memory runs out they return harmless values, and the
 * program's arena says so. */
#ifndef RW_FORMATS_UNREAL_LOWER_LOWERING_H
#define RW_FORMATS_UNREAL_LOWER_LOWERING_H

#include "formats/unreal/lower/lower.h"
#include "formats/unreal/tokens.h"

typedef struct rw_ue_lowering {
    rw_ue_index *index;
    rw_script_program *program;
    rw_diagnostics *diagnostics;

    rw_table renamed;   /* The names of definitions that came second to a namesake. */
    rw_table packages;  /* For each name of an asset, the first package seen to hold one. */
    rw_table mentioned; /* The names of the members and fields that any code uses. */
    rw_table met;       /* The classes and structs that have been given their defaults. */
    uint32_t depth;

    const rw_ue_asset *asset;
    const rw_ue_export *code; /* The function that is being lowered, and what it becomes. */
    rw_script_function *function;
} rw_ue_lowering;

/* Names and types. `user` is the asset that names the object, or NULL. */

/* A copy in the program's arena; NULL for NULL. */
const char *rw_ue_keep(rw_ue_lowering *work, const char *text);

/* What the program calls a class, struct or enum; NULL for NULL. */
const char *rw_ue_name_of(rw_ue_lowering *work, const rw_ue_asset *user,
                          const rw_ue_object *object);

/* Also gives the class the ancestors that are known of it. NULL for NULL. */
rw_script_class *rw_ue_lower_class(rw_ue_lowering *work, const rw_ue_asset *user,
                                   const rw_ue_object *object);

/* These declare the structs and enums that they come across. Never NULL. */
const rw_script_type *rw_ue_lower_type(rw_ue_lowering *work, const rw_ue_asset *user,
                                       const rw_ue_type *type);
const rw_script_type *rw_ue_lower_named(rw_ue_lowering *work, const rw_ue_asset *user,
                                        rw_ue_kind kind, const rw_ue_object *object);

/* Code. */

/* A reference to a class, a default object or an asset; or null. */
rw_expression *rw_ue_lower_object(rw_ue_lowering *work, const rw_ue_object *object);

/* NULL if the node is no constant. */
rw_expression *rw_ue_lower_constant(rw_ue_lowering *work, const rw_ue_node *node);
rw_expression *rw_ue_lower_expression(rw_ue_lowering *work, const rw_ue_node *node);

/* A call or a container, with the node's children from `first` on as its items. */
rw_expression *rw_ue_lower_items(rw_ue_lowering *work, rw_expression *list, const rw_ue_node *node,
                                 uint32_t first);

/* The type of the property that code names, or NULL if its declaration is not loaded. */
const rw_script_type *rw_ue_property_type(rw_ue_lowering *work, const rw_ue_object *property);

/* Fills the body of `function`. False after reporting a jump that leads nowhere. */
bool rw_ue_lower_body(rw_ue_lowering *work, const rw_ue_export *owner);

/* Defaults, which come last: only then is it known which members are used. */

void rw_ue_lower_struct_defaults(rw_ue_lowering *work, rw_ue_export *definition);

/* The class's ancestors must have theirs. */
void rw_ue_lower_class_defaults(rw_ue_lowering *work, rw_ue_export *definition,
                                rw_script_class *lowered);

#endif
