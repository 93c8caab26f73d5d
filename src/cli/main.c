#include "cli/arguments.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const command *const commands[] = {
    &fight_command, &versus_command, &check_command,     &show_command,
    &diff_command,  &export_command, &reference_command, NULL};

static const command *find_command(const char *name)
{
    rw_nearest nearest = {.wanted = name};
    for (const command *const *each = commands; *each; each++) {
        if (strcmp((*each)->name, name) == 0)
            return *each;
        rw_nearest_offer(&nearest, (*each)->name);
    }
    if (nearest.best)
        usage_error(NULL, "there is no command '%s'; did you mean '%s'?", name, nearest.best);
    else
        usage_error(NULL, "there is no command '%s'", name);
    return NULL;
}

static int run_command(const char *name, int count, char **words, bool wants_help)
{
    const command *chosen = find_command(name);
    if (!chosen)
        return EXIT_USAGE;

    arguments parsed = {0};
    int code = EXIT_FINE;
    if (!wants_help && !arguments_parse(&parsed, chosen, count, words))
        code = EXIT_USAGE;
    else if (wants_help || parsed.wants_help)
        print_command_help(chosen);
    else
        code = chosen->run(&parsed);
    arguments_release(&parsed);
    return code;
}

static int dispatch(int count, char **words)
{
    const char *first = count > 1 ? words[1] : "--help";
    bool wants_help =
        strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0;
    if (strcmp(first, "--version") == 0) {
        puts("rulewright " RW_VERSION);
        return EXIT_FINE;
    }
    if (wants_help && count <= 2) {
        print_overview(commands);
        return count > 1 ? EXIT_FINE : EXIT_USAGE;
    }
    return run_command(wants_help ? words[2] : first, count - 2, words + 2, wants_help);
}

int main(int count, char **words)
{
    /* Reports are written in small pieces, and standard error starts unbuffered. */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    int code = dispatch(count, words);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return code;
    fprintf(stderr, "rulewright: error: cannot write the output: %s\n", strerror(errno));
    return EXIT_USAGE;
}
