/* What a package holds, whether it was read directly or from a dump: declarations, default values
 * and bytecode as trees. Everything lives in the arena that the reader was given. */
#ifndef RW_FORMATS_UNREAL_ASSET_H
#define RW_FORMATS_UNREAL_ASSET_H

#include "base/diagnostics.h"

/* How deep expressions, types and values may nest. */
#define RW_UE_DEPTH_LIMIT 100

/* Anything that a package names: a class, function, struct, property or asset. */
typedef struct rw_ue_object {
    const char *name;
    const char *class_name; /* Such as "Function". Empty where the file does not say. */
    const struct rw_ue_object *outer;
    const char *package; /* Such as "/Script/Engine". NULL for the package that names it. */
} rw_ue_object;

typedef enum rw_ue_kind {
    RW_UE_UNKNOWN,
    RW_UE_BOOL,
    RW_UE_BYTE,
    RW_UE_INT8,
    RW_UE_INT16,
    RW_UE_UINT16,
    RW_UE_INT,
    RW_UE_UINT32,
    RW_UE_INT64,
    RW_UE_UINT64,
    RW_UE_FLOAT,
    RW_UE_DOUBLE,
    RW_UE_REAL, /* Of a vector and the like: a float in UE4, a double in UE5. */
    RW_UE_ENUM,
    RW_UE_NAME,
    RW_UE_STRING,
    RW_UE_TEXT,
    RW_UE_OBJECT,
    RW_UE_LAZY_OBJECT,
    RW_UE_CLASS,
    RW_UE_INTERFACE,
    RW_UE_SOFT_OBJECT,
    RW_UE_SOFT_CLASS,
    RW_UE_FIELD_PATH,
    RW_UE_DELEGATE,
    RW_UE_MULTICAST,
    RW_UE_STRUCT,
    RW_UE_ARRAY,
    RW_UE_SET,
    RW_UE_MAP,
    RW_UE_OPTIONAL,
} rw_ue_kind;

typedef struct rw_ue_type {
    rw_ue_kind kind;
    const char *spelling;       /* Such as "IntProperty". */
    const rw_ue_object *target; /* The class, struct, enum or signature, if known. */
    /* A container's items or a map's keys, or an enum's integer; and a map's values. */
    const struct rw_ue_type *inner, *value;
} rw_ue_type;

/* RW_UE_UNKNOWN for a spelling that the engine does not have. */
rw_ue_kind rw_ue_kind_named(const char *spelling);

enum {
    RW_UE_CONST_PARM = 0x2,
    RW_UE_PARM = 0x80,
    RW_UE_OUT_PARM = 0x100,
    RW_UE_RETURN_PARM = 0x400,
    RW_UE_REFERENCE_PARM = 0x8000000,
};

typedef struct rw_ue_property {
    const char *name;
    const rw_ue_type *type;
    uint32_t flags;
    uint32_t copies; /* Above 1 for a C array, which takes that many slots in a block of values. */
} rw_ue_property;

typedef RW_VECTOR(rw_ue_property) rw_ue_properties;

typedef enum rw_ue_value_kind {
    RW_UE_VALUE_ZERO,
    RW_UE_VALUE_INTEGER,
    RW_UE_VALUE_REAL,
    RW_UE_VALUE_TEXT, /* Also a name, a path or an enum's entry. */
    RW_UE_VALUE_OBJECT,
    RW_UE_VALUE_LIST,       /* A map's items each hold a key and a value. */
    RW_UE_VALUE_RECORD,     /* Its items have names. */
    RW_UE_VALUE_UNREADABLE, /* `text` says why. */
} rw_ue_value_kind;

/* A default value. Records, sets and maps hold only what differs from the parent class's. */
typedef struct rw_ue_value {
    rw_ue_value_kind kind;
    const char *name;
    const rw_ue_type *type; /* NULL where the file does not say. */
    int64_t integer;
    double real;
    const char *text;
    const rw_ue_object *object;
    RW_VECTOR(struct rw_ue_value) items, removed;
    bool is_whole; /* Owes nothing to the parent's value. */
} rw_ue_value;

/* Only code can bind a delegate or a dispatcher here, so a default that is bound is unreadable. */
rw_ue_value rw_ue_delegate_value(bool is_bound);

/* Text that the engine works out from a format or a number. */
rw_ue_value rw_ue_generated_text(void);

/* A token and its operands, as tokens.h lays them out. */
typedef struct rw_ue_node {
    uint8_t token;
    uint32_t offset; /* Of a statement, in the loaded form of its function. */
    int64_t integer; /* A constant, a code offset, an rw_ue_cast or an rw_ue_text_form. */
    double *reals;
    const char *text;
    const rw_ue_object *objects[2];
    RW_VECTOR(struct rw_ue_node) children;
} rw_ue_node;

typedef enum rw_ue_role {
    RW_UE_ROLE_OTHER,
    RW_UE_ROLE_CLASS,
    RW_UE_ROLE_FUNCTION,
    RW_UE_ROLE_STRUCT,
    RW_UE_ROLE_ENUM,
    RW_UE_ROLE_PROPERTY, /* Up to 4.24. */
    RW_UE_ROLE_DEFAULT_OBJECT,
} rw_ue_role;

enum {
    RW_UE_FUNCTION_EVENT = 0x800,
    RW_UE_FUNCTION_STATIC = 0x2000,
    RW_UE_CLASS_INTERFACE = 0x4000,
};

typedef struct rw_ue_entry {
    const char *name;
    int64_t value;
} rw_ue_entry;

/* Part of a file. */
typedef struct rw_ue_bytes {
    const char *path;
    const uint8_t *data;
    size_t start, end;
} rw_ue_bytes;

/* An object that a package defines. */
typedef struct rw_ue_export {
    rw_ue_object object;
    rw_ue_role role;
    struct rw_ue_asset *asset; /* NULL for one of the engine's own. */
    const rw_ue_object *parent;
    uint32_t flags;
    bool has_default_object;
    rw_ue_properties properties; /* A function's parameters come first, then its locals. */
    RW_VECTOR(const rw_ue_object *) interfaces;
    RW_VECTOR(const struct rw_ue_export *) functions;
    RW_VECTOR(rw_ue_entry) entries;

    RW_VECTOR(rw_ue_node) statements;
    uint32_t code_bytes;

    /* Values that are still bytes wait in `stored_defaults` until every package is loaded. */
    rw_ue_value defaults;
    rw_ue_bytes stored_defaults;

    /* For rw_ue_asset_assemble. */
    RW_VECTOR(struct rw_ue_export *) children;
    struct rw_ue_export *next;
    rw_ue_property property;
    rw_ue_type type;
    bool is_claimed;
} rw_ue_export;

typedef struct rw_ue_asset {
    const rw_source *source;       /* For messages: it has a path and no text. */
    struct rw_ue_package *package; /* What stored defaults refer to. */
    RW_VECTOR(rw_ue_export) exports;
} rw_ue_asset;

/* Makes room for the exports, which never move after that. */
rw_ue_asset *rw_ue_asset_create(rw_arena *arena, const char *path, uint32_t export_count);

/* Once the exports have their names, classes and outers: decides which are worth reading, and
 * says whether any is. */
bool rw_ue_asset_assign_roles(rw_ue_asset *asset);

/* Once they are read: hands properties, functions and defaults to their owners. */
void rw_ue_asset_assemble(rw_ue_asset *asset, rw_arena *arena);

/* The export of this asset that `object` is, or NULL. */
rw_ue_export *rw_ue_asset_export(const rw_ue_asset *asset, const rw_ue_object *object);

const rw_ue_property *rw_ue_property_named(const rw_ue_export *owner, const char *name);

/* An object known only by its name. */
const rw_ue_object *rw_ue_object_named(rw_arena *arena, const char *name);

#endif
