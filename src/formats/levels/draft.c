#include "formats/levels/draft.h"

#include "base/text.h"

/* The cells of every layer, row by row; each points at its character. */
typedef struct grid {
    RW_VECTOR(const char *) signs;
    uint32_t width, height;
    uint32_t margin; /* 1 if a border has to be added around it. */
} grid;

typedef struct drafting {
    const rw_level_draft *draft;
    rw_level_builder *builder;
    rw_arena *scratch;
    grid map;
} drafting;

static bool is_fixed_sign(const char *sign)
{
    return *sign == RW_SIGN_NOTHING || *sign == RW_SIGN_BORDER;
}

static bool read_row(drafting *work, const rw_line *row)
{
    rw_diagnostics *diagnostics = work->builder->diagnostics;
    uint32_t width = 0;
    const char *sign = row->text;
    for (; *sign && *sign != ';'; sign = rw_text_skip_spaces(sign + rw_sign_size(sign))) {
        if (!is_fixed_sign(sign) && !rw_legend_find(&work->draft->legend, sign)) {
            RW_ERROR(diagnostics, rw_line_span_at(row, sign), "unknown-character",
                     "the legend has no '%.*s'", (int)rw_sign_size(sign), sign);
            rw_hint(diagnostics, "'.' is nothing, '#' is border, and ';' starts a comment");
            return false;
        }
        if (!RW_PUSH(work->scratch, &work->map.signs, sign))
            return false;
        width++;
    }
    if (work->map.width == 0)
        work->map.width = width;
    if (width == work->map.width)
        return true;
    RW_ERROR(diagnostics, rw_line_span_at(row, sign), "ragged-row",
             "this row has %u cells, and the first has %u", (unsigned)width,
             (unsigned)work->map.width);
    rw_hint(diagnostics, "spaces do not count; write '.' for an empty cell");
    return false;
}

static bool read_layers(drafting *work)
{
    const rw_level_draft *draft = work->draft;
    rw_diagnostics *diagnostics = work->builder->diagnostics;
    if (draft->layers.count == 0 || draft->layers.items[0].rows.count == 0) {
        RW_ERROR(diagnostics, draft->span, "level-empty", "the level has no map");
        rw_hint(diagnostics, "draw it under a line 'map:'");
        return false;
    }
    work->map.height = draft->layers.items[0].rows.count;
    RW_EACH (const rw_map_layer, layer, draft->layers) {
        if (layer->rows.count != work->map.height) {
            RW_ERROR(diagnostics, layer->span, "ragged-row",
                     "this layer has %u rows, and the map has %u", (unsigned)layer->rows.count,
                     (unsigned)work->map.height);
            return false;
        }
        RW_EACH (const rw_line, row, layer->rows) {
            if (!read_row(work, row))
                return false;
        }
    }
    return true;
}

static const char *sign_at(const grid *map, uint32_t layer, uint32_t x, uint32_t y)
{
    return map->signs.items[(layer * map->height + y) * map->width + x];
}

static bool has_border(const grid *map)
{
    for (uint32_t y = 0; y < map->height; y++) {
        for (uint32_t x = 0; x < map->width; x++) {
            bool is_ring = x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1;
            if (is_ring && *sign_at(map, 0, x, y) != RW_SIGN_BORDER)
                return false;
        }
    }
    return true;
}

static rw_kind_id add_item_kind(rw_level_builder *builder, const rw_legend_item *item)
{
    if (item->role == RW_ROLE_THING)
        return rw_level_add_thing(builder, item->spelling);
    return rw_level_add_word(builder, item->spelling, item->role);
}

static bool place_cell(drafting *work, uint32_t layer, uint32_t x, uint32_t y)
{
    rw_level_builder *builder = work->builder;
    const char *sign = sign_at(&work->map, layer, x, y);
    uint32_t margin = work->map.margin;
    bool *is_border =
        &builder->level->is_border[rw_level_cell(builder->level, x + margin, y + margin)];
    if (layer == 0)
        *is_border = *sign == RW_SIGN_BORDER;
    if (*sign == RW_SIGN_NOTHING || (*sign == RW_SIGN_BORDER && *is_border))
        return true;
    if (*is_border || *sign == RW_SIGN_BORDER) {
        const rw_line *row = &work->draft->layers.items[layer].rows.items[y];
        RW_ERROR(builder->diagnostics, rw_line_span_at(row, sign), "bad-layer",
                 "this layer and the map disagree on where the border is");
        return false;
    }
    RW_EACH (const rw_legend_item, item, rw_legend_find(&work->draft->legend, sign)->items)
        rw_level_place(builder, add_item_kind(builder, item), x + margin, y + margin, item->facing);
    return true;
}

static bool place_objects(drafting *work)
{
    const rw_level_draft *draft = work->draft;
    const grid *map = &work->map;
    rw_map_order order = draft->order ? draft->order : rw_usual_order(draft->rules);
    for (uint32_t layer = 0; layer < draft->layers.count; layer++) {
        for (uint32_t i = 0; i < map->width * map->height; i++) {
            uint32_t x = order == RW_ORDER_ROWS ? i % map->width : i / map->height;
            uint32_t y = order == RW_ORDER_ROWS ? i / map->width : i % map->height;
            if (!place_cell(work, layer, x, y))
                return false;
        }
    }
    return true;
}

/* Letters can spell whatever the legend names. */
static void add_spellable_words(rw_level_builder *builder, const rw_legend *legend)
{
    RW_EACH (rw_legend_entry *const, entry, legend->entries) {
        RW_EACH (const rw_legend_item, item, (*entry)->items) {
            if (rw_level_can_spell(builder->level, item->spelling))
                add_item_kind(builder, item);
        }
    }
    if (legend->outer)
        add_spellable_words(builder, legend->outer);
}

void rw_level_draft_build(const rw_level_draft *draft, rw_level_builder *builder, rw_arena *scratch)
{
    drafting work = {draft, builder, scratch};
    if (!read_layers(&work))
        return;
    uint32_t margin = work.map.margin = !has_border(&work.map);
    builder->span = draft->span;
    if (!rw_level_begin(builder, draft->rules, work.map.width + 2 * margin,
                        work.map.height + 2 * margin) ||
        !place_objects(&work))
        return;
    add_spellable_words(builder, &draft->legend);

    rw_arena *arena = &builder->levels->arena;
    rw_level *level = builder->level;
    level->id = rw_arena_text(arena, draft->id ? draft->id : "");
    level->name = rw_arena_text(arena, draft->name ? draft->name : "");
    level->author = rw_arena_text(arena, draft->author ? draft->author : "");
    level->note = rw_arena_text(arena, draft->note ? draft->note : "");
    RW_EACH (const rw_line, solution, draft->solutions) {
        builder->span = solution->span;
        rw_level_add_solution(builder, solution->text);
    }
    rw_level_end(builder);
}
