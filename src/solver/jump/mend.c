/* What might open a place that cannot be passed, and whether it does. */
#include "solver/jump/jump.h"
#include "solver/repair.h"

#include <string.h>

constexpr HopMilli PIXEL = HOP_PX(1);
constexpr int TRIAL_SHARE = 8;

static const JumpBlock *find_block(JumpSolver *solver, const HopFinding *place) {
  const GArray *blocks = jump_blocks(solver);
  for (guint index = 0; index < blocks->len; index++) {
    const JumpBlock *block = &g_array_index(blocks, JumpBlock, index);
    HopFinding finding = jump_block_finding(solver, block);
    if (finding.object == place->object && g_strcmp0(finding.pointer, place->pointer) == 0)
      return block;
  }
  return nullptr;
}

static gint64 pixels(HopMilli length) {
  return (length + PIXEL - 1) / PIXEL;
}

static void add_sideways(GArray *nudges, const HopRules *rules, HopRepairTarget target,
                         gint object) {
  hop_nudges_add(nudges, target, object, (HopBox){.x = -PIXEL}, pixels(rules->width / 2));
  hop_nudges_add(nudges, target, object, (HopBox){.x = PIXEL}, pixels(rules->width / 2));
}

/* Either side moves out, or with a negative `step` in. */
static void add_resizing(GArray *nudges, gint object, HopMilli step, HopMilli most) {
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, object, (HopBox){.width = step}, pixels(most));
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, object, (HopBox){.x = -step, .width = step},
                 pixels(most));
}

static void suggest_for_hazard(const JumpField *field, const HopBody *hazard, GArray *nudges) {
  const HopRules *rules = &field->world->rules;
  if (hop_kinds[hazard->kind].touch == HOP_TOUCH_OPENING)
    add_resizing(nudges, hazard->index, PIXEL, rules->width);
  else
    add_resizing(nudges, hazard->index, -PIXEL, hazard->box.width - PIXEL);
  add_sideways(nudges, rules, HOP_REPAIR_OBJECT, hazard->index);
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, hazard->index, (HopBox){.y = PIXEL},
                 pixels(field->storey));
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, hazard->index, (HopBox){.y = -PIXEL},
                 pixels(field->storey));
}

/* Whether lowering the launch by `drop` would leave the one after it, or the finish, too high. */
static bool drop_opens_a_gap(const JumpField *field, const HopBody *launch, HopMilli drop) {
  const HopRules *rules = &field->world->rules;
  HopMilli apex = jump_launch_apex(rules, launch);
  const HopBody *next = jump_next_launch(field, launch->span.high, apex);
  return apex - drop <
         (next != nullptr ? jump_launch_heights(rules, next).low : field->world->finish);
}

static void suggest_for_gap(const JumpField *field, const JumpBlock *block, GArray *nudges) {
  const HopRules *rules = &field->world->rules;
  const HopBody *target = block->target;
  gint foothold = block->extent.foothold;
  HopMilli height =
      target != nullptr ? jump_launch_heights(rules, target).low : field->world->finish;
  gint64 excess = pixels(MAX(height - block->extent.highest, 0));
  gint64 most = excess + pixels(field->hop);
  /* Of two repairs of one length, the first stands. */
  if (excess > 0 && (target == nullptr || drop_opens_a_gap(field, target, excess * PIXEL)))
    hop_nudges_add(nudges, HOP_REPAIR_OBJECT, foothold, (HopBox){.y = excess * PIXEL}, 1);
  if (target == nullptr) {
    hop_nudges_add(nudges, HOP_REPAIR_FINISH, HOP_NO_OBJECT, (HopBox){.y = -PIXEL},
                   MIN(most, pixels(height) - 1));
    return;
  }
  if (excess == 0) {
    add_sideways(nudges, rules, HOP_REPAIR_OBJECT, target->index);
    add_resizing(nudges, target->index, PIXEL, rules->width);
    add_sideways(nudges, rules, HOP_REPAIR_OBJECT, foothold);
  }
  /* In two goes, lest the search step over a short range that works. */
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, target->index, (HopBox){.y = -PIXEL}, excess);
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, target->index, (HopBox){.y = -PIXEL}, most);
  /* Too high, and once that is mended, too far to the side. */
  for (HopMilli side = -PIXEL; excess > 0 && side <= PIXEL; side += 2 * PIXEL)
    hop_nudges_add(nudges, HOP_REPAIR_OBJECT, target->index, (HopBox){side, -PIXEL}, most);
  hop_nudges_add(nudges, HOP_REPAIR_OBJECT, foothold, (HopBox){.y = PIXEL}, most);
  if (excess > 0)
    add_sideways(nudges, rules, HOP_REPAIR_OBJECT, target->index);
}

void jump_suggest(gpointer self, const HopFinding *place, GArray *nudges) {
  JumpSolver *solver = self;
  const JumpField *field = &solver->field;
  const JumpBlock *block = find_block(solver, place);
  if (block == nullptr)
    return;
  solver->repair_spent = 0;
  if (block->hazard != nullptr)
    suggest_for_hazard(field, block->hazard, nudges);
  if (block->is_at_start) {
    HopMilli y = field->world->start.y;
    add_sideways(nudges, &field->world->rules, HOP_REPAIR_START, HOP_NO_OBJECT);
    hop_nudges_add(nudges, HOP_REPAIR_START, HOP_NO_OBJECT, (HopBox){.y = y > 0 ? -PIXEL : PIXEL},
                   pixels(ABS(y)));
  } else if (block->extent.killer == nullptr) {
    suggest_for_gap(field, block, nudges);
  } else {
    add_sideways(nudges, &field->world->rules, HOP_REPAIR_OBJECT, block->extent.foothold);
  }
}

/* A height that only getting past the block leads to, in the level as changed. */
static HopMilli height_past(const JumpSolver *solver, const JumpBlock *block,
                            const HopLevel *trial) {
  HopMilli height = block->extent.highest;
  gint foothold = block->extent.foothold;
  if (block->is_at_start) {
    height = MAX(trial->start.y, 0);
  } else if (foothold != HOP_NO_OBJECT) {
    height += MAX(hop_level_object(trial, foothold)->box.y -
                      hop_level_object(solver->puzzle->level, foothold)->box.y,
                  0);
  }
  if (block->extent.killer != nullptr) {
    HopBox sweep = hop_object_sweep(hop_level_object(trial, block->extent.killer->index));
    height = MAX(height, MIN(hop_box_top(sweep), block->extent.thwarted - 1));
  }
  return height + 1;
}

bool jump_opens(gpointer self, const HopFinding *place, const HopLevel *trial) {
  JumpSolver *solver = self;
  const JumpBlock *block = find_block(solver, place);
  HopWork *work = solver->field.work;
  /* No one trial may take the work that the rest need. */
  work->budget = (work->budget - solver->repair_spent) / TRIAL_SHARE;
  if (!hop_work_spend(work, trial->objects->len))
    return false;
  g_autoptr(HopWorld) world = hop_world_new(trial);
  JumpField field = jump_field_survey(world, work);
  const HopBody *origin =
      block->origin != nullptr ? jump_body_of(world, trial, block->origin->index) : nullptr;
  /* The climb to a later place takes its first launch as given, so cannot vouch for moving it. */
  if (origin != nullptr && memcmp(&origin->box, &block->origin->box, sizeof origin->box) != 0)
    return false;
  g_auto(HopState) state = jump_origin_state(&field, origin);
  bool opens = jump_climb_is_proven(&field, &state, jump_origin_leeway(&field, origin),
                                    jump_origin_floor(origin), height_past(solver, block, trial),
                                    JUMP_SIDE_ROUNDS);
  solver->repair_spent += work->spent;
  return opens;
}
