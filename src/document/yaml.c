#include "document/yaml.h"

#include "base/text.h"
#include "document/offset.h"

#include <yaml.h>

enum {
    DEPTH_LIMIT = 128,
    ALIAS_NODE_LIMIT = 1000 * 1000,
    BYTES_COUNTED_AS_A_NODE = 64,
    MOST_KEYS_SCANNED = 8,
};

#define TAG_HINT "'!' starts a YAML tag; write 'not' to negate, or put the text in quotes"

typedef struct yaml_parse {
    yaml_parser_t parser;
    yaml_event_t event;
    const rw_source *source;
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    rw_table anchors;
    rw_table keys; /* Those past the first few of each mapping, scoped by it. */
    uint32_t aliased_nodes;
} yaml_parse;

static rw_span span_of(const yaml_parse *parse, yaml_mark_t mark)
{
    return (rw_span){parse->source, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/* libyaml often trips a line after the cause, so this looks at the line before too. */
static bool is_near(rw_span span, const char *text)
{
    const rw_source *source = span.source;
    size_t length = strlen(text);
    uint32_t line = 1;
    for (size_t i = 0; i + length <= source->size && line <= span.line; i++) {
        if (line + 1 >= span.line && memcmp(source->text + i, text, length) == 0)
            return true;
        line += source->text[i] == '\n';
    }
    return false;
}

static void report_syntax_error(yaml_parse *parse)
{
    const yaml_parser_t *parser = &parse->parser;
    rw_diagnostics *diagnostics = parse->diagnostics;
    const char *context = parser->context ? parser->context : "";
    bool is_encoding = parser->error == YAML_READER_ERROR;

    /* libyaml misses a colon only once it is on the next line. */
    bool lacks_colon = strstr(context, "simple key") != NULL;
    rw_span span = span_of(parse, lacks_colon ? parser->context_mark : parser->problem_mark);
    if (is_encoding)
        span = rw_span_of_offset(parse->source, parser->problem_offset);

    RW_ERROR(diagnostics, span, "malformed-yaml", "malformed YAML: %s", parser->problem);
    if (is_encoding)
        rw_hint(diagnostics, "save the file as UTF-8");
    else if (is_near(span, RW_NO_BREAK_SPACE))
        rw_hint(diagnostics, "replace the no-break space on this line or the one before");
    else if (lacks_colon)
        rw_hint(diagnostics, "write 'name: value', with a space after the colon");
    else if (is_near(span, "\t"))
        rw_hint(diagnostics, "indent with spaces, not tabs");
    else if (strstr(context, " tag"))
        rw_hint(diagnostics, TAG_HINT);
    else if (*context)
        rw_hint(diagnostics, "%s from line %u; check brackets, quotes and indentation", context,
                (unsigned)parser->context_mark.line + 1);
    else
        rw_hint(diagnostics, "check the indentation, and quote text that holds ': '");
}

static bool advance(yaml_parse *parse)
{
    yaml_event_delete(&parse->event);
    if (yaml_parser_parse(&parse->parser, &parse->event))
        return true;
    if (parse->parser.error == YAML_MEMORY_ERROR)
        parse->arena->failed = true;
    else
        report_syntax_error(parse);
    return false;
}

static const rw_yaml_node *too_deep(yaml_parse *parse)
{
    RW_ERROR(parse->diagnostics, span_of(parse, parse->event.start_mark), "too-deep",
             "values nest deeper than the limit of %d", DEPTH_LIMIT);
    return NULL;
}

static const rw_yaml_node *read_alias(yaml_parse *parse, uint32_t depth)
{
    const char *name = (const char *)parse->event.data.alias.anchor;
    rw_span span = span_of(parse, parse->event.start_mark);
    const rw_yaml_node *node = rw_table_find(&parse->anchors, NULL, name);
    if (!node) {
        RW_ERROR(parse->diagnostics, span, "malformed-yaml",
                 "no finished value before this has the anchor '&%s'", name);
        return NULL;
    }
    parse->aliased_nodes += node->expanded_size;
    if (parse->aliased_nodes > ALIAS_NODE_LIMIT) {
        RW_ERROR(parse->diagnostics, span, "too-large",
                 "aliases expand to more than the limit of %d values", ALIAS_NODE_LIMIT);
        return NULL;
    }
    return depth + node->height > DEPTH_LIMIT ? too_deep(parse) : node;
}

static const rw_yaml_node *find_key(const yaml_parse *parse, const rw_yaml_node *mapping,
                                    const char *text)
{
    for (uint32_t i = 0; i < mapping->items.count; i++) {
        if (i == MOST_KEYS_SCANNED)
            return rw_table_find(&parse->keys, mapping, text);
        if (rw_text_equal(mapping->items.items[i].key->text, text))
            return mapping->items.items[i].key;
    }
    return NULL;
}

static bool accept_key(yaml_parse *parse, const rw_yaml_node *mapping, const rw_yaml_node *key)
{
    if (key->form != RW_YAML_SCALAR) {
        RW_ERROR(parse->diagnostics, key->span, "malformed-yaml", "a key must be a plain name");
        return false;
    }
    const rw_yaml_node *earlier = find_key(parse, mapping, key->text);
    if (earlier) {
        RW_ERROR(parse->diagnostics, key->span, "duplicate-key", "'%s' is already given on line %u",
                 key->text, (unsigned)earlier->span.line);
        rw_hint(parse->diagnostics, "keep one of the two");
        return false;
    }
    return mapping->items.count < MOST_KEYS_SCANNED ||
           rw_table_put(&parse->keys, parse->arena, mapping, key->text, (void *)key);
}

static const rw_yaml_node *read_node(yaml_parse *parse, uint32_t depth);

static bool read_items(yaml_parse *parse, rw_yaml_node *node, uint32_t depth)
{
    while (advance(parse)) {
        yaml_event_type_t type = parse->event.type;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT)
            return true;

        rw_yaml_item item = {0};
        if (node->form == RW_YAML_MAPPING) {
            item.key = read_node(parse, depth + 1);
            if (!item.key || !accept_key(parse, node, item.key) || !advance(parse))
                return false;
        }
        item.value = read_node(parse, depth + 1);
        if (!item.value || !RW_PUSH(parse->arena, &node->items, item))
            return false;
        node->expanded_size +=
            item.value->expanded_size + (item.key ? item.key->expanded_size - 1 : 0);
        if (node->height <= item.value->height)
            node->height = item.value->height + 1;
    }
    return false;
}

/* What may be written before a value: "&anchor" and "!tag". */
typedef struct node_properties {
    const yaml_char_t *anchor, *tag;
} node_properties;

static node_properties properties_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (node_properties){event->data.scalar.anchor, event->data.scalar.tag};
    if (event->type == YAML_MAPPING_START_EVENT)
        return (node_properties){event->data.mapping_start.anchor, event->data.mapping_start.tag};
    return (node_properties){event->data.sequence_start.anchor, event->data.sequence_start.tag};
}

/* Passing over a tag would read "targets: !air" as if nothing were written. */
static bool accept_tag(yaml_parse *parse, const char *tag, rw_span span)
{
    if (!tag || rw_text_after(tag, "tag:yaml.org,"))
        return true;
    RW_ERROR(parse->diagnostics, span, "unknown-tag", "the tag '%s' has no meaning here", tag);
    rw_hint(parse->diagnostics, TAG_HINT);
    return false;
}

/* Reads the node that the current event starts. */
static const rw_yaml_node *read_node(yaml_parse *parse, uint32_t depth)
{
    const yaml_event_t *event = &parse->event;
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(parse, depth);
    if (depth > DEPTH_LIMIT)
        return too_deep(parse);

    rw_yaml_node *node = RW_NEW(parse->arena, rw_yaml_node);
    if (!node)
        return NULL;
    *node =
        (rw_yaml_node){.span = span_of(parse, event->start_mark), .text = "", .expanded_size = 1};
    node_properties properties = properties_of(event);
    if (!accept_tag(parse, (const char *)properties.tag, node->span))
        return NULL;
    const char *anchor = (const char *)properties.anchor;
    if (anchor)
        anchor = rw_arena_text(parse->arena, anchor);

    if (event->type == YAML_SCALAR_EVENT) {
        node->text = rw_text_trimmed(parse->arena, (const char *)event->data.scalar.value,
                                     event->data.scalar.length);
        node->expanded_size += (uint32_t)(event->data.scalar.length / BYTES_COUNTED_AS_A_NODE);
    } else {
        node->form = event->type == YAML_MAPPING_START_EVENT ? RW_YAML_MAPPING : RW_YAML_SEQUENCE;
        if (!read_items(parse, node, depth))
            return NULL;
    }
    if (anchor)
        rw_table_put(&parse->anchors, parse->arena, NULL, anchor, node);
    return node;
}

static bool read_documents(yaml_parse *parse, rw_yaml_node *documents)
{
    while (advance(parse)) {
        if (parse->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (parse->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        rw_yaml_item item = {.value = advance(parse) ? read_node(parse, 0) : NULL};
        if (!item.value || !RW_PUSH(parse->arena, &documents->items, item))
            return false;
    }
    return false;
}

rw_status rw_yaml_read(const rw_source *source, rw_arena *arena, rw_diagnostics *diagnostics,
                       const rw_yaml_node **documents)
{
    yaml_parse parse = {.source = source, .arena = arena, .diagnostics = diagnostics};
    rw_yaml_node *sequence = RW_NEW(arena, rw_yaml_node);
    if (!sequence || !yaml_parser_initialize(&parse.parser))
        return RW_ERROR_MEMORY;
    *sequence = (rw_yaml_node){.form = RW_YAML_SEQUENCE, .text = ""};
    *documents = sequence;

    yaml_parser_set_input_string(&parse.parser, (const unsigned char *)source->text, source->size);
    bool parsed = read_documents(&parse, sequence);
    yaml_event_delete(&parse.event);
    yaml_parser_delete(&parse.parser);
    if (arena->failed)
        return RW_ERROR_MEMORY;
    return parsed ? RW_OK : RW_ERROR_INPUT;
}

const rw_yaml_node *rw_yaml_find(const rw_yaml_node *mapping, const char *key)
{
    RW_EACH (const rw_yaml_item, item, mapping->items) {
        if (item->key && rw_text_equal_folded(item->key->text, key))
            return item->value;
    }
    return NULL;
}
