/* Numbers as strings, whatever the locale. */
#ifndef RW_SCRIPT_STANDARD_PRINTING_H
#define RW_SCRIPT_STANDARD_PRINTING_H

#include "script/machine/strings.h"

/* Room for the largest double with 40 decimals. */
#define RW_REAL_TEXT_BYTES 384

/* As "%.*f" does in the C locale. Returns the length. */
size_t rw_print_fixed(char *text, double real, int decimals);

#define RW_WHOLE_TEXT_BYTES 20

/* Writes the digits so that they end before `end`, and returns where they start. */
char *rw_print_whole(char *end, int64_t whole);

rw_word rw_string_of_whole(rw_vm *vm, int64_t whole);
rw_word rw_string_of_real(rw_vm *vm, double real);

/* The fields of a struct of reals, each after its one-letter label, such as "X=1.000 Y=2.000". */
rw_word rw_string_of_fields(rw_vm *vm, rw_word record, const char *labels, int decimals);

/* Like C's atoll and atof. */
int64_t rw_whole_of_string(const rw_vm *vm, rw_word string);
double rw_real_of_string(const rw_vm *vm, rw_word string);

static inline bool rw_unit_is_space(uint16_t unit)
{
    return unit == ' ' || (unit >= '\t' && unit <= '\r');
}

static inline bool rw_unit_is_digit(uint16_t unit)
{
    return unit >= '0' && unit <= '9';
}

#endif
