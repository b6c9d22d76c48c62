/* The colours of each theme, named by what they are for. */
#pragma once

#include "render/painter.h"

typedef enum {
  /* Scenery. */
  HOP_SKY_HIGH,
  HOP_SKY_LOW,
  HOP_SUN,
  HOP_CLOUD,
  HOP_CLOUD_SHADE,
  HOP_BALLOON,
  HOP_FLOCK,
  HOP_MOUNTAIN,
  HOP_SNOW,
  HOP_HILL,
  HOP_TREE,
  HOP_WINDOW,
  HOP_BUSH,
  HOP_PENCIL, /* The outline of scenery. */
  HOP_RULING, /* The squares of squared paper. */
  HOP_GRASS,
  HOP_SOIL,
  HOP_PEBBLE,
  HOP_VEILED_BLACK, /* What black and white become under HOP_TINT_VEILED. */
  HOP_VEILED_WHITE,
  HOP_OUTSIDE,
  HOP_FRAME,
  HOP_GRAVEL,
  HOP_LAWN,
  /* Things. */
  HOP_INK,
  HOP_WHITE,
  HOP_SHINE,
  HOP_SHADOW,
  HOP_CREAM,
  HOP_RED,
  HOP_PINK,
  HOP_ORANGE,
  HOP_GOLD,
  HOP_ENGRAVING,
  HOP_BLUE,
  HOP_STEEL,
  HOP_PIPE,
  HOP_LEAF,
  HOP_VINE,
  HOP_WOOD,
  HOP_ICE,
  HOP_ROCK,
  HOP_MONSTER,
  HOP_FLYER,
  HOP_VOID,
  HOP_SWIRL,
  HOP_BIRD,
  HOP_WING,
  HOP_FUR,
  HOP_CLOTH,
  HOP_BRONZE,
  HOP_HEDGE,
  HOP_COLOUR_COUNT,
} HopColour;

/* Paler behind the editor's overlays, or darker round the game's view. */
typedef enum { HOP_TINT_NONE, HOP_TINT_CALM, HOP_TINT_VEILED } HopTint;

typedef struct {
  HopThemeId theme;
  HopTint tint;
} HopPalette;

typedef struct {
  double red, green, blue, alpha;
} HopRgba;

/* How a theme draws, apart from its colours. */
typedef struct {
  bool is_dark;   /* With a moon and stars. */
  bool is_sketch; /* Hatched in crayon, on squared paper. */
  double shade;   /* How much darker the underside of a thing is. */
} HopStyle;

extern const HopStyle hop_styles[HOP_THEME_COUNT];

HopRgba hop_rgba(HopPalette palette, HopColour colour);
HopRgba hop_rgba_mix(HopRgba from, HopRgba to, double amount);

/* As an opaque pixel of a Cairo image. */
static inline guint32 hop_rgba_pixel(HopRgba rgba) {
  return 0xff000000 | (guint32)(rgba.red * 255) << 16 | (guint32)(rgba.green * 255) << 8 |
         (guint32)(rgba.blue * 255);
}

static inline void hop_set_rgba(cairo_t *cr, HopRgba rgba) {
  cairo_set_source_rgba(cr, rgba.red, rgba.green, rgba.blue, rgba.alpha);
}
