#include "cli/verdict.h"

const CliVerdict cli_verdicts[CLI_VERDICT_COUNT] = {
    [HOP_BEATABLE] = {"beatable", N_("beatable"), CLI_GOOD, CLI_OK},
    [HOP_IMPOSSIBLE] = {"impossible", N_("impossible"), CLI_BAD, CLI_FAILED},
    [HOP_UNDECIDED] = {"undecided", N_("undecided (raise --budget, or give the level a “proof”)"),
                       CLI_DOUBTFUL, CLI_UNDECIDED},
    [CLI_INVALID] = {"invalid", N_("invalid"), CLI_BAD, CLI_FAILED},
};

gint64 cli_budget = HOP_DEFAULT_BUDGET;

gboolean cli_parse_budget(const char *option, const char *value, gpointer data, GError **error) {
  if (g_ascii_string_to_signed(value, 10, 0, G_MAXINT64, &cli_budget, nullptr))
    return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("%s needs a whole number from 0 up, not “%s”"), option, value);
  return FALSE;
}

HopVerdict cli_prove(HopSolver *solver, CliInput *input) {
  HopVerdict verdict = hop_solver_solve(solver, input->level, cli_budget, nullptr);
  if (verdict == HOP_BEATABLE)
    return verdict;
  g_autoptr(GArray) findings = hop_findings_new();
  if (verdict == HOP_IMPOSSIBLE)
    hop_solver_explain(solver, findings);
  hop_file_add_findings(input->file, input->index, findings);
  cli_print_diagnostics(input->path, input->file->diagnostics, input->index);
  cli_print_result(stderr, input->name, cli_verdicts[verdict].style, "%s",
                   _(cli_verdicts[verdict].label));
  return verdict;
}
