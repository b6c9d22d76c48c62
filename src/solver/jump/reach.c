/* Where one launch can take the player: from anywhere on the object, at any time. */
#include "solver/jump/canvas.h"
#include "solver/jump/jump.h"

constexpr HopMilli GRAIN = HOP_PX(2);

static bool pass_over(gpointer data, const JumpMoment *moment, const JumpGate *gate) {
  return true;
}

void jump_reach(gpointer self, guint object, GArray *boxes) {
  const JumpSolver *solver = self;
  const JumpField *field = &solver->field;
  const HopRules *rules = &field->world->rules;
  const HopBody *body = jump_body_of(field->world, solver->puzzle->level, (gint)object);
  if (!jump_kind_launches(body->kind))
    return;
  JumpModel faithful = jump_model_faithful(field, 0), model = jump_model_generous(&faithful);
  /* A designer may want to see past the finish. */
  model.goal = G_MAXINT64 / 2;
  model.doubt_below = G_MAXINT64;

  g_auto(JumpPool) pool = {};
  JumpMoment launch = jump_model_launch(&model, &pool, body, 0);
  g_auto(JumpLeap) leap = {&model, &pool, pass_over};
  jump_leap(&leap, &launch);

  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(JumpMark));
  jump_marks_of_leap(marks, &launch, leap.gate, (JumpMark){leap.now.tick});
  HopSpan range = {MIN(launch.y, leap.now.y), jump_launch_apex(rules, body)};
  g_auto(JumpCanvas) canvas =
      jump_canvas(&model, (HopPoint){rules->player_width / 2, 0}, range, GRAIN);
  jump_canvas_paint(&canvas, &launch, (JumpMark *)marks->data, marks->len);
  jump_canvas_boxes(&canvas, boxes);
}
