#include "cli/arguments.h"
#include "cli/cluster.h"
#include "cli/console.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Looks among the members of `group`, or among the commands if that is NULL. */
static const command *find_command(const command *group, const char *word)
{
    rw_nearest nearest = {.wanted = word};
    for (const command *const *each = group ? group->members : commands; *each; each++) {
        if (strcmp(own_word(*each), word) == 0)
            return *each;
        rw_nearest_offer(&nearest, own_word(*each));
    }
    if (nearest.best)
        usage_error(group, "there is no command '%s'; did you mean '%s'?", word, nearest.best);
    else
        usage_error(group, "there is no command '%s'", word);
    return NULL;
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static int run_parsed(const arguments *parsed)
{
    if (!parsed->command->shares_work)
        return parsed->command->run(parsed);
    cluster_start();
    int code = parsed->command->run(parsed);
    cluster_stop();
    return code;
}

/* Runs the command that words[0] names, with the other words as its arguments. */
static int run_command(const command *group, int count, char **words, bool wants_help)
{
    const command *chosen = find_command(group, words[0]);
    if (!chosen)
        return EXIT_USAGE;
    if (chosen->members && count > 1 && !asks_for_help(words[1]))
        return run_command(chosen, count - 1, words + 1, wants_help);
    if (chosen->members) {
        print_group_help(chosen);
        return count > 1 || wants_help ? EXIT_FINE : EXIT_USAGE;
    }

    arguments parsed = {0};
    int code = EXIT_FINE;
    if (!wants_help && !arguments_parse(&parsed, chosen, count - 1, words + 1))
        code = EXIT_USAGE;
    else if (wants_help || parsed.wants_help)
        print_command_help(chosen);
    else
        code = run_parsed(&parsed);
    arguments_release(&parsed);
    return code;
}

static int dispatch(int count, char **words)
{
    const char *first = count > 1 ? words[1] : "--help";
    bool wants_help = asks_for_help(first);
    if (strcmp(first, "--version") == 0) {
        puts("rulewright " RW_VERSION);
        return EXIT_FINE;
    }
    if (wants_help && count <= 2) {
        print_overview();
        return count > 1 ? EXIT_FINE : EXIT_USAGE;
    }
    int skipped = wants_help ? 2 : 1;
    return run_command(NULL, count - skipped, words + skipped, wants_help);
}

static int run(int count, char **words)
{
    failure_choose_style(count, words);
    int code = dispatch(count, words);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return code;
    fprintf(stderr, "rulewright: error: cannot write the output: %s\n", strerror(errno));
    return EXIT_USAGE;
}

int main(int count, char **words)
{
    int code = EXIT_USAGE;
    if (console_start(&count, &words))
        code = run(count, words);
    else
        fputs("rulewright: error: out of memory\n", stderr);
    console_stop();
    return code;
}
