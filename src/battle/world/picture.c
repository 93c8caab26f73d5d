#include "battle/world/picture.h"

#include "battle/units/senses.h"
#include "battle/units/vitals.h"
#include "battle/world/trace.h"

#include <stdio.h>

#define MARGIN RW_FIXED(6)

enum {
    GROUND_COLOR = 0x1B2129,
    BLOCKED_COLOR = 0x5A524A,
    LEVEL_TINT = 0x0C0C0C,
};

/* Blue and orange, which colour-blind readers can tell apart. */
static const uint32_t side_colors[RW_SIDE_COUNT] = {0x56B4E9, 0xE69F00};

static float cells(rw_fixed length)
{
    return (float)length / RW_FIXED_ONE;
}

rw_game_label rw_unit_label(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    const char *name = rw_unit_type_of(world, slot)->header.name;
    const char *army = unit->side == 0 ? "first" : "second";
    rw_game_label label;
    if (unit->number > 0) {
        snprintf(label.text, sizeof label.text, "%.80s %lu of the %s army", name,
                 (unsigned long)unit->number, army);
    } else {
        snprintf(label.text, sizeof label.text, "%.80s of the %s army", name, army);
    }
    return label;
}

static rw_figure area(rw_figure_kind kind, rw_point low, rw_point high, uint32_t color)
{
    return (rw_figure){
        kind,          cells(low.x), -cells(high.y), cells(high.x - low.x), cells(high.y - low.y),
        .color = color};
}

/* Where the armies start, so that the picture holds still as they move. */
static void draw_open_field(const rw_world *world, rw_canvas canvas)
{
    rw_point low = {-MARGIN, -MARGIN};
    rw_point high = {MARGIN, MARGIN};
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        RW_EACH (const rw_post, post, world->formations[side].posts) {
            rw_point place = rw_army_place_on_field(world, side, post->place);
            low = (rw_point){rw_min(low.x, place.x - MARGIN), rw_min(low.y, place.y - MARGIN)};
            high = (rw_point){rw_max(high.x, place.x + MARGIN), rw_max(high.y, place.y + MARGIN)};
        }
    }
    rw_figure board = area(RW_FIGURE_BOARD, low, high, GROUND_COLOR);
    rw_canvas_add(canvas, &board);
}

/* Higher ground is lighter. */
static uint32_t color_at(const rw_terrain *terrain, rw_point cell)
{
    if (!rw_terrain_is_walkable(terrain, cell))
        return BLOCKED_COLOR;
    return GROUND_COLOR + LEVEL_TINT * (uint32_t)rw_max(0, rw_terrain_level(terrain, cell) - 1);
}

/* Each run of like cells in a row is one box. */
static void draw_terrain(const rw_terrain *terrain, rw_canvas canvas)
{
    rw_point size = rw_terrain_size(terrain);
    rw_figure board = area(RW_FIGURE_BOARD, (rw_point){0, 0}, size, GROUND_COLOR);
    rw_canvas_add(canvas, &board);
    for (rw_fixed y = 0; y < size.y; y += RW_FIXED_ONE) {
        for (rw_point start = {0, y}, end = start; start.x < size.x; start = end) {
            uint32_t color = color_at(terrain, start);
            while (end.x < size.x && color_at(terrain, end) == color)
                end.x += RW_FIXED_ONE;
            rw_figure box = area(RW_FIGURE_BOX, start, (rw_point){end.x, y + RW_FIXED_ONE}, color);
            box.glyph = color == BLOCKED_COLOR ? "#" : NULL;
            if (color != GROUND_COLOR)
                rw_canvas_add(canvas, &box);
        }
    }
}

static bool is_seen(rw_world *world, uint32_t slot, uint32_t side)
{
    return !rw_is_hiding(world, world->at.traits[slot]) || side == RW_SPECTATOR ||
           side == world->at.units[slot].side || rw_unit_is_detected(world, slot, side);
}

static long whole(rw_fixed amount)
{
    return ((long)amount + RW_FIXED_ONE - 1) / RW_FIXED_ONE;
}

static void draw_unit(const rw_world *world, uint32_t slot, rw_canvas canvas)
{
    const rw_unit *unit = &world->at.units[slot];
    const char *name = rw_unit_type_of(world, slot)->header.name;
    bool is_missile = unit->number == 0;
    float radius = is_missile ? 0.125F : cells(world->at.radii[slot]);
    const char glyph[] = {(char)(is_missile || name[0] & 0x80 ? '*' : name[0]), '\0'};
    rw_figure figure = {
        .kind = RW_FIGURE_DISC,
        .x = cells(world->at.positions[slot].x) - radius,
        .y = -cells(world->at.positions[slot].y) - radius,
        .width = 2 * radius,
        .height = 2 * radius,
        .color = side_colors[unit->side],
        .id = unit->generation,
        .glyph = glyph,
        .label = name,
    };

    char detail[96];
    rw_fixed life = rw_vital_read(world, slot, RW_VITAL_LIFE);
    rw_fixed most_life = rw_vital_maximum(world, slot, RW_VITAL_LIFE);
    rw_fixed shields = rw_vital_read(world, slot, RW_VITAL_SHIELDS);
    rw_fixed most_shields = rw_vital_maximum(world, slot, RW_VITAL_SHIELDS);
    if (!is_missile && most_life > 0) {
        int length = snprintf(detail, sizeof detail, "%ld/%ld life", whole(life), whole(most_life));
        if (most_shields > 0)
            snprintf(detail + length, sizeof detail - (size_t)length, ", %ld/%ld shields",
                     whole(shields), whole(most_shields));
        figure.detail = detail;
        figure.gauge = (cells(life) + cells(shields)) / (cells(most_life) + cells(most_shields));
        figure.has_gauge = true;
    }
    rw_canvas_add(canvas, &figure);
}

static void draw_areas(const rw_world *world, rw_canvas canvas)
{
    uint32_t count;
    const rw_traced_area *areas = rw_trace_recent_areas(world, &count);
    for (uint32_t i = 0; i < count; i++) {
        rw_point reach = areas[i].half_length;
        bool is_round = reach.x == 0 && reach.y == 0;
        if (is_round)
            reach = (rw_point){areas[i].radius, areas[i].radius};
        rw_figure figure = area(RW_FIGURE_RING, rw_point_subtract(areas[i].center, reach),
                                rw_point_add(areas[i].center, reach), side_colors[areas[i].side]);
        if (!is_round)
            figure = (rw_figure){RW_FIGURE_LINE, figure.x,       figure.y + figure.height,
                                 figure.width,   -figure.height, .color = figure.color};
        rw_canvas_add(canvas, &figure);
    }
}

void rw_world_draw(rw_world *world, uint32_t side, rw_canvas canvas)
{
    if (world->def.terrain)
        draw_terrain(world->def.terrain, canvas);
    else
        draw_open_field(world, canvas);
    if (side == RW_SPECTATOR)
        draw_areas(world, canvas);
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        if (rw_unit_is_alive(world, slot) && is_seen(world, slot, side))
            draw_unit(world, slot, canvas);
    }
}
