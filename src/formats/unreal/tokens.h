/* The tokens of Kismet bytecode. One table lays each out for packages and for both kinds of dump.
 */
#ifndef RW_FORMATS_UNREAL_TOKENS_H
#define RW_FORMATS_UNREAL_TOKENS_H

#include "formats/unreal/asset.h"

enum {
    RW_UE_EX_LOCAL_VARIABLE = 0x00,
    RW_UE_EX_INSTANCE_VARIABLE = 0x01,
    RW_UE_EX_DEFAULT_VARIABLE = 0x02,
    RW_UE_EX_RETURN = 0x04,
    RW_UE_EX_JUMP = 0x06,
    RW_UE_EX_JUMP_IF_NOT = 0x07,
    RW_UE_EX_ASSERT = 0x09,
    RW_UE_EX_NOTHING = 0x0B,
    RW_UE_EX_NOTHING_INT32 = 0x0C,
    RW_UE_EX_LET = 0x0F,
    RW_UE_EX_BIT_FIELD_CONST = 0x11,
    RW_UE_EX_CLASS_CONTEXT = 0x12,
    RW_UE_EX_META_CAST = 0x13,
    RW_UE_EX_LET_BOOL = 0x14,
    RW_UE_EX_END_PARM_VALUE = 0x15,
    RW_UE_EX_END_FUNCTION_PARMS = 0x16,
    RW_UE_EX_SELF = 0x17,
    RW_UE_EX_SKIP = 0x18,
    RW_UE_EX_CONTEXT = 0x19,
    RW_UE_EX_CONTEXT_FAIL_SILENT = 0x1A,
    RW_UE_EX_VIRTUAL_FUNCTION = 0x1B,
    RW_UE_EX_FINAL_FUNCTION = 0x1C,
    RW_UE_EX_INT_CONST = 0x1D,
    RW_UE_EX_FLOAT_CONST = 0x1E,
    RW_UE_EX_STRING_CONST = 0x1F,
    RW_UE_EX_OBJECT_CONST = 0x20,
    RW_UE_EX_NAME_CONST = 0x21,
    RW_UE_EX_ROTATION_CONST = 0x22,
    RW_UE_EX_VECTOR_CONST = 0x23,
    RW_UE_EX_BYTE_CONST = 0x24,
    RW_UE_EX_INT_ZERO = 0x25,
    RW_UE_EX_INT_ONE = 0x26,
    RW_UE_EX_TRUE = 0x27,
    RW_UE_EX_FALSE = 0x28,
    RW_UE_EX_TEXT_CONST = 0x29,
    RW_UE_EX_NO_OBJECT = 0x2A,
    RW_UE_EX_TRANSFORM_CONST = 0x2B,
    RW_UE_EX_INT_CONST_BYTE = 0x2C,
    RW_UE_EX_NO_INTERFACE = 0x2D,
    RW_UE_EX_DYNAMIC_CAST = 0x2E,
    RW_UE_EX_STRUCT_CONST = 0x2F,
    RW_UE_EX_END_STRUCT_CONST = 0x30,
    RW_UE_EX_SET_ARRAY = 0x31,
    RW_UE_EX_END_ARRAY = 0x32,
    RW_UE_EX_PROPERTY_CONST = 0x33,
    RW_UE_EX_UNICODE_STRING_CONST = 0x34,
    RW_UE_EX_INT64_CONST = 0x35,
    RW_UE_EX_UINT64_CONST = 0x36,
    RW_UE_EX_DOUBLE_CONST = 0x37,
    RW_UE_EX_CAST = 0x38,
    RW_UE_EX_SET_SET = 0x39,
    RW_UE_EX_END_SET = 0x3A,
    RW_UE_EX_SET_MAP = 0x3B,
    RW_UE_EX_END_MAP = 0x3C,
    RW_UE_EX_SET_CONST = 0x3D,
    RW_UE_EX_END_SET_CONST = 0x3E,
    RW_UE_EX_MAP_CONST = 0x3F,
    RW_UE_EX_END_MAP_CONST = 0x40,
    RW_UE_EX_VECTOR3F_CONST = 0x41,
    RW_UE_EX_STRUCT_MEMBER_CONTEXT = 0x42,
    RW_UE_EX_LET_MULTICAST_DELEGATE = 0x43,
    RW_UE_EX_LET_DELEGATE = 0x44,
    RW_UE_EX_LOCAL_VIRTUAL_FUNCTION = 0x45,
    RW_UE_EX_LOCAL_FINAL_FUNCTION = 0x46,
    RW_UE_EX_LOCAL_OUT_VARIABLE = 0x48,
    RW_UE_EX_DEPRECATED_OP_4A = 0x4A,
    RW_UE_EX_INSTANCE_DELEGATE = 0x4B,
    RW_UE_EX_PUSH_EXECUTION_FLOW = 0x4C,
    RW_UE_EX_POP_EXECUTION_FLOW = 0x4D,
    RW_UE_EX_COMPUTED_JUMP = 0x4E,
    RW_UE_EX_POP_EXECUTION_FLOW_IF_NOT = 0x4F,
    RW_UE_EX_BREAKPOINT = 0x50,
    RW_UE_EX_INTERFACE_CONTEXT = 0x51,
    RW_UE_EX_OBJ_TO_INTERFACE_CAST = 0x52,
    RW_UE_EX_END_OF_SCRIPT = 0x53,
    RW_UE_EX_CROSS_INTERFACE_CAST = 0x54,
    RW_UE_EX_INTERFACE_TO_OBJ_CAST = 0x55,
    RW_UE_EX_WIRE_TRACEPOINT = 0x5A,
    RW_UE_EX_SKIP_OFFSET_CONST = 0x5B,
    RW_UE_EX_ADD_MULTICAST_DELEGATE = 0x5C,
    RW_UE_EX_CLEAR_MULTICAST_DELEGATE = 0x5D,
    RW_UE_EX_TRACEPOINT = 0x5E,
    RW_UE_EX_LET_OBJ = 0x5F,
    RW_UE_EX_LET_WEAK_OBJ_PTR = 0x60,
    RW_UE_EX_BIND_DELEGATE = 0x61,
    RW_UE_EX_REMOVE_MULTICAST_DELEGATE = 0x62,
    RW_UE_EX_CALL_MULTICAST_DELEGATE = 0x63,
    RW_UE_EX_LET_VALUE_ON_PERSISTENT_FRAME = 0x64,
    RW_UE_EX_ARRAY_CONST = 0x65,
    RW_UE_EX_END_ARRAY_CONST = 0x66,
    RW_UE_EX_SOFT_OBJECT_CONST = 0x67,
    RW_UE_EX_CALL_MATH = 0x68,
    RW_UE_EX_SWITCH_VALUE = 0x69,
    RW_UE_EX_INSTRUMENTATION_EVENT = 0x6A,
    RW_UE_EX_ARRAY_GET_BY_REF = 0x6B,
    RW_UE_EX_CLASS_SPARSE_DATA_VARIABLE = 0x6C,
    RW_UE_EX_FIELD_PATH_CONST = 0x6D,
    RW_UE_TOKEN_LIMIT,
};

/* What an operand is, and the member of rw_ue_node that takes it. */
typedef enum rw_ue_operand_kind {
    RW_UE_IS_ABSENT,
    /* `children` */
    RW_UE_IS_EXPRESSION,
    RW_UE_IS_LIST,
    RW_UE_IS_CASES, /* The selector, then each case's value and result, then the default. */
    /* `objects` */
    RW_UE_IS_OBJECT,
    RW_UE_IS_PROPERTY,
    /* `text` */
    RW_UE_IS_NAME,
    RW_UE_IS_STRING,
    RW_UE_IS_WIDE_STRING,
    /* `integer` */
    RW_UE_IS_U8,
    RW_UE_IS_U16,
    RW_UE_IS_I32,
    RW_UE_IS_I64,
    RW_UE_IS_OFFSET,
    RW_UE_IS_CAST,  /* With a class, if it is to an interface. */
    RW_UE_IS_TEXT,  /* With its strings as children, and any string table. */
    RW_UE_IS_EVENT, /* With a name, if it is an inline event. */
    /* `reals` */
    RW_UE_IS_F32,
    RW_UE_IS_F64,
    RW_UE_IS_FLOAT_VECTOR,
    RW_UE_IS_VECTOR,
    RW_UE_IS_ROTATOR,
    RW_UE_IS_TRANSFORM,
    /* These repeat what the tree says anyway, and are dropped. */
    RW_UE_IS_SPARE_U8,
    RW_UE_IS_SPARE_I32,
    RW_UE_IS_SPARE_PROPERTY,
} rw_ue_operand_kind;

typedef struct rw_ue_operand {
    rw_ue_operand_kind kind;
    const char *key;        /* In UAssetAPI's dumps. */
    const char *fmodel_key; /* NULL if it is the same. */
} rw_ue_operand;

typedef struct rw_ue_token {
    const char *name;
    rw_ue_operand operands[5]; /* Ends with RW_UE_IS_ABSENT. */
    uint8_t closer;            /* The token that ends its list. */
} rw_ue_token;

typedef enum rw_ue_cast {
    RW_UE_CAST_TO_INTERFACE,
    RW_UE_CAST_OBJECT_TO_BOOL,
    RW_UE_CAST_INTERFACE_TO_BOOL,
    RW_UE_CAST_TO_FLOAT,
    RW_UE_CAST_TO_DOUBLE,
    RW_UE_CAST_WHOLE, /* Between floats and doubles throughout a container or a vector. */
    RW_UE_CAST_UNKNOWN,
} rw_ue_cast;

typedef enum rw_ue_text_form {
    RW_UE_TEXT_EMPTY,
    RW_UE_TEXT_LOCALIZED,
    RW_UE_TEXT_INVARIANT,
    RW_UE_TEXT_PLAIN,
    RW_UE_TEXT_TABLE_ENTRY,
} rw_ue_text_form;

enum {
    RW_UE_INLINE_EVENT = 4,
};

/* NULL for a number that is no token. */
const rw_ue_token *rw_ue_token_numbered(uint32_t number);

/* Takes the name without "EX_". False if there is no such token. */
bool rw_ue_token_named(const char *name, uint8_t *number);

bool rw_ue_token_closes_list(uint8_t number);

/* 5.0 numbers its casts differently from every other version. */
rw_ue_cast rw_ue_cast_numbered(uint32_t code, bool is_5_0);

/* How many of `reals` an operand fills. */
uint32_t rw_ue_real_count(rw_ue_operand_kind kind);

/* The bytes that a node takes once loaded, which is what jumps count. */
uint32_t rw_ue_loaded_size(const rw_ue_node *node, bool has_double_vectors);

#endif
