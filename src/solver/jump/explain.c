/* Tells a designer of each place that cannot be passed. */
#include "solver/jump/jump.h"

#include <glib/gi18n.h>

HopFinding jump_block_finding(const JumpSolver *solver, const JumpBlock *block) {
  const HopWorld *world = solver->field.world;
  HopFinding finding = {HOP_SEVERITY_ERROR, "unreachable", HOP_NO_OBJECT};
  const HopBody *culprit = block->hazard;
  if (culprit == nullptr && !block->is_at_start)
    culprit = block->target;
  if (culprit != nullptr) {
    finding.object = culprit->index;
  } else if (block->is_at_start) {
    finding.pointer = "/start";
    finding.at = world->start;
  } else {
    finding.pointer = "/finish";
    finding.at = (HopPoint){world->rules.width / 2, world->finish};
  }
  return finding;
}

static char *blame_hazard(const HopBody *hazard) {
  HopMilliText y = hop_milli_text(hazard->box.y);
  switch (hop_kinds[hazard->kind].touch) {
  case HOP_TOUCH_OPENING:
    return g_strdup_printf(_("no way up gets past the pipe at y = %s"), y.text);
  case HOP_TOUCH_FIGHT:
    return g_strdup_printf(_("no way up gets past the monster at y = %s"), y.text);
  default:
    return g_strdup_printf(_("no way up gets past the hole at y = %s"), y.text);
  }
}

static char *blame_gap(const HopWorld *world, const JumpBlock *block) {
  const HopBody *target = block->target;
  HopMilliText stand = hop_milli_text(block->extent.stand);
  if (target == nullptr) {
    return g_strdup_printf(_("no platform in reach above y = %s: the finish is %s px too high"),
                           stand.text, hop_milli_text(world->finish - block->extent.highest).text);
  }
  HopMilliText y = hop_milli_text(target->box.y);
  HopMilli excess = jump_launch_heights(&world->rules, target).low - block->extent.highest;
  if (excess > 0) {
    return g_strdup_printf(
        _("no platform in reach above y = %s: the next way up, at y = %s, is %s px too high"),
        stand.text, y.text, hop_milli_text(excess).text);
  }
  return g_strdup_printf(
      jump_body_moves(target)
          ? _("no platform in reach above y = %s: the next way up, at y = %s, is never near at "
              "the right time")
          : _("no platform in reach above y = %s: the next way up, at y = %s, is too far to the "
              "side"),
      stand.text, y.text);
}

static char *describe(const HopWorld *world, const JumpBlock *block) {
  if (block->hazard != nullptr)
    return blame_hazard(block->hazard);
  if (block->is_at_start)
    return g_strdup(_("the player falls from the start with nothing in reach to land on"));
  return blame_gap(world, block);
}

void jump_explain(gpointer self, GArray *findings) {
  JumpSolver *solver = self;
  const GArray *blocks = jump_blocks(solver);
  for (guint index = 0; index < blocks->len; index++) {
    const JumpBlock *block = &g_array_index(blocks, JumpBlock, index);
    g_autofree char *message = describe(solver->field.world, block);
    hop_findings_add(findings, solver->puzzle->level, jump_block_finding(solver, block), "%s",
                     message);
  }
}
