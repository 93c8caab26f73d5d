#include "script/standard/elementary.h"

#include <math.h>
#include <stdbool.h>

/* Each first part has few enough bits for its products with whole numbers to be exact. */
static const double half_pi_high = 1.5707963267341256;
static const double half_pi_low = 6.077100506506192e-11;
static const double log_two_high = 0.6931471803691238;
static const double log_two_low = 1.9082149292705877e-10;

/* Taylor's series for the sine, from `first` = 1, or the cosine, from 0. */
static double wave_series(double angle, int first)
{
    double sum = 1;
    for (int power = first + 18; power > first; power -= 2)
        sum = 1 - sum * angle * angle / (power * (power - 1));
    return first ? angle * sum : sum;
}

static double wave(double radians, int quarters_ahead)
{
    if (!isfinite(radians))
        return NAN;
    if (fabs(radians) > 1e6)
        radians = fmod(radians, 2 * RW_PI);
    double quarters = floor(radians / (RW_PI / 2) + 0.5);
    double rest = radians - quarters * half_pi_high - quarters * half_pi_low;
    unsigned quarter = (unsigned)((int)quarters + quarters_ahead) % 4;
    double value = wave_series(rest, quarter % 2 == 0);
    return quarter < 2 ? value : -value;
}

double rw_sine(double radians)
{
    return wave(radians, 0);
}

double rw_cosine(double radians)
{
    return wave(radians, 1);
}

/* x + x^3 / 3 + ..., with `square` the square of x for atanh and its negative for atan. */
static double odd_series(double x, double square)
{
    double sum = 0;
    for (int power = 25; power > 0; power -= 2)
        sum = 1.0 / power + square * sum;
    return x * sum;
}

double rw_arctangent(double y, double x)
{
    if (x == 0 && y == 0)
        return 0;
    bool is_steep = fabs(y) > fabs(x);
    double slope = is_steep ? fabs(x / y) : fabs(y / x);
    double angle = RW_PI / 4;
    if (slope != 1) {
        for (int halvings = 0; halvings < 2; halvings++)
            slope /= 1 + sqrt(1 + slope * slope);
        angle = 4 * odd_series(slope, -slope * slope);
    }
    if (is_steep)
        angle = RW_PI / 2 - angle;
    if (x < 0)
        angle = RW_PI - angle;
    return y < 0 ? -angle : angle;
}

double rw_arcsine(double ratio)
{
    ratio = rw_clamp_real(ratio, -1, 1);
    return rw_arctangent(ratio, sqrt((1 - ratio) * (1 + ratio)));
}

double rw_arccosine(double ratio)
{
    ratio = rw_clamp_real(ratio, -1, 1);
    return rw_arctangent(sqrt((1 - ratio) * (1 + ratio)), ratio);
}

double rw_exponential(double exponent)
{
    if (isnan(exponent))
        return exponent;
    exponent = rw_clamp_real(exponent, -800, 800);
    double doublings = floor(exponent / (log_two_high + log_two_low) + 0.5);
    double rest = exponent - doublings * log_two_high - doublings * log_two_low;
    double sum = 1;
    for (int power = 14; power > 0; power--)
        sum = 1 + sum * rest / power;
    return ldexp(sum, (int)doublings);
}

double rw_logarithm(double number)
{
    if (!(number > 0))
        return number == 0 ? -INFINITY : NAN;
    if (isinf(number))
        return number;
    int doublings;
    double fraction = frexp(number, &doublings);
    if (fraction < sqrt(0.5)) {
        fraction *= 2;
        doublings--;
    }
    double ratio = (fraction - 1) / (fraction + 1);
    return doublings * log_two_high +
           (doublings * log_two_low + 2 * odd_series(ratio, ratio * ratio));
}

/* Whole powers are multiplied out, so that 2 to the 10 is exactly 1024. */
double rw_power(double base, double exponent)
{
    bool is_whole = exponent == floor(exponent);
    if (is_whole && fabs(exponent) <= 1024) {
        double product = 1;
        for (unsigned left = (unsigned)fabs(exponent); left; left /= 2, base *= base)
            product *= left % 2 ? base : 1;
        return exponent < 0 ? 1 / product : product;
    }
    if (exponent == 0.5)
        return sqrt(base);
    double size = rw_exponential(exponent * rw_logarithm(is_whole ? fabs(base) : base));
    return base < 0 && fmod(exponent, 2) != 0 ? -size : size;
}
