#include "format/share.h"
#include "cli/input.h"
#include "cli/output.h"
#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

static char *output;

static const GOptionEntry unshare_options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Where to write"), N_("LEVEL")},
    G_OPTION_ENTRY_NULL,
};

static CliStatus share(char **arguments) {
  g_auto(CliInput) input = {};
  CliStatus status = cli_load_level(&input, arguments[0]);
  if (status != CLI_OK)
    return status;
  g_autoptr(GError) error = nullptr;
  g_autofree char *code = hop_share_encode(input.level, &error);
  if (code == nullptr)
    return cli_trouble("%s: %s", input.name, error->message);
  puts(code);
  return CLI_OK;
}

/* A code with spaces in it may arrive as several arguments. */
static GBytes *read_code(char **arguments, GError **error) {
  if (arguments[1] == nullptr && strcmp(arguments[0], "-") == 0)
    return cli_read("-", nullptr, error);
  char *text = g_strjoinv("", arguments);
  return g_bytes_new_take(text, strlen(text));
}

static CliStatus unshare(char **arguments) {
  CliStatus status = cli_check_output(output, nullptr);
  if (status != CLI_OK)
    return status;
  g_autoptr(GError) error = nullptr;
  g_autoptr(GBytes) code = read_code(arguments, &error);
  if (error != nullptr)
    return cli_trouble("%s", error->message);
  g_autoptr(HopLevel) level =
      hop_share_decode(g_bytes_get_data(code, nullptr), g_bytes_get_size(code), &error);
  if (level == nullptr) {
    cli_trouble("%s", error->message);
    return CLI_FAILED;
  }
  g_autoptr(GBytes) bytes = hop_level_write(level);
  return cli_write_document(output, bytes, nullptr);
}

const CliCommand cli_share = {
    "share", N_("LEVEL"), N_("Print a level as one line of text"), nullptr, 1, 1, share,
};

const CliCommand cli_unshare = {
    "unshare",
    N_("CODE -o LEVEL"),
    N_("Turn a share code back into a level"),
    unshare_options,
    1,
    CLI_ANY_NUMBER,
    unshare,
};
