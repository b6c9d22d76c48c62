/* What suits each game when the editor has to choose a distance. */
#pragma once

#include "engine/level.h"

typedef struct {
  /* From the last object to a finish that follows it. */
  HopMilli (*run_out)(const HopRules *rules);
  /* Along the way forward, from one object of a dragged row to the next; 0 packs them closely. */
  HopMilli (*stride)(const HopRules *rules, HopKind kind);
} HopHabits;

/* Empty for a game whose levels are a grid. */
extern const HopHabits hop_habits[HOP_GAME_COUNT];

/* How far a launch from the object lifts the player. */
HopMilli hop_object_climb(const HopObject *object, const HopRules *rules);

/* The allowed power that lifts the player nearest to `climb`, in hundredths. */
HopMilli hop_power_for_climb(HopKind kind, const HopRules *rules, HopMilli climb);

/* A new object with its middle at `middle`. A flight gets a power that suits the level. */
HopObject hop_object_for_level(const HopLevel *level, HopKind kind, HopPoint middle);

/* Gives the object a path, and a period at which its speed is allowed. No path makes it still. */
void hop_object_set_path(HopObject *object, const HopRules *rules, HopMilli dx, HopMilli dy);
