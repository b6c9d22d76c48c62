#include "cli/output.h"

#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>

static bool shows_colour(FILE *stream) {
  const char *refusal = g_getenv("NO_COLOR");
  return (refusal == nullptr || *refusal == '\0') && g_strcmp0(g_getenv("TERM"), "dumb") != 0 &&
         g_log_writer_supports_color(fileno(stream));
}

static void append_styled(GString *out, FILE *stream, CliStyle style, const char *text) {
  static const char *const codes[] = {
      [CLI_BOLD] = "1", [CLI_GOOD] = "1;32", [CLI_DOUBTFUL] = "1;33", [CLI_BAD] = "1;31"};
  g_autofree char *safe = hop_terminal_text(text);
  if (style != CLI_PLAIN && shows_colour(stream))
    g_string_append_printf(out, "\033[%sm%s\033[0m", codes[style], safe);
  else
    g_string_append(out, safe);
}

void cli_append_result(GString *out, FILE *stream, const char *name, CliStyle style,
                       const char *text) {
  append_styled(out, stream, CLI_BOLD, name);
  g_string_append(out, ": ");
  append_styled(out, stream, style, text);
  g_string_append_c(out, '\n');
}

void cli_append_diagnostic(GString *out, FILE *stream, const char *path,
                           const HopDiagnostic *diagnostic) {
  g_autofree char *place = g_strdup_printf("%s:%u:%u", path, diagnostic->line, diagnostic->column);
  append_styled(out, stream, CLI_BOLD, place);
  g_string_append(out, ": ");
  append_styled(out, stream, diagnostic->severity == HOP_SEVERITY_ERROR ? CLI_BAD : CLI_DOUBTFUL,
                hop_severity_key(diagnostic->severity));
  g_string_append(out, ": ");
  append_styled(out, stream, CLI_PLAIN, diagnostic->message);
  g_string_append_printf(out, " [%s]\n", diagnostic->code);
}

G_GNUC_PRINTF(4, 0)
static void print_result(FILE *stream, const char *name, CliStyle style, const char *format,
                         va_list arguments) {
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  g_autoptr(GString) line = g_string_new(nullptr);
  cli_append_result(line, stream, name, style, text);
  fputs(line->str, stream);
}

void cli_print_result(FILE *stream, const char *name, CliStyle style, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_result(stream, name, style, format, arguments);
  va_end(arguments);
}

void cli_print_diagnostics(const char *path, const GArray *diagnostics, gint level) {
  g_autoptr(GString) lines = g_string_new(nullptr);
  for (guint place = 0; place < diagnostics->len; place++) {
    const HopDiagnostic *diagnostic = &g_array_index(diagnostics, HopDiagnostic, place);
    if (level == HOP_NO_LEVEL || diagnostic->level == level || diagnostic->level == HOP_NO_LEVEL)
      cli_append_diagnostic(lines, stderr, path, diagnostic);
  }
  fputs(lines->str, stderr);
}

CliStatus cli_trouble(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_result(stderr, "hopwright-cli", CLI_PLAIN, format, arguments);
  va_end(arguments);
  return CLI_TROUBLE;
}

CliStatus cli_misuse(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_result(stderr, "hopwright-cli", CLI_PLAIN, format, arguments);
  va_end(arguments);
  fprintf(stderr, _("Try “%s --help”.\n"),
          g_get_prgname() != nullptr ? g_get_prgname() : "hopwright-cli");
  return CLI_TROUBLE;
}

static bool is_same_file(const char *a, const char *b) {
  struct stat first, second;
  return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

CliStatus cli_check_output(const char *output, const char *input) {
  if (output == nullptr)
    return cli_misuse(_("Name the output with -o; “-o -” is standard output"));
  guint number;
  g_autofree char *path = input != nullptr ? hop_split_level_name(input, &number) : nullptr;
  if (path != nullptr && is_same_file(path, output))
    return cli_misuse(_("The output “%s” would replace the input"), output);
  return CLI_OK;
}

static CliStatus write_with(bool (*save)(const char *, GBytes *, const HopStamp *, HopStamp *,
                                         GError **),
                            const char *output, GBytes *bytes, const HopStamp *expected) {
  if (strcmp(output, "-") == 0) {
    /* main() notices a failure. */
    fwrite(g_bytes_get_data(bytes, nullptr), 1, g_bytes_get_size(bytes), stdout);
    return CLI_OK;
  }
  g_autoptr(GError) error = nullptr;
  return save(output, bytes, expected, nullptr, &error) ? CLI_OK
                                                        : cli_trouble("%s", error->message);
}

CliStatus cli_write(const char *output, GBytes *bytes) {
  return write_with(hop_save, output, bytes, nullptr);
}

CliStatus cli_write_document(const char *output, GBytes *bytes, const HopStamp *expected) {
  return write_with(hop_save_document, output, bytes, expected);
}
