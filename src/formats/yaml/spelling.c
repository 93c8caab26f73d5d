/* The several ways in which people spell one name, and the one that the model keeps. */
#include "formats/yaml/reader.h"

#include "base/text.h"

static char *lower_case(rw_arena *arena, const char *text)
{
    char *copy = RW_NEW_ARRAY(arena, char, strlen(text) + 1);
    for (size_t i = 0; copy && text[i]; i++)
        copy[i] = rw_to_lower(text[i]);
    return copy;
}

const char *rw_yaml_plain_name(rw_arena *arena, const char *key)
{
    char *name = lower_case(arena, key);
    if (!name)
        return "";
    for (char *letter = name; *letter; letter++) {
        if (*letter == ' ' || *letter == '-')
            *letter = '_';
    }

    static const char *const british[] = {"armour", "behaviour"};
    for (size_t i = 0; i < RW_COUNT_OF(british); i++) {
        char *found = strstr(name, british[i]);
        char *extra_letter = found ? found + strlen(british[i]) - 2 : NULL;
        if (extra_letter)
            memmove(extra_letter, extra_letter + 1, strlen(extra_letter));
    }
    return name;
}

const char *rw_yaml_spell(rw_arena *arena, const rw_field *field, const char *text)
{
    if (!field || field->content == RW_CONTENT_CHOICE)
        return rw_yaml_plain_name(arena, text);
    if (!field->vocabulary || field->vocabulary == &rw_label_words ||
        field->vocabulary == &rw_call_words)
        return text;
    const char *word = lower_case(arena, text);
    return word ? word : "";
}
