#include "cli/verdict.h"

#include <math.h>

static gboolean as_json;

static const GOptionEntry options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON")},
    CLI_BUDGET_OPTION,
    G_OPTION_ENTRY_NULL,
};

static HopMilliText decimal(double value) {
  return hop_milli_text(llround(value * 1000));
}

static void print_json(const HopRating *rating) {
  printf("{\"verdict\": \"beatable\", \"stars\": %d, \"clear_rate\": %s", rating->stars,
         decimal(rating->clear_rate).text);
  if (rating->window_ms >= 0)
    printf(", \"window_ms\": %s", decimal(rating->window_ms).text);
  fputs(", \"curve\": [", stdout);
  for (guint place = 0; place < rating->curve->len; place++)
    printf("%s%s", place > 0 ? ", " : "",
           decimal(g_array_index(rating->curve, double, place)).text);
  puts("]}");
}

static void print_hardest_stretch(const HopRating *rating, HopAxis forward) {
  const double *curve = (const double *)rating->curve->data;
  guint count = rating->curve->len, hardest = 0;
  for (guint place = 1; place < count; place++) {
    if (curve[place] > curve[hardest])
      hardest = place;
  }
  if (count == 0 || curve[hardest] == 0)
    return;
  HopMilli length = rating->course.high - rating->course.low;
  HopMilli from = rating->course.low + length * hardest / count;
  printf(_("  The hardest stretch is from %s = %ld to %ld, where %.0f%% of them fail.\n"),
         forward == HOP_AXIS_X ? "x" : "y", (long)(from / HOP_PX(1)),
         (long)((from + length / count) / HOP_PX(1)), curve[hardest] * 100);
}

static void print_text(const CliInput *input, const HopRating *rating) {
  cli_print_result(stdout, input->name, CLI_BOLD, _("%d of %d stars"), rating->stars,
                   HOP_MAX_STARS);
  printf(_("  Simulated players win %.1f%% of their tries.\n"), rating->clear_rate * 100);
  print_hardest_stretch(rating, input->level->game->forward);
  if (rating->window_ms >= 0)
    printf(_("  The timing window is %.0f ms.\n"), rating->window_ms);
}

static CliStatus run(char **arguments) {
  g_auto(CliInput) input = {};
  CliStatus status = cli_load_level(&input, arguments[0]);
  if (status != CLI_OK)
    return status;
  g_autoptr(HopSolver) solver = hop_solver_new();
  HopVerdict verdict = cli_prove(solver, &input);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  if (rating == nullptr && as_json)
    printf("{\"verdict\": \"%s\"}\n", cli_verdicts[verdict].key);
  else if (as_json)
    print_json(rating);
  else if (rating != nullptr)
    print_text(&input, rating);
  return cli_verdicts[verdict].status;
}

const CliCommand cli_rate = {
    "rate", N_("LEVEL"), N_("Say how hard a level is for simulated players"), options, 1, 1, run,
};
