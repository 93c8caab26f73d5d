/* Hints to the compiler. Code means the same without them. */
#ifndef RW_BASE_ATTRIBUTES_H
#define RW_BASE_ATTRIBUTES_H

#include <stdint.h> /* The C library says here which it is. */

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

/* Compiles a function for AVX2 as well, and picks the form that suits the processor when the
 * program loads. That is too early for the sanitizers. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define RW_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define RW_VECTORISED
#endif

/* Goes before a short loop, which would be unrolled too early to be vectorised. */
#if defined(__GNUC__)
#define RW_KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define RW_KEEP_LOOP
#endif

#if defined(__GNUC__)
#define RW_PREFETCH(address) __builtin_prefetch(address)
#else
#define RW_PREFETCH(address) ((void)(address))
#endif

/* Keeps a rare path from slowing down the common one that it would be merged into. */
#if defined(__GNUC__)
#define RW_OUT_OF_LINE __attribute__((noinline))
#else
#define RW_OUT_OF_LINE
#endif

#endif
