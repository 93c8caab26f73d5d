/* Loading rules, beside the XML parser alone and the original Red Alert on the same files. */
#include "bench.h"
#include "formats/redalert/redalert.h"
#include "platform/files.h"

#include <expat.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#define ORIGINAL_GAME_SECONDS 0.0015

typedef struct xml_files {
    glob_t paths;
    size_t bytes;
} xml_files;

static void load(void *path)
{
    rw_catalog_destroy(load_rules(path));
}

static void XMLCALL ignore_start(void *context, const char *name, const char **attributes)
{
    (void)context;
    (void)name;
    (void)attributes;
}

static void parse_alone(void *context)
{
    static char buffer[1 << 21];
    xml_files *files = context;
    files->bytes = 0;
    for (size_t i = 0; i < files->paths.gl_pathc; i++) {
        const char *path = files->paths.gl_pathv[i];
        FILE *file = fopen(path, "rb");
        require(file ? RW_OK : RW_ERROR_INPUT, path);
        size_t size = fread(buffer, 1, sizeof buffer, file);
        fclose(file);

        XML_Parser parser = XML_ParserCreate(NULL);
        XML_SetStartElementHandler(parser, ignore_start);
        require(XML_Parse(parser, buffer, (int)size, true) ? RW_OK : RW_ERROR_INPUT, path);
        XML_ParserFree(parser);
        files->bytes += size;
    }
}

static void time_ladder(const bench *setup)
{
    xml_files files = {0};
    const char *pattern = LADDER "/mods/{core,liberty,swarm,void,voidmulti}.sc2mod/*/*/*.xml";
    require(glob(corpus_path(setup, pattern), GLOB_BRACE, NULL, &files.paths) ? RW_ERROR_INPUT
                                                                              : RW_OK,
            pattern);
    double parsing = best_seconds(parse_alone, &files);
    double loading = best_seconds(load, (void *)corpus_path(setup, LADDER));
    print_time(row_name("the ladder stack, %.1f MB", (double)files.bytes / 1e6), loading,
               (rival){"expat alone", parsing});
    globfree(&files.paths);
}

/* The part of a load that the original game does too, which has no public call of its own. */
static void read_table(void *path)
{
    rw_diagnostics *diagnostics;
    require(rw_diagnostics_create((rw_allocator){0}, &diagnostics), path);
    rw_catalog *catalog = rw_arena_owner_create((rw_allocator){0}, sizeof *catalog);
    require(catalog ? RW_OK : RW_ERROR_MEMORY, path);

    rw_ra_file file = {rw_file_read(&catalog->arena, path, diagnostics), RW_RA_ROLE_BASE};
    require(file.source ? RW_OK : RW_ERROR_INPUT, path);
    rw_redalert_def def = {.files = {.items = &file, .count = 1}};
    require(rw_redalert_read(catalog, &def, diagnostics) ? RW_OK : RW_ERROR_INPUT, path);
    rw_catalog_destroy(catalog);
    rw_diagnostics_destroy(diagnostics);
}

static void time_red_alert(const bench *setup)
{
    void *path = (void *)corpus_path(setup, RED_ALERT);
    rival game = {"the original game", ORIGINAL_GAME_SECONDS / setup->scale};
    print_time("RULES.INI to the effective table", best_seconds(read_table, path), game);
    print_time("RULES.INI to a catalog, ready to explain and play", best_seconds(load, path), game);
}

void bench_loading(const bench *setup)
{
    print_title("Loading");
    print_time("@skirmish", best_seconds(load, "@skirmish"), NO_RIVAL);
    if (!setup->corpus)
        return;
    time_ladder(setup);
    time_red_alert(setup);
}
