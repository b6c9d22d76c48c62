#include "format/decimal.h"

/* Beyond every field's range, and ten times it still fits in 64 bits. */
constexpr gint64 TOO_LARGE = 100'000'000'000'000'000;

gint64 hop_decimal_scale(const char *at, const char *end, int decimals, bool *is_exact) {
  bool is_negative = *at == '-';
  at += is_negative;
  const char *point = at, *exponent;
  while (point < end && g_ascii_isdigit(*point))
    point++;
  for (exponent = point; exponent < end && *exponent != 'e' && *exponent != 'E';)
    exponent++;
  gint64 shift = exponent < end ? g_ascii_strtoll(exponent + 1, nullptr, 10) : 0;
  gint64 digits_left = (point - at) + decimals + CLAMP(shift, -TOO_LARGE, TOO_LARGE);

  gint64 result = 0;
  *is_exact = true;
  for (; at < exponent; at++) {
    if (*at == '.')
      continue;
    if (digits_left > 0)
      result = MIN(result * 10 + (*at - '0'), TOO_LARGE);
    else if (*at != '0')
      *is_exact = false;
    result += digits_left-- == 0 && *at >= '5';
  }
  for (; digits_left > 0 && result != 0 && result < TOO_LARGE; digits_left--)
    result *= 10;
  return is_negative ? -result : result;
}
