#include "edit/placing.h"

#include "edit/commands.h"
#include "edit/habits.h"
#include "edit/riders.h"

constexpr HopMilli ROW_GAP = HOP_PX(12);
constexpr int LONGEST_ROW = 2000;
constexpr HopMilli PASTE_STEP = HOP_PX(30);
constexpr int MOST_PASTE_STEPS = 50;

static void shift_all(GArray *objects, HopMilli dx, HopMilli dy) {
  for (guint place = 0; place < objects->len; place++) {
    g_array_index(objects, HopObject, place).box.x += dx;
    g_array_index(objects, HopObject, place).box.y += dy;
  }
}

void hop_place_around(const HopLevel *level, GArray *objects, HopPoint middle) {
  if (level->game->ring)
    middle.x = CLAMP(middle.x, 0, level->rules.width);
  HopPoint now = hop_box_middle(hop_objects_bounds(objects));
  shift_all(objects, hop_round_to(middle.x - now.x, HOP_PX(1)),
            hop_round_to(middle.y - now.y, HOP_PX(1)));
}

void hop_place_neatly(HopDocument *document, GArray *objects, const HopSnap *snap, bool settle,
                      HopGuide guides[2]) {
  HopBox bounds = hop_objects_bounds(objects);
  shift_all(objects, hop_snap_offset(snap, bounds, HOP_AXIS_X, &guides[HOP_AXIS_X]),
            hop_snap_offset(snap, bounds, HOP_AXIS_Y, &guides[HOP_AXIS_Y]));
  if (settle && objects->len == 1 &&
      hop_rider_settle(hop_document_level(document), &g_array_index(objects, HopObject, 0),
                       hop_document_hidden(document)))
    guides[HOP_AXIS_Y].shown = false;
}

static HopMilli spacing(const HopLevel *level, const HopObject *object, HopAxis axis,
                        HopMilli grid) {
  HopSpan span = hop_box_span(object->box, axis);
  HopMilli packed = hop_round_to(span.high - span.low + ROW_GAP + grid / 2 - 1, grid);
  if (axis == level->game->forward)
    return MAX(packed, hop_habits[level->game->id].stride(&level->rules, object->kind));
  /* Pipes side by side would close each other's openings. */
  return hop_kinds[object->kind].touch == HOP_TOUCH_OPENING ? G_MAXINT64 : packed;
}

GArray *hop_place_row(const HopLevel *level, const HopObject *first, HopPoint reach,
                      HopMilli grid) {
  double steps_x = (double)ABS(reach.x) / (double)spacing(level, first, HOP_AXIS_X, grid);
  double steps_y = (double)ABS(reach.y) / (double)spacing(level, first, HOP_AXIS_Y, grid);
  double steps = MAX(steps_x, steps_y);
  guint count = 1 + (guint)MIN(steps, LONGEST_ROW - 1);
  GArray *row = hop_objects_new(count);
  for (guint place = 0; place < count; place++) {
    HopObject object = hop_object_copy(first);
    double share = place > 0 ? place / steps : 0;
    object.box.x += hop_round_to((HopMilli)((double)reach.x * share), HOP_PX(1));
    object.box.y += hop_round_to((HopMilli)((double)reach.y * share), HOP_PX(1));
    g_array_append_val(row, object);
  }
  return row;
}

static bool has_twin(const HopLevel *level, const HopObject *object) {
  for (guint index = 0; index < level->objects->len; index++) {
    if (hop_object_plays_like(hop_level_object(level, index), object))
      return true;
  }
  return false;
}

void hop_place_pasted(HopDocument *document, GArray *objects, const HopPoint *pointer,
                      HopBox visible, HopMilli grid) {
  const HopLevel *level = hop_document_level(document);
  HopAxis forward = level->game->forward;
  HopBox bounds = hop_objects_bounds(objects);
  if (pointer != nullptr || !hop_boxes_touch(bounds, visible)) {
    HopPoint in_view =
        hop_point_on(forward, hop_point_along(hop_box_middle(visible), forward),
                     hop_point_along(hop_box_middle(bounds), hop_other_axis(forward)));
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(HopBox));
    HopGuide guides[2];
    hop_place_around(level, objects, pointer != nullptr ? *pointer : in_view);
    hop_place_neatly(document, objects, &(HopSnap){grid, 0, none}, true, guides);
  }
  HopPoint aside = hop_point_on(forward, PASTE_STEP, 0);
  for (int tries = 0;
       tries < MOST_PASTE_STEPS && has_twin(level, &g_array_index(objects, HopObject, 0)); tries++)
    shift_all(objects, aside.x, aside.y);
}
