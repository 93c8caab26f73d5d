/* Links that lead nowhere, and entries that no link leads to. */
#include "tools/check/checker.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "catalog/walk.h"
#include "formats/yaml/rules.h"

/* A class may link to a name made from each entry's id, in case there is such an entry. */
static bool is_automatic(const rw_revision *link)
{
    return link->gloss && link->gloss->cause == RW_REVISION_DERIVED;
}

/* An alias gathers entries under one name, which need not be any entry's. */
static bool is_alias(const rw_link *link)
{
    return rw_text_ends_with_folded(link->value->field->name, "Alias");
}

static bool is_stock(const rw_revision *link)
{
    return link->origin.source && link->origin.source->is_stock;
}

/* A link that only serves the interface, or only names its target, is worth no more than a note. */
static void report_link(rw_checker *checker, const rw_graph *graph, const rw_link *link)
{
    const rw_revision *written = link->value->written;
    const rw_kind *kind = link->value->field->kind;
    rw_severity severity = link->is_active ? RW_SEVERITY_WARNING : RW_SEVERITY_NOTE;
    if (!rw_checker_claim(checker, severity, written->origin, "dangling-link"))
        return;

    rw_report(checker->found, severity, written->origin, "dangling-link",
              "no %s named '%s', so the game leaves %s.%s empty", kind->name, written->text,
              link->from->entry->id, link->path);
    rw_entries_hint_nearest(graph->entries, kind, written->text, checker->found);
}

void rw_check_dangling(rw_checker *checker, const rw_graph *graph)
{
    RW_VECTOR(const rw_link *) dangling = {0};
    rw_table stock_ends = {0}; /* By id, scoped by kind. */
    RW_EACH (const rw_node, node, graph->nodes) {
        RW_EACH (const rw_link *const, link, node->outgoing) {
            const rw_revision *written = (*link)->value->written;
            if ((*link)->to || strstr(written->text, "##") || is_alias(*link))
                continue;
            if (is_stock(written))
                rw_table_put(&stock_ends, &checker->arena, (*link)->value->field->kind,
                             written->text, checker);
            if (!is_automatic(written))
                RW_PUSH(&checker->arena, &dangling, *link);
        }
    }

    /* The editor copies the game's own loose ends into every entry that a mod duplicates. */
    RW_EACH (const rw_link *const, link, dangling) {
        const rw_value *value = (*link)->value;
        bool is_copied = !is_stock(value->written) &&
                         rw_table_find(&stock_ends, value->field->kind, value->written->text);
        if (is_copied && !checker->def->lists_base)
            checker->summary.in_base++;
        else
            report_link(checker, graph, *link);
    }
}

typedef struct reach {
    rw_checker *checker;
    rw_graph *graph;
    uint32_t mark;
    rw_node_list queue;
} reach;

static void enqueue(reach *search, rw_node *node)
{
    if (node && node->mark != search->mark &&
        RW_PUSH(&search->checker->arena, &search->queue, node))
        node->mark = search->mark;
}

static void enqueue_named(reach *search, const rw_kind *kind, const char *id)
{
    const rw_entry *entry = rw_entries_find(search->graph->entries, kind, id);
    enqueue(search, entry ? rw_graph_node(search->graph, entry) : NULL);
}

/* An upgrade can set any link, and holds the id as plain text. */
static bool follow_text(void *context, const rw_trail *trail)
{
    reach *search = context;
    const rw_value *value = trail->value;
    const rw_schema *schema = search->graph->entries->schema;
    if (value->field->content != RW_CONTENT_TEXT || !rw_value_is_scalar(value) ||
        !rw_text_equal_folded(value->field->name, "value"))
        return true;
    for (uint32_t i = 0; i < schema->kind_count; i++)
        enqueue_named(search, schema->kinds[i], value->written->text);
    return true;
}

static void reach_from(reach *search, rw_node *start)
{
    search->queue.count = 0;
    enqueue(search, start);
    for (uint32_t i = 0; i < search->queue.count; i++) {
        const rw_node *node = search->queue.items[i];
        RW_EACH (const rw_link *const, link, node->outgoing)
            enqueue(search, (*link)->to);
        if (node->entry->parent)
            enqueue_named(search, node->entry->kind, node->entry->parent);
        rw_walk(node->entry->value, follow_text, search);
    }
}

static bool needs_link(const rw_entry *entry)
{
    const rw_kind *kind = rw_schema_find_kind(&rw_battle_schema, entry->kind->name);
    return kind && rw_yaml_kind_needs_link(kind) && !entry->is_template && !entry->is_nameless;
}

/* Another game's scripts and art can use an entry without any link that we read. */
static void report_unreached(reach *search, rw_node *node)
{
    const rw_entry *entry = node->entry;
    if (node->mark == search->mark || !needs_link(entry))
        return;
    reach_from(search, node);

    rw_checker *checker = search->checker;
    rw_severity severity = checker->catalog->source ? RW_SEVERITY_NOTE : RW_SEVERITY_WARNING;
    if (!rw_checker_claim(checker, severity, entry->origin, "unreached"))
        return;
    rw_report(checker->found, severity, entry->origin, "unreached", "nothing uses the %s '%s'",
              entry->kind->name, entry->id);
    if (!checker->catalog->source)
        rw_hint(checker->found, "link to it, remove it, or keep it with 'abstract: true'");
}

void rw_check_unreached(rw_checker *checker, rw_graph *graph)
{
    reach search = {checker, graph, .mark = rw_graph_new_mark(graph)};
    RW_EACH (rw_node, node, graph->nodes) {
        if (!needs_link(node->entry) && !node->entry->is_nameless)
            reach_from(&search, node);
    }

    /* The top of an unused tree speaks for all of it. What is left after those are cycles. */
    RW_EACH (rw_node, node, graph->nodes) {
        if (node->incoming.count == 0)
            report_unreached(&search, node);
    }
    RW_EACH (rw_node, node, graph->nodes)
        report_unreached(&search, node);
}
