/* The table of commands as a man page and as completion for bash. */
#include "cli/command.h"

#include <stdio.h>

/* A line of text for roff, to which a backslash and a leading dot or apostrophe mean something. */
static void print_roff(const char *text)
{
    fputs("\\&", stdout);
    for (; *text; text++) {
        if (*text == '\\')
            fputs("\\e", stdout);
        else if (*text == '\'')
            fputs("\\(aq", stdout);
        else if (*text == '-')
            fputs("\\-", stdout);
        else if (*text == '\n')
            fputs("\n\\&", stdout);
        else
            putchar(*text);
    }
}

static void print_roff_line(const char *start, const char *text)
{
    fputs(start, stdout);
    print_roff(text);
    putchar('\n');
}

static void print_man_options(const option *const *options)
{
    for (const option *const *each = options; *each; each++) {
        fputs(".TP\n\\fB", stdout);
        print_roff((*each)->name);
        print_roff_line("\\fR ", (*each)->value ? (*each)->value : "");
        print_roff_line("", (*each)->help);
    }
}

static void print_man_commands(const command *const *listed)
{
    for (const command *const *each = listed; *each; each++) {
        if ((*each)->members) {
            print_man_commands((*each)->members);
            continue;
        }
        printf(".SS %s\n", (*each)->name);
        print_roff_line("", (*each)->summary);
        printf(".PP\n\\fBrulewright %s\\fR ", (*each)->name);
        print_roff_line("", (*each)->usage);
        print_man_options((*each)->options);
        print_roff_line(".PP\nExample: ", (*each)->example);
    }
}

void print_man_page(void)
{
    puts(".TH RULEWRIGHT 1 \"\" \"rulewright " RW_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\nrulewright \\- run a game's rules without the game\n"
         ".SH SYNOPSIS\n\\fBrulewright\\fR COMMAND RULES... [OPTIONS]\n"
         ".SH COMMANDS");
    print_man_commands(commands);
    print_roff_line(".SH RULES\n.nf\n", rules_help);
    puts(".fi\nEvery command that takes RULES also has these options.");
    print_man_options(rules_options);
    printf(".SH EXIT STATUS\n"
           ".TP\n%d\nAll is well.\n"
           ".TP\n%d\nErrors were found, a test failed, or the result is incomplete.\n"
           ".TP\n%d\nBad usage or unreadable input.\n",
           EXIT_FINE, EXIT_FINDINGS, EXIT_USAGE);
}

static void print_option_names(const option *const *options)
{
    for (const option *const *each = options; *each; each++)
        printf(" %s", (*each)->name);
}

/* The cases of a shell's `case` on the words before the cursor: first the commands of `group`, or
 * of the top if that is NULL, and then what follows each. */
static void print_completion_cases(const command *group)
{
    const command *const *listed = group ? group->members : commands;
    printf("    '%s') offered='", group ? group->name : "");
    for (const command *const *each = listed; *each; each++)
        printf("%s ", own_word(*each));
    puts("--help' ;;");

    for (const command *const *each = listed; *each; each++) {
        if ((*each)->members) {
            print_completion_cases(*each);
            continue;
        }
        printf("    '%s' | '%s '*) [[ $2 == -* ]] && offered='--help", (*each)->name,
               (*each)->name);
        print_option_names((*each)->options);
        if ((*each)->takes_rules)
            print_option_names(rules_options);
        puts("' ;;");
    }
}

void print_completion(void)
{
    puts("_rulewright() {\n"
         "    local offered=\n"
         "    case \"${COMP_WORDS[*]:1:COMP_CWORD-1}\" in");
    print_completion_cases(NULL);
    puts("    esac\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$offered\" -- \"$2\")\n"
         "}\n"
         "complete -o default -F _rulewright rulewright");
}
