#include "battle/world/picture.h"

#include "battle/units/senses.h"
#include "battle/units/vitals.h"

#include <stdio.h>

enum {
    GROUND_COLOR = 0x1B2129,
    SMALLEST_MARGIN_CELLS = 6,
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

/* Where the armies start, so that the picture holds still as they move. */
static rw_figure board_of(const rw_world *world)
{
    rw_point reach = {0, 0};
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        RW_EACH (const rw_post, post, world->formations[side].posts) {
            reach.x = rw_max(reach.x, -post->place.x);
            reach.y = rw_max(reach.y, rw_max(post->place.y, -post->place.y));
        }
    }
    float half_width = cells(world->def.distance / 2) + cells(reach.x) + SMALLEST_MARGIN_CELLS;
    float half_height = cells(reach.y) + SMALLEST_MARGIN_CELLS;
    return (rw_figure){RW_FIGURE_BOARD, -half_width,     -half_height,
                       2 * half_width,  2 * half_height, .color = GROUND_COLOR};
}

static bool is_seen(rw_world *world, uint32_t slot, uint32_t side)
{
    rw_traits traits = world->at.traits[slot];
    bool is_hiding =
        traits & RW_CONCEALED && !(traits & RW_IS(REVEALED)) && !world->def.reveals_all;
    return !is_hiding || side == RW_SPECTATOR || side == world->at.units[slot].side ||
           rw_unit_is_detected(world, slot, side);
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

    char detail[64];
    rw_fixed life = rw_vital_read(world, slot, RW_VITAL_LIFE);
    rw_fixed most = rw_vital_maximum(world, slot, RW_VITAL_LIFE);
    if (!is_missile && most > 0) {
        snprintf(detail, sizeof detail, "%ld/%ld life", (long)(life / RW_FIXED_ONE),
                 (long)(most / RW_FIXED_ONE));
        figure.detail = detail;
        figure.gauge = cells(rw_fixed_divide(life, most));
        figure.has_gauge = true;
    }
    rw_canvas_add(canvas, &figure);
}

void rw_world_draw(rw_world *world, uint32_t side, rw_canvas canvas)
{
    rw_figure board = board_of(world);
    rw_canvas_add(canvas, &board);
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        if (rw_unit_is_alive(world, slot) && is_seen(world, slot, side))
            draw_unit(world, slot, canvas);
    }
}
