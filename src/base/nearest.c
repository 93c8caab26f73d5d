/* Finding the name that a misspelt one was meant to be. */
#include "base/order.h"
#include "base/text.h"
#include "rulewright/diagnostics.h"

enum {
    LONGEST_COMPARED_NAME = 96,
};

/* Edits between two names, ignoring case and counting a swap of neighbours as one. It gives up,
 * with some larger number, once there must be more than `most`. */
static size_t edit_distance(const char *first, const char *second, size_t second_length,
                            size_t most)
{
    size_t rows[3][LONGEST_COMPARED_NAME + 1];
    for (size_t j = 0; j <= second_length; j++)
        rows[0][j] = j;

    size_t i = 0;
    for (; first[i]; i++) {
        const size_t *before = rows[(i + 2) % 3];
        const size_t *above = rows[i % 3];
        size_t *row = rows[(i + 1) % 3];
        char letter = rw_to_lower(first[i]);
        size_t least = row[0] = i + 1;
        for (size_t j = 0; j < second_length; j++) {
            char other = rw_to_lower(second[j]);
            row[j + 1] = RW_MIN(above[j] + (letter != other), RW_MIN(above[j + 1], row[j]) + 1);
            if (i > 0 && j > 0 && letter == rw_to_lower(second[j - 1]) &&
                other == rw_to_lower(first[i - 1]))
                row[j + 1] = RW_MIN(row[j + 1], before[j - 1] + 1);
            least = RW_MIN(least, row[j + 1]);
        }
        if (least > most)
            return least;
    }
    return rows[i % 3][second_length];
}

/* A quick lower bound: each letter that one name has more of than the other takes an edit. */
static size_t fewest_edits(const char *first, const char *second)
{
    enum {
        LETTER_GROUPS = 32 /* Either case of a letter falls in the same one. */
    };
    int8_t surplus[LETTER_GROUPS] = {0};
    for (; *first; first++)
        surplus[(unsigned char)*first % LETTER_GROUPS]++;
    for (; *second; second++)
        surplus[(unsigned char)*second % LETTER_GROUPS]--;
    int extra = 0;
    int lacking = 0;
    for (int i = 0; i < LETTER_GROUPS; i++) {
        extra += RW_MAX(surplus[i], 0);
        lacking -= RW_MIN(surplus[i], 0);
    }
    return (size_t)RW_MAX(extra, lacking);
}

void rw_nearest_offer(rw_nearest *nearest, const char *candidate)
{
    size_t wanted_length = strlen(nearest->wanted);
    size_t length = strlen(candidate);
    if (wanted_length > LONGEST_COMPARED_NAME || length > LONGEST_COMPARED_NAME)
        return;

    size_t tolerance = 1 + wanted_length / 4;
    bool is_prefix = wanted_length >= 3 && rw_text_after_folded(candidate, nearest->wanted);
    if (!is_prefix && (length > wanted_length + tolerance || wanted_length > length + tolerance))
        return;

    if (nearest->best && nearest->distance <= tolerance)
        tolerance = nearest->distance;
    if (!is_prefix && fewest_edits(nearest->wanted, candidate) > tolerance)
        return;

    size_t distance = is_prefix ? length - wanted_length
                                : edit_distance(nearest->wanted, candidate, length, tolerance);
    bool is_close = distance <= tolerance || is_prefix;
    if (is_close && (!nearest->best || distance < nearest->distance)) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}
