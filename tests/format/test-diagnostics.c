/* Each fault gets its code, and its exact line and column. */
#include "engine/check.h"
#include "support/cases.h"

#include <string.h>

/* Texts here use ' for ", and ` for '. What follows a header starts on line 2. */
#define HEADER(format) "{'format': 'hopwright-" format "', 'version': 1,"
#define LEVEL_OF(game) HEADER("level") " 'title': 'T', 'game': '" game "', 'finish': 900,\n"
#define LEVEL(members) LEVEL_OF("flap") members ", 'objects': []}"
#define OBJECTS_OF(game, objects) LEVEL_OF(game) "'objects': [\n" objects "\n]}"
#define OBJECT(object) OBJECTS_OF("flap", object)
#define REPLAY(members) HEADER("replay") "\n" members "}"
#define PACK(levels) HEADER("pack") " 'title': 'P', 'levels': [\n" levels "]}"

typedef struct {
  const char *name, *text;
  const char *expected; /* "LINE:COLUMN E|W CODE POINTER" for each, joined by "; ". */
  const char *phrase;   /* In the first message. */
} Fault;

static const Fault faults[] = {
    {"empty", " \n", "1:1 E syntax ", "empty"},
    {"cut-short", LEVEL_OF("flap") "'objects': [{'x': 1", "2:20 E syntax /objects/0", "too soon"},
    {"line-comment", LEVEL("// é\n'hint': 5"), "2:1 E comment ; 3:9 E wrong-type /hint", "note"},
    {"block-comment", LEVEL("/* é */ 'hint': 5"), "2:1 E comment ; 2:17 E wrong-type /hint"},
    {"trailing-comma", OBJECT("{'type': 'hole', 'x': 1, 'y': 2,},"),
     "3:32 E trailing-comma /objects/0; 3:34 E trailing-comma /objects"},
    {"nan", OBJECT("{'type': 'hole', 'x': NaN, 'y': -Infinity}"),
     "3:23 E syntax /objects/0/x; 3:33 E syntax /objects/0/y", "NaN"},
    {"loose-numbers", LEVEL("'x-a': [01, 1., .5, +1, 0x1, 1e]"),
     "2:9 E syntax /x-a/0; 2:13 E syntax /x-a/1; 2:17 E syntax /x-a/2; 2:21 E syntax /x-a/3; "
     "2:25 E syntax /x-a/4; 2:30 E syntax /x-a/5"},
    {"bare-word", OBJECT("{'type': hole, 'x': 1, 'y': 2}"), "3:10 E syntax /objects/0/type",
     "quotes"},
    {"single-quotes", LEVEL("'hint': `a`"), "2:9 E syntax /hint", "double quotes"},
    {"bare-key", LEVEL("hint: 'a'"), "2:1 E syntax ", "key"},
    {"no-colon", LEVEL("'hint' 'a'"), "2:8 E syntax /hint", "“:”"},
    {"no-comma", LEVEL("'hint': 'a' 'note': 'b'"), "2:13 E syntax ", "“,”"},
    {"open-string", LEVEL("'hint': 'a\n'"), "2:9 E syntax /hint", "closing quote"},
    {"raw-tab", LEVEL("'hint': 'a\tb'"), "2:11 E syntax /hint", "\\u0009"},
    {"bad-escapes", LEVEL("'hint': '\\q \\ud800 \\u0000'"),
     "2:10 E syntax /hint; 2:13 E syntax /hint; 2:20 E syntax /hint"},
    {"text-after", LEVEL("'hint': ''") "\n{}", "3:1 E syntax ", "after"},
    {"latin-1", LEVEL("'hint': 'é\xe9\xe9', 'note': 1"),
     "2:11 E encoding ; 2:24 E wrong-type /note", "0xe9"},
    {"utf-16", "\xff\xfe{", "1:1 E encoding ", "UTF-16"},
    {"mark-takes-no-column", "\xef\xbb\xbf[]", "1:1 E wrong-type "},
    {"line-ends", LEVEL("\r\n\r'hint': 5"), "4:9 E wrong-type /hint"},
    {"duplicate", OBJECT("{'type': 'hole', 'x': 1, 'x': 2, 'y': '3'}"),
     "3:26 E duplicate-key /objects/0/x; 3:39 E wrong-type /objects/0/y"},
    {"escaped-duplicate", LEVEL("'x-a': {'a/b': 1, 'c': 2, '\\u0061/b': 3}"),
     "2:27 E duplicate-key /x-a/a~1b"},
    {"missing", OBJECT(" {'type': 'bonus', 'x': 1, 'move': {}}"),
     "3:2 E missing-key /objects/0; 3:2 E missing-key /objects/0; 3:36 E missing-key "
     "/objects/0/move",
     "kind"},
    {"no-format", "{'a': 1}", "1:1 E missing-key ", "format"},
    {"newer", "{'format': 'hopwright-level', 'version': 2, 'x': 1}",
     "1:42 E newer-version /version"},
    {"no-coercion", OBJECT("{'type': 'hole', 'x': '1', 'y': true, 'width': null, 'move': []}, 4"),
     "3:23 E wrong-type /objects/0/x; 3:33 E wrong-type /objects/0/y; 3:48 E wrong-type "
     "/objects/0/width; 3:62 E wrong-type /objects/0/move; 3:67 E wrong-type /objects/1"},
    {"fraction-of-a-tick", OBJECT("{'type': 'hole', 'x': 1, 'y': 1, 'move': {'period': 1.0001}}"),
     "3:53 E wrong-type /objects/0/move/period", "whole"},
    {"range", OBJECT("{'type': 'hole', 'x': 1e999, 'y': 99999999999999999999, 'width': 0.0004}"),
     "3:23 E out-of-range /objects/0/x; 3:35 E out-of-range /objects/0/y; 3:66 E out-of-range "
     "/objects/0/width",
     "1000000000"},
    {"misspelt-type", OBJECT("{'type': 'sprng', 'x': 1, 'y': 1, 'power': 2}"),
     "3:10 E unknown-value /objects/0/type", "“spring”?"},
    {"unknown-kind", OBJECT("{'type': 'bonus', 'kind': 'normal', 'x': 1, 'y': 1}"),
     "3:27 E unknown-value /objects/0/kind", "coin, shield, propeller, jetpack"},
    {"flight-in-flap", OBJECT("{'type': 'bonus', 'kind': 'jetpack', 'x': 1, 'y': 1}"),
     "3:27 E wrong-game /objects/0/kind"},
    {"unknown-game", OBJECTS_OF("golf", "{'type': 'bonus', 'kind': 'jetpack', 'x': 1}"),
     "1:67 E unknown-value /game; 3:1 E missing-key /objects/0"},
    {"key-in-other-case", OBJECT("{'type': 'hole', 'X': 1, 'y': 1}"),
     "3:18 E misspelt-key /objects/0/X", "“x”?"},
    {"slips", LEVEL("'rules': {'gravty': 1, 'speeed': 1, 'bounec': 1, 'sprïng': 1}"),
     "2:11 E misspelt-key /rules/gravty; 2:24 E misspelt-key /rules/speeed; 2:37 E misspelt-key "
     "/rules/bounec; 2:50 E misspelt-key /rules/sprïng",
     "“gravity”?"},
    {"slip-from-short-key", LEVEL("'hnt': 1"), "2:1 W unknown-key /hnt", "“hint”?"},
    {"unknown-keys", LEVEL("'x-a': 1, 'start': {'x': 1, 'y': 1, 'z': 1, 'note': 1}"),
     "2:37 W unknown-key /start/z"},
    {"key-of-other-object", OBJECT("{'type': 'pipe', 'x':99, 'y': 1, 'kind': 'a', 'power': 99}"),
     "3:34 W no-effect /objects/0/kind; 3:47 W no-effect /objects/0/power", "“pipe”"},
    {"rule-outside-rules", LEVEL("'gravity': 1"), "2:1 W no-effect /gravity", "in “rules”"},
    {"phase-outside-move", OBJECT("{'type': 'hole', 'x': 1, 'y': 1, 'width': 99, 'phase': 1}"),
     "3:47 W no-effect /objects/0/phase", "in “move”"},
    {"no-break-space", LEVEL("\xc2\xa0'hint': ''"), "2:1 E syntax ", "U+00A0"},
    {"misspelt-format", "{'Format': 'hopwright-pack'}", "1:1 E missing-key ", "format"},
    {"rule-of-other-game", LEVEL_OF("jump") "'rules': {'ceiling': 7}, 'objects': []}",
     "2:11 W no-effect /rules/ceiling", "“jump”"},
    {"fast-rule", LEVEL("'rules': {'speed': 34.001, 'flap': 24}"), "2:20 E too-fast /rules/speed"},
    {"small-player", LEVEL("'rules': {'player_height': 9.5}"),
     "2:28 E too-fast /rules/player_height", "max_fall"},
    {"fast-object",
     OBJECT("{'type': 'spring', 'x': 1, 'y': 1, 'power': 25, 'move': {'dx': -171, 'period': 10}},\n"
            "{'type': 'spring', 'x': 1, 'y': 1, 'power': 24, 'move': {'dy': 120, 'period': 10}}"),
     "3:45 E too-fast /objects/0/power; 3:57 E too-fast /objects/0/move"},
    {"fast-default-flight",
     LEVEL_OF("jump") "'rules': {'player_height': 14}, 'objects': [\n"
                      "{'type': 'bonus', 'kind': 'jetpack', 'x': 1, 'y': 1}]}",
     "3:1 E too-fast /objects/0"},
    {"proof", LEVEL("'proof': [[0, 'left']]"), "2:15 E wrong-game /proof/0/1"},
    {"inputs", REPLAY("'inputs': [[5, 'flap'], [4, 'flap'], [6], [6.5, 'flop'], 7]"),
     "2:26 E out-of-order /inputs/1/0; 2:38 E wrong-type /inputs/2; 2:44 E wrong-type /inputs/3/0; "
     "2:49 E unknown-value /inputs/3/1; 2:58 E wrong-type /inputs/4"},
    {"fingerprint", REPLAY("'level': 'abc', 'ticks': -1, 'inputs': []"),
     "2:10 E unknown-value /level; 2:26 E out-of-range /ticks"},
    {"in-a-pack", PACK(LEVEL("'rules': {'speed': 35}") ",\n" REPLAY("'inputs': []")),
     "3:20 E too-fast /levels/0/rules/speed; 4:12 E unknown-value /levels/1/format"},
    {"design",
     OBJECT("{'type': 'hole', 'x': 901, 'y': 9},\n"
            "{'type': 'hole', 'x': 901, 'y': 9, 'allow': ['Past-Finish']},\n"
            "{'type': 'hole', 'x': 94, 'y': 224}, {'type': 'hole', 'x': 99, 'y': -61}"),
     "3:1 W past-finish /objects/0; 4:1 W stacked-twins /objects/1; 5:1 W start-in-hazard "
     "/objects/2; 5:38 W outside-field /objects/3"},
    {"start", LEVEL("'start': {'x': 900, 'y': 397}"),
     "1:85 W past-finish /finish; 2:10 W outside-field /start"},
    {"ring",
     OBJECTS_OF("jump", "{'type': 'pipe', 'x': 140, 'y': 0}, {'type': 'hole', 'x': 465, 'y': 0}"),
     "3:37 W outside-field /objects/1; 3:37 W start-in-hazard /objects/1"},
};

static HopFile *read_fault(const char *text) {
  g_autofree char *json = g_strdelimit(g_strdelimit(g_strdup(text), "'", '"'), "`", '\'');
  return file_from_text(json);
}

static char *describe(const GArray *diagnostics) {
  GString *all = g_string_new(nullptr);
  for (guint place = 0; place < diagnostics->len; place++) {
    const HopDiagnostic *one = &g_array_index(diagnostics, HopDiagnostic, place);
    g_string_append_printf(all, "%s%u:%u %c %s %s", place > 0 ? "; " : "", one->line, one->column,
                           one->severity == HOP_SEVERITY_ERROR ? 'E' : 'W', one->code,
                           one->pointer);
  }
  return g_string_free(all, FALSE);
}

static void test_fault(gconstpointer data) {
  const Fault *fault = data;
  g_autoptr(HopFile) file = read_fault(fault->text);
  if (file->level != nullptr) {
    g_autoptr(GArray) findings = hop_findings_new();
    hop_check_design(file->level, findings);
    hop_file_add_findings(file, 0, findings);
  }
  g_autofree char *described = describe(file->diagnostics);
  g_assert_cmpstr(described, ==, fault->expected);
  bool is_given = file->level != nullptr || file->pack != nullptr || file->replay != nullptr;
  g_assert_cmpint(is_given, ==, strstr(fault->expected, " E ") == nullptr);
  if (fault->phrase != nullptr)
    g_assert_nonnull(
        strstr(g_array_index(file->diagnostics, HopDiagnostic, 0).message, fault->phrase));
}

static void test_far_into_a_file(void) {
  g_autoptr(GString) text = g_string_new(LEVEL_OF("flap") "'objects': [\r\n");
  for (int index = 0; index < 3000; index++)
    g_string_append(text, "{'note': '日本語', 'type': 'hole', 'x': 1, 'y': 1}  ,\r\n");
  g_string_append(text, "{'note': '日本語', 'type': 'hole', 'x': 1, 'y': {}}]}");
  g_autoptr(HopFile) file = read_fault(text->str);
  g_autofree char *described = describe(file->diagnostics);
  g_assert_cmpstr(described, ==, "3003:46 E wrong-type /objects/3000/y");
}

static void test_one_bad_level_leaves_the_others(void) {
  g_autoptr(HopFile) file = read_fault(PACK(LEVEL("'hint': NaN") ", " LEVEL("'hint': 'b'")));
  g_assert_null(file->pack);
  g_assert_cmpint(hop_file_find_level(file, 1, nullptr), ==, HOP_NO_LEVEL);
  g_assert_cmpint(hop_file_find_level(file, 2, nullptr), ==, 1);
  g_assert_cmpstr(hop_file_level(file, 1)->text[HOP_TEXT_HINT], ==, "b");
}

static void test_terminal_text(void) {
  g_autofree char *safe = hop_terminal_text("é\033[2J\n\xc2\x9b\xe2\x80\xae\xe2\x80\xac\xff日\xe6");
  g_assert_cmpstr(safe, ==, "é\\u001b[2J\\u000a\\u009b\\u202e\\u202c\\xff日\\xe6");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_set_nonfatal_assertions();
  for (gsize index = 0; index < G_N_ELEMENTS(faults); index++) {
    g_autofree char *path = g_strconcat("/diagnostics/", faults[index].name, nullptr);
    g_test_add_data_func(path, &faults[index], test_fault);
  }
  g_test_add_func("/diagnostics/far-into-a-file", test_far_into_a_file);
  g_test_add_func("/diagnostics/one-bad-level", test_one_bad_level_leaves_the_others);
  g_test_add_func("/diagnostics/terminal-text", test_terminal_text);
  return g_test_run();
}
