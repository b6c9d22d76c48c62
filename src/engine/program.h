/* What each program does first, and where it finds its own files. These are found from where the
 * program lies, so it runs from the build folder and from any prefix, even one that has moved. */
#pragma once

#include <glib.h>

/* Takes the user's locale and loads the translations. */
void hop_program_start(void);

/* The folders of the compiled settings schemas, and of what is loaded at run time. */
char *hop_program_schema_folder(void);
char *hop_program_module_folder(void);
