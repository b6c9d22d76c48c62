#include "engine/units.h"

#include <string.h>

/* Without printf, because saving a large level is mostly this. */
HopMilliText hop_milli_text(HopMilli value) {
  HopMilliText result;
  char *end = result.text + sizeof result.text;
  char *at = end;
  guint64 rest = value < 0 ? -(guint64)value : (guint64)value;

  *--at = '\0';
  for (int place = 0; place < 3; place++, rest /= 10) {
    if (rest % 10 != 0 || *at != '\0')
      *--at = (char)('0' + rest % 10);
  }
  if (*at != '\0')
    *--at = '.';
  do {
    *--at = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest != 0);
  if (value < 0)
    *--at = '-';
  memmove(result.text, at, end - at);
  return result;
}
