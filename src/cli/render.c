#include "cli/verdict.h"
#include "render/export.h"

#include <math.h>

static char *output, *format_name, *from, *to;
static gboolean wants_route;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Where to write: a .png or .svg file"),
     N_("OUT")},
    {"format", 0, 0, G_OPTION_ARG_STRING, &format_name, N_("The format, whatever the name of OUT"),
     "png|svg"},
    {"from", 0, 0, G_OPTION_ARG_STRING, &from, N_("Begin N pixels along the level"), "N"},
    {"to", 0, 0, G_OPTION_ARG_STRING, &to, N_("End N pixels along the level"), "N"},
    {"route", 0, 0, G_OPTION_ARG_NONE, &wants_route, N_("Draw a winning route")},
    CLI_BUDGET_OPTION,
    G_OPTION_ENTRY_NULL,
};

static CliStatus choose_format(HopExportFormat *format) {
  g_autofree char *extension = g_strconcat(".", format_name, nullptr);
  if (hop_export_format_of(format_name != nullptr ? extension : output, format))
    return CLI_OK;
  if (format_name != nullptr)
    return cli_misuse(_("The format must be png or svg, not “%s”"), format_name);
  return cli_misuse(_("“%s” does not end in .png or .svg, so --format must name one"), output);
}

/* Leaves `position` alone if the option was not given. */
static CliStatus read_position(const char *option, const char *text, HopMilli *position) {
  if (text == nullptr)
    return CLI_OK;
  char *end;
  double value = round(g_ascii_strtod(text, &end) * 1000);
  if (end == text || *end != '\0' || !(fabs(value) <= HOP_MAX_COORDINATE)) {
    return cli_misuse(_("%s takes a number of pixels from -%s to %s, not “%s”"), option,
                      hop_milli_text(HOP_MAX_COORDINATE).text,
                      hop_milli_text(HOP_MAX_COORDINATE).text, text);
  }
  *position = (HopMilli)value;
  return CLI_OK;
}

static CliStatus choose_range(const HopLevel *level, HopSpan *range) {
  *range = hop_export_whole_range(level);
  CliStatus status = read_position("--from", from, &range->low);
  if (status == CLI_OK)
    status = read_position("--to", to, &range->high);
  g_autoptr(GError) error = nullptr;
  if (status == CLI_OK && !hop_export_check_range(level, *range, &error))
    return cli_misuse("%s", error->message);
  return status;
}

static CliStatus run(char **arguments) {
  g_auto(CliInput) input = {};
  HopExport request = {};
  CliStatus status = cli_check_output(output, arguments[0]);
  if (status == CLI_OK)
    status = choose_format(&request.format);
  if (status == CLI_OK)
    status = cli_load_level(&input, arguments[0]);
  if (status == CLI_OK)
    status = choose_range(input.level, &request.range);
  if (status != CLI_OK)
    return status;

  g_autoptr(HopSolver) solver = hop_solver_new();
  if (wants_route) {
    HopVerdict verdict = cli_prove(solver, &input);
    if (verdict != HOP_BEATABLE)
      return cli_verdicts[verdict].status;
    request.route = hop_solver_replay(solver);
  }
  g_autoptr(GError) error = nullptr;
  g_autoptr(GBytes) bytes = hop_export(input.level, &request, &error);
  return bytes != nullptr ? cli_write(output, bytes) : cli_trouble("%s", error->message);
}

const CliCommand cli_render = {
    "render", N_("LEVEL -o OUT"), N_("Draw a level as a PNG or SVG picture"), options, 1, 1, run,
};
