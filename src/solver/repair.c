#include "solver/repair.h"

#include "solver/solver-private.h"

constexpr int MOST_ROUNDS = 8;

void hop_repair_apply(const HopRepair *repair, HopLevel *level) {
  switch (repair->target) {
  case HOP_REPAIR_OBJECT:
    hop_level_object(level, repair->object)->box = repair->box;
    break;
  case HOP_REPAIR_START:
    level->start = (HopPoint){repair->box.x, repair->box.y};
    break;
  case HOP_REPAIR_FINISH:
    level->finish = repair->box.y;
    break;
  case HOP_REPAIR_RULE:
    hop_level_set_rule(level, repair->object, repair->box.y);
    break;
  case HOP_REPAIR_REMOVE:
    g_array_remove_index(level->objects, repair->object);
    break;
  }
}

void hop_nudges_add(GArray *nudges, HopRepairTarget target, gint object, HopBox step, gint64 most) {
  HopNudge nudge = {target, MAX(object, 0), step, most};
  if (target != HOP_REPAIR_OBJECT || object != HOP_NO_OBJECT)
    g_array_append_val(nudges, nudge);
}

static HopRepair repair_of(const HopNudge *nudge, const HopLevel *level, gint64 steps) {
  HopBox box = {.y = level->finish};
  if (nudge->target == HOP_REPAIR_OBJECT)
    box = hop_level_object(level, nudge->object)->box;
  else if (nudge->target == HOP_REPAIR_START)
    box = (HopBox){level->start.x, level->start.y};
  const HopBox *step = &nudge->step;
  return (HopRepair){nudge->target,
                     nudge->object,
                     {box.x + steps * step->x, box.y + steps * step->y,
                      box.width + steps * step->width, box.height + steps * step->height}};
}

static bool is_in_range(const HopRepair *repair) {
  HopBox box = repair->box;
  if (MAX(MAX(ABS(box.x), ABS(box.y)), MAX(box.width, box.height)) > HOP_MAX_COORDINATE)
    return false;
  if (repair->target == HOP_REPAIR_OBJECT)
    return box.width > 0 && box.height > 0;
  return repair->target == HOP_REPAIR_START || box.y > 0;
}

static bool succeeds(const HopNudge *nudge, gint64 steps, HopLevel *level, HopTrial trial,
                     gpointer data) {
  HopRepair undo = repair_of(nudge, level, 0), repair = repair_of(nudge, level, steps);
  if (!is_in_range(&repair))
    return false;
  hop_repair_apply(&repair, level);
  bool accepted = trial(data, level);
  hop_repair_apply(&undo, level);
  return accepted;
}

gint64 hop_nudge_search(const HopNudge *nudge, HopLevel *level, HopTrial trial, gpointer data) {
  /* Up from below, as a move that goes too far can close the place again. */
  gint64 too_few = 0, enough = 0;
  while (enough == 0 && too_few < nudge->most) {
    gint64 steps = MIN(2 * too_few + 1, nudge->most);
    if (succeeds(nudge, steps, level, trial, data))
      enough = steps;
    else
      too_few = steps;
  }
  while (enough - too_few > 1) {
    gint64 steps = too_few + (enough - too_few) / 2;
    if (succeeds(nudge, steps, level, trial, data))
      enough = steps;
    else
      too_few = steps;
  }
  return enough;
}

typedef struct {
  HopSolver *solver;
  const HopFinding *place;
} Question;

static bool opens_place(gpointer data, const HopLevel *trial) {
  const Question *question = data;
  HopSolver *solver = question->solver;
  return hop_solver_begin_work(solver) &&
         solver->strategy->opens(solver->self, question->place, trial);
}

static HopMilli step_length(const HopNudge *nudge) {
  HopBox step = nudge->step;
  return MAX(MAX(ABS(step.x), ABS(step.width)), MAX(ABS(step.y), ABS(step.height)));
}

static bool find_smallest(HopSolver *solver, const HopFinding *place, HopRepair *best) {
  if (solver->verdict != HOP_IMPOSSIBLE || !hop_solver_begin_work(solver))
    return false;
  g_autoptr(GArray) nudges = g_array_new(FALSE, FALSE, sizeof(HopNudge));
  solver->strategy->suggest(solver->self, place, nudges);

  g_autoptr(HopLevel) level = hop_level_copy(solver->level);
  Question question = {solver, place};
  HopMilli shortest = G_MAXINT64;
  for (guint index = 0; index < nudges->len; index++) {
    HopNudge nudge = g_array_index(nudges, HopNudge, index);
    nudge.most = MIN(nudge.most, (shortest - 1) / step_length(&nudge));
    gint64 steps = hop_nudge_search(&nudge, level, opens_place, &question);
    if (steps > 0) {
      *best = repair_of(&nudge, level, steps);
      shortest = steps * step_length(&nudge);
    }
  }
  return shortest != G_MAXINT64;
}

/* A second repair of one thing takes the place of the first. */
static void add_repair(GArray *repairs, const HopRepair *repair) {
  for (guint index = 0; index < repairs->len; index++) {
    HopRepair *earlier = &g_array_index(repairs, HopRepair, index);
    if (earlier->target == repair->target && earlier->object == repair->object) {
      *earlier = *repair;
      return;
    }
  }
  g_array_append_vals(repairs, repair, 1);
}

/* An error in `after` that has taken the place of `mended`, which is one of `before`; or nullptr.
 */
static const HopFinding *find_successor(const GArray *before, const HopFinding *mended,
                                        const GArray *after) {
  if (after->len < before->len)
    return nullptr;
  g_autoptr(GHashTable) others = g_hash_table_new(nullptr, nullptr);
  for (guint index = 0; index < before->len; index++)
    g_hash_table_add(others, GINT_TO_POINTER(g_array_index(before, HopFinding, index).object));
  g_hash_table_remove(others, GINT_TO_POINTER(mended->object));
  for (guint index = 0; index < after->len; index++) {
    const HopFinding *error = &g_array_index(after, HopFinding, index);
    if (!g_hash_table_contains(others, GINT_TO_POINTER(error->object)))
      return error;
  }
  return nullptr;
}

GArray *hop_solver_repair(HopSolver *solver, const HopFinding *place) {
  if (solver->verdict == HOP_IMPOSSIBLE && solver->strategy->repair != nullptr)
    return hop_solver_begin_work(solver) ? solver->strategy->repair(solver->self, place) : nullptr;
  HopRepair repair;
  if (!find_smallest(solver, place, &repair))
    return nullptr;
  g_autoptr(GArray) repairs = g_array_new(FALSE, FALSE, sizeof(HopRepair));
  g_autoptr(GArray) before = hop_findings_new();
  hop_solver_explain(solver, before);

  /* One fault can hide another, which is then mended with it. */
  g_autoptr(HopLevel) level = hop_level_copy(solver->level);
  g_autoptr(HopSolver) second = hop_solver_new();
  for (int round = 1;; round++) {
    add_repair(repairs, &repair);
    hop_repair_apply(&repair, level);
    g_autoptr(GArray) after = hop_findings_new();
    hop_solver_solve(second, level, solver->budget, solver->cancellable);
    hop_solver_explain(second, after);
    const HopFinding *next = find_successor(before, place, after);
    if (next == nullptr || round == MOST_ROUNDS || !find_smallest(second, next, &repair))
      return next == nullptr || next->object != place->object ? g_steal_pointer(&repairs) : nullptr;
  }
}
