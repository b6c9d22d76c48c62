#include "cli/input.h"
#include "cli/output.h"
#include "format/maze-text.h"
#include "format/tiled.h"
#include "format/write.h"
#include "solver/maze/route.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  const char *extension;
  /* As hop_tiled_read(). nullptr for Hopwright's own files, whose names may end in "#3". */
  HopLevel *(*read)(GBytes *bytes, const char *path, GArray **diagnostics);
  GBytes *(*write)(const HopLevel *level, GError **error);
} FileKind;

static GBytes *write_level(const HopLevel *level, GError **error) {
  return hop_level_write(level);
}

/* The maze runs from corner to corner, and allows just the flips that this takes. */
static HopLevel *read_maze_text(GBytes *bytes, const char *path, GArray **diagnostics) {
  g_autoptr(HopWalls) walls = hop_walls_read_text(bytes, diagnostics);
  if (walls == nullptr)
    return nullptr;
  HopLevel *level = hop_maze_new(walls);
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) first = hop_state_begin(world);
  g_auto(HopMazeRoute) route = hop_maze_route(world, &first);
  hop_level_set_rule(level, HOP_RULE_FLIPS, route.cost);
  g_autofree char *name =
      g_filename_display_basename(strcmp(path, "-") != 0 ? path : hop_maze.label);
  const char *dot = strrchr(name, '.');
  g_free(level->text[HOP_TEXT_TITLE]);
  level->text[HOP_TEXT_TITLE] = dot != nullptr ? g_strndup(name, dot - name) : g_strdup(name);
  return level;
}

static GBytes *write_maze_text(const HopLevel *level, GError **error) {
  if (level->walls == nullptr) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                _("Only a maze can be written as text"));
    return nullptr;
  }
  char *text = hop_walls_to_text(level->walls);
  return g_bytes_new_take(text, strlen(text));
}

static const FileKind kinds[] = {
    {"json", nullptr, write_level},
    {"tmj", hop_tiled_read, hop_tiled_write},
    {"txt", read_maze_text, write_maze_text},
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
    if (g_ascii_strcasecmp(dot != nullptr ? dot + 1 : name, kinds[index].extension) == 0)
      return &kinds[index];
  }
  return nullptr;
}

static CliStatus refuse_kind(const char *name) {
  g_autoptr(GString) known = g_string_new(nullptr);
  for (gsize index = 0; index < G_N_ELEMENTS(kinds); index++)
    g_string_append_printf(known, "%s.%s", index > 0 ? ", " : "", kinds[index].extension);
  return cli_misuse(_("“%s” is not a kind of file that can be converted; these are: %s"), name,
                    known->str);
}

static CliStatus write_as(const FileKind *kind, const HopLevel *level, const char *name) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(GBytes) bytes = kind->write(level, &error);
  return bytes != nullptr ? cli_write_document(output, bytes, nullptr)
                          : cli_trouble("%s: %s", name, error->message);
}

static CliStatus convert_foreign(const char *path, const FileKind *source, const FileKind *target) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(GBytes) bytes = cli_read(path, nullptr, &error);
  if (bytes == nullptr)
    return cli_trouble("%s", error->message);
  g_autoptr(GArray) diagnostics = nullptr;
  g_autoptr(HopLevel) level = source->read(bytes, path, &diagnostics);
  cli_print_diagnostics(path, diagnostics, HOP_NO_LEVEL);
  return level != nullptr ? write_as(target, level, path) : CLI_FAILED;
}

static CliStatus run(char **arguments) {
  const char *name = arguments[0];
  CliStatus status = cli_check_output(output, name);
  if (status != CLI_OK)
    return status;
  const char *target_name = to != nullptr              ? to
                            : strcmp(output, "-") == 0 ? kinds->extension
                                                       : output;
  const FileKind *source = find_kind(from != nullptr ? from : name),
                 *target = find_kind(target_name);
  if (target == nullptr || (source == nullptr && from != nullptr))
    return refuse_kind(target == nullptr ? target_name : from);
  if (source != nullptr && source->read != nullptr)
    return convert_foreign(name, source, target);

  g_auto(CliInput) input = {};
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
