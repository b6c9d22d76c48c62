#include "cli/report.h"

#include "format/write.h"

CliReport *cli_report_new(bool as_json) {
  CliReport *report = g_new(CliReport, 1);
  *report = (CliReport){as_json, g_string_new(nullptr), g_string_new(nullptr),
                        g_string_new(nullptr), g_ptr_array_new_with_free_func(g_free)};
  return report;
}

void cli_report_free(CliReport *report) {
  g_string_free(report->levels, TRUE);
  g_string_free(report->skipped, TRUE);
  g_string_free(report->unreadable, TRUE);
  g_ptr_array_unref(report->troubles);
  g_free(report);
}

guint cli_report_level_count(const CliReport *report) {
  guint count = 0;
  for (int verdict = 0; verdict < CLI_VERDICT_COUNT; verdict++)
    count += report->verdicts[verdict];
  return count;
}

/* Leaves the entry open. Each starts with a comma, which print_list() drops from the first. */
static void begin_entry(GString *list, const char *name, const char *key, const char *value) {
  hop_append_json_string(g_string_append(list, ",\n    {\"path\": "), name);
  g_string_append_printf(list, ", \"%s\": ", key);
  hop_append_json_string(list, value);
}

static void append_json_diagnostic(GString *out, const HopDiagnostic *diagnostic) {
  g_string_append_printf(out, "\n      {\"severity\": \"%s\", \"code\": \"%s\", \"message\": ",
                         hop_severity_key(diagnostic->severity), diagnostic->code);
  hop_append_json_string(out, diagnostic->message);
  g_string_append_printf(out, ", \"line\": %u, \"column\": %u, \"pointer\": ", diagnostic->line,
                         diagnostic->column);
  hop_append_json_string(out, diagnostic->pointer);
  g_string_append_c(out, '}');
}

static void add_diagnostics(CliReport *report, const CliInput *input, gint index) {
  const GArray *diagnostics = input->file->diagnostics;
  bool is_first_entry = cli_report_level_count(report) == 0;
  for (guint place = 0, shown = 0; place < diagnostics->len; place++) {
    const HopDiagnostic *diagnostic = &g_array_index(diagnostics, HopDiagnostic, place);
    if (diagnostic->level != index && !(diagnostic->level == HOP_NO_LEVEL && is_first_entry))
      continue;
    report->warnings += diagnostic->severity == HOP_SEVERITY_WARNING;
    if (report->as_json)
      append_json_diagnostic(g_string_append(report->levels, shown++ > 0 ? "," : ""), diagnostic);
    else
      cli_append_diagnostic(report->levels, stdout, input->path, diagnostic);
  }
}

void cli_report_level(CliReport *report, const CliInput *input, gint index,
                      CliJudgement judgement) {
  g_autofree char *name = input->file->kind == HOP_FILE_PACK && index != HOP_NO_LEVEL
                              ? g_strdup_printf("%s#%d", input->path, index + 1)
                              : g_strdup(input->path);
  const CliVerdict *words = &cli_verdicts[judgement.verdict];
  bool has_par = judgement.par != HOP_NO_PAR;
  /* Translators: a verdict, and the fewest flips that finish a maze. */
  g_autofree char *text =
      has_par ? g_strdup_printf(_("%s, par %d"), _(words->label), (int)judgement.par)
              : g_strdup(_(words->label));
  if (report->as_json) {
    begin_entry(report->levels, name, "verdict", words->key);
    if (has_par)
      g_string_append_printf(report->levels, ", \"par\": %d", (int)judgement.par);
    g_string_append(report->levels, ", \"diagnostics\": [");
  }
  add_diagnostics(report, input, index);
  if (report->as_json)
    g_string_append(report->levels, "]}");
  else
    cli_append_result(report->levels, stdout, name, words->style, text);
  report->verdicts[judgement.verdict]++;
}

void cli_report_skipped(CliReport *report, const char *name, const char *reason) {
  report->skipped_count++;
  if (report->as_json) {
    begin_entry(report->skipped, name, "reason", reason);
    g_string_append_c(report->skipped, '}');
    return;
  }
  g_autofree char *text = g_strdup_printf(_("skipped: %s"), reason);
  cli_append_result(report->levels, stdout, name, CLI_PLAIN, text);
}

void cli_report_trouble(CliReport *report, const char *name, const char *message) {
  report->trouble_count++;
  g_ptr_array_add(report->troubles, g_strdup(message));
  begin_entry(report->unreadable, name, "reason", message);
  g_string_append_c(report->unreadable, '}');
}

void cli_report_deliver(CliReport *total, const CliReport *part) {
  if (total->as_json)
    g_string_append(total->levels, part->levels->str);
  else
    fputs(part->levels->str, stdout);
  for (guint index = 0; index < part->troubles->len; index++) {
    fflush(stdout);
    cli_trouble("%s", (const char *)g_ptr_array_index(part->troubles, index));
  }
  g_string_append(total->skipped, part->skipped->str);
  g_string_append(total->unreadable, part->unreadable->str);
  for (int verdict = 0; verdict < CLI_VERDICT_COUNT; verdict++)
    total->verdicts[verdict] += part->verdicts[verdict];
  total->warnings += part->warnings;
  total->skipped_count += part->skipped_count;
  total->trouble_count += part->trouble_count;
}

static void print_list(const char *key, const GString *members, const char *after) {
  bool is_empty = members->len == 0;
  printf("  \"%s\": [%s%s]%s\n", key, is_empty ? "" : members->str + 1, is_empty ? "" : "\n  ",
         after);
}

void cli_report_finish(const CliReport *total) {
  if (total->as_json) {
    puts("{");
    print_list("files", total->levels, ",");
    print_list("skipped", total->skipped, ",");
    print_list("unreadable", total->unreadable, "");
    puts("}");
  } else if (cli_report_level_count(total) + total->skipped_count + total->trouble_count > 1) {
    const guint *verdicts = total->verdicts;
    printf(_("Beatable: %u, impossible: %u, undecided: %u, invalid: %u; warnings: %u; skipped: %u, "
             "unreadable: %u\n"),
           verdicts[HOP_BEATABLE], verdicts[HOP_IMPOSSIBLE], verdicts[HOP_UNDECIDED],
           verdicts[CLI_INVALID], total->warnings, total->skipped_count, total->trouble_count);
  }
}
