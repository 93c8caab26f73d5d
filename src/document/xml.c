#include "document/xml.h"

#include "base/text.h"

#include <expat.h>

enum {
    DEPTH_LIMIT = 64,
    TEXT_BLOCK_BYTES = 2048,
    PIECE_BYTES = 1024 * 1024,
};

typedef struct open_element {
    rw_xml_element *element, *last_child;
    RW_VECTOR(char) text;
} open_element;

typedef struct xml_parse {
    XML_Parser parser;
    const rw_source *source;
    const rw_xml_reader *reader;
    rw_diagnostics *diagnostics;
    rw_arena arena;          /* Holds one top-level element. */
    char *spare, *spare_end; /* A block of it, for short texts. */
    open_element open[DEPTH_LIMIT];
    uint32_t depth;
    bool stopped;

    /* expat counts lines a character at a time, which adds a fifth to its work. */
    bool counts_lines;
    uint32_t line;
    const char *line_start, *line_end;
} xml_parse;

static rw_span current_span(const xml_parse *parse)
{
    return (rw_span){parse->source, (uint32_t)XML_GetCurrentLineNumber(parse->parser),
                     (uint32_t)XML_GetCurrentColumnNumber(parse->parser) + 1};
}

static rw_span element_span(xml_parse *parse)
{
    if (!parse->counts_lines)
        return current_span(parse);
    const char *end = parse->source->text + parse->source->size;
    const char *place = parse->source->text + XML_GetCurrentByteIndex(parse->parser);
    while (parse->line_end && parse->line_end < place) {
        parse->line++;
        parse->line_start = parse->line_end + 1;
        parse->line_end = memchr(parse->line_start, '\n', (size_t)(end - parse->line_start));
    }
    return (rw_span){parse->source, parse->line, (uint32_t)(place - parse->line_start) + 1};
}

static void stop(xml_parse *parse)
{
    parse->stopped = true;
    XML_StopParser(parse->parser, XML_FALSE);
}

/* Names and values are so short that measuring one takes as long as copying it. */
static const char *keep_text(xml_parse *parse, const char *text)
{
    char *copy = parse->spare;
    size_t room = copy ? (size_t)(parse->spare_end - copy) : 0;
    for (size_t i = 0; i < room; i++) {
        copy[i] = text[i];
        if (!text[i]) {
            parse->spare += i + 1;
            return copy;
        }
    }
    parse->spare = RW_NEW_ARRAY(&parse->arena, char, TEXT_BLOCK_BYTES);
    parse->spare_end = parse->spare ? parse->spare + TEXT_BLOCK_BYTES : NULL;
    return rw_arena_text(&parse->arena, text);
}

/* A new element, attached to the open one unless that is the root. */
static rw_xml_element *add_element(xml_parse *parse, const char *name)
{
    rw_xml_element *element = RW_NEW(&parse->arena, rw_xml_element);
    if (!element) {
        stop(parse);
        return NULL;
    }
    element->name = keep_text(parse, name);
    element->span = element_span(parse);
    if (parse->depth > 1) {
        open_element *parent = &parse->open[parse->depth - 1];
        if (parent->last_child)
            parent->last_child->next = element;
        else
            parent->element->first_child = element;
        parent->last_child = element;
    }
    return element;
}

static void start_root(xml_parse *parse, const char *name)
{
    parse->depth = 1;
    if (rw_text_equal(name, parse->reader->root_name))
        return;
    RW_ERROR(parse->diagnostics, current_span(parse), "malformed-xml",
             "the outermost element is <%s>, but it must be <%s>", name, parse->reader->root_name);
    stop(parse);
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes)
{
    xml_parse *parse = context;
    if (parse->stopped)
        return;
    if (parse->depth == 0) {
        start_root(parse, name);
        return;
    }
    if (parse->depth == DEPTH_LIMIT) {
        RW_ERROR(parse->diagnostics, current_span(parse), "too-deep",
                 "elements nest deeper than the limit of %d", DEPTH_LIMIT);
        stop(parse);
        return;
    }

    rw_xml_element *element = add_element(parse, name);
    if (!element)
        return;
    for (; *attributes; attributes += 2) {
        rw_xml_attribute attribute = {keep_text(parse, attributes[0]),
                                      keep_text(parse, attributes[1])};
        RW_PUSH(&parse->arena, &element->attributes, attribute);
    }
    parse->open[parse->depth++] = (open_element){.element = element};
}

static void XMLCALL on_end(void *context, const char *name)
{
    (void)name;
    xml_parse *parse = context;
    if (parse->stopped || --parse->depth != 1)
        return;
    if (parse->arena.failed) {
        stop(parse);
        return;
    }
    parse->reader->visit(parse->reader->context, parse->open[1].element);
    rw_arena_clear(&parse->arena);
    parse->spare = NULL;
}

static void XMLCALL on_text(void *context, const char *text, int length)
{
    xml_parse *parse = context;
    if (parse->stopped || parse->depth < 2)
        return;
    open_element *open = &parse->open[parse->depth - 1];
    uint32_t new_length = open->text.count + (uint32_t)length;
    if (open->last_child || !RW_RESERVE(&parse->arena, &open->text, new_length + 1))
        return;
    memcpy(open->text.items + open->text.count, text, (size_t)length);
    open->text.items[new_length] = '\0';
    open->text.count = new_length;
    open->element->text = open->text.items;
}

/* XML leaves an instruction's content unparsed; by custom it looks like attributes. */
static void XMLCALL on_instruction(void *context, const char *target, const char *content)
{
    xml_parse *parse = context;
    if (parse->stopped || parse->depth < 2)
        return;
    rw_arena *arena = &parse->arena;
    rw_xml_element *element = add_element(parse, rw_arena_format(arena, "?%s", target));
    while (element && content) {
        rw_xml_attribute attribute = {.name = rw_text_split(arena, &content, '=')};
        content = content ? strpbrk(content, "\"'") : NULL;
        if (!content)
            break;
        char quote = *content++;
        attribute.value = rw_text_split(arena, &content, quote);
        RW_PUSH(arena, &element->attributes, attribute);
    }
}

static void report_syntax_error(xml_parse *parse)
{
    enum XML_Error error = XML_GetErrorCode(parse->parser);
    RW_ERROR(parse->diagnostics, current_span(parse), "malformed-xml", "malformed XML: %s",
             error == XML_ERROR_NO_ELEMENTS ? "the file ends too soon" : XML_ErrorString(error));

    bool is_unclosed = error == XML_ERROR_TAG_MISMATCH || error == XML_ERROR_NO_ELEMENTS;
    if (is_unclosed && parse->depth > 1) {
        const rw_xml_element *element = parse->open[parse->depth - 1].element;
        rw_hint(parse->diagnostics, "<%s> on line %u is still open; end it with '/>' or </%s>",
                element->name, (unsigned)element->span.line, element->name);
    } else if (is_unclosed && parse->depth == 1) {
        rw_hint(parse->diagnostics, "the file must end with </%s>", parse->reader->root_name);
    } else if (error == XML_ERROR_INVALID_TOKEN) {
        rw_hint(parse->diagnostics, "check the quotes, write '&' as '&amp;', and save the file in "
                                    "the encoding that its first line declares");
    }
}

/* expat copies its input, so a large file goes in pieces. */
static bool parse_in_pieces(XML_Parser parser, const char *text, size_t size)
{
    for (; size > PIECE_BYTES; text += PIECE_BYTES, size -= PIECE_BYTES) {
        if (XML_Parse(parser, text, PIECE_BYTES, false) != XML_STATUS_OK)
            return false;
    }
    return XML_Parse(parser, text, (int)size, true) == XML_STATUS_OK;
}

rw_status rw_xml_read(const rw_source *source, const rw_xml_reader *reader, rw_allocator allocator,
                      rw_diagnostics *diagnostics)
{
    if (rw_text_skip_spaces(source->text) == source->text + source->size)
        return RW_OK;

    xml_parse parse = {
        .parser = XML_ParserCreate(NULL),
        .source = source,
        .reader = reader,
        .diagnostics = diagnostics,
        .arena = {.allocator = allocator},
        .line = 1,
        .line_start = source->text,
        .line_end = memchr(source->text, '\n', source->size),
    };
    bool is_utf16 = strlen(source->text) < source->size;
    parse.counts_lines = parse.line_end && !is_utf16;
    if (!parse.parser)
        return RW_ERROR_MEMORY;
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, on_start, on_end);
    XML_SetProcessingInstructionHandler(parse.parser, on_instruction);
    if (reader->wants_text)
        XML_SetCharacterDataHandler(parse.parser, on_text);

    bool parsed = parse_in_pieces(parse.parser, source->text, source->size);
    rw_status status = parsed ? RW_OK : RW_ERROR_INPUT;
    if (parse.arena.failed || XML_GetErrorCode(parse.parser) == XML_ERROR_NO_MEMORY)
        status = RW_ERROR_MEMORY;
    else if (!parsed && !parse.stopped)
        report_syntax_error(&parse);

    XML_ParserFree(parse.parser);
    rw_arena_release(&parse.arena);
    return status;
}
