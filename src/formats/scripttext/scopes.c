/* A variable lasts to the end of its block, but a program's locals are function-wide. So a local
 * whose name would mean two things gets another. */
#include "formats/scripttext/parser.h"

#include "script/labels.h"

static rw_text_name *look_up(rw_text_parser *parser, const char *name)
{
    rw_arena *arena = &parser->scratch;
    rw_text_name *found = rw_folded_find(&parser->body.names, NULL, name);
    if (!found) {
        found = RW_NEW(arena, rw_text_name);
        rw_folded_put(&parser->body.names, arena, NULL, name, found);
    }
    if (!arena->failed)
        return found;
    rw_lexer_fail(&parser->lexer);
    return NULL;
}

rw_expression *rw_text_refer(rw_text_parser *parser, const char *name, rw_span span)
{
    rw_expression *place = rw_expression_new(parser->program, RW_EXPRESSION_VARIABLE, name);
    rw_text_name *meaning = parser->body.function ? look_up(parser, name) : NULL;
    place->span = span;
    if (!meaning)
        return place;
    if (meaning->variable)
        place->name = meaning->variable->name;
    else if (meaning->is_local)
        place->kind = RW_EXPRESSION_MEMBER;
    else
        meaning->is_free = true;
    return place;
}

void rw_text_bind(rw_text_parser *parser, const char *name, const rw_script_variable *variable)
{
    rw_text_body *body = &parser->body;
    rw_text_name *meaning = look_up(parser, name);
    rw_text_name *own = look_up(parser, variable->name);
    if (!meaning || !own)
        return;
    if (meaning->variable && meaning->depth == body->block_depth)
        rw_text_refuse(parser, variable->span,
                       "'%s' is already declared on line %u, and names ignore letter case", name,
                       (unsigned)meaning->variable->span.line);
    rw_text_shadow shadow = {meaning, meaning->variable, meaning->depth};
    RW_PUSH(&parser->scratch, &body->shadows, shadow);
    meaning->variable = variable;
    meaning->depth = body->block_depth;
    own->is_local = true;
}

static bool is_taken(rw_text_parser *parser, const char *name)
{
    const rw_text_name *meaning = look_up(parser, name);
    return meaning && (meaning->is_local || meaning->is_free);
}

const char *rw_text_declare(rw_text_parser *parser, const char *name, const rw_script_type *type,
                            rw_span span)
{
    const char *unique = name;
    while (!unique || is_taken(parser, unique))
        unique = rw_arena_format(&parser->scratch, "%s_%u", name ? name : "loop",
                                 (unsigned)++parser->body.made_names);
    rw_script_variable *variable =
        rw_script_variable_add(parser->program, &parser->body.function->locals, unique, type);
    if (!variable)
        return "";
    variable->span = span;
    rw_text_name *hidden = name ? NULL : look_up(parser, unique);
    if (hidden)
        hidden->is_local = true;
    if (name)
        rw_text_bind(parser, name, variable);
    return variable->name;
}

uint32_t rw_text_open_scope(rw_text_parser *parser)
{
    parser->body.block_depth++;
    return parser->body.shadows.count;
}

void rw_text_close_scope(rw_text_parser *parser, uint32_t mark)
{
    rw_text_body *body = &parser->body;
    body->block_depth--;
    while (body->shadows.count > mark) {
        rw_text_shadow shadow = body->shadows.items[--body->shadows.count];
        shadow.name->variable = shadow.variable;
        shadow.name->depth = shadow.depth;
    }
}

static void check_target(rw_text_parser *parser, rw_labels labels, uint32_t label, rw_span span)
{
    if (rw_labels_find(labels, label) == RW_NO_STATEMENT && !parser->scratch.failed)
        rw_text_refuse(parser, span, "'%s' has no label @%u", parser->body.function->name,
                       (unsigned)label);
}

void rw_text_check_labels(rw_text_parser *parser)
{
    const rw_statement *statements = parser->body.function->body.items;
    rw_labels labels = rw_labels_of(&parser->scratch, parser->body.function);
    for (uint32_t i = 1; i < labels.count; i++) {
        rw_label earlier = labels.items[i - 1];
        if (labels.items[i].label == earlier.label)
            rw_text_refuse(parser, statements[labels.items[i].statement].span,
                           "the label @%u is already on line %u", (unsigned)earlier.label,
                           (unsigned)statements[earlier.statement].span.line);
    }
    RW_EACH (const rw_statement, statement, parser->body.function->body) {
        if (statement->kind == RW_STATEMENT_JUMP || statement->kind == RW_STATEMENT_PUSH_FLOW)
            check_target(parser, labels, statement->label, statement->span);
        RW_EACH (const uint32_t, entry, statement->entries)
            check_target(parser, labels, *entry, statement->span);
    }
}
