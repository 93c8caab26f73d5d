#include "formats/unreal/package/bytecode.h"

#include "formats/unreal/tokens.h"

#include <inttypes.h>

enum {
    FIRST_TRANSACTION_TOKEN = 0x70,
    LAST_TRANSACTION_TOKEN = 0x73,
};

static rw_ue_node read_node(rw_ue_stream *stream);

static void read_children(rw_ue_stream *stream, rw_ue_node *node, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        rw_ue_node child = read_node(stream);
        if (rw_ue_is_good(stream))
            RW_PUSH(stream->arena, &node->children, child);
    }
}

static void read_list(rw_ue_stream *stream, rw_ue_node *node, uint8_t closer)
{
    while (rw_ue_is_good(stream) && rw_ue_remaining(stream) > 0 &&
           stream->bytes.data[stream->bytes.start] != closer)
        read_children(stream, node, 1);
    rw_ue_take(stream, 1);
}

static void read_cases(rw_ue_stream *stream, rw_ue_node *node)
{
    uint64_t count = rw_ue_read_unsigned(stream, 2);
    rw_ue_take(stream, 4);
    read_children(stream, node, 1);
    for (; count > 0 && rw_ue_is_good(stream); count--) {
        read_children(stream, node, 1);
        rw_ue_take(stream, 4);
        read_children(stream, node, 1);
    }
    read_children(stream, node, 1);
}

static void read_cast(rw_ue_stream *stream, rw_ue_node *node)
{
    uint8_t code = rw_ue_read_u8(stream);
    node->integer = rw_ue_cast_numbered(code, rw_ue_has(stream, RW_UE_CASTS_OF_5_0));
    if (node->integer == RW_UE_CAST_UNKNOWN)
        rw_ue_reject(stream, 1, "there is no cast 0x%02X", code);
    if (node->integer == RW_UE_CAST_TO_INTERFACE)
        node->objects[0] = rw_ue_read_object(stream);
}

static void read_text(rw_ue_stream *stream, rw_ue_node *node)
{
    static const uint32_t string_counts[] = {0, 3, 1, 1, 2};
    uint8_t form = rw_ue_read_u8(stream);
    if (form >= RW_COUNT_OF(string_counts)) {
        rw_ue_reject(stream, 1, "there is no form %d of text constant", form);
        return;
    }
    node->integer = form;
    if (form == RW_UE_TEXT_TABLE_ENTRY)
        node->objects[0] = rw_ue_read_object(stream);
    read_children(stream, node, string_counts[form]);
}

static void read_reals(rw_ue_stream *stream, rw_ue_node *node, rw_ue_operand_kind kind)
{
    bool is_double =
        kind >= RW_UE_IS_VECTOR ? rw_ue_has(stream, RW_UE_DOUBLE_VECTORS) : kind == RW_UE_IS_F64;
    double *reals = RW_NEW_ARRAY(stream->arena, double, rw_ue_real_count(kind));
    for (uint32_t i = 0; reals && i < rw_ue_real_count(kind); i++)
        reals[i] = rw_ue_read_real(stream, is_double ? 8 : 4);
    node->reals = reals;
}

static void read_scalar(rw_ue_stream *stream, rw_ue_node *node, rw_ue_operand_kind kind)
{
    switch (kind) {
    case RW_UE_IS_NAME:
        node->text = rw_ue_read_name(stream);
        break;
    case RW_UE_IS_STRING:
    case RW_UE_IS_WIDE_STRING:
        node->text = rw_ue_read_terminated(stream, kind == RW_UE_IS_STRING ? 1 : 2);
        break;
    case RW_UE_IS_U8:
    case RW_UE_IS_U16:
        node->integer = (int64_t)rw_ue_read_unsigned(stream, kind == RW_UE_IS_U8 ? 1 : 2);
        break;
    case RW_UE_IS_I32:
    case RW_UE_IS_I64:
        node->integer = rw_ue_read_signed(stream, kind == RW_UE_IS_I32 ? 4 : 8);
        break;
    case RW_UE_IS_OFFSET:
        node->integer = rw_ue_read_u32(stream);
        break;
    case RW_UE_IS_EVENT:
        node->integer = rw_ue_read_u8(stream);
        if (node->integer == RW_UE_INLINE_EVENT)
            rw_ue_read_name(stream);
        break;
    case RW_UE_IS_SPARE_U8:
    case RW_UE_IS_SPARE_I32:
        rw_ue_take(stream, kind == RW_UE_IS_SPARE_U8 ? 1 : 4);
        break;
    case RW_UE_IS_SPARE_PROPERTY:
        rw_ue_read_property_path(stream);
        break;
    default:
        read_reals(stream, node, kind);
    }
}

static void read_operands(rw_ue_stream *stream, rw_ue_node *node, const rw_ue_token *token)
{
    const rw_ue_object **object = node->objects;
    for (const rw_ue_operand *operand = token->operands; operand->kind; operand++) {
        switch (operand->kind) {
        case RW_UE_IS_EXPRESSION:
            read_children(stream, node, 1);
            break;
        case RW_UE_IS_LIST:
            read_list(stream, node, token->closer);
            break;
        case RW_UE_IS_CASES:
            read_cases(stream, node);
            break;
        case RW_UE_IS_OBJECT:
            *object++ = rw_ue_read_object(stream);
            break;
        case RW_UE_IS_PROPERTY:
            *object++ = rw_ue_read_property_path(stream);
            break;
        case RW_UE_IS_CAST:
            read_cast(stream, node);
            break;
        case RW_UE_IS_TEXT:
            read_text(stream, node);
            break;
        default:
            read_scalar(stream, node, operand->kind);
        }
    }
}

static rw_ue_node read_node(rw_ue_stream *stream)
{
    rw_ue_node node = {.token = rw_ue_read_u8(stream)};
    const rw_ue_token *token = rw_ue_token_numbered(node.token);
    if (node.token >= FIRST_TRANSACTION_TOKEN && node.token <= LAST_TRANSACTION_TOKEN) {
        rw_ue_reject(stream, 1, "token 0x%02X marks an AutoRTFM transaction, which is unsupported",
                     node.token);
    } else if (!token) {
        rw_ue_reject(stream, 1, "token 0x%02X is not one of the engine's", node.token);
    } else if (rw_ue_token_closes_list(node.token)) {
        rw_ue_reject(stream, 1, "%s closes nothing", token->name);
    } else if (rw_ue_enter(stream)) {
        read_operands(stream, &node, token);
        rw_ue_leave(stream);
    }
    return node;
}

void rw_ue_read_code(rw_ue_stream *stream, rw_ue_export *function)
{
    bool has_double_vectors = (stream->package->layout & RW_UE_DOUBLE_VECTORS) != 0;
    uint32_t offset = 0;
    while (rw_ue_remaining(stream) > 0) {
        rw_ue_node statement = read_node(stream);
        if (!rw_ue_is_good(stream))
            return;
        statement.offset = offset;
        offset += rw_ue_loaded_size(&statement, has_double_vectors);
        RW_PUSH(stream->arena, &function->statements, statement);
    }
    if (offset != function->code_bytes)
        rw_ue_fail(stream, "its code loads as %" PRIu32 " bytes, where %" PRIu32 " are recorded",
                   offset, function->code_bytes);
}
