#include "cli/output.h"
#include "cli/walk.h"
#include "format/write.h"
#include "library/store.h"

#include <glib/gi18n.h>
#include <string.h>

static char *output, *texts[HOP_TEXT_COUNT];

/* Taken as file names are, so that no locale converts or refuses them. */
static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Where to write"), N_("PACK")},
    {"title", 0, 0, G_OPTION_ARG_FILENAME, &texts[HOP_TEXT_TITLE],
     N_("The pack’s title (default: its file’s name)"), N_("TEXT")},
    {"author", 0, 0, G_OPTION_ARG_FILENAME, &texts[HOP_TEXT_AUTHOR], N_("The pack’s author"),
     N_("TEXT")},
    {"description", 0, 0, G_OPTION_ARG_FILENAME, &texts[HOP_TEXT_DESCRIPTION],
     N_("The pack’s description"), N_("TEXT")},
    G_OPTION_ENTRY_NULL,
};

static CliStatus add_levels(HopPack *pack, const CliPath *path) {
  g_auto(CliInput) input = {};
  CliStatus status;
  if (!cli_load_or_say_why(&input, path, &status))
    return status;
  status = cli_check_output(output, path->name);
  if (status != CLI_OK)
    return status;
  if (input.number == 0 && input.file->kind == HOP_FILE_PACK) {
    const HopPack *whole = cli_pick_pack(&input);
    for (guint index = 0; whole != nullptr && index < whole->levels->len; index++)
      g_ptr_array_add(pack->levels, hop_level_copy(whole->levels->pdata[index]));
    return whole != nullptr ? CLI_OK : CLI_FAILED;
  }
  status = cli_pick_level(&input);
  if (status == CLI_OK)
    g_ptr_array_add(pack->levels, hop_level_copy(input.level));
  return status;
}

static void set_texts(HopPack *pack) {
  if (texts[HOP_TEXT_TITLE] == nullptr && strcmp(output, "-") != 0)
    texts[HOP_TEXT_TITLE] = hop_file_title(output);
  for (int text = 0; text < HOP_TEXT_COUNT; text++) {
    if (texts[text] != nullptr) {
      g_free(pack->text[text]);
      pack->text[text] = g_steal_pointer(&texts[text]);
    }
  }
}

static CliStatus run(char **arguments) {
  CliStatus status = cli_check_output(output, nullptr);
  if (status != CLI_OK)
    return status;
  g_autoptr(HopPack) pack = hop_pack_new();
  g_autoptr(GArray) paths = cli_walk(arguments);
  for (guint index = 0; index < paths->len && pack->levels->len <= HOP_MAX_PACK_LEVELS; index++)
    status = cli_worse(status, add_levels(pack, &g_array_index(paths, CliPath, index)));
  if (status != CLI_OK)
    return status;
  if (pack->levels->len == 0)
    return cli_trouble(_("No level was found"));
  set_texts(pack);
  g_autoptr(GError) error = nullptr;
  g_autoptr(GBytes) bytes = hop_pack_write_checked(pack, &error);
  return bytes != nullptr ? cli_write_document(output, bytes, nullptr)
                          : cli_trouble("%s", error->message);
}

const CliCommand cli_pack = {
    "pack", N_("LEVEL… -o PACK"), N_("Put levels into a pack"), options, 1, CLI_ANY_NUMBER, run,
};
