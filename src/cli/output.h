/* What commands say and write. Text that may come from a file or a path is made safe here. */
#pragma once

#include "cli/command.h"
#include "format/file.h"

typedef enum { CLI_PLAIN, CLI_BOLD, CLI_GOOD, CLI_DOUBTFUL, CLI_BAD } CliStyle;

/* Appends the line "NAME: TEXT", as it is to be shown on `stream`: in colour on a terminal. */
void cli_append_result(GString *out, FILE *stream, const char *name, CliStyle style,
                       const char *text);
/* Appends the line "PATH:LINE:COLUMN: error: MESSAGE [CODE]". */
void cli_append_diagnostic(GString *out, FILE *stream, const char *path,
                           const HopDiagnostic *diagnostic);

/* Prints "NAME: TEXT". */
void cli_print_result(FILE *stream, const char *name, CliStyle style, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Prints to standard error those about one level, or all for HOP_NO_LEVEL. */
void cli_print_diagnostics(const char *path, const GArray *diagnostics, gint level);

/* These print to standard error and return CLI_TROUBLE. The second also points to --help. */
CliStatus cli_trouble(const char *format, ...) G_GNUC_PRINTF(1, 2);
CliStatus cli_misuse(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Checks what -o gave, before any work is done: it must be there, and must not be `input`, a name
 * as for cli_load() or nullptr, which would be lost. */
CliStatus cli_check_output(const char *output, const char *input);
/* Saves safely, or writes to standard output for "-". */
CliStatus cli_write(const char *output, GBytes *bytes);
/* The same for a level, a pack or a replay. `expected` is as for hop_save(). */
CliStatus cli_write_document(const char *output, GBytes *bytes, const HopStamp *expected);
