#include "edit/handles.h"

#include "edit/habits.h"

constexpr HopMilli SMALLEST_DRAGGED_SIZE = HOP_PX(2);

HopPoint hop_handle_anchor(const HopHandle *handle, const HopObject *object,
                           const HopRules *rules) {
  HopBox box = object->box;
  HopPoint middle = hop_box_middle(box);
  switch (handle->role) {
  case HOP_HANDLE_SIZE:
    return (HopPoint){box.x + box.width * (handle->side_x + 1) / 2,
                      box.y + box.height * (handle->side_y + 1) / 2};
  case HOP_HANDLE_PATH:
    return (HopPoint){middle.x + object->move.dx, middle.y + object->move.dy};
  default:
    return (HopPoint){middle.x, hop_box_top(box) + hop_object_climb(object, rules)};
  }
}

static HopHandle *add(HopHandles *handles, HopHandle handle, const HopObject *object,
                      const HopRules *rules) {
  handle.at = hop_handle_anchor(&handle, object, rules);
  handles->all[handles->count] = handle;
  return &handles->all[handles->count++];
}

HopHandles hop_handles_of(const HopObject *object, const HopRules *rules, HopMilli slack) {
  HopHandles handles = {};
  HopHandle *path = add(&handles, (HopHandle){HOP_HANDLE_PATH}, object, rules);
  if (object->move.dx == 0 && object->move.dy == 0)
    path->at.x = object->box.x + object->box.width + 4 * slack;
  if (hop_kinds[object->kind].has_power)
    add(&handles, (HopHandle){HOP_HANDLE_CLIMB}, object, rules);

  for (int side = 0; side < 9; side++) {
    int side_x = side % 3 - 1, side_y = side / 3 - 1;
    bool crowded = (side_x == 0 && object->box.width < 3 * slack) ||
                   (side_y == 0 && object->box.height < slack);
    if ((side_x == 0 && side_y == 0) || crowded)
      continue;
    HopHandle *size = add(&handles, (HopHandle){HOP_HANDLE_SIZE, side_x, side_y}, object, rules);
    size->at.x += side_x * slack * 2 / 3;
    size->at.y += side_y * slack * 2 / 3;
  }
  return handles;
}

static void move_edge(HopMilli *low, HopMilli *size, int side, HopMilli to) {
  HopMilli high = *low + *size;
  if (side < 0)
    *low = MIN(to, high - SMALLEST_DRAGGED_SIZE);
  else if (side > 0)
    high = MAX(to, *low + SMALLEST_DRAGGED_SIZE);
  *size = high - *low;
}

HopObject hop_handle_apply(const HopHandle *handle, const HopObject *object, const HopRules *rules,
                           HopPoint to) {
  HopObject result = *object;
  HopBox *box = &result.box;
  HopPoint middle = hop_box_middle(*box);
  switch (handle->role) {
  case HOP_HANDLE_SIZE:
    move_edge(&box->x, &box->width, handle->side_x, to.x);
    move_edge(&box->y, &box->height, handle->side_y, to.y);
    break;
  case HOP_HANDLE_PATH: {
    /* No further than the slowest period allows. */
    HopMilli slowest = MIN(rules->player_width, rules->player_height) * (HOP_MAX_PERIOD / 2);
    HopMilli most = MIN(HOP_MAX_TRAVEL, slowest);
    hop_object_set_path(&result, rules, CLAMP(to.x - middle.x, -most, most),
                        CLAMP(to.y - middle.y, -most, most));
    break;
  }
  default:
    result.power = hop_power_for_climb(object->kind, rules, to.y - hop_box_top(*box));
  }
  return result;
}
