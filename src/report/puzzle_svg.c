/* A level as an SVG picture, which SMIL animates without any script. */
#include "base/join.h"
#include "base/order.h"
#include "base/text.h"
#include "document/utf8.h"
#include "report/page.h"
#include "report/puzzle_film.h"
#include "report/puzzle_shapes.h"

#include <math.h>

#define GROUND "#15181f"
#define BORDER "#293141"
#define SECONDS_A_MOVE 0.25

enum {
    TILE = 32,
    LINE_HEIGHT = 18,
    NARROWEST = 320,
    FRAMES_BEFORE = 3, /* The pauses at the start and at the end. */
    FRAMES_AFTER = 8,
};

typedef enum layer {
    LAYER_GROUND,
    LAYER_RESTING,
    LAYER_MOVING,
    LAYER_WORDS,
    LAYER_PLAYERS,
    LAYER_RULES,
    LAYER_COUNT,
} layer;

typedef struct picture {
    rw_page page;
    rw_puzzle_film film;
    const rw_level *level;
    rw_level_info info;
} picture;

#define PUT(svg, ...) rw_page_print(&(svg)->page, RW_INK_NORMAL, __VA_ARGS__)

/* Puts the first `length` bytes as the text of an element. */
static void put_text(picture *svg, const char *text, size_t length, bool in_capitals)
{
    text = rw_utf8_repaired(&svg->page.arena, rw_arena_slice(&svg->page.arena, text, length));
    for (; *text; text++) {
        if (strchr("<>&", *text))
            PUT(svg, "&#%d;", *text);
        else if ((unsigned char)*text < ' ') /* XML has no way to write most of these. */
            PUT(svg, " ");
        else
            PUT(svg, "%c", in_capitals ? rw_to_upper(*text) : *text);
    }
}

static uint32_t frame_count(const picture *svg)
{
    return FRAMES_BEFORE + svg->film.last_frame + FRAMES_AFTER;
}

/* With a point, whatever the locale of the program that we are part of. */
static const char *decimal(picture *svg, double value)
{
    return rw_decimal_text(&svg->page.arena, llround(value * 1e6), 6);
}

static const char *value_of(picture *svg, const rw_track *track, rw_channel channel, uint32_t value)
{
    rw_page *page = &svg->page;
    unsigned x = value & 0xFF;
    unsigned y = value >> 8;
    if (channel == RW_CHANNEL_FACING)
        return rw_page_format(page, "%d", -90 * (int)value);
    if (channel != RW_CHANNEL_PLACE)
        return value ? "1" : channel == RW_CHANNEL_LIT ? ".45" : "0";
    if (track->kind)
        return rw_page_format(page, "%u %u", x * TILE + TILE / 2, y * TILE + TILE / 2);
    return rw_page_format(page, "%d %u", TILE,
                          (unsigned)svg->info.height * TILE + (y + 1) * LINE_HEIGHT);
}

/* An object glides to its place during the frame before; all else changes at once. */
static void put_keys(picture *svg, const rw_track *track, rw_channel channel)
{
    const rw_keyframes *keys = &track->channels[channel];
    bool glides = channel == RW_CHANNEL_PLACE && track->kind;
    PUT(svg, " calcMode='%s' values='%s", glides ? "linear" : "discrete",
        value_of(svg, track, channel, keys->items[0].value));
    for (uint32_t i = 1; i < keys->count; i++) {
        if (glides)
            PUT(svg, ";%s", value_of(svg, track, channel, keys->items[i - 1].value));
        PUT(svg, ";%s", value_of(svg, track, channel, keys->items[i].value));
    }
    PUT(svg, ";%s' keyTimes='0", value_of(svg, track, channel, keys->items[keys->count - 1].value));
    for (uint32_t i = 1; i < keys->count; i++) {
        double frame = FRAMES_BEFORE + keys->items[i].frame;
        double start = (frame - 0.6) / frame_count(svg);
        if (glides || channel == RW_CHANNEL_FACING)
            PUT(svg, ";%s", decimal(svg, start));
        if (channel != RW_CHANNEL_FACING)
            PUT(svg, ";%s", decimal(svg, frame / frame_count(svg)));
    }
    PUT(svg, ";1' dur='%ss' repeatCount='indefinite'/>",
        decimal(svg, frame_count(svg) * SECONDS_A_MOVE));
}

static void open_group(picture *svg, const rw_track *track, rw_channel channel)
{
    const rw_keyframes *keys = &track->channels[channel];
    const char *first = value_of(svg, track, channel, keys->items[0].value);
    const char *transform = channel == RW_CHANNEL_PLACE ? "translate" : "rotate";
    bool is_transform = channel == RW_CHANNEL_PLACE || channel == RW_CHANNEL_FACING;
    if (is_transform)
        PUT(svg, "<g transform='%s(%s)'>", transform, first);
    else
        PUT(svg, "<g opacity='%s'>", first);
    if (keys->count == 1)
        return;
    if (is_transform)
        PUT(svg, "<animateTransform attributeName='transform' type='%s'", transform);
    else
        PUT(svg, "<animate attributeName='opacity'");
    put_keys(svg, track, channel);
}

static bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xC0) != 0x80;
}

static void put_label_line(picture *svg, const char *text, size_t length, int y, bool in_capitals)
{
    static const int sizes[] = {20, 20, 15, 13, 11};
    bool is_squeezed = length >= RW_COUNT_OF(sizes) - 1;
    int size = sizes[is_squeezed ? RW_COUNT_OF(sizes) - 1 : length];
    PUT(svg, "<text y='%d' font-size='%d'%s>", y + size * 3 / 8, size,
        is_squeezed ? " textLength='26' lengthAdjust='spacingAndGlyphs'" : "");
    put_text(svg, text, length, in_capitals);
    PUT(svg, "</text>");
}

/* A name of four letters or more takes two lines. */
static void put_label(picture *svg, const char *name, bool in_capitals)
{
    size_t length = strlen(name);
    size_t cut = length < 4 ? length : (length + 1) / 2;
    while (!starts_character(name[cut]))
        cut++;
    put_label_line(svg, name, cut, name[cut] ? -7 : 0, in_capitals);
    if (name[cut])
        put_label_line(svg, name + cut, length - cut, 7, in_capitals);
}

static void put_thing(picture *svg, const rw_track *track)
{
    const rw_puzzle_shape *shape = rw_shape_of(track->kind->name);
    if (!shape) {
        PUT(svg, "<circle r='14'/><g fill='" GROUND "' transform='scale(.72)'>");
        put_label(svg, track->kind->name, false);
        PUT(svg, "</g>");
        return;
    }
    if (shape->turns)
        open_group(svg, track, RW_CHANNEL_FACING);
    PUT(svg, "<path d='%s'%s/>", shape->body, shape->is_ground ? " opacity='.6'" : "");
    if (shape->lines[0])
        PUT(svg, "<path class='lines' d='%s'/>", shape->lines);
    PUT(svg, "%s", shape->turns ? "</g>" : "");
}

static void put_word(picture *svg, const rw_track *track)
{
    bool is_property = track->kind->role == RW_ROLE_PROPERTY;
    PUT(svg, "<rect x='-15' y='-15' width='30' height='30' rx='4' fill='" GROUND "'/>");
    open_group(svg, track, RW_CHANNEL_LIT);
    if (is_property)
        PUT(svg, "<rect x='-15' y='-15' width='30' height='30' rx='4'/><g fill='" GROUND "'>");
    put_label(svg, track->kind->spelling, true);
    PUT(svg, "%s</g>", is_property ? "</g>" : "");
}

static void put_track(picture *svg, const rw_track *track)
{
    open_group(svg, track, RW_CHANNEL_PRESENT);
    open_group(svg, track, RW_CHANNEL_PLACE);
    if (track->kind) {
        PUT(svg, "<g fill='#%06x'><title>", (unsigned)track->kind->color);
        put_text(svg, track->kind->name, strlen(track->kind->name), false);
        PUT(svg, "</title>");
        if (track->kind->role == RW_ROLE_THING)
            put_thing(svg, track);
        else
            put_word(svg, track);
        PUT(svg, "</g>");
    } else {
        PUT(svg, "<text class='note'>");
        put_text(svg, track->text, strlen(track->text), true);
        PUT(svg, "</text>");
    }
    PUT(svg, "</g></g>\n");
}

static layer layer_of(const rw_track *track)
{
    if (!track->kind)
        return LAYER_RULES;
    const rw_puzzle_shape *shape = rw_shape_of(track->kind->name);
    bool is_ground = shape && shape->is_ground;
    if (track->was_you && !is_ground)
        return LAYER_PLAYERS;
    if (track->kind->role != RW_ROLE_THING)
        return LAYER_WORDS;
    if (track->channels[RW_CHANNEL_PLACE].count > 1)
        return LAYER_MOVING;
    return is_ground ? LAYER_GROUND : LAYER_RESTING;
}

static void put_frame(picture *svg)
{
    rw_level_info info = svg->info;
    unsigned width = RW_MAX(info.width * TILE, NARROWEST);
    unsigned height = info.height * TILE + (svg->film.most_rules + 1) * LINE_HEIGHT;
    const char *name = info.name[0] ? info.name : info.id;
    PUT(svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%u' height='%u' viewBox='0 0 %u %u'"
        " font-family='DejaVu Sans Mono, Consolas, Menlo, monospace' font-weight='bold'"
        " text-anchor='middle'>\n",
        width, height, width, height);
    PUT(svg, "<style>.lines{fill:none;stroke:" GROUND ";stroke-width:2.5;stroke-linecap:round}"
             ".note{fill:#c8cedb;font-size:13px;text-anchor:start}</style>\n");
    PUT(svg, "<rect width='%u' height='%u' fill='" BORDER "'/>\n<path fill='" GROUND "' d='", width,
        height);
    for (uint32_t cell = 0; cell < info.width * info.height; cell++) {
        unsigned x = cell % info.width;
        unsigned y = cell / info.width;
        if (!rw_level_is_border(svg->level, x, y))
            PUT(svg, "M%u %uh%dv%dh-%dz", x * TILE, y * TILE, TILE, TILE, TILE);
    }
    PUT(svg, "'/>\n<text class='note' x='%d' y='%d'>", TILE, TILE * 2 / 3);
    put_text(svg, name, strlen(name), false);
    PUT(svg, "</text>\n");
}

/* It shows from the last move on. */
static void put_outcome(picture *svg)
{
    rw_keyframe keys[] = {{0, false}, {svg->film.last_frame, true}};
    rw_track caption = {.channels[RW_CHANNEL_PRESENT] = {keys, RW_COUNT_OF(keys)}};
    open_group(svg, &caption, RW_CHANNEL_PRESENT);
    PUT(svg, "<text class='note' x='%d' y='%u'>move %u: %s</text></g>\n", TILE,
        (unsigned)svg->info.height * TILE - TILE / 3, (unsigned)svg->film.last_frame,
        rw_puzzle_outcome_name(svg->film.outcome));
}

rw_status rw_report_puzzle_picture(const rw_moves_def *def, const rw_output *output)
{
    picture svg = {rw_page_open(output), .level = def->level,
                   .info = rw_level_describe(def->level)};
    rw_status status = rw_puzzle_film_shoot(def, &svg.page.arena, &svg.film);
    if (status == RW_OK) {
        put_frame(&svg);
        for (layer drawn = LAYER_GROUND; drawn < LAYER_COUNT; drawn++) {
            RW_EACH (rw_track *const, track, svg.film.tracks) {
                if (layer_of(*track) == drawn)
                    put_track(&svg, *track);
            }
        }
        if (svg.film.outcome != RW_PUZZLE_OPEN)
            put_outcome(&svg);
        PUT(&svg, "</svg>\n");
    }
    rw_status closed = rw_page_close(&svg.page);
    return status == RW_OK ? closed : status;
}
