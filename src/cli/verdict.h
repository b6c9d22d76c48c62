/* What the commands that solve have in common. */
#pragma once

#include "cli/input.h"
#include "cli/output.h"
#include "solver/solver.h"

#include <glib/gi18n.h>

/* After those of HopVerdict. */
enum { CLI_INVALID = HOP_IMPOSSIBLE + 1, CLI_VERDICT_COUNT };

typedef struct {
  const char *key;   /* For JSON. */
  const char *label; /* Untranslated. */
  CliStyle style;
  CliStatus status;
} CliVerdict;

extern const CliVerdict cli_verdicts[CLI_VERDICT_COUNT];

/* What --budget gave, or HOP_DEFAULT_BUDGET. */
extern gint64 cli_budget;
gboolean cli_parse_budget(const char *option, const char *value, gpointer data, GError **error);
#define CLI_BUDGET_OPTION                          \
  {"budget",                                       \
   0,                                              \
   0,                                              \
   G_OPTION_ARG_CALLBACK,                          \
   cli_parse_budget,                               \
   N_("Give up on a level after N units of work"), \
   "N"}

/* Solves the input's level. If that is not beatable, it says why on standard error. */
HopVerdict cli_prove(HopSolver *solver, CliInput *input);
