#include "cli/input.h"
#include "cli/output.h"
#include "cli/walk.h"
#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean only_checks;
static char *output;

static const GOptionEntry options[] = {
    {"check", 0, 0, G_OPTION_ARG_NONE, &only_checks,
     N_("Write nothing; list the files that would change")},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write here, not in place"), N_("OUT")},
    G_OPTION_ENTRY_NULL,
};

static CliStatus format_one_level(CliInput *input) {
  if (output == nullptr)
    return cli_misuse(_("To format one level of a pack, name the output with -o"));
  CliStatus status = cli_check_output(output, input->name);
  if (status == CLI_OK)
    status = cli_pick_level(input);
  if (status != CLI_OK)
    return status;
  g_autoptr(GBytes) bytes = hop_level_write(input->level);
  return cli_write_document(output, bytes, nullptr);
}

static CliStatus format_file(const CliInput *input) {
  const HopFile *file = input->file;
  cli_print_diagnostics(input->path, file->diagnostics, HOP_NO_LEVEL);
  g_autoptr(GBytes) bytes = hop_file_write(file);
  if (bytes == nullptr)
    return CLI_FAILED;
  if (output != nullptr)
    return cli_write_document(output, bytes, nullptr);
  bool is_canonical = g_bytes_equal(bytes, file->bytes);
  if (only_checks && !is_canonical) {
    cli_print_result(stdout, input->path, CLI_BAD, _("not in canonical form"));
    return CLI_FAILED;
  }
  if (only_checks || (is_canonical && strcmp(input->path, "-") != 0))
    return CLI_OK;
  return cli_write_document(input->path, bytes, &file->stamp);
}

static CliStatus format_path(const CliPath *path, bool *found_any) {
  g_auto(CliInput) input = {};
  CliStatus status;
  if (!cli_load_or_say_why(&input, path, &status))
    return status;
  *found_any = true;
  return input.number != 0 ? format_one_level(&input) : format_file(&input);
}

static CliStatus run(char **arguments) {
  if (output != nullptr && only_checks)
    return cli_misuse(_("--check writes nothing, so it takes no -o"));
  if (output != nullptr &&
      (arguments[1] != nullptr || g_file_test(arguments[0], G_FILE_TEST_IS_DIR)))
    return cli_misuse(_("With -o, name just one file"));
  g_autoptr(GArray) paths = cli_walk(arguments);
  CliStatus status = CLI_OK;
  bool found_any = false;
  for (guint index = 0; index < paths->len; index++)
    status = cli_worse(status, format_path(&g_array_index(paths, CliPath, index), &found_any));
  return found_any || status != CLI_OK ? status : cli_trouble(_("No level was found"));
}

const CliCommand cli_fmt = {
    "fmt",          N_("FILE…"), N_("Put levels, packs and replays in canonical form"), options, 1,
    CLI_ANY_NUMBER, run,
};
