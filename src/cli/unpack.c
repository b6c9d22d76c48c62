#include "cli/input.h"
#include "cli/output.h"
#include "format/write.h"
#include "library/store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

static char *output;
static gboolean replaces;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The folder to write in"), N_("FOLDER")},
    {"force", 0, 0, G_OPTION_ARG_NONE, &replaces, N_("Replace files of the same names")},
    G_OPTION_ENTRY_NULL,
};

/* Numbered, so that the names sort as the pack does. */
static char *path_for(const HopPack *pack, guint index) {
  const HopLevel *level = pack->levels->pdata[index];
  g_autofree char *stem = hop_file_stem(level->text[HOP_TEXT_TITLE]);
  int digits = MAX(2, g_snprintf(nullptr, 0, "%u", pack->levels->len));
  g_autofree char *name = g_strdup_printf("%0*u-%s" HOP_FILE_SUFFIX, digits, index + 1, stem);
  return g_build_filename(output, name, nullptr);
}

static CliStatus check_free(const char *path, GBytes *bytes) {
  GStatBuf status;
  if (g_lstat(path, &status) != 0)
    return CLI_OK;
  /* A link could lead out of the folder. */
  if (!S_ISREG(status.st_mode))
    return cli_trouble(_("“%s” is in the way, and is not an ordinary file"), path);
  if (replaces || hop_is_stored_at(path, bytes))
    return CLI_OK;
  return cli_trouble(_("“%s” already holds something else; --force replaces it"), path);
}

static CliStatus write_level(const char *path, GBytes *bytes) {
  if (g_mkdir_with_parents(output, 0777) != 0)
    return cli_trouble(_("Cannot make the folder “%s”: %s"), output, g_strerror(errno));
  return cli_write_document(path, bytes, nullptr);
}

static CliStatus each_level(const HopPack *pack, CliStatus (*act)(const char *, GBytes *)) {
  CliStatus status = CLI_OK;
  for (guint index = 0; status == CLI_OK && index < pack->levels->len; index++) {
    g_autofree char *path = path_for(pack, index);
    g_autoptr(GBytes) bytes = hop_level_write(pack->levels->pdata[index]);
    status = act(path, bytes);
  }
  return status;
}

static CliStatus run(char **arguments) {
  if (output == nullptr || strcmp(output, "-") == 0)
    return cli_misuse(_("Name a folder with -o"));
  g_auto(CliInput) input = {};
  g_autoptr(GError) error = nullptr;
  if (!cli_load(&input, arguments[0], &error))
    return cli_trouble("%s", error->message);
  if (input.number != 0)
    return cli_misuse(_("Name a whole pack; “fmt” takes out one level"));
  if (input.file->level != nullptr || input.file->replay != nullptr)
    return cli_trouble(_("“%s” is not a pack"), input.name);
  const HopPack *pack = cli_pick_pack(&input);
  if (pack == nullptr)
    return CLI_FAILED;
  if (pack->levels->len == 0)
    return cli_trouble(_("No level was found"));
  CliStatus status = each_level(pack, check_free);
  return status == CLI_OK ? each_level(pack, write_level) : status;
}

const CliCommand cli_unpack = {
    "unpack", N_("PACK -o FOLDER"), N_("Write each level of a pack as a file"), options, 1, 1, run,
};
