/* Decimal text to a whole number, by its digits: the double nearest to a number such as 1.0005 lies
 * on the wrong side of the half. */
#pragma once

#include <glib.h>

/* The number from `at` to `end` times 10 to the `decimals`, rounded half away from zero. The text
 * must be digits with an optional minus, point and exponent. One too large for any field gives some
 * other such number. */
gint64 hop_decimal_scale(const char *at, const char *end, int decimals, bool *is_exact);
