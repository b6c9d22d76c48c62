/* What is worth a second look in a level that can be beaten. */
#include "solver/solver-private.h"

#include <glib/gi18n.h>

constexpr int WORK_FOR_BONUSES = 150000000;
constexpr guint BONUS_EVENTS = HOP_EVENT_COIN | HOP_EVENT_SHIELD | HOP_EVENT_FLIGHT;

static HopFinding warning(const char *code, gint object, HopPoint at) {
  return (HopFinding){HOP_SEVERITY_WARNING, code, object, nullptr, at};
}

static int compare_bodies(gconstpointer a, gconstpointer b) {
  const HopBody *first = *(const HopBody *const *)a, *second = *(const HopBody *const *)b;
  if (first->span.low != second->span.low)
    return first->span.low < second->span.low ? -1 : 1;
  return first->index - second->index;
}

/* In order along the level. */
static GPtrArray *list_bonuses(const HopWorld *world) {
  GPtrArray *bonuses = g_ptr_array_new();
  HopBookmark bookmark = {};
  HopNear near = hop_near(world, (HopSpan){G_MININT64, G_MAXINT64}, &bookmark);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    if (hop_kind_is_bonus(body->kind))
      g_ptr_array_add(bonuses, (gpointer)body);
  }
  g_ptr_array_sort(bonuses, compare_bodies);
  return bonuses;
}

/* Plays the replay up to `tick`, and marks in `taken`, which may be nullptr, the bonuses that it
 * takes. Returns where the player is then. */
static HopPoint follow_replay(HopSolver *solver, gint64 tick, bool *taken) {
  g_auto(HopState) state = hop_state_begin(solver->world);
  HopPlayback playback = hop_playback(solver->world, solver->replay, 0);
  HopWork work = hop_work(G_MAXINT64, solver->cancellable);
  while (state.tick < tick && !hop_playback_is_over(&playback, &state) &&
         hop_work_spend(&work, 1)) {
    if (!(hop_playback_step(&playback, &state) & BONUS_EVENTS) || taken == nullptr)
      continue;
    for (guint place = 0; place < state.used_count; place++)
      taken[state.used[place].index] = true;
  }
  return (HopPoint){state.x, state.y};
}

static void warn_of_flight(const HopLevel *level, const HopBody *bonus, GArray *findings) {
  HopMilli start = hop_point_along(level->start, level->game->forward);
  HopMilli climb = hop_launch_climb(bonus->kind, bonus->launch, &level->rules);
  HopMilli carried = MIN(climb, level->finish - MAX(bonus->span.low, start));
  HopMilli length = level->finish - start;
  if (length > 0 && 2 * carried > length) {
    hop_findings_add(findings, level, warning("long-flight", bonus->index, (HopPoint){}),
                     _("this flight carries the player over %d%% of the level"),
                     (int)(100 * carried / length));
  }
}

static void warn_of_bonuses(HopSolver *solver, GArray *findings) {
  g_autoptr(GPtrArray) bonuses = list_bonuses(solver->world);
  if (bonuses->len == 0)
    return;
  g_autofree bool *taken = g_new0(bool, solver->level->objects->len);
  follow_replay(solver, G_MAXINT64, taken);
  hop_solver_begin_work(solver);
  solver->puzzle.work.budget = MIN(solver->budget, WORK_FOR_BONUSES);
  for (guint place = 0; place < bonuses->len; place++) {
    const HopBody *bonus = bonuses->pdata[place];
    if (!taken[bonus->index] && hop_work_spend(&solver->puzzle.work, 1) &&
        solver->strategy->is_out_of_reach(solver->self, bonus)) {
      hop_findings_add(
          findings, solver->level, warning("bonus-out-of-reach", bonus->index, (HopPoint){}),
          bonus->kind == HOP_KIND_COIN ? _("no winning run can take the coin at x = %s, y = %s")
                                       : _("no winning run can take the bonus at x = %s, y = %s"),
          hop_milli_text(bonus->box.x).text, hop_milli_text(bonus->box.y).text);
    } else if (hop_kinds[bonus->kind].touch == HOP_TOUCH_FLIGHT) {
      warn_of_flight(solver->level, bonus, findings);
    }
  }
}

/* The tick that begins the replay's first second of too many presses, or -1. */
static gint64 find_haste(const HopReplay *replay, const HopRules *rules) {
  gint64 latest[HOP_HUMAN_PRESSES_PER_SECOND] = {};
  guint presses = 0;
  for (guint place = 0; place < replay->inputs->len; place++) {
    HopTimedInput timed = g_array_index(replay->inputs, HopTimedInput, place);
    if (timed.input == HOP_INPUT_STOP) /* A release. */
      continue;
    gint64 *oldest = &latest[presses++ % G_N_ELEMENTS(latest)];
    if (presses > G_N_ELEMENTS(latest) && timed.tick - *oldest < hop_rules_ticks(rules, 1000))
      return *oldest;
    *oldest = timed.tick;
  }
  return -1;
}

static void warn_of_haste(HopSolver *solver, GArray *findings) {
  const HopRules *rules = &solver->level->rules;
  gint64 tick = find_haste(solver->replay, rules);
  if (tick < 0 || !hop_solver_begin_work(solver) ||
      (solver->strategy->needs_haste != nullptr &&
       !solver->strategy->needs_haste(solver->self, hop_hand_recovery(rules))))
    return;
  HopPoint at = follow_replay(solver, tick, nullptr);
  hop_findings_add(findings, solver->level, warning("machine-only", HOP_NO_OBJECT, at),
                   _("only a machine can beat this level: near x = %s, y = %s it takes more than "
                     "%d presses a second"),
                   hop_milli_text(at.x).text, hop_milli_text(at.y).text,
                   HOP_HUMAN_PRESSES_PER_SECOND);
}

static void warn_of_timing(HopSolver *solver, GArray *findings) {
  const HopRules *rules = &solver->level->rules;
  gint64 enough = hop_rules_ticks(rules, HOP_HUMAN_WINDOW_MS);
  if (solver->strategy->window == nullptr || !hop_solver_begin_work(solver))
    return;
  HopPoint at = {};
  gint64 window = solver->strategy->window(solver->self, enough, &at);
  if (window > 0 && window < enough) {
    hop_findings_add(findings, solver->level, warning("machine-only", HOP_NO_OBJECT, at),
                     _("only a machine can beat this level: near x = %s a press must be timed to "
                       "within %d ms"),
                     hop_milli_text(at.x).text, (int)((window * rules->tick_ms + 500) / 1000));
  }
}

void hop_solver_warn(HopSolver *solver, GArray *findings) {
  if (solver->verdict != HOP_BEATABLE || !hop_solver_begin_work(solver))
    return;
  if (solver->strategy->warn != nullptr) {
    solver->strategy->warn(solver->self, findings);
    return;
  }
  warn_of_bonuses(solver, findings);
  warn_of_haste(solver, findings);
  warn_of_timing(solver, findings);
}
