#include "formats/unreal/tokens.h"

#include "base/text.h"

/* Layouts that several tokens share. */
/* clang-format off */
#define CONTEXT \
    {{RW_UE_IS_EXPRESSION, "ObjectExpression"}, \
     {RW_UE_IS_SPARE_I32}, \
     {RW_UE_IS_PROPERTY, "RValuePointer"}, \
     {RW_UE_IS_EXPRESSION, "ContextExpression"}}
#define CLASS_CAST \
    {{RW_UE_IS_OBJECT, "ClassPtr", "InterfaceClass"}, {RW_UE_IS_EXPRESSION, "Target"}}
#define STORE \
    {{RW_UE_IS_EXPRESSION, "VariableExpression", "Variable"}, \
     {RW_UE_IS_EXPRESSION, "AssignmentExpression", "Expression"}}
#define VIRTUAL_CALL \
    {{RW_UE_IS_NAME, "VirtualFunctionName", "Function"}, {RW_UE_IS_LIST, "Parameters"}}, \
    RW_UE_EX_END_FUNCTION_PARMS
#define FINAL_CALL \
    {{RW_UE_IS_OBJECT, "StackNode", "Function"}, {RW_UE_IS_LIST, "Parameters"}}, \
    RW_UE_EX_END_FUNCTION_PARMS
#define LISTENER \
    {{RW_UE_IS_EXPRESSION, "Delegate", "MulticastDelegate"}, \
     {RW_UE_IS_EXPRESSION, "DelegateToAdd", "Delegate"}}
/* clang-format on */

static const rw_ue_token tokens[RW_UE_TOKEN_LIMIT] = {
    [RW_UE_EX_LOCAL_VARIABLE] = {"LocalVariable", {{RW_UE_IS_PROPERTY, "Variable"}}},
    [RW_UE_EX_INSTANCE_VARIABLE] = {"InstanceVariable", {{RW_UE_IS_PROPERTY, "Variable"}}},
    [RW_UE_EX_DEFAULT_VARIABLE] = {"DefaultVariable", {{RW_UE_IS_PROPERTY, "Variable"}}},
    [RW_UE_EX_RETURN] = {"Return", {{RW_UE_IS_EXPRESSION, "ReturnExpression", "Expression"}}},
    [RW_UE_EX_JUMP] = {"Jump", {{RW_UE_IS_OFFSET, "CodeOffset"}}},
    [RW_UE_EX_JUMP_IF_NOT] = {"JumpIfNot",
                              {{RW_UE_IS_OFFSET, "CodeOffset"},
                               {RW_UE_IS_EXPRESSION, "BooleanExpression"}}},
    [RW_UE_EX_ASSERT] = {"Assert",
                         {{RW_UE_IS_U16, "LineNumber"},
                          {RW_UE_IS_SPARE_U8},
                          {RW_UE_IS_EXPRESSION, "AssertExpression"}}},
    [RW_UE_EX_NOTHING] = {"Nothing"},
    [RW_UE_EX_NOTHING_INT32] = {"NothingInt32", {{RW_UE_IS_SPARE_I32}}},
    [RW_UE_EX_LET] = {"Let",
                      {{RW_UE_IS_SPARE_PROPERTY},
                       {RW_UE_IS_EXPRESSION, "Variable"},
                       {RW_UE_IS_EXPRESSION, "Expression"}}},
    [RW_UE_EX_BIT_FIELD_CONST] = {"BitFieldConst",
                                  {{RW_UE_IS_PROPERTY, "Property", "InnerProperty"},
                                   {RW_UE_IS_U8, "Value", "ConstValue"}}},
    [RW_UE_EX_CLASS_CONTEXT] = {"ClassContext", CONTEXT},
    [RW_UE_EX_META_CAST] = {"MetaCast", CLASS_CAST},
    [RW_UE_EX_LET_BOOL] = {"LetBool", STORE},
    [RW_UE_EX_END_PARM_VALUE] = {"EndParmValue"},
    [RW_UE_EX_END_FUNCTION_PARMS] = {"EndFunctionParms"},
    [RW_UE_EX_SELF] = {"Self"},
    [RW_UE_EX_SKIP] = {"Skip", {{RW_UE_IS_SPARE_I32}, {RW_UE_IS_EXPRESSION, "SkipExpression"}}},
    [RW_UE_EX_CONTEXT] = {"Context", CONTEXT},
    [RW_UE_EX_CONTEXT_FAIL_SILENT] = {"Context_FailSilent", CONTEXT},
    [RW_UE_EX_VIRTUAL_FUNCTION] = {"VirtualFunction", VIRTUAL_CALL},
    [RW_UE_EX_FINAL_FUNCTION] = {"FinalFunction", FINAL_CALL},
    [RW_UE_EX_INT_CONST] = {"IntConst", {{RW_UE_IS_I32, "Value"}}},
    [RW_UE_EX_FLOAT_CONST] = {"FloatConst", {{RW_UE_IS_F32, "Value"}}},
    [RW_UE_EX_STRING_CONST] = {"StringConst", {{RW_UE_IS_STRING, "Value"}}},
    [RW_UE_EX_OBJECT_CONST] = {"ObjectConst", {{RW_UE_IS_OBJECT, "Value"}}},
    [RW_UE_EX_NAME_CONST] = {"NameConst", {{RW_UE_IS_NAME, "Value"}}},
    [RW_UE_EX_ROTATION_CONST] = {"RotationConst", {{RW_UE_IS_ROTATOR, "Value"}}},
    [RW_UE_EX_VECTOR_CONST] = {"VectorConst", {{RW_UE_IS_VECTOR, "Value"}}},
    [RW_UE_EX_BYTE_CONST] = {"ByteConst", {{RW_UE_IS_U8, "Value"}}},
    [RW_UE_EX_INT_ZERO] = {"IntZero"},
    [RW_UE_EX_INT_ONE] = {"IntOne"},
    [RW_UE_EX_TRUE] = {"True"},
    [RW_UE_EX_FALSE] = {"False"},
    [RW_UE_EX_TEXT_CONST] = {"TextConst", {{RW_UE_IS_TEXT, "Value"}}},
    [RW_UE_EX_NO_OBJECT] = {"NoObject"},
    [RW_UE_EX_TRANSFORM_CONST] = {"TransformConst", {{RW_UE_IS_TRANSFORM, "Value"}}},
    [RW_UE_EX_INT_CONST_BYTE] = {"IntConstByte", {{RW_UE_IS_U8, "Value"}}},
    [RW_UE_EX_NO_INTERFACE] = {"NoInterface"},
    [RW_UE_EX_DYNAMIC_CAST] = {"DynamicCast", CLASS_CAST},
    [RW_UE_EX_STRUCT_CONST] = {"StructConst",
                               {{RW_UE_IS_OBJECT, "Struct"},
                                {RW_UE_IS_SPARE_I32},
                                {RW_UE_IS_LIST, "Value", "Properties"}},
                               RW_UE_EX_END_STRUCT_CONST},
    [RW_UE_EX_END_STRUCT_CONST] = {"EndStructConst"},
    [RW_UE_EX_SET_ARRAY] = {"SetArray",
                            {{RW_UE_IS_EXPRESSION, "AssigningProperty"},
                             {RW_UE_IS_LIST, "Elements"}},
                            RW_UE_EX_END_ARRAY},
    [RW_UE_EX_END_ARRAY] = {"EndArray"},
    [RW_UE_EX_PROPERTY_CONST] = {"PropertyConst", {{RW_UE_IS_PROPERTY, "Property"}}},
    [RW_UE_EX_UNICODE_STRING_CONST] = {"UnicodeStringConst", {{RW_UE_IS_WIDE_STRING, "Value"}}},
    [RW_UE_EX_INT64_CONST] = {"Int64Const", {{RW_UE_IS_I64, "Value"}}},
    [RW_UE_EX_UINT64_CONST] = {"UInt64Const", {{RW_UE_IS_I64, "Value"}}},
    [RW_UE_EX_DOUBLE_CONST] = {"DoubleConst", {{RW_UE_IS_F64, "Value"}}},
    [RW_UE_EX_CAST] = {"Cast",
                       {{RW_UE_IS_CAST, "ConversionType"}, {RW_UE_IS_EXPRESSION, "Target"}}},
    [RW_UE_EX_SET_SET] = {"SetSet",
                          {{RW_UE_IS_EXPRESSION, "SetProperty"},
                           {RW_UE_IS_SPARE_I32},
                           {RW_UE_IS_LIST, "Elements"}},
                          RW_UE_EX_END_SET},
    [RW_UE_EX_END_SET] = {"EndSet"},
    [RW_UE_EX_SET_MAP] = {"SetMap",
                          {{RW_UE_IS_EXPRESSION, "MapProperty"},
                           {RW_UE_IS_SPARE_I32},
                           {RW_UE_IS_LIST, "Elements", "Values"}},
                          RW_UE_EX_END_MAP},
    [RW_UE_EX_END_MAP] = {"EndMap"},
    [RW_UE_EX_SET_CONST] = {"SetConst",
                            {{RW_UE_IS_PROPERTY, "InnerProperty"},
                             {RW_UE_IS_SPARE_I32},
                             {RW_UE_IS_LIST, "Elements"}},
                            RW_UE_EX_END_SET_CONST},
    [RW_UE_EX_END_SET_CONST] = {"EndSetConst"},
    [RW_UE_EX_MAP_CONST] = {"MapConst",
                            {{RW_UE_IS_PROPERTY, "KeyProperty"},
                             {RW_UE_IS_PROPERTY, "ValueProperty"},
                             {RW_UE_IS_SPARE_I32},
                             {RW_UE_IS_LIST, "Elements", "Values"}},
                            RW_UE_EX_END_MAP_CONST},
    [RW_UE_EX_END_MAP_CONST] = {"EndMapConst"},
    [RW_UE_EX_VECTOR3F_CONST] = {"Vector3fConst", {{RW_UE_IS_FLOAT_VECTOR, "Value"}}},
    [RW_UE_EX_STRUCT_MEMBER_CONTEXT] = {"StructMemberContext",
                                        {{RW_UE_IS_PROPERTY, "StructMemberExpression", "Property"},
                                         {RW_UE_IS_EXPRESSION, "StructExpression"}}},
    [RW_UE_EX_LET_MULTICAST_DELEGATE] = {"LetMulticastDelegate", STORE},
    [RW_UE_EX_LET_DELEGATE] = {"LetDelegate", STORE},
    [RW_UE_EX_LOCAL_VIRTUAL_FUNCTION] = {"LocalVirtualFunction", VIRTUAL_CALL},
    [RW_UE_EX_LOCAL_FINAL_FUNCTION] = {"LocalFinalFunction", FINAL_CALL},
    [RW_UE_EX_LOCAL_OUT_VARIABLE] = {"LocalOutVariable", {{RW_UE_IS_PROPERTY, "Variable"}}},
    [RW_UE_EX_DEPRECATED_OP_4A] = {"DeprecatedOp4A"},
    [RW_UE_EX_INSTANCE_DELEGATE] = {"InstanceDelegate", {{RW_UE_IS_NAME, "FunctionName"}}},
    [RW_UE_EX_PUSH_EXECUTION_FLOW] = {"PushExecutionFlow", {{RW_UE_IS_OFFSET, "PushingAddress"}}},
    [RW_UE_EX_POP_EXECUTION_FLOW] = {"PopExecutionFlow"},
    [RW_UE_EX_COMPUTED_JUMP] = {"ComputedJump", {{RW_UE_IS_EXPRESSION, "CodeOffsetExpression"}}},
    [RW_UE_EX_POP_EXECUTION_FLOW_IF_NOT] = {"PopExecutionFlowIfNot",
                                            {{RW_UE_IS_EXPRESSION, "BooleanExpression"}}},
    [RW_UE_EX_BREAKPOINT] = {"Breakpoint"},
    [RW_UE_EX_INTERFACE_CONTEXT] = {"InterfaceContext", {{RW_UE_IS_EXPRESSION, "InterfaceValue"}}},
    [RW_UE_EX_OBJ_TO_INTERFACE_CAST] = {"ObjToInterfaceCast", CLASS_CAST},
    [RW_UE_EX_END_OF_SCRIPT] = {"EndOfScript"},
    [RW_UE_EX_CROSS_INTERFACE_CAST] = {"CrossInterfaceCast", CLASS_CAST},
    [RW_UE_EX_INTERFACE_TO_OBJ_CAST] = {"InterfaceToObjCast", CLASS_CAST},
    [RW_UE_EX_WIRE_TRACEPOINT] = {"WireTracepoint"},
    [RW_UE_EX_SKIP_OFFSET_CONST] = {"SkipOffsetConst", {{RW_UE_IS_OFFSET, "Value"}}},
    [RW_UE_EX_ADD_MULTICAST_DELEGATE] = {"AddMulticastDelegate", LISTENER},
    [RW_UE_EX_CLEAR_MULTICAST_DELEGATE] = {"ClearMulticastDelegate",
                                           {{RW_UE_IS_EXPRESSION, "DelegateToClear"}}},
    [RW_UE_EX_TRACEPOINT] = {"Tracepoint"},
    [RW_UE_EX_LET_OBJ] = {"LetObj", STORE},
    [RW_UE_EX_LET_WEAK_OBJ_PTR] = {"LetWeakObjPtr", STORE},
    [RW_UE_EX_BIND_DELEGATE] = {"BindDelegate",
                                {{RW_UE_IS_NAME, "FunctionName"},
                                 {RW_UE_IS_EXPRESSION, "Delegate"},
                                 {RW_UE_IS_EXPRESSION, "ObjectTerm"}}},
    [RW_UE_EX_REMOVE_MULTICAST_DELEGATE] = {"RemoveMulticastDelegate", LISTENER},
    [RW_UE_EX_CALL_MULTICAST_DELEGATE] = {"CallMulticastDelegate",
                                          {{RW_UE_IS_OBJECT, "StackNode", "FunctionName"},
                                           {RW_UE_IS_EXPRESSION, "Delegate"},
                                           {RW_UE_IS_LIST, "Parameters"}},
                                          RW_UE_EX_END_FUNCTION_PARMS},
    [RW_UE_EX_LET_VALUE_ON_PERSISTENT_FRAME] = {"LetValueOnPersistentFrame",
                                                {{RW_UE_IS_PROPERTY, "DestinationProperty"},
                                                 {RW_UE_IS_EXPRESSION, "AssignmentExpression"}}},
    [RW_UE_EX_ARRAY_CONST] = {"ArrayConst",
                              {{RW_UE_IS_PROPERTY, "InnerProperty"},
                               {RW_UE_IS_SPARE_I32},
                               {RW_UE_IS_LIST, "Elements", "Values"}},
                              RW_UE_EX_END_ARRAY_CONST},
    [RW_UE_EX_END_ARRAY_CONST] = {"EndArrayConst"},
    [RW_UE_EX_SOFT_OBJECT_CONST] = {"SoftObjectConst", {{RW_UE_IS_EXPRESSION, "Value"}}},
    [RW_UE_EX_CALL_MATH] = {"CallMath", FINAL_CALL},
    [RW_UE_EX_SWITCH_VALUE] = {"SwitchValue", {{RW_UE_IS_CASES}}},
    [RW_UE_EX_INSTRUMENTATION_EVENT] = {"InstrumentationEvent", {{RW_UE_IS_EVENT, "EventType"}}},
    [RW_UE_EX_ARRAY_GET_BY_REF] = {"ArrayGetByRef",
                                   {{RW_UE_IS_EXPRESSION, "ArrayVariable"},
                                    {RW_UE_IS_EXPRESSION, "ArrayIndex"}}},
    [RW_UE_EX_CLASS_SPARSE_DATA_VARIABLE] = {"ClassSparseDataVariable",
                                             {{RW_UE_IS_PROPERTY, "Variable"}}},
    [RW_UE_EX_FIELD_PATH_CONST] = {"FieldPathConst", {{RW_UE_IS_EXPRESSION, "Value"}}},
};

enum {
    POINTER_BYTES = 8,
    NAME_BYTES = 12,
};

const rw_ue_token *rw_ue_token_numbered(uint32_t number)
{
    return number < RW_UE_TOKEN_LIMIT && tokens[number].name ? &tokens[number] : NULL;
}

bool rw_ue_token_named(const char *name, uint8_t *number)
{
    const char *wanted = rw_text_equal(name, "PrimitiveCast") ? "Cast" : name;
    for (*number = 0; *number < RW_UE_TOKEN_LIMIT; ++*number) {
        if (tokens[*number].name && rw_text_equal(tokens[*number].name, wanted))
            return true;
    }
    return false;
}

bool rw_ue_token_closes_list(uint8_t number)
{
    return number == RW_UE_EX_END_FUNCTION_PARMS || number == RW_UE_EX_END_STRUCT_CONST ||
           number == RW_UE_EX_END_ARRAY || number == RW_UE_EX_END_ARRAY_CONST ||
           number == RW_UE_EX_END_SET || number == RW_UE_EX_END_SET_CONST ||
           number == RW_UE_EX_END_MAP || number == RW_UE_EX_END_MAP_CONST;
}

rw_ue_cast rw_ue_cast_numbered(uint32_t code, bool is_5_0)
{
    switch (code) {
    case 0x46:
        return RW_UE_CAST_TO_INTERFACE;
    case 0x47:
        return RW_UE_CAST_OBJECT_TO_BOOL;
    case 0x49:
        return RW_UE_CAST_INTERFACE_TO_BOOL;
    case 4:
        return is_5_0 ? RW_UE_CAST_WHOLE : RW_UE_CAST_TO_DOUBLE;
    case 6:
        return is_5_0 ? RW_UE_CAST_TO_DOUBLE : RW_UE_CAST_UNKNOWN;
    default:
        if (code <= RW_UE_CAST_TO_FLOAT)
            return (rw_ue_cast)code;
        return is_5_0 && code < 0x20 ? RW_UE_CAST_WHOLE : RW_UE_CAST_UNKNOWN;
    }
}

uint32_t rw_ue_real_count(rw_ue_operand_kind kind)
{
    if (kind == RW_UE_IS_F32 || kind == RW_UE_IS_F64)
        return 1;
    return kind == RW_UE_IS_TRANSFORM ? 10 : 3;
}

/* With the terminator. A character past U+FFFF takes two. */
static uint32_t unit_count(const char *text)
{
    uint32_t count = 1;
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        count += (uint32_t)((*byte & 0xC0) != 0x80) + (uint32_t)(*byte >= 0xF0);
    return count;
}

/* Without the node's children. */
static uint32_t operand_size(const rw_ue_node *node, rw_ue_operand_kind kind, uint32_t real_bytes)
{
    switch (kind) {
    case RW_UE_IS_ABSENT:
    case RW_UE_IS_EXPRESSION:
        return 0;
    case RW_UE_IS_LIST:
    case RW_UE_IS_U8:
    case RW_UE_IS_SPARE_U8:
        return 1;
    case RW_UE_IS_U16:
        return 2;
    case RW_UE_IS_I32:
    case RW_UE_IS_OFFSET:
    case RW_UE_IS_F32:
    case RW_UE_IS_SPARE_I32:
        return 4;
    case RW_UE_IS_I64:
    case RW_UE_IS_F64:
    case RW_UE_IS_OBJECT:
    case RW_UE_IS_PROPERTY:
    case RW_UE_IS_SPARE_PROPERTY:
        return POINTER_BYTES;
    case RW_UE_IS_NAME:
        return NAME_BYTES;
    case RW_UE_IS_STRING:
        return unit_count(node->text);
    case RW_UE_IS_WIDE_STRING:
        return 2 * unit_count(node->text);
    case RW_UE_IS_CASES:
        return 6 + 4 * (node->children.count / 2 - 1);
    case RW_UE_IS_CAST:
        return node->integer == RW_UE_CAST_TO_INTERFACE ? 1 + POINTER_BYTES : 1;
    case RW_UE_IS_TEXT:
        return node->integer == RW_UE_TEXT_TABLE_ENTRY ? 1 + POINTER_BYTES : 1;
    case RW_UE_IS_EVENT:
        return node->integer == RW_UE_INLINE_EVENT ? 1 + NAME_BYTES : 1;
    case RW_UE_IS_FLOAT_VECTOR:
        return 4 * rw_ue_real_count(kind);
    case RW_UE_IS_VECTOR:
    case RW_UE_IS_ROTATOR:
    case RW_UE_IS_TRANSFORM:
        return real_bytes * rw_ue_real_count(kind);
    }
    return 0;
}

uint32_t rw_ue_loaded_size(const rw_ue_node *node, bool has_double_vectors)
{
    uint32_t size = 1;
    for (const rw_ue_operand *operand = tokens[node->token].operands; operand->kind; operand++)
        size += operand_size(node, operand->kind, has_double_vectors ? 8 : 4);
    RW_EACH (const rw_ue_node, child, node->children)
        size += rw_ue_loaded_size(child, has_double_vectors);
    return size;
}
