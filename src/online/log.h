#pragma once

#include <glib.h>

/* Writes one line to standard error, from any thread. Whatever the arguments hold stays text. */
void hop_log(const char *format, ...) G_GNUC_PRINTF(1, 2);
