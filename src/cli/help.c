#include "cli/command.h"

#include <stdio.h>

const char rules_help[] =
    "RULES is one or more layers, later over earlier:\n"
    "  @skirmish, @smac            a built-in pack\n"
    "  a.yaml b.yaml, or a folder  your own rules\n"
    "  a folder that holds mods/   StarCraft II's ladder rules\n"
    "  My.SC2Mod, My.SC2Map        a StarCraft II mod or map, after the folder above\n"
    "  rules.ini [aftrmath.ini] [my.mpr]\n"
    "                              Red Alert rules, as the 1996 game reads them\n";

void print_overview(void)
{
    puts("Rulewright runs a game's rules without the game.\n\nUsage: rulewright COMMAND RULES... "
         "[OPTIONS]\n");
    for (const command *const *each = commands; *each; each++)
        printf("  %-11s %s\n", (*each)->name, (*each)->summary);
    printf("\n%s\nExample:\n  %s\n\nEvery command has --help. --version prints the version.\n",
           rules_help, fight_command.example);
}

void print_group_help(const command *group)
{
    printf("%s\n\nUsage: rulewright %s %s\n\n", group->summary, group->name, group->usage);
    for (const command *const *each = group->members; *each; each++)
        printf("  %-16s %s\n", (*each)->name, (*each)->summary);
    printf("\nExample:\n  %s\n", group->example);
}

static void print_options(const option *const *options)
{
    for (const option *const *each = options; *each; each++) {
        char label[64];
        snprintf(label, sizeof label, "%s %s", (*each)->name, (*each)->value ? (*each)->value : "");
        printf("  %-23s %s\n", label, (*each)->help);
    }
}

void print_command_help(const command *described)
{
    printf("%s\n\nUsage: rulewright %s %s\n\n", described->summary, described->name,
           described->usage);
    print_options(described->options);
    if (described->takes_rules) {
        print_options(rules_options);
        printf("\n%s", rules_help);
    }
    printf("\nExample:\n  %s\n", described->example);
}
