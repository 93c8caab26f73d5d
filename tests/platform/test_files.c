#include "platform/files.h"
#include "platform/output.h"
#include "support/stored.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static rw_diagnostics *diagnostics;
static const char *folder;

static int begin(void **state)
{
    (void)state;
    diagnostics = fresh_diagnostics();
    folder = mkdtemp((char *)rw_arena_text(&diagnostics->arena, "files-XXXXXX"));
    return folder == NULL;
}

static const char *inside(const char *name)
{
    return rw_path_join(&diagnostics->arena, folder, name);
}

static void remove_all(const char *path)
{
    rw_names names = rw_folder_list(&diagnostics->arena, path);
    for (uint32_t i = 0; i < names.count; i++)
        remove_all(rw_path_join(&diagnostics->arena, path, names.items[i]));
    remove(path);
}

static int end(void **state)
{
    remove_all(folder);
    return stored_end(state);
}

static void write_text(const char *name, const char *text)
{
    assert_true(rw_file_write(inside(name), text, strlen(text), diagnostics));
}

static void assert_holds(const char *name, const char *text)
{
    const rw_source *source = rw_file_read(&diagnostics->arena, inside(name), diagnostics);
    assert_string_equal(source ? source->text : "nothing", text);
}

static void a_path_has_a_folder(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"a", "."},  {"a/b", "a"}, {"a//b/", "a"},    {"a\\b\\c", "a\\b"},
        {"/a", "/"}, {"/", "/"},   {"C:\\a", "C:\\"},
    };
    for (size_t i = 0; i < RW_COUNT_OF(cases); i++)
        assert_string_equal(rw_path_folder(&diagnostics->arena, cases[i][0]), cases[i][1]);
}

static void neither_a_link_nor_a_longer_name_lies_within(void **state)
{
    (void)state;
    assert_true(rw_folder_make(inside("mod/deep/er/"), diagnostics));
    write_text("mod2", "");
    assert_int_equal(symlink("../mod2", inside("mod/link")), 0);
    assert_true(rw_path_lies_within(inside("mod/deep/er/.."), inside("mod/")));
    assert_true(rw_path_lies_within(inside("mod"), "/"));
    assert_false(rw_path_lies_within(inside("mod2"), inside("mod")));
    assert_false(rw_path_lies_within(inside("mod/link"), inside("mod")));
    assert_false(rw_path_lies_within(inside("mod/missing"), inside("mod")));
}

static void replacing_keeps_a_link_and_the_permissions(void **state)
{
    (void)state;
    write_text("private", "old");
    assert_int_equal(chmod(inside("private"), 0600), 0);
    assert_int_equal(symlink("private", inside("link")), 0);
    write_text("link", "new");
    assert_holds("private", "new");
    struct stat status = {0};
    assert_int_equal(stat(inside("private"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void files_that_belong_together_are_replaced_together(void **state)
{
    (void)state;
    write_text("first", "old");
    rw_file_content files[] = {{inside("first"), "new", 3}, {inside("nowhere/second"), "new", 3}};
    assert_false(rw_files_write(files, RW_COUNT_OF(files), diagnostics));
    assert_string_equal(last_code(), "unwritable");
    assert_holds("first", "old");
    assert_int_equal(rw_folder_list(&diagnostics->arena, folder).count, 1);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_path_has_a_folder),
        TEST(neither_a_link_nor_a_longer_name_lies_within),
        TEST(replacing_keeps_a_link_and_the_permissions),
        TEST(files_that_belong_together_are_replaced_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
