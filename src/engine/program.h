/* What each program does first, and where it finds its own files. These are found from where the
 * program lies, so it runs from the build folder and from any prefix, even one that has moved. */
#pragma once

#include <glib.h>

/* Takes the user's locale and loads the translations. */
void hop_program_start(void);

/* The folder of the compiled settings schemas. */
char *hop_program_schema_folder(void);
