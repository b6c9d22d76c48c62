#include "edit/craft.h"

#include <glib/gi18n.h>

static const struct {
  const char *label, *help;
} brush_texts[] = {
    [HOP_BRUSH_SELECT] = {N_("Select"), N_("Select, move and resize")},
    [HOP_BRUSH_RISING] = {N_("Rising wall"), N_("Paint walls that lean right")},
    [HOP_BRUSH_FALLING] = {N_("Falling wall"), N_("Paint walls that lean left")},
    [HOP_BRUSH_OPEN] = {N_("Open cell"), N_("Take walls away")},
    [HOP_BRUSH_TURN] = {N_("Turn"), N_("Click a wall to turn it")},
    [HOP_BRUSH_WEAVE] = {N_("Weave"), N_("Wiggle the pointer: where it is chooses each wall")},
    [HOP_BRUSH_START] = {N_("Start point"), N_("Where the thread begins")},
    [HOP_BRUSH_GOAL] = {N_("Finish"), N_("Where the thread has to get to")},
};

const HopCraft *hop_craft_of(const HopLevel *level) {
  static const HopCraft *const crafts[HOP_GAME_COUNT] = {
      [HOP_GAME_FLAP] = &hop_box_craft,
      [HOP_GAME_JUMP] = &hop_box_craft,
      [HOP_GAME_MAZE] = &hop_maze_craft,
  };
  return crafts[level->game->id];
}

HopGrip hop_palette_grip(const HopLevel *level, guint place) {
  const HopCraft *craft = hop_craft_of(level);
  if (place < craft->brush_count)
    return (HopGrip){craft->brushes[place], HOP_NO_KIND};
  HopKind kind = hop_game_kind(level->game, place - craft->brush_count);
  return kind != HOP_NO_KIND ? HOP_GRIP_OBJECT(kind) : HOP_GRIP_SELECT;
}

const char *hop_grip_label(HopGrip grip) {
  return grip.kind != HOP_NO_KIND ? hop_kinds[grip.kind].label : brush_texts[grip.brush].label;
}

const char *hop_grip_help(HopGrip grip) {
  return grip.kind != HOP_NO_KIND ? hop_kinds[grip.kind].help : brush_texts[grip.brush].help;
}

HopLevel *hop_clip_new(const HopLevel *source) {
  HopLevel *clip = hop_level_new(source->game);
  clip->rules = source->rules;
  clip->overrides = source->overrides;
  hop_level_set_preset(clip, source->preset);
  return clip;
}
