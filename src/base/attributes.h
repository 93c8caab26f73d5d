/* Hints to the compiler. Code means the same without them. */
#ifndef RW_BASE_ATTRIBUTES_H
#define RW_BASE_ATTRIBUTES_H

/* Has a function's format and arguments checked. MinGW brings a C99 printf of its own, and would
 * otherwise check against that of Windows. */
#if defined(__MINGW32__) && !defined(__clang__)
#define RW_PRINTF(format_index, first_argument) \
    __attribute__((format(gnu_printf, format_index, first_argument)))
#elif defined(__GNUC__)
#define RW_PRINTF(format_index, first_argument) \
    __attribute__((format(printf, format_index, first_argument)))
#else
#define RW_PRINTF(format_index, first_argument)
#endif

/* Keeps a rare path from slowing down the common one that it would be merged into. */
#if defined(__GNUC__)
#define RW_OUT_OF_LINE __attribute__((noinline))
#else
#define RW_OUT_OF_LINE
#endif

#endif
