#include "app/play/hands.h"

#include "engine/rules.h"

#include <string.h>

static HopPress *find_held(HopHands *hands, HopSource source) {
  for (guint place = 0; place < hands->held_count; place++) {
    HopPress *press = &hands->held[place];
    if (press->source.kind == source.kind && press->source.id == source.id)
      return press;
  }
  return nullptr;
}

static void remove_press(HopPress *list, guint *count, HopPress *press) {
  memmove(press, press + 1, (list + --*count - press) * sizeof *press);
}

static void append_press(HopPress *list, guint *count, HopPress press) {
  if (*count == HOP_MAX_PRESSES)
    remove_press(list, count, list);
  list[(*count)++] = press;
}

bool hop_hands_press(HopHands *hands, HopSource source, HopControl control, HopPoint at) {
  if (find_held(hands, source) != nullptr)
    return false;
  HopPress press = {source, control, at, at};
  append_press(hands->held, &hands->held_count, press);
  append_press(hands->latched, &hands->latched_count, press);
  return true;
}

void hop_hands_move(HopHands *hands, HopSource source, HopPoint at) {
  HopPress *press = find_held(hands, source);
  if (press != nullptr)
    press->at = at;
}

void hop_hands_release(HopHands *hands, HopSource source) {
  HopPress *press = find_held(hands, source);
  if (press != nullptr)
    remove_press(hands->held, &hands->held_count, press);
}

void hop_hands_release_all(HopHands *hands) {
  hands->held_count = hands->latched_count = 0;
}

void hop_hands_drop_latched(HopHands *hands) {
  hands->latched_count = 0;
}

bool hop_hands_take(HopHands *hands, guint controls, HopPress *press) {
  for (guint place = 0; place < hands->latched_count; place++) {
    if (controls & HOP_BIT(hands->latched[place].control)) {
      *press = hands->latched[place];
      remove_press(hands->latched, &hands->latched_count, &hands->latched[place]);
      return true;
    }
  }
  return false;
}
