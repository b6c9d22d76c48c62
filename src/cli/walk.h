/* Turns the paths of a command line into files, going down through folders. */
#pragma once

#include "cli/input.h"

typedef struct {
  char *name;
  bool in_folder;      /* Found, not named. */
  const char *skipped; /* Why it is not to be read, or nullptr. */
  GError *error;       /* For a folder that cannot be listed. */
} CliPath;

/* An array of CliPath, in the order given and then by name. Nothing in a folder is left out. */
GArray *cli_walk(char **names);

/* As cli_load(), but `skipped` may get a reason to pass the path over, in place of nullptr. Another
 * program's JSON is no fault in a folder, though it is when named. */
bool cli_load_path(CliInput *input, const CliPath *path, const char **skipped, GError **error);

/* The same, but it prints why there is nothing to work on, and `status` then gets the result. */
bool cli_load_or_say_why(CliInput *input, const CliPath *path, CliStatus *status);
