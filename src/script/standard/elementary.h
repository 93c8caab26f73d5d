/* Functions that C libraries round in their own ways. These use only the operations that IEEE 754
 * fixes, and so give the same bits everywhere, within a few units of the last place of the truth.
 */
#ifndef RW_SCRIPT_STANDARD_ELEMENTARY_H
#define RW_SCRIPT_STANDARD_ELEMENTARY_H

#define RW_PI 3.14159265358979323846

double rw_sine(double radians);
double rw_cosine(double radians);
double rw_arctangent(double y, double x);

/* The argument is cut to the range from -1 to 1, as in Unreal. */
double rw_arcsine(double ratio);
double rw_arccosine(double ratio);

double rw_exponential(double exponent);
double rw_logarithm(double number);
double rw_power(double base, double exponent);

static inline double rw_radians(double degrees)
{
    return degrees * (RW_PI / 180);
}

static inline double rw_degrees(double radians)
{
    return radians * (180 / RW_PI);
}

/* In the order that Unreal compares, which matters for NaN and for crossed limits. */
static inline double rw_clamp_real(double value, double low, double high)
{
    return value < low ? low : value < high ? value : high;
}

/* Unreal's thresholds for lengths too small to divide by. */
#define RW_SMALL 1e-8
#define RW_KINDA_SMALL 1e-4

#endif
