/* A maze's walls as lines of ╱, ╲ and spaces, such as a 10 PRINT program prints. */
#pragma once

#include "format/diagnostic.h"

/* `length` may be -1. It also takes /, \ and no-break spaces, and passes over zero-width characters
 * and empty lines at either end. A short last line is filled with open cells. Fails with
 * G_IO_ERROR_INVALID_DATA, and a message that names the line. */
HopWalls *hop_walls_from_text(const char *text, gssize length, GError **error);
/* The same for a file. `diagnostics` gets a new array of HopDiagnostic. */
HopWalls *hop_walls_read_text(GBytes *bytes, GArray **diagnostics);
/* Each line ends in a newline. */
char *hop_walls_to_text(const HopWalls *walls);

/* The HopWall that a character stands for, or -1. */
int hop_wall_of_character(gunichar character);
void hop_append_wall_row(GString *out, const HopWalls *walls, int row);
