#include "engine/object.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIELD(key, member, label, ...) {key, label, offsetof(HopObject, member), __VA_ARGS__}
#define COORDINATE HOP_UNIT_PIXELS, -HOP_MAX_COORDINATE, HOP_MAX_COORDINATE
#define SIZE HOP_UNIT_PIXELS, 1, HOP_MAX_COORDINATE
#define TRAVEL HOP_UNIT_PIXELS, -HOP_MAX_TRAVEL, HOP_MAX_TRAVEL

const HopField hop_object_fields[HOP_OBJECT_FIELD_COUNT] = {
    FIELD("x", box.x, N_("X"), COORDINATE),
    FIELD("y", box.y, N_("Y"), COORDINATE),
    FIELD("width", box.width, N_("Width"), SIZE),
    FIELD("height", box.height, N_("Height"), SIZE),
    FIELD("power", power, N_("Power"), HOP_UNIT_SPEED, 1, HOP_MAX_SPEED, HOP_AXIS_Y),
    FIELD("dx", move.dx, N_("Across"), TRAVEL),
    FIELD("dy", move.dy, N_("Up"), TRAVEL),
    FIELD("period", move.period, N_("Period"), HOP_UNIT_TICKS, 1, HOP_MAX_PERIOD),
    FIELD("phase", move.phase, N_("Phase"), HOP_UNIT_TICKS, -HOP_MAX_TICKS, HOP_MAX_TICKS),
};

static void notes_clear(gpointer data) {
  HopNotes *notes = data;
  g_free(notes->note);
  g_strfreev(notes->allow);
  g_free(notes->unknown);
  g_free(notes->unknown_in_move);
}

HopNotes *hop_notes_copy(const HopNotes *notes) {
  HopNotes *copy = g_atomic_rc_box_alloc0(sizeof *copy);
  if (notes != nullptr) {
    *copy = (HopNotes){g_strdup(notes->note), g_strdupv(notes->allow), g_strdup(notes->unknown),
                       g_strdup(notes->unknown_in_move)};
  }
  return copy;
}

HopObject hop_object_make(const HopGame *game, HopKind kind, HopMilli x, HopMilli y) {
  HopPoint size = hop_kinds[kind].size[game->id];
  return (HopObject){.kind = kind, .box = {x, y, size.x, size.y}};
}

HopObject hop_object_copy(const HopObject *object) {
  if (object->notes != nullptr)
    g_atomic_rc_box_acquire(object->notes);
  return *object;
}

void hop_object_clear(HopObject *object) {
  if (object->notes != nullptr)
    g_atomic_rc_box_release_full(g_steal_pointer(&object->notes), notes_clear);
}

bool hop_object_plays_like(const HopObject *a, const HopObject *b) {
  return a->kind == b->kind && a->power == b->power &&
         memcmp(&a->box, &b->box, sizeof a->box) == 0 &&
         memcmp(&a->move, &b->move, sizeof a->move) == 0;
}

GArray *hop_objects_new(guint reserved) {
  GArray *objects = g_array_sized_new(FALSE, FALSE, sizeof(HopObject), reserved);
  g_array_set_clear_func(objects, (GDestroyNotify)hop_object_clear);
  return objects;
}

HopMilli hop_object_launch(const HopObject *object, const HopRules *rules) {
  if (object->power != 0)
    return object->power;
  switch (hop_kinds[object->kind].landing) {
  case HOP_LAND_BOUNCE:
  case HOP_LAND_BOUNCE_ONCE:
    return rules->bounce;
  case HOP_LAND_SPRING:
  case HOP_LAND_STOMP:
    return rules->spring;
  default:
    return hop_kinds[object->kind].flight_speed;
  }
}

HopMilli hop_launch_climb(HopKind kind, HopMilli launch, const HopRules *rules) {
  HopMilli flight_gravity = hop_kinds[kind].flight_gravity;
  HopMilli gravity = flight_gravity != 0 ? flight_gravity : rules->rise_gravity;
  HopMilli slowest = flight_gravity != 0 ? HOP_FLIGHT_END_SPEED : 0;
  gint64 ticks = MAX(launch - slowest, 0) / gravity;
  return ticks * launch - gravity * ticks * (ticks + 1) / 2;
}
