#include "cli/output.h"
#include "engine/program.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>

static const CliCommand *const commands[] = {
    &cli_validate, &cli_solve,   &cli_replay, &cli_rate,    &cli_fmt,  &cli_render,
    &cli_generate, &cli_convert, &cli_share,  &cli_unshare, &cli_pack, &cli_unpack,
};

static void print_help(void) {
  printf("%s\n\n%s\n\n%s\n", _("Usage: hopwright-cli COMMAND [OPTION…] ARGUMENT…"),
         _("Checks, solves and formats Hopwright levels."), _("Commands:"));
  for (gsize index = 0; index < G_N_ELEMENTS(commands); index++)
    printf("  %-10s %s\n", commands[index]->name, _(commands[index]->summary));
  printf("\n%s\n  -h, --help %s\n  --version  %s\n", _("Options:"), _("Show this help"),
         _("Show the version"));
  printf("\n%s\n\n%s\n",
         _("“hopwright-cli COMMAND --help” lists a command’s options.\n"
           "“-” is standard input or output, and FILE#3 is the third level of a pack."),
         _("Exit status:\n"
           "  0  all is well\n"
           "  1  a file is invalid or impossible, a replay did not win, or a check failed\n"
           "  2  wrong usage, a path that cannot be read or written, or no level found\n"
           "  3  a level is undecided"));
}

static CliStatus run_command(const CliCommand *command, char **words) {
  g_autofree char *name = g_strconcat("hopwright-cli ", command->name, nullptr);
  g_set_prgname(name);
  g_auto(GStrv) arguments = nullptr;
  gboolean wants_help = FALSE;
  const GOptionEntry common[] = {
      {"help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, N_("Show this help")},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, nullptr, command->usage},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new(nullptr);
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_set_summary(context, _(command->summary));
  if (command->options != nullptr)
    g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(context, common, GETTEXT_PACKAGE);

  g_auto(GStrv) unparsed = g_strdupv(words);
  g_autoptr(GError) error = nullptr;
  if (!g_option_context_parse_strv(context, &unparsed, &error))
    return cli_misuse("%s", error->message);
  if (wants_help) {
    g_autofree char *help = g_option_context_get_help(context, TRUE, nullptr);
    fputs(help, stdout);
    return CLI_OK;
  }
  guint count = arguments != nullptr ? g_strv_length(arguments) : 0;
  if (count < command->min_arguments || count > command->max_arguments)
    return cli_misuse(_("“%s” takes %s"), command->name, _(command->usage));
  return command->run(arguments);
}

/* `words` starts with the command's name. */
static CliStatus dispatch(char **words) {
  if (words[0] == nullptr)
    return cli_misuse(_("No command was given"));
  if (g_strv_contains((const char *[]){"--help", "-h", "help", nullptr}, words[0])) {
    if (words[1] != nullptr)
      return dispatch((char *[]){words[1], "--help", nullptr});
    print_help();
    return CLI_OK;
  }
  if (strcmp(words[0], "--version") == 0) {
    puts("hopwright-cli " HOP_VERSION);
    return CLI_OK;
  }
  for (gsize index = 0; index < G_N_ELEMENTS(commands); index++) {
    if (strcmp(words[0], commands[index]->name) == 0)
      return run_command(commands[index], words);
  }
  return cli_misuse(_("There is no command “%s”"), words[0]);
}

int main(int argc, char **argv) {
  hop_program_start();
  signal(SIGXFSZ, SIG_IGN);

  CliStatus status = dispatch(argv + 1);
  if (fflush(stdout) != 0)
    return cli_trouble(_("Cannot write to standard output: %s"), g_strerror(errno));
  return ferror(stdout) ? cli_trouble(_("Cannot write to standard output")) : status;
}
