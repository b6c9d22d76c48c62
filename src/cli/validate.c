#include "cli/jobs.h"
#include "cli/report.h"
#include "cli/walk.h"
#include "engine/check.h"

static gboolean as_json, is_strict;

static const GOptionEntry options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON")},
    {"strict", 0, 0, G_OPTION_ARG_NONE, &is_strict, N_("Fail on warnings too")},
    CLI_BUDGET_OPTION,
    G_OPTION_ENTRY_NULL,
};

typedef struct {
  GArray *paths;
  CliReport *total;
} Validation;

/* Adds what it finds to the file's diagnostics. */
static CliJudgement judge(HopFile *file, guint index) {
  const HopLevel *level = hop_file_level(file, index);
  if (level == nullptr)
    return CLI_NOT_VALID;
  g_autoptr(GArray) findings = hop_findings_new();
  g_autoptr(HopSolver) solver = hop_solver_new();
  hop_check_design(level, findings);
  HopVerdict verdict = hop_solver_solve(solver, level, cli_budget, nullptr);
  if (verdict == HOP_IMPOSSIBLE)
    hop_solver_explain(solver, findings);
  else if (verdict == HOP_BEATABLE)
    hop_solver_warn(solver, findings);
  hop_file_add_findings(file, index, findings);
  return (CliJudgement){verdict, hop_solver_par(solver)};
}

static void validate_levels(CliReport *report, const CliInput *input, guint first, guint count) {
  /* All are judged first, so that the count of unlisted problems is whole when it is shown. */
  g_autofree CliJudgement *verdicts = g_new(CliJudgement, count);
  for (guint place = 0; place < count; place++)
    verdicts[place] = judge(input->file, first + place);
  for (guint place = 0; place < count; place++)
    cli_report_level(report, input, (gint)(first + place), verdicts[place]);
}

static void validate_input(CliReport *report, const CliInput *input) {
  const HopFile *file = input->file;
  guint count = hop_file_level_count(file);
  if (count == 0 && hop_diagnostics_first_error(file->diagnostics) != nullptr) {
    cli_report_level(report, input, HOP_NO_LEVEL, CLI_NOT_VALID);
  } else if (input->number > count) {
    g_autoptr(GError) error = nullptr;
    hop_file_find_level(file, input->number, &error);
    g_prefix_error(&error, "%s: ", input->name);
    cli_report_trouble(report, input->name, error->message);
  } else if (input->number != 0) {
    validate_levels(report, input, input->number - 1, 1);
  } else if (count > 0) {
    validate_levels(report, input, 0, count);
  } else {
    cli_report_skipped(report, input->name,
                       file->replay != nullptr ? _("a replay") : _("a pack with no levels"));
  }
}

static gpointer validate_path(guint index, gpointer data) {
  const CliPath *path = &g_array_index(((Validation *)data)->paths, CliPath, index);
  CliReport *report = cli_report_new(as_json);
  g_auto(CliInput) input = {};
  g_autoptr(GError) error = nullptr;
  const char *skipped;
  if (!cli_load_path(&input, path, &skipped, &error))
    cli_report_trouble(report, path->name, error->message);
  else if (skipped != nullptr)
    cli_report_skipped(report, path->name, skipped);
  else
    validate_input(report, &input);
  return report;
}

static void deliver(gpointer result, gpointer data) {
  g_autoptr(CliReport) part = result;
  cli_report_deliver(((Validation *)data)->total, part);
}

static CliStatus run(char **arguments) {
  g_autoptr(GArray) paths = cli_walk(arguments);
  g_autoptr(CliReport) total = cli_report_new(as_json);
  cli_run_jobs(paths->len, validate_path, deliver, &(Validation){paths, total});
  cli_report_finish(total);

  if (total->trouble_count > 0)
    return CLI_TROUBLE;
  if (cli_report_level_count(total) == 0)
    return cli_trouble(_("No level was found"));
  CliStatus status = is_strict && total->warnings > 0 ? CLI_FAILED : CLI_OK;
  for (int verdict = 0; verdict < CLI_VERDICT_COUNT; verdict++) {
    if (total->verdicts[verdict] > 0)
      status = cli_worse(status, cli_verdicts[verdict].status);
  }
  return status;
}

const CliCommand cli_validate = {
    "validate", N_("PATH…"), N_("Check levels, packs and folders, and prove each level beatable"),
    options,    1,           CLI_ANY_NUMBER,
    run,
};
