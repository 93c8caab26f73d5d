/* The .l file of a Baba Is You level: layers of tiles and facings, each packed with zlib. */
#include "base/text.h"
#include "formats/levels/readers.h"
#include "formats/levels/slots.h"

#if RW_WITH_ZLIB

#define ZLIB_CONST
#include <zlib.h>

enum {
    OLDEST_VERSION = 256,
    NEWEST_VERSION = 261,
    MOST_LAYERS = 16, /* The game writes three. */
    TILE_EDGE = 0,
    TILE_NOTHING = 0xFFFF,
};

/* The bytes of a layer's display settings, by version. */
static const uint8_t settings_sizes[] = {25, 25, 29, 29, 31, 32};

/* After a fault, reads give zeros and report nothing more. */
typedef struct grid_reader {
    rw_level_builder *builder;
    const rw_source *source;
    rw_arena *scratch;
    rw_level_details details;
    size_t offset;
    uint32_t version;
    bool failed;
} grid_reader;

static void refuse(grid_reader *reader, size_t offset, const char *problem)
{
    if (!reader->failed) {
        RW_ERROR(reader->builder->diagnostics, reader->builder->span, "level-corrupt",
                 "at byte %zu: %s", offset, problem);
    }
    reader->failed = true;
}

static const uint8_t *take(grid_reader *reader, size_t size, const char *what)
{
    if (!reader->failed && size > reader->source->size - reader->offset) {
        RW_ERROR(reader->builder->diagnostics, reader->builder->span, "level-cut",
                 "the file ends at byte %zu, in %s", reader->source->size, what);
        reader->failed = true;
    }
    if (reader->failed)
        return NULL;
    reader->offset += size;
    return (const uint8_t *)reader->source->text + reader->offset - size;
}

static uint32_t take_number(grid_reader *reader, size_t size, const char *what)
{
    const uint8_t *bytes = take(reader, size, what);
    uint32_t value = 0;
    for (size_t i = 0; bytes && i < size; i++)
        value |= (uint32_t)bytes[i] << (8 * i);
    return value;
}

static void expect(grid_reader *reader, const char *tag)
{
    size_t offset = reader->offset;
    const uint8_t *bytes = take(reader, strlen(tag), "the name of a block");
    if (bytes && memcmp(bytes, tag, strlen(tag)) != 0)
        refuse(reader, offset, rw_arena_format(reader->scratch, "'%s' should stand here", tag));
}

static void *allocate_for_zlib(void *arena, unsigned count, unsigned size)
{
    return rw_arena_array(arena, count, size);
}

static void leave_to_arena(void *arena, void *block)
{
    (void)arena;
    (void)block;
}

/* Unpacks a block into `capacity` bytes, and tells the size that it really has. */
static const uint8_t *unpack(grid_reader *reader, const char *what, uint32_t capacity, size_t *size)
{
    uint32_t packed_size = take_number(reader, 4, what);
    size_t offset = reader->offset;
    z_stream stream = {
        .next_in = take(reader, packed_size, what),
        .avail_in = packed_size,
        .next_out = RW_NEW_ARRAY(reader->scratch, uint8_t, capacity),
        .avail_out = capacity,
        .zalloc = allocate_for_zlib,
        .zfree = leave_to_arena,
        .opaque = reader->scratch,
    };
    const uint8_t *bytes = stream.next_out;
    if (reader->failed || !bytes || inflateInit(&stream) != Z_OK) {
        reader->failed = true;
        return NULL;
    }
    int result = inflate(&stream, Z_FINISH);
    reader->failed = reader->scratch->failed;
    if (result != Z_STREAM_END) {
        const char *cause = stream.msg ? stream.msg : "it has the wrong length";
        refuse(reader, offset,
               rw_arena_format(reader->scratch, "%s cannot be unpacked: %s", what, cause));
    }
    *size = stream.total_out;
    inflateEnd(&stream);
    return reader->failed ? NULL : bytes;
}

static rw_kind_id add_slot_kind(rw_level_builder *builder, const rw_object_slot *slot)
{
    const char *spelling = rw_text_after(slot->name, RW_WORD_PREFIX);
    return spelling ? rw_level_add_word(builder, spelling, slot->role)
                    : rw_level_add_thing(builder, slot->name);
}

static void place_tile(grid_reader *reader, uint32_t tile, uint32_t x, uint32_t y, uint8_t facing)
{
    rw_level_builder *builder = reader->builder;
    const rw_object_slot *slot = rw_slot_of_tile(&reader->details, tile);
    if (slot && slot->name) {
        rw_level_place(builder, add_slot_kind(builder, slot), x, y,
                       (rw_move)(facing % RW_FACING_COUNT));
        return;
    }
    RW_ERROR(builder->diagnostics, builder->span, "level-corrupt",
             "the tile at column %u, row %u has the id %u, which %s", (unsigned)x, (unsigned)y,
             (unsigned)tile, slot ? "the .ld file does not define" : "stands for no object");
    reader->failed = true;
}

static void place_layer(grid_reader *reader, const uint8_t *tiles, const uint8_t *facings)
{
    rw_level *level = reader->builder->level;
    for (uint32_t x = 1; x + 1 < level->width; x++) {
        for (uint32_t y = 1; y + 1 < level->height && !reader->failed; y++) {
            size_t cell = rw_level_cell(level, x, y);
            uint32_t tile = tiles[2 * cell] | (uint32_t)tiles[2 * cell + 1] << 8;
            if (tile != TILE_NOTHING && tile != TILE_EDGE)
                place_tile(reader, tile, x, y, facings ? facings[cell] : RW_MOVE_RIGHT);
        }
    }
}

static void read_layer(grid_reader *reader, bool is_first)
{
    rw_level_builder *builder = reader->builder;
    size_t start = reader->offset;
    uint32_t width = take_number(reader, 4, "a layer's width");
    uint32_t height = take_number(reader, 4, "a layer's height");
    take(reader, settings_sizes[reader->version - OLDEST_VERSION], "a layer's settings");
    uint32_t block_count = take_number(reader, 1, "a layer's settings");
    if (is_first && !reader->failed)
        reader->failed = !rw_level_begin(builder, RW_PUZZLE_RULES_BABA, width, height);
    if (reader->failed)
        return;
    if (width != builder->level->width || height != builder->level->height)
        refuse(reader, start, "this layer's size differs from the first's");
    if (block_count != 1 && block_count != 2)
        refuse(reader, reader->offset - 1, "a layer has one block or two");

    uint32_t tiles_size = 2 * builder->level->cell_count;
    size_t size = 0;
    expect(reader, "MAIN");
    const uint8_t *tiles = unpack(reader, "a layer's tiles", tiles_size, &size);
    if (size != tiles_size)
        refuse(reader, start, "this layer has fewer tiles than cells");
    const uint8_t *facings = NULL;
    if (block_count == 2) {
        /* Resizing a level in the game's editor leaves too few facings, or too many. */
        expect(reader, "DATA");
        take(reader, 5, "a layer's facings");
        facings = unpack(reader, "a layer's facings", RW_LEVEL_MAX_SIDE * RW_LEVEL_MAX_SIDE, &size);
    }
    if (tiles && !reader->failed)
        place_layer(reader, tiles, facings);
}

static void read_layers(grid_reader *reader)
{
    expect(reader, "ACHTUNG!");
    size_t version_offset = reader->offset;
    reader->version = take_number(reader, 2, "its version");
    if (reader->version < OLDEST_VERSION || reader->version > NEWEST_VERSION)
        refuse(reader, version_offset, "the version is none that is known");
    expect(reader, "MAP ");
    take(reader, take_number(reader, 4, "the MAP block"), "the MAP block");
    expect(reader, "LAYR");
    take(reader, 4, "the LAYR block"); /* Its size, which is often wrong. */
    uint32_t count = take_number(reader, 2, "the LAYR block");
    if (count == 0)
        refuse(reader, reader->offset - 2, "there are no layers");
    if (count > MOST_LAYERS && !reader->failed) {
        RW_ERROR(reader->builder->diagnostics, reader->builder->span, "level-too-large",
                 "a level can have at most %d layers, and this one has %u", MOST_LAYERS,
                 (unsigned)count);
        reader->failed = true;
    }
    for (uint32_t layer = 0; layer < count && !reader->failed; layer++)
        read_layer(reader, layer == 0);
}

void rw_read_commercial_level(rw_level_builder *builder, const rw_source *grid,
                              const rw_source *details, rw_arena *scratch)
{
    grid_reader reader = {builder, grid, scratch};
    builder->span = (rw_span){grid};
    if (!rw_level_details_read(&reader.details, details, scratch, builder->diagnostics))
        return;
    read_layers(&reader);
    if (reader.failed)
        return;

    rw_level *level = builder->level;
    for (size_t i = 0; i < RW_OBJECT_SLOT_COUNT; i++) {
        const rw_object_slot *slot = &reader.details.slots[i];
        const char *spelling = slot->name ? rw_text_after(slot->name, RW_WORD_PREFIX) : NULL;
        if (spelling && slot->role != RW_ROLE_LETTER && rw_level_can_spell(level, spelling))
            add_slot_kind(builder, slot);
    }
    rw_arena *arena = &builder->levels->arena;
    level->name = rw_arena_text(arena, reader.details.name);
    level->author = rw_arena_text(arena, reader.details.author);
    level->note = rw_arena_text(arena, reader.details.subtitle);
    level->is_map = reader.details.is_map;
    rw_level_end(builder);
}

#else

void rw_read_commercial_level(rw_level_builder *builder, const rw_source *grid,
                              const rw_source *details, rw_arena *scratch)
{
    (void)details;
    (void)scratch;
    RW_ERROR(builder->diagnostics, (rw_span){grid}, "format-not-built",
             "this build cannot read .l files; it needs RULEWRIGHT_WITH_ZLIB");
}

#endif
