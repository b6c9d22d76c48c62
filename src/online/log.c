#include "online/log.h"

#include "format/diagnostic.h"

#include <stdio.h>

void hop_log(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *safe = hop_terminal_text(line);
  fprintf(stderr, "%s\n", safe);
}
