/* The text of a file round each of its diagnostics. */
#pragma once

#include "format/file.h"

/* Pango markup for each diagnostic, in order: its place, its message, and its part of the line
 * with the place marked. */
GStrv hop_quote_diagnostics(const HopFile *file);
