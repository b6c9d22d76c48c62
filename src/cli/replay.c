#include "cli/input.h"
#include "cli/output.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean as_json, with_trace;

static const GOptionEntry options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON")},
    {"trace", 0, 0, G_OPTION_ARG_NONE, &with_trace, N_("Give the player’s place at every tick")},
    G_OPTION_ENTRY_NULL,
};

static CliStatus load_replay(CliInput *input, const char *name, const HopLevel *level) {
  g_autoptr(GError) error = nullptr;
  if (!cli_load(input, name, &error))
    return cli_trouble("%s", error->message);
  HopFile *file = input->file;
  if (file->kind == HOP_FILE_LEVEL || file->kind == HOP_FILE_PACK || input->number != 0)
    return cli_misuse(_("“%s” is not a replay"), name);
  if (file->replay == nullptr) {
    cli_print_diagnostics(input->path, file->diagnostics, HOP_NO_LEVEL);
    return CLI_FAILED;
  }
  if (hop_replay_suits(file->replay, level, &error))
    return CLI_OK;
  cli_print_result(stderr, name, CLI_PLAIN, "%s", error->message);
  return CLI_FAILED;
}

/* Printed as it is played, for a run may be far too long to hold. */
static void print_trace(const HopWorld *world, const HopReplay *replay) {
  g_auto(HopState) state = hop_state_begin(world);
  HopPlayback playback = hop_playback(world, replay, 0);
  for (;; hop_playback_step(&playback, &state)) {
    HopPoint at = hop_trace_point(world, &state);
    HopMilliText x = hop_milli_text(at.x), y = hop_milli_text(at.y);
    if (as_json)
      printf("%s[%s, %s]", state.tick > 0 ? ", " : "", x.text, y.text);
    else
      printf("%ld\t%s\t%s\n", (long)state.tick, x.text, y.text);
    if (hop_playback_is_over(&playback, &state) || ferror(stdout))
      return;
  }
}

static void print_json(const HopWorld *world, const HopReplay *replay, const HopState *end) {
  printf("{\"outcome\": \"%s\", \"tick\": %ld, \"score\": %ld", hop_outcome_keys[end->outcome],
         (long)end->tick, (long)hop_score(world, end));
  if (with_trace) {
    fputs(", \"trace\": [", stdout);
    print_trace(world, replay);
    fputs("]", stdout);
  }
  puts("}");
}

static void print_text(const HopWorld *world, const CliInput *run, const HopState *end) {
  if (with_trace)
    print_trace(world, run->file->replay);
  cli_print_result(stdout, run->name, end->outcome == HOP_WON ? CLI_GOOD : CLI_BAD,
                   end->outcome == HOP_WON    ? _("won at tick %ld with a score of %ld")
                   : end->outcome == HOP_DEAD ? _("dead at tick %ld with a score of %ld")
                                              : _("still playing at tick %ld with a score of %ld"),
                   (long)end->tick, (long)hop_score(world, end));
}

static CliStatus run(char **arguments) {
  if (strcmp(arguments[0], "-") == 0 && strcmp(arguments[1], "-") == 0)
    return cli_misuse(_("Only one file can be standard input"));
  g_auto(CliInput) course = {};
  g_auto(CliInput) recording = {};
  CliStatus status = cli_load_level(&course, arguments[0]);
  if (status == CLI_OK)
    status = load_replay(&recording, arguments[1], course.level);
  if (status != CLI_OK)
    return status;

  g_autoptr(HopWorld) world = hop_world_new(course.level);
  g_auto(HopState) end = hop_replay_run(world, recording.file->replay);
  if (as_json)
    print_json(world, recording.file->replay, &end);
  else
    print_text(world, &recording, &end);
  return end.outcome == HOP_WON ? CLI_OK : CLI_FAILED;
}

const CliCommand cli_replay = {
    "replay", N_("LEVEL REPLAY"), N_("Run a replay and say how it ends"), options, 2, 2, run,
};
