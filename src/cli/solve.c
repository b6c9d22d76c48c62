#include "cli/verdict.h"
#include "format/write.h"

static char *output;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Where to write"), N_("REPLAY")},
    CLI_BUDGET_OPTION,
    G_OPTION_ENTRY_NULL,
};

static CliStatus run(char **arguments) {
  g_auto(CliInput) input = {};
  CliStatus status = cli_check_output(output, arguments[0]);
  if (status == CLI_OK)
    status = cli_load_level(&input, arguments[0]);
  if (status != CLI_OK)
    return status;

  g_autoptr(HopSolver) solver = hop_solver_new();
  HopVerdict verdict = cli_prove(solver, &input);
  if (verdict != HOP_BEATABLE)
    return cli_verdicts[verdict].status;
  HopReplay replay = *hop_solver_replay(solver);
  g_autofree char *fingerprint = hop_level_fingerprint(input.level);
  replay.level = fingerprint;
  g_autoptr(GBytes) bytes = hop_replay_write(&replay);
  return cli_write_document(output, bytes, nullptr);
}

const CliCommand cli_solve = {
    "solve", N_("LEVEL -o REPLAY"), N_("Write a replay that wins a level"), options, 1, 1, run,
};
