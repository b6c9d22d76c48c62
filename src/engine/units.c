#include "engine/units.h"

/* Without printf, because saving a large level is mostly this. */
HopMilliText hop_milli_text(HopMilli value) {
  HopMilliText result;
  guint64 size = value < 0 ? -(guint64)value : (guint64)value, whole = size / 1000;
  int end = (value < 0) + 1;
  for (guint64 rest = whole; rest >= 10; rest /= 10)
    end++;
  result.text[0] = '-';
  for (int at = end - 1; at >= (value < 0); at--, whole /= 10)
    result.text[at] = (char)('0' + whole % 10);

  guint fraction = size % 1000;
  if (fraction != 0)
    result.text[end++] = '.';
  for (; fraction != 0; fraction = fraction % 100 * 10)
    result.text[end++] = (char)('0' + fraction / 100);
  result.text[end] = '\0';
  return result;
}
