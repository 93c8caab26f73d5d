#include "cli/arguments.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const option *find_among(const option *const *options, rw_nearest *nearest)
{
    for (; *options; options++) {
        if (strcmp((*options)->name, nearest->wanted) == 0)
            return *options;
        rw_nearest_offer(nearest, (*options)->name);
    }
    return NULL;
}

/* Finds the option that "--name" or "--name=value" names, or says that there is none. */
static const option *find_option(const command *chosen, const char *word)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    rw_nearest nearest = {.wanted = name};
    const option *found = find_among(chosen->options, &nearest);
    if (!found && chosen->takes_rules)
        found = find_among(rules_options, &nearest);
    if (found)
        return found;
    if (nearest.best)
        usage_error(chosen, "%s has no option %s; did you mean %s?", chosen->name, name,
                    nearest.best);
    else
        usage_error(chosen, "%s has no option %s", chosen->name, name);
    return NULL;
}

/* Reads the option at words[*index], moving past its value if that is the next word. */
static bool parse_option(arguments *parsed, int count, char **words, int *index)
{
    const command *chosen = parsed->command;
    const option *found = find_option(chosen, words[*index]);
    if (!found)
        return false;
    if (!found->repeats && found->value && arguments_have(parsed, found))
        return usage_error(chosen, "%s is given twice", found->name);

    const char *equals = strchr(words[*index], '=');
    if (equals && !found->value)
        return usage_error(chosen, "%s takes no value", found->name);
    if (found->value && !equals && *index + 1 == count)
        return usage_error(chosen, "%s needs a value: %s %s", found->name, found->name,
                           found->value);

    const char *text = equals ? equals + 1 : "";
    if (found->value && !equals)
        text = words[++*index];
    parsed->items[parsed->count++] = (argument){found, text};
    return true;
}

bool arguments_parse(arguments *parsed, const command *chosen, int count, char **words)
{
    *parsed = (arguments){.command = chosen, .items = calloc((size_t)count + 1, sizeof(argument))};
    if (!parsed->items)
        return usage_error(chosen, "%s", rw_status_text(RW_ERROR_MEMORY));

    bool takes_options = true;
    for (int i = 0; i < count; i++) {
        const char *word = words[i];
        if (!takes_options || word[0] != '-')
            parsed->items[parsed->count++] = (argument){NULL, word};
        else if (strcmp(word, "--") == 0)
            takes_options = false;
        else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            parsed->wants_help = true;
        else if (!parse_option(parsed, count, words, &i))
            return false;
    }

    if (parsed->wants_help || chosen->takes_files ||
        chosen->takes_rules == arguments_name_rules(parsed))
        return true;
    if (chosen->takes_rules)
        return usage_error(chosen, "name the rules to use: @skirmish, a file, or a folder");
    return usage_error(chosen, "%s takes no files", chosen->name);
}

void arguments_release(arguments *parsed)
{
    free(parsed->items);
}

size_t arguments_list(const arguments *parsed, const option *wanted, const char **values,
                      size_t capacity)
{
    size_t found = 0;
    for (size_t i = 0; i < parsed->count; i++) {
        if (parsed->items[i].option != wanted)
            continue;
        if (found < capacity)
            values[found] = parsed->items[i].text;
        found++;
    }
    return found;
}

const char *arguments_text(const arguments *parsed, const option *wanted)
{
    const char *text = NULL;
    arguments_list(parsed, wanted, &text, 1);
    return text;
}

bool arguments_have(const arguments *parsed, const option *wanted)
{
    return arguments_text(parsed, wanted) != NULL;
}

bool arguments_count(const arguments *parsed, const option *wanted, uint64_t low, uint64_t high,
                     uint64_t *value)
{
    const char *text = arguments_text(parsed, wanted);
    if (!text)
        return true;
    char *end;
    errno = 0;
    *value = strtoull(text, &end, 10);
    if (end != text && !*end && !errno && !strchr(text, '-') && *value >= low && *value <= high)
        return true;
    return usage_error(parsed->command,
                       "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                       wanted->name, low, high, text);
}

bool arguments_fixed(const arguments *parsed, const option *wanted, rw_fixed high, rw_fixed *value)
{
    const char *text = arguments_text(parsed, wanted);
    if (!text)
        return true;
    char *end;
    double number = strtod(text, &end);
    if (end == text || *end || !(number >= 0 && number <= rw_fixed_to_double(high)))
        return usage_error(parsed->command, "%s takes a number from 0 to %g, not '%s'",
                           wanted->name, rw_fixed_to_double(high), text);
    *value = (rw_fixed)(number * RW_FIXED_ONE + 0.5);
    return true;
}
