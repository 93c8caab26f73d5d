/* MinGW's sqrt works in extended precision and so rounds twice, which gets the last bit wrong about
 * once in two thousand. Optimised code never calls it. For any other, the build puts this before
 * every file. */
#ifndef RW_PLATFORM_WINDOWS_SQUARE_ROOT_H
#define RW_PLATFORM_WINDOWS_SQUARE_ROOT_H

#if defined(__SSE2__) && !defined(__OPTIMIZE__)
#include <math.h>

static inline double rw_square_root(double square)
{
    __asm__("sqrtsd %0, %0" : "+x"(square));
    return square;
}

#define sqrt(square) rw_square_root(square)
#endif

#endif
