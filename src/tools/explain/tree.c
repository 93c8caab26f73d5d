#include "tools/explain/tree.h"

#include "base/text.h"
#include "tools/explain/users.h"

enum {
    DEPTH_LIMIT = 40,
    SUMMARY_LIMIT = 5,
};

typedef RW_VECTOR(rw_shown_link) link_list;

typedef struct drawing {
    rw_explainer *explainer;
    uint32_t mark;
    link_list links;
} drawing;

/* The numbers that say most about a step of an attack, by the model's names or Red Alert's. */
static bool is_chief(const rw_field *field)
{
    static const char *const names[] = {"amount", "bonus",  "range",    "period",
                                        "count",  "radius", "fraction", "duration",
                                        "damage", "rof",    "spread"};
    for (size_t i = 0; i < RW_COUNT_OF(names); i++) {
        if (rw_text_equal_folded(field->name, names[i]))
            return true;
    }
    return false;
}

static const char *summarize(rw_explainer *explainer, const rw_entry *entry)
{
    rw_explainer_study(explainer, entry);
    rw_facts facts = rw_entry_facts(explainer->arena, entry);
    const char *summary = "";
    int count = 0;
    RW_EACH (const rw_fact, fact, facts) {
        const rw_field *field = rw_explainer_field(explainer, fact);
        if (!fact->written || field->is_inert || !is_chief(field) || count++ >= SUMMARY_LIMIT)
            continue;
        summary = rw_arena_format(explainer->arena, "%s%s%s %s", summary, *summary ? ", " : "",
                                  fact->path, fact->text);
    }
    return summary;
}

/* Leaves out the links that a class makes from each entry's id in case there is such an entry. */
static bool is_drawn(const rw_link *link)
{
    const rw_gloss *gloss = link->value->written->gloss;
    return link->is_active && (link->to || !gloss || gloss->cause != RW_REVISION_DERIVED);
}

static bool has_children(const rw_node *node)
{
    RW_EACH (const rw_link *const, link, node->outgoing) {
        if (is_drawn(*link))
            return true;
    }
    return false;
}

static void draw_children(drawing *tree, rw_node *node, uint32_t depth);

static void draw_link(drawing *tree, const rw_link *link, uint32_t depth)
{
    const rw_entry *entry = link->to ? link->to->entry : NULL;
    bool is_leaf =
        !entry || rw_entry_is_fighter(tree->explainer->catalog, entry) || !has_children(link->to);
    rw_shown_link shown = {
        .entry = {link->value->field->kind->name, link->value->written->text},
        .path = link->path,
        .type = entry ? entry->type->name : NULL,
        .summary = entry ? summarize(tree->explainer, entry) : "",
        .depth = depth,
        .is_cut = !is_leaf && (link->to->mark == tree->mark || depth + 1 == DEPTH_LIMIT),
    };
    if (RW_PUSH(tree->explainer->arena, &tree->links, shown) && !is_leaf && !shown.is_cut)
        draw_children(tree, link->to, depth + 1);
}

static void draw_children(drawing *tree, rw_node *node, uint32_t depth)
{
    node->mark = tree->mark;
    uint32_t last = UINT32_MAX;
    RW_EACH (const rw_link *const, link, node->outgoing) {
        if (!is_drawn(*link))
            continue;
        last = tree->links.count;
        draw_link(tree, *link, depth);
    }
    if (last < tree->links.count)
        tree->links.items[last].is_last = true;
}

void rw_explain_tree(rw_explainer *explainer, rw_graph *graph, rw_node *root, rw_shown_entry *shown)
{
    drawing tree = {explainer, .mark = rw_graph_new_mark(graph)};
    draw_children(&tree, root, 0);
    shown->tree = tree.links.items;
    shown->tree_count = tree.links.count;
}

static rw_shown_link referrer(const rw_entry *entry, const char *path)
{
    return (rw_shown_link){{entry->kind->name, entry->id}, path, entry->type->name, .summary = ""};
}

void rw_explain_referrers(rw_arena *arena, const rw_graph *graph, const rw_node *node,
                          rw_shown_entry *shown)
{
    link_list links = {0};
    RW_EACH (const rw_link *const, link, node->incoming) {
        if ((*link)->from != node)
            RW_PUSH(arena, &links, referrer((*link)->from->entry, (*link)->path));
    }
    RW_EACH (rw_entry *const, other, graph->entries->by_kind[node->entry->kind->index]) {
        if ((*other)->parent && rw_text_equal((*other)->parent, node->entry->id))
            RW_PUSH(arena, &links, referrer(*other, "parent"));
    }
    shown->referrers = links.items;
    shown->referrer_count = links.count;
}
