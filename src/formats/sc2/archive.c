/* A header leads to two scrambled tables: slots, which names are hashed into, and blocks, which say
 * where a file lies. A file is cut into sectors, which are packed one by one. Archives of the later
 * versions hold a second pair of tables as well, which say the same and are not read. */
#include "formats/sc2/archive.h"

#include "base/bits.h"
#include "base/order.h"
#include "document/packed.h"
#include "formats/sc2/archive_cipher.h"
#include "game/bytes.h"
#include "platform/files.h"

enum {
    UNPACKED_LIMIT_MEGABYTES = 256,
    WORD_BYTES = 4,
    TABLE_ROW_LIMIT = 1 << 19,
    SMALLEST_SECTOR_BYTES = 512,
    SECTOR_SHIFT_LIMIT = 22,
    METHOD_ZLIB = 0x02,
    METHOD_BZIP2 = 0x10,
};

#define ARCHIVE_SIGNATURE 0x1A51504DU /* "MPQ" and a mark. */
#define PREFACE_SIGNATURE 0x1B51504DU /* The header is further on. */

#define SLOT_EMPTY UINT32_MAX
#define SLOT_DELETED (UINT32_MAX - 1)

#define BLOCK_EXISTS 0x80000000U
#define BLOCK_IS_ONE_SECTOR 0x01000000U
#define BLOCK_KEY_HAS_PLACE 0x00020000U
#define BLOCK_IS_ENCRYPTED 0x00010000U
#define BLOCK_IS_PACKED 0x00000200U
#define BLOCK_IS_IMPLODED 0x00000100U

/* These three are stored as little-endian words. */

typedef struct header {
    uint32_t signature, header_size;
    uint32_t next; /* In a preface, where the header is. */
    uint32_t version_and_sector_shift;
    uint32_t slots_at, blocks_at;
    uint32_t slot_count, block_count;
} header;

typedef struct slot {
    uint32_t first_check, second_check;
    uint32_t language_and_platform;
    uint32_t block;
} slot;

typedef struct block {
    uint32_t offset, packed_size, size, flags;
} block;

struct rw_archive {
    rw_arena *arena;
    const char *path;
    uint64_t start; /* Of the header, from which every offset counts. */
    uint32_t sector_size;
    const slot *slots;
    const block *blocks;
    uint32_t slot_count;
    uint64_t bytes_read;
    rw_cipher cipher;
};

/* NULL if the archive does not hold that much. `key_name` is NULL for words that are in the clear.
 */
static void *read_words(const rw_archive *archive, uint32_t offset, size_t size,
                        const char *key_name)
{
    uint8_t *bytes =
        rw_file_read_part(archive->arena, archive->path, archive->start + offset, size);
    void *words = bytes ? rw_arena_array(archive->arena, size, 1) : NULL;
    if (!words)
        return NULL;
    const rw_cipher *cipher = &archive->cipher;
    if (key_name)
        rw_cipher_decrypt(cipher, rw_cipher_hash(cipher, RW_CIPHER_KEY, key_name), bytes, size);
    rw_copy_little_endian(words, bytes, size, WORD_BYTES);
    return words;
}

static const header *find_header(rw_archive *archive)
{
    const header *found = read_words(archive, 0, sizeof *found, NULL);
    if (found && found->signature == PREFACE_SIGNATURE) {
        archive->start = found->next;
        found = read_words(archive, 0, sizeof *found, NULL);
    }
    return found && found->signature == ARCHIVE_SIGNATURE ? found : NULL;
}

/* Damage garbles all of a table that follows it, so this finds nearly any. */
static bool are_slots_sound(const rw_archive *archive, uint32_t block_count)
{
    for (uint32_t i = 0; i < archive->slot_count; i++) {
        if (archive->slots[i].block >= block_count && archive->slots[i].block < SLOT_DELETED)
            return false;
    }
    return true;
}

/* Returns why the archive cannot be used, or NULL. */
static const char *read_tables(rw_archive *archive)
{
    const header *head = find_header(archive);
    if (!head)
        return "it does not start as a packed map or mod does";
    uint32_t sector_shift = head->version_and_sector_shift >> 16;
    if (sector_shift > SECTOR_SHIFT_LIMIT || rw_bit_count(head->slot_count) != 1 ||
        head->slot_count > TABLE_ROW_LIMIT || head->block_count > TABLE_ROW_LIMIT)
        return "its header is damaged";

    archive->sector_size = (uint32_t)SMALLEST_SECTOR_BYTES << sector_shift;
    archive->slot_count = head->slot_count;
    archive->slots =
        read_words(archive, head->slots_at, head->slot_count * sizeof(slot), "(hash table)");
    archive->blocks =
        read_words(archive, head->blocks_at, head->block_count * sizeof(block), "(block table)");
    if (!archive->slots || !archive->blocks)
        return "it is cut short";
    return are_slots_sound(archive, head->block_count) ? NULL : "its table of names is damaged";
}

static void refuse(const rw_source *file, const char *problem, rw_diagnostics *diagnostics)
{
    RW_ERROR(diagnostics, (rw_span){.source = file}, "bad-archive", "cannot unpack it: %s",
             problem);
    rw_hint(diagnostics, "save it again in the editor, packed or as a component folder");
}

rw_archive *rw_archive_open(rw_arena *arena, const char *path, rw_diagnostics *diagnostics)
{
    rw_archive *archive = RW_NEW(arena, rw_archive);
    if (!archive || !rw_file_expect_readable(path, diagnostics))
        return NULL;
    archive->arena = arena;
    archive->path = path;
    rw_cipher_prepare(&archive->cipher);
    const char *problem = read_tables(archive);
    if (problem && !arena->failed)
        refuse(&(rw_source){.path = path}, problem, diagnostics);
    return problem ? NULL : archive;
}

/* Of the files with that name, the one that is for no language in particular; or NULL. */
static const block *find_block(const rw_archive *archive, const char *path)
{
    const char *name = path + strlen(archive->path) + 1;
    uint32_t first = rw_cipher_hash(&archive->cipher, RW_CIPHER_SLOT, name);
    uint32_t first_check = rw_cipher_hash(&archive->cipher, RW_CIPHER_FIRST_CHECK, name);
    uint32_t second_check = rw_cipher_hash(&archive->cipher, RW_CIPHER_SECOND_CHECK, name);
    for (uint32_t i = 0; i < archive->slot_count; i++) {
        const slot *each = &archive->slots[(first + i) % archive->slot_count];
        if (each->block == SLOT_EMPTY)
            break;
        if (each->first_check == first_check && each->second_check == second_check &&
            each->block != SLOT_DELETED && (uint16_t)each->language_and_platform == 0)
            return &archive->blocks[each->block];
    }
    return NULL;
}

bool rw_archive_has(const rw_archive *archive, const char *path)
{
    return find_block(archive, path) != NULL;
}

/* One file, on its way out. */
typedef struct unpacking {
    const rw_archive *archive;
    const block *block;
    uint8_t *packed;
    uint32_t key;
    uint32_t sector_size, sector_count;
    bool has_index; /* Its sectors differ in size, so it starts with their offsets and its end. */
} unpacking;

static void decrypt(const unpacking *file, uint32_t key, uint32_t start, uint32_t size)
{
    if (file->block->flags & BLOCK_IS_ENCRYPTED)
        rw_cipher_decrypt(&file->archive->cipher, key, file->packed + start, size);
}

static uint32_t sector_start(const unpacking *file, uint32_t sector)
{
    if (file->has_index) {
        const uint8_t *entry = file->packed + (size_t)sector * WORD_BYTES;
        return (uint32_t)rw_little_endian_value(entry, WORD_BYTES);
    }
    return sector < file->sector_count ? sector * file->sector_size : file->block->packed_size;
}

/* A sector that packing would not have made smaller is stored as it is. */
static const char *unpack_sector(const unpacking *file, uint32_t sector, char *text, uint32_t size)
{
    uint32_t start = sector_start(file, sector);
    uint32_t end = sector_start(file, sector + 1);
    if (start >= end || end > file->block->packed_size)
        return "its sectors are damaged";
    decrypt(file, file->key + sector, start, end - start);

    const uint8_t *packed = file->packed + start;
    if (end - start >= size) {
        memcpy(text, packed, size);
        return NULL;
    }
    if (!(file->block->flags & BLOCK_IS_PACKED))
        return "its sectors are damaged";
    if (*packed == METHOD_ZLIB)
        return rw_zlib_unpack(packed + 1, end - start - 1, text, size);
    if (*packed == METHOD_BZIP2)
        return rw_bzip2_unpack(packed + 1, end - start - 1, text, size);
    return "it is damaged, or packed with neither zlib nor bzip2";
}

static unpacking start_unpacking(const rw_archive *archive, const block *found, const char *path)
{
    unpacking file = {archive, found, .sector_size = archive->sector_size};
    file.key = rw_cipher_hash(&archive->cipher, RW_CIPHER_KEY, rw_path_name(archive->arena, path));
    if (found->flags & BLOCK_KEY_HAS_PLACE)
        file.key = (file.key + found->offset) ^ found->size;
    if (found->flags & BLOCK_IS_ONE_SECTOR)
        file.sector_size = found->size;
    else
        file.has_index = (found->flags & BLOCK_IS_PACKED) != 0;
    file.sector_count = (found->size - 1) / file.sector_size + 1;
    file.packed = rw_file_read_part(archive->arena, archive->path, archive->start + found->offset,
                                    found->packed_size);
    return file;
}

/* Returns why it cannot, or NULL. */
static const char *unpack(const rw_archive *archive, const block *found, const char *path,
                          char *text)
{
    if (!(found->flags & BLOCK_EXISTS))
        return "the archive's table of files is damaged";
    if (found->flags & BLOCK_IS_IMPLODED)
        return "it is packed with neither zlib nor bzip2";
    if (found->size == 0)
        return NULL;

    unpacking file = start_unpacking(archive, found, path);
    uint32_t index_size = file.has_index ? (file.sector_count + 1) * WORD_BYTES : 0;
    if (!file.packed || index_size > found->packed_size)
        return "it is cut short";
    decrypt(&file, file.key - 1, 0, index_size);

    const char *problem = NULL;
    for (uint32_t sector = 0; sector < file.sector_count && !problem; sector++) {
        uint32_t done = sector * file.sector_size;
        problem =
            unpack_sector(&file, sector, text + done, RW_MIN(file.sector_size, found->size - done));
    }
    return problem;
}

rw_source *rw_archive_read(rw_archive *archive, const char *path, rw_diagnostics *diagnostics)
{
    rw_arena *arena = archive->arena;
    const block *found = find_block(archive, path);
    rw_source file = {.path = rw_arena_text(arena, path), .size = found->size};
    archive->bytes_read += RW_MAX(found->size, found->packed_size);
    if (archive->bytes_read > (uint64_t)UNPACKED_LIMIT_MEGABYTES * 1024 * 1024) {
        RW_ERROR(diagnostics, (rw_span){.source = &file}, "too-large",
                 "the archive's rules unpack to more than the limit of %d MB",
                 UNPACKED_LIMIT_MEGABYTES);
        return NULL;
    }

    char *text = RW_NEW_ARRAY(arena, char, file.size + 1);
    const char *problem = text ? unpack(archive, found, path, text) : NULL;
    if (arena->failed)
        return NULL;
    if (problem) {
        refuse(&file, problem, diagnostics);
        return NULL;
    }
    file.text = text;
    return rw_arena_copy(arena, &file, 1, sizeof file);
}
