#include "formats/unreal/dump/reader.h"

#include "base/text.h"
#include "formats/unreal/package/versions.h"
#include "formats/unreal/tokens.h"

#include <inttypes.h>

static rw_ue_node read_node(rw_ue_dump *dump, rw_json *json, int depth);

static void add_child(rw_ue_dump *dump, rw_ue_node *node, rw_json *json, int depth)
{
    RW_PUSH(dump->arena, &node->children, read_node(dump, json, depth + 1));
}

/* FModel writes a map's items as pairs. */
static void read_list(rw_ue_dump *dump, rw_ue_node *node, rw_json *list, int depth)
{
    if (rw_json_kind_of(list) != RW_JSON_ARRAY)
        rw_ue_dump_fail(dump, "%s has no list of items", rw_ue_token_numbered(node->token)->name);
    for (uint32_t i = 0; i < rw_json_item_count(list); i++) {
        rw_json *item = rw_json_item(list, i);
        rw_json *key = rw_json_member(item, "Key");
        if (key)
            add_child(dump, node, key, depth);
        add_child(dump, node, key ? rw_json_member(item, "Value") : item, depth);
    }
}

static void read_cases(rw_ue_dump *dump, rw_ue_node *node, rw_json *json, int depth)
{
    rw_json *cases = rw_json_member(json, "Cases");
    add_child(dump, node, rw_json_member(json, "IndexTerm"), depth);
    for (uint32_t i = 0; i < rw_json_item_count(cases); i++) {
        add_child(dump, node, rw_json_member(rw_json_item(cases, i), "CaseIndexValueTerm"), depth);
        add_child(dump, node, rw_json_member(rw_json_item(cases, i), "CaseTerm"), depth);
    }
    add_child(dump, node, rw_json_member(json, "DefaultTerm"), depth);
}

static void read_cast(rw_ue_dump *dump, rw_ue_node *node, rw_json *json, rw_json *conversion)
{
    static const char *const names[] = {
        "ObjectToInterface", "ObjectToBool", "InterfaceToBool", "DoubleToFloat", "FloatToDouble",
    };
    node->integer = RW_UE_CAST_UNKNOWN;
    for (uint32_t i = 0; i < RW_COUNT_OF(names); i++) {
        if (strstr(rw_json_text(conversion), names[i]))
            node->integer = i;
    }
    /* FModel has names for all but 5.0's. */
    bool is_5_0 = dump->dialect->is_fmodel || (dump->layout & RW_UE_CASTS_OF_5_0);
    if (rw_json_kind_of(conversion) == RW_JSON_INTEGER)
        node->integer = rw_ue_cast_numbered((uint32_t)rw_json_integer(conversion), is_5_0);
    if (node->integer == RW_UE_CAST_UNKNOWN)
        rw_ue_dump_fail(dump, "a cast is of no known kind");
    node->objects[0] =
        rw_ue_dump_object(dump, json, dump->dialect->is_fmodel ? "InterfaceClass" : "ClassPtr");
}

/* The form follows from the strings that are there. FModel writes invariant text as plain. */
static void read_text(rw_ue_dump *dump, rw_ue_node *node, rw_json *text, int depth)
{
    static const struct {
        rw_ue_text_form form;
        const char *keys[4];
    } forms[] = {
        {RW_UE_TEXT_LOCALIZED, {"LocalizedSource", "LocalizedKey", "LocalizedNamespace"}},
        {RW_UE_TEXT_LOCALIZED, {"SourceString", "KeyString", "Namespace"}},
        {RW_UE_TEXT_INVARIANT, {"InvariantLiteralString"}},
        {RW_UE_TEXT_PLAIN, {"LiteralString"}},
        {RW_UE_TEXT_PLAIN, {"SourceString"}},
        {RW_UE_TEXT_TABLE_ENTRY, {"StringTableId", "StringTableKey"}},
        {RW_UE_TEXT_TABLE_ENTRY, {"TableIdString", "KeyString"}},
    };
    for (size_t i = 0; i < RW_COUNT_OF(forms) && node->integer == RW_UE_TEXT_EMPTY; i++) {
        const char *const *key = forms[i].keys;
        while (*key && rw_json_kind_of(rw_json_member(text, *key)) == RW_JSON_OBJECT)
            key++;
        if (*key)
            continue;
        node->integer = forms[i].form;
        for (key = forms[i].keys; *key; key++)
            add_child(dump, node, rw_json_member(text, *key), depth);
    }
    node->objects[0] = rw_ue_dump_object(dump, text, "StringTableAsset");
}

static void read_reals(rw_ue_dump *dump, rw_ue_node *node, rw_json *value, rw_ue_operand_kind kind)
{
    static const char *const axes[] = {"X", "Y", "Z", "W"};
    static const char *const angles[] = {"Pitch", "Yaw", "Roll"};
    uint32_t count = rw_ue_real_count(kind);
    double *reals = RW_NEW_ARRAY(dump->arena, double, count);
    for (uint32_t i = 0; reals && i < count; i++) {
        rw_json *part = value;
        if (kind == RW_UE_IS_TRANSFORM) {
            const char *group = i < 4 ? "Rotation" : i < 7 ? "Translation" : "Scale3D";
            part = rw_json_member(rw_json_member(value, group), axes[i < 4 ? i : (i - 4) % 3]);
        } else if (count > 1) {
            part = rw_json_member(value, kind == RW_UE_IS_ROTATOR ? angles[i] : axes[i]);
        }
        if (!part)
            rw_ue_dump_fail(dump, "a number is missing");
        bool is_float = kind == RW_UE_IS_F32 || kind == RW_UE_IS_FLOAT_VECTOR;
        reals[i] = is_float ? (float)rw_json_real(part) : rw_json_real(part);
    }
    node->reals = reals;
}

static void read_scalar(rw_ue_dump *dump, rw_ue_node *node, rw_json *value, rw_ue_operand_kind kind)
{
    const char *token_name = rw_ue_token_numbered(node->token)->name;
    if (kind == RW_UE_IS_EVENT) {
        bool is_inline = rw_text_equal(rw_json_text(value), "InlineEvent");
        node->integer = is_inline ? RW_UE_INLINE_EVENT : rw_json_integer(value);
    } else if (kind >= RW_UE_IS_U8) {
        if (rw_json_kind_of(value) != RW_JSON_INTEGER)
            rw_ue_dump_fail(dump, "%s lacks its number", token_name);
        node->integer = rw_json_integer(value);
    } else {
        if (rw_json_kind_of(value) != RW_JSON_TEXT)
            rw_ue_dump_fail(dump, "%s lacks its text", token_name);
        node->text = rw_arena_text(dump->arena, rw_json_text(value));
    }
}

static rw_json *operand_value(const rw_ue_dump *dump, rw_json *json, const rw_ue_operand *operand)
{
    rw_json *value = NULL;
    if (dump->dialect->is_fmodel && operand->fmodel_key)
        value = rw_json_member(json, operand->fmodel_key);
    return value || !operand->key ? value : rw_json_member(json, operand->key);
}

static void read_operands(rw_ue_dump *dump, rw_ue_node *node, rw_json *json, int depth)
{
    const rw_ue_object **object = node->objects;
    const rw_ue_operand *operand = rw_ue_token_numbered(node->token)->operands;
    for (; operand->kind; operand++) {
        rw_json *value = operand_value(dump, json, operand);
        if (operand->kind == RW_UE_IS_EXPRESSION)
            add_child(dump, node, value, depth);
        else if (operand->kind == RW_UE_IS_LIST)
            read_list(dump, node, value, depth);
        else if (operand->kind == RW_UE_IS_CASES)
            read_cases(dump, node, json, depth);
        else if (operand->kind == RW_UE_IS_OBJECT || operand->kind == RW_UE_IS_PROPERTY)
            *object++ = dump->dialect->object(dump, value);
        else if (operand->kind == RW_UE_IS_CAST)
            read_cast(dump, node, json, value);
        else if (operand->kind == RW_UE_IS_TEXT)
            read_text(dump, node, value, depth);
        else if (operand->kind < RW_UE_IS_F32)
            read_scalar(dump, node, value, operand->kind);
        else if (operand->kind < RW_UE_IS_SPARE_U8)
            read_reals(dump, node, value ? value : json, operand->kind);
    }
}

static const char *token_name(rw_json *json, char *buffer, size_t capacity)
{
    static const char *const keys[] = {"$type", "Token", "Inst"};
    const char *name = NULL;
    for (size_t i = 0; i < RW_COUNT_OF(keys) && !name; i++)
        name = strstr(rw_json_text(rw_json_member(json, keys[i])), "EX_");
    name = name ? name + strlen("EX_") : "";
    size_t length = strcspn(name, ",");
    length = length < capacity ? length : capacity - 1;
    memcpy(buffer, name, length);
    buffer[length] = '\0';
    return buffer;
}

static rw_ue_node read_node(rw_ue_dump *dump, rw_json *json, int depth)
{
    char buffer[48];
    const char *name = token_name(json, buffer, sizeof buffer);
    rw_ue_node node = {0};
    if (!*name)
        rw_ue_dump_fail(dump, "an expression is missing");
    else if (!rw_ue_token_named(name, &node.token) || rw_ue_token_closes_list(node.token))
        rw_ue_dump_fail(dump, "EX_%s is not a supported token", name);
    else if (depth == RW_UE_DEPTH_LIMIT)
        rw_ue_dump_fail(dump, "it nests more than %d deep", RW_UE_DEPTH_LIMIT);
    if (!dump->fault)
        read_operands(dump, &node, json, depth);
    return node;
}

/* A dump writes a float as the shortest decimal that reads back as that float. */
static void narrow_vectors(rw_ue_node *node)
{
    rw_ue_operand_kind kind = rw_ue_token_numbered(node->token)->operands[0].kind;
    if (kind >= RW_UE_IS_VECTOR && kind <= RW_UE_IS_TRANSFORM) {
        for (uint32_t i = 0; i < rw_ue_real_count(kind); i++)
            node->reals[i] = (float)node->reals[i];
    }
    RW_EACH (rw_ue_node, child, node->children)
        narrow_vectors(child);
}

/* Returns where the statement ends. FModel gives offsets and no version; UAssetAPI the reverse. */
static uint32_t measure(const rw_ue_dump *dump, rw_ue_node *statement, rw_json *next)
{
    bool has_doubles = (dump->layout & RW_UE_DOUBLE_VECTORS) != 0;
    uint32_t end = statement->offset + rw_ue_loaded_size(statement, has_doubles);
    rw_json *recorded = rw_json_member(next, "StatementIndex");
    if (recorded && rw_json_integer(recorded) != end)
        return (uint32_t)rw_json_integer(recorded);
    if (!has_doubles)
        narrow_vectors(statement);
    return end;
}

void rw_ue_dump_read_code(rw_ue_dump *dump, rw_ue_export *function, rw_json *statements)
{
    uint32_t offset = 0;
    uint8_t last_token = RW_UE_EX_NOTHING;
    for (uint32_t i = 0; i < rw_json_item_count(statements); i++) {
        rw_ue_node statement = read_node(dump, rw_json_item(statements, i), 0);
        if (dump->fault)
            dump->subject = rw_arena_format(dump->arena, "%s, at offset %" PRIu32,
                                            function->object.name, offset);
        if (dump->fault || dump->arena->failed)
            return;
        statement.offset = offset;
        offset = measure(dump, &statement, rw_json_item(statements, i + 1));
        last_token = statement.token;
        if (offset <= statement.offset)
            rw_ue_dump_fail(dump, "its statements are out of order");
        RW_PUSH(dump->arena, &function->statements, statement);
    }
    dump->lacks_bytecode = !dump->fault && offset == 0;
    if (last_token != RW_UE_EX_END_OF_SCRIPT)
        rw_ue_dump_fail(dump, "its code stops at offset %" PRIu32 ", before EndOfScript", offset);
    if (function->code_bytes != 0 && offset != function->code_bytes)
        rw_ue_dump_fail(dump, "its code loads as %" PRIu32 " bytes, where %" PRIu32 " are recorded",
                        offset, function->code_bytes);
    function->code_bytes = offset;
}
