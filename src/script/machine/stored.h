/* The stored form of a state: little-endian words of 64 bits, which owe nothing to where cells lie
 * or to how linking has numbered things. Names stand as their keys; see image.h.
 *
 *     state    MAGIC, VERSION, the program's hash, contents, the XXH3 hash of all those bytes
 *     contents time, timers made << 32 | random state, count and objects of the host's,
 *              (key and object of each asset that has changed) 0, count and pending calls
 *     object   its class's key with the flags below; fields, if it has changed members
 *     fields   (key and value of each that is not the class's default, or in a struct zero) 0
 *     pending  reference, UUID or timer, function's key or 0, argument, remaining, period, is due
 *
 * A number is a word. A reference is the key of a class or asset, or the number of another object.
 * A delegate is the key of its name or 0, and a reference. A string is its length, and four UTF-16
 * units to a word. An array is its count and items. A map is its extent; for each entry 1, its key
 * and its value, or 0 for a hole; and the places of the holes, from the newest on. */
#ifndef RW_SCRIPT_MACHINE_STORED_H
#define RW_SCRIPT_MACHINE_STORED_H

#define RW_STORED_MAGIC 0x5450495243535752U /* "RWSCRIPT" */
#define RW_STORED_VERSION 1

enum {
    RW_STORED_WORD_BYTES = 8,
    RW_STORED_UNITS_PER_WORD = 4,

    RW_STORED_HAS_MEMBERS = 1,
    RW_STORED_IS_DESTROYED = 2,
};

#endif
