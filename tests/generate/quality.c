#include "generate/quality.h"

#include "engine/check.h"
#include "solver/checks.h"

HopSolver *solve_without_warnings(const HopLevel *level) {
  HopSolver *solver = solve_expecting(level, HOP_BEATABLE);
  g_autoptr(GArray) findings = warnings_of(solver);
  hop_check_speeds(level, findings);
  hop_check_design(level, findings);
  if (findings->len > 0)
    g_error("%s: %s", level->text[HOP_TEXT_TITLE], finding_at(findings, 0)->message);
  return solver;
}

static const char *const obstacle_types[HOP_GAME_COUNT] = {"pipe", "platform"};

guint count_obstacles(const HopLevel *level) {
  guint count = 0;
  for (guint index = 0; index < level->objects->len; index++) {
    const char *type = hop_kinds[hop_level_object(level, index)->kind].type;
    count += g_str_equal(type, obstacle_types[level->game->id]);
  }
  return count;
}
