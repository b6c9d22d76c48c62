#include "generate/generate.h"
#include "cli/output.h"
#include "format/write.h"
#include "solver/rating.h"

#include <glib/gi18n.h>

static char *output, *seed_text, *length_text, *stars_text;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Where to write"), N_("LEVEL")},
    {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_("Which level: any whole number from 0"),
     "N"},
    {"length", 0, 0, G_OPTION_ARG_STRING, &length_text, N_("How many pipes, platforms or columns"),
     "N"},
    {"stars", 0, 0, G_OPTION_ARG_STRING, &stars_text, N_("How hard, from 1 to 5 (default: 2)"),
     "N"},
    G_OPTION_ENTRY_NULL,
};

/* Leaves `number` as it is if the option was not given. */
static bool read_number(const char *option, const char *text, guint64 least, guint64 most,
                        guint64 *number) {
  g_autoptr(GError) error = nullptr;
  if (text == nullptr || g_ascii_string_to_unsigned(text, 10, least, most, number, &error))
    return true;
  cli_misuse("%s: %s", option, error->message);
  return false;
}

static const HopGame *find_game(const char *key) {
  g_autoptr(GString) known = g_string_new(nullptr);
  for (int game = 0; game < HOP_GAME_COUNT; game++) {
    if (g_ascii_strcasecmp(key, hop_games[game]->key) == 0)
      return hop_games[game];
    g_string_append_printf(known, "%s%s", game > 0 ? ", " : "", hop_games[game]->key);
  }
  cli_misuse(_("There is no game “%s”; there are: %s"), key, known->str);
  return nullptr;
}

static CliStatus run(char **arguments) {
  guint64 seed = 0, length = 0, stars = HOP_GENERATE_DEFAULT_STARS;
  const HopGame *game = find_game(arguments[0]);
  if (game == nullptr || !read_number("--seed", seed_text, 0, G_MAXUINT64, &seed) ||
      !read_number("--length", length_text, 1, hop_generate_max_length(game), &length) ||
      !read_number("--stars", stars_text, 1, HOP_MAX_STARS, &stars))
    return CLI_TROUBLE;
  if (seed_text == nullptr)
    return cli_misuse(_("Choose a level with --seed"));
  CliStatus status = cli_check_output(output, nullptr);
  if (status != CLI_OK)
    return status;

  g_autoptr(HopLevel) level = hop_generate(game, seed, length, (int)stars);
  g_autoptr(GBytes) bytes = hop_level_write(level);
  return cli_write_document(output, bytes, nullptr);
}

const CliCommand cli_generate = {
    "generate",
    N_("GAME --seed N -o LEVEL"),
    N_("Make a beatable level from a seed"),
    options,
    1,
    1,
    run,
};
