#include "cli/input.h"
#include "cli/output.h"
#include "format/tiled.h"
#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  const char *extension;
  /* As hop_tiled_read(). NULL for Hopwright's own files, whose names may end in "#3". */
  HopLevel *(*read)(GBytes *bytes, const char *path, GArray **diagnostics);
  GBytes *(*write)(const HopLevel *level, GError **error);
} FileKind;

static GBytes *write_level(const HopLevel *level, GError **error) {
  return hop_level_write(level);
}

static const FileKind kinds[] = {
    {"json", NULL, write_level},
    {"tmj", hop_tiled_read, hop_tiled_write},
};

static char *output, *from, *to;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Where to write"), N_("OUT")},
    {"from", 0, 0, G_OPTION_ARG_STRING, &from, N_("Read IN as if its name had this extension"),
     N_("KIND")},
    {"to", 0, 0, G_OPTION_ARG_STRING, &to, N_("Write OUT as if its name had this extension"),
     N_("KIND")},
    G_OPTION_ENTRY_NULL,
};

static const FileKind *find_kind(const char *name) {
  const char *dot = strrchr(name, '.');
  for (gsize index = 0; index < G_N_ELEMENTS(kinds); index++) {
    if (g_ascii_strcasecmp(dot != NULL ? dot + 1 : name, kinds[index].extension) == 0)
      return &kinds[index];
  }
  return NULL;
}

static CliStatus refuse_kind(const char *name) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (gsize index = 0; index < G_N_ELEMENTS(kinds); index++)
    g_string_append_printf(known, "%s.%s", index > 0 ? ", " : "", kinds[index].extension);
  return cli_misuse(_("“%s” is not a kind of file that can be converted; these are: %s"), name,
                    known->str);
}

static CliStatus write_as(const FileKind *kind, const HopLevel *level, const char *name) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = kind->write(level, &error);
  return bytes != NULL ? cli_write_document(output, bytes, NULL)
                       : cli_trouble("%s: %s", name, error->message);
}

static CliStatus convert_foreign(const char *path, const FileKind *source, const FileKind *target) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = cli_read(path, NULL, &error);
  if (bytes == NULL)
    return cli_trouble("%s", error->message);
  g_autoptr(GArray) diagnostics = NULL;
  g_autoptr(HopLevel) level = source->read(bytes, path, &diagnostics);
  cli_print_diagnostics(path, diagnostics, HOP_NO_LEVEL);
  return level != NULL ? write_as(target, level, path) : CLI_FAILED;
}

static CliStatus run(char **arguments) {
  const char *name = arguments[0];
  CliStatus status = cli_check_output(output, name);
  if (status != CLI_OK)
    return status;
  const char *target_name = to != NULL ? to : strcmp(output, "-") == 0 ? kinds->extension : output;
  const FileKind *source = find_kind(from != NULL ? from : name), *target = find_kind(target_name);
  if (target == NULL || (source == NULL && from != NULL))
    return refuse_kind(target == NULL ? target_name : from);
  if (source != NULL && source->read != NULL)
    return convert_foreign(name, source, target);

  g_auto(CliInput) input = {0};
  status = cli_load_level(&input, name);
  if (status == CLI_FAILED && input.file->kind == HOP_FILE_OTHER)
    cli_print_result(stderr, name, CLI_PLAIN, _("if it is not a level, name its kind with --from"));
  return status == CLI_OK ? write_as(target, input.level, name) : status;
}

const CliCommand cli_convert = {
    "convert",
    N_("IN -o OUT"),
    N_("Convert between a level and another kind of file"),
    options,
    1,
    1,
    run,
};
