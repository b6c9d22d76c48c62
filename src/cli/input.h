/* What commands read. */
#pragma once

#include "cli/command.h"
#include "format/file.h"

typedef struct {
  const char *name; /* As given. */
  char *path;       /* Without any "#3". */
  guint number;     /* That 3, or 0. */
  HopFile *file;
  /* Once a level has been picked. */
  gint index;
  const HopLevel *level;
} CliInput;

void cli_input_clear(CliInput *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliInput, cli_input_clear)

/* The bytes of a path, or of standard input for "-". */
GBytes *cli_read(const char *path, HopStamp *stamp, GError **error);

/* Reads "PATH", "PATH#3" or "-" into a zeroed input. False only if it cannot be read. */
bool cli_load(CliInput *input, const char *name, GError **error);

/* Picks the level that a loaded input names. If there is no valid one, it prints why. */
CliStatus cli_pick_level(CliInput *input);

/* Both at once:
 *
 *   g_auto(CliInput) input = {};
 *   CliStatus status = cli_load_level(&input, name);
 *   if (status != CLI_OK) return status;
 */
CliStatus cli_load_level(CliInput *input, const char *name);

/* The pack that a loaded input is. If it has errors, this prints them and returns nullptr. */
const HopPack *cli_pick_pack(const CliInput *input);
