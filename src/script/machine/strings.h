/* Strings, names and text. */
#ifndef RW_SCRIPT_MACHINE_STRINGS_H
#define RW_SCRIPT_MACHINE_STRINGS_H

#include "script/machine/heap.h"

/* Of `length` units for the caller to fill; 0 if that is none, or there is no memory. */
rw_word rw_string_new(rw_vm *vm, uint64_t length);

/* A byte that is not UTF-8 stands for itself. */
rw_word rw_string_from_utf8(rw_vm *vm, const char *text);
rw_word rw_string_from_ascii(rw_vm *vm, const char *text, size_t length);
const char *rw_string_to_utf8(rw_vm *vm, rw_word string);

/* A slice's range is cut to fit. */
rw_word rw_string_slice(rw_vm *vm, rw_word string, rw_word start, rw_word length);

/* These take over `first`. */
rw_word rw_string_append(rw_vm *vm, rw_word first, rw_word second);
rw_word rw_string_append_slice(rw_vm *vm, rw_word first, rw_word second, rw_word start,
                               rw_word length);

/* Takes over a string and gives the name, which for "None" is the empty one. */
rw_word rw_string_to_name(rw_vm *vm, rw_word string);

/* Ignores letter case. */
uint32_t rw_string_hash(const rw_vm *vm, rw_word string);

#endif
