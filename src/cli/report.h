/* What `validate` has to say of one file, or of all, as text or as JSON. */
#pragma once

#include "cli/verdict.h"

typedef struct {
  bool as_json;
  /* Text is all in `levels`. In JSON, each is the members of one list. */
  GString *levels, *skipped, *unreadable;
  GPtrArray *troubles; /* Messages for standard error. */
  guint verdicts[CLI_VERDICT_COUNT], warnings, skipped_count, trouble_count;
} CliReport;

typedef struct {
  int verdict;
  gint64 par;
} CliJudgement;

#define CLI_NOT_VALID ((CliJudgement){CLI_INVALID, HOP_NO_PAR})

CliReport *cli_report_new(bool as_json);
void cli_report_free(CliReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CliReport, cli_report_free)

/* The entry for one level of the input, or for a whole file with HOP_NO_LEVEL. What is said of the
 * file outside any level goes with the report's first entry. */
void cli_report_level(CliReport *report, const CliInput *input, gint index, CliJudgement judgement);
void cli_report_skipped(CliReport *report, const char *name, const char *reason);
void cli_report_trouble(CliReport *report, const char *name, const char *message);

guint cli_report_level_count(const CliReport *report);

/* Prints what can be printed of `part` now, and adds the rest to `total`. */
void cli_report_deliver(CliReport *total, const CliReport *part);
/* Prints the summary, or the JSON. */
void cli_report_finish(const CliReport *total);
