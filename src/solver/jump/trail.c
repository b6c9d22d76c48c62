#include "solver/jump/trail.h"

static void add_gates(GArray *marks, const JumpGate *last) {
  guint end = marks->len;
  for (const JumpGate *gate = last; gate != nullptr; gate = gate->earlier)
    end++;
  g_array_set_size(marks, end);
  for (const JumpGate *gate = last; gate != nullptr; gate = gate->earlier)
    g_array_index(marks, JumpMark, --end) = (JumpMark){gate->tick, gate->places};
}

void jump_marks_of_leap(GArray *marks, const JumpMoment *from, const JumpGate *gate, JumpMark end) {
  g_array_set_size(marks, 1);
  g_array_index(marks, JumpMark, 0) = (JumpMark){from->tick, from->places};
  add_gates(marks, gate);
  g_array_append_val(marks, end);
}

void jump_marks_narrow(GArray *marks, JumpPool *pool, const JumpRing *ring) {
  g_auto(JumpPool) scratch = {};
  for (guint index = marks->len - 1; index > 0; index--) {
    JumpMark *later = &g_array_index(marks, JumpMark, index), *mark = later - 1;
    jump_pool_empty(&scratch);
    JumpPlaces near = jump_places_widen(&scratch, ring, later->places, later->tick - mark->tick);
    if (!jump_places_contain(near, mark->places))
      mark->places = jump_places_common(pool, mark->places, near);
  }
}

JumpTrail *jump_trail_new(const JumpField *field, const HopState *origin, HopMilli leeway) {
  JumpTrail *trail = g_new0(JumpTrail, 1);
  trail->legs = g_array_new(FALSE, FALSE, sizeof(JumpLeg));
  trail->marks = g_array_new(FALSE, FALSE, sizeof(JumpMark));
  JumpLeg leg = {jump_moment_of_state(&trail->pool, field->world, origin), 0, origin->y};
  leg.moment.places =
      jump_places_widen(&trail->pool, &field->ring, leg.moment.places, leeway / field->ring.pitch);
  JumpMark mark = {origin->tick, leg.moment.places};
  g_array_append_val(trail->legs, leg);
  g_array_append_val(trail->marks, mark);
  return trail;
}

void jump_trail_free(JumpTrail *trail) {
  jump_pool_clear(&trail->pool);
  g_array_unref(trail->legs);
  g_array_unref(trail->marks);
  g_free(trail);
}

gint64 jump_trail_middle(const JumpTrail *trail, const JumpRing *ring, guint mark) {
  HopSpan cells = jump_places_stretch(ring, jump_trail_mark(trail, mark)->places, 0);
  return (cells.low + cells.high) / 2 % ring->cells;
}

/* The last leg whose member at `offset`, which never falls, is at most `limit`; or the first. */
static guint last_up_to(const JumpTrail *trail, gsize offset, gint64 limit) {
  guint leg = 0;
  for (guint beyond = trail->legs->len; beyond - leg > 1;) {
    guint middle = leg + (beyond - leg) / 2;
    if (G_STRUCT_MEMBER(gint64, jump_trail_leg(trail, middle), offset) <= limit)
      leg = middle;
    else
      beyond = middle;
  }
  return leg;
}

guint jump_trail_below(const JumpTrail *trail, HopMilli height) {
  return last_up_to(trail, offsetof(JumpLeg, peak), height);
}

guint jump_trail_at(const JumpTrail *trail, gint64 tick) {
  return last_up_to(trail, offsetof(JumpLeg, moment.tick), tick);
}

guint jump_trail_next_landing(const JumpTrail *trail, guint leg) {
  do
    leg++;
  while (leg + 1 < trail->legs->len &&
         jump_trail_leg(trail, leg)->moment.cause != JUMP_CAUSE_LANDING);
  return leg;
}

static void add_leg(JumpTrail *trail, const JumpNode *node) {
  guint first = trail->marks->len;
  add_gates(trail->marks, node->gate);
  for (guint index = first; index < trail->marks->len; index++) {
    JumpMark *mark = jump_trail_mark(trail, index);
    mark->places = jump_places_copy(&trail->pool, mark->places);
  }
  JumpLeg leg = {jump_moment_copy(&trail->pool, &node->moment), trail->marks->len,
                 MAX(node->moment.y, jump_trail_end(trail)->peak)};
  JumpMark mark = {leg.moment.tick, leg.moment.places};
  g_array_append_val(trail->legs, leg);
  g_array_append_val(trail->marks, mark);
}

void jump_trail_extend(JumpTrail *trail, guint leg, const JumpNode *node) {
  g_array_set_size(trail->marks, jump_trail_leg(trail, leg)->mark + 1);
  g_array_set_size(trail->legs, leg + 1);
  g_autoptr(GPtrArray) way = g_ptr_array_new();
  for (; node->parent != nullptr; node = node->parent)
    g_ptr_array_add(way, (gpointer)node);
  for (guint index = way->len; index-- > 0;)
    add_leg(trail, way->pdata[index]);
}
