/* Which of a maze's sites are joined without a flip, and which the allowed flips can reach. A
 * shared value that never changes, so one thread may make it and another draw it. */
#pragma once

#include "engine/maze.h"

typedef struct {
  int columns, rows;
  guint32 *sites; /* By number: twice the label, plus 1 if it is reached. */
} HopCorridors;

HopCorridors *hop_corridors_new(const HopWorld *world);
void hop_corridors_unref(HopCorridors *corridors);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopCorridors, hop_corridors_unref)

/* An edit changes the labels only of the corridors that it joins or parts. */
static inline guint hop_corridors_label(const HopCorridors *corridors, HopSite site) {
  return corridors->sites[hop_site_number(corridors->columns, site)] / 2;
}

static inline bool hop_corridors_reaches(const HopCorridors *corridors, HopSite site) {
  return corridors->sites[hop_site_number(corridors->columns, site)] % 2;
}
