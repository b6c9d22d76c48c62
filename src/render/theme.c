#include "render/theme.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr double CALM_STRENGTH = 0.55;

const HopChoice hop_theme_choices[HOP_THEME_COUNT] = {
    [HOP_THEME_DAY] = {"day", N_("Day")},
    [HOP_THEME_NIGHT] = {"night", N_("Night")},
    [HOP_THEME_PAPER] = {"paper", N_("Squared paper")},
    [HOP_THEME_MONO] = {"mono", N_("Black and white")},
};

const HopStyle hop_styles[HOP_THEME_COUNT] = {
    [HOP_THEME_DAY] = {.shade = 0.2},
    [HOP_THEME_NIGHT] = {.is_dark = true, .shade = 0.28},
    [HOP_THEME_PAPER] = {.is_sketch = true},
    [HOP_THEME_MONO] = {.shade = 0},
};

/* 0xTTRRGGBB, where TT is transparency: day, night, paper, mono. */
constexpr guint32 CLEAR = 0xff000000;
static const guint32 colours[HOP_COLOUR_COUNT][HOP_THEME_COUNT] = {
    [HOP_SKY_HIGH] = {0x5fbdf0, 0x141a45, 0xfcf8ec, 0xffffff},
    [HOP_SKY_LOW] = {0xdff5f2, 0x54498f, 0xfcf8ec, 0xffffff},
    [HOP_SUN] = {0xfff4c2, 0xfdf3cf, 0xfdeeb0, 0xffffff},
    [HOP_CLOUD] = {0xedf9ff, 0x424787, 0xfffdf7, 0xffffff},
    [HOP_CLOUD_SHADE] = {0xd3ecfa, 0x383c78, 0xeeeef2, 0xf0f0f0},
    [HOP_BALLOON] = {0xf7b9c0, 0xb58a9c, 0xfbdcd8, 0xffffff},
    [HOP_FLOCK] = {0xf4fbff, 0x565aa0, 0xa9adc0, 0xc4c4c4},
    [HOP_MOUNTAIN] = {0xa9d3e8, 0x3c3d7e, 0xf6f3ea, 0xffffff},
    [HOP_SNOW] = {0xeef9fc, 0x7370b0, 0xfffdf7, 0xffffff},
    [HOP_HILL] = {0xa5dbb4, 0x2b3a6b, 0xf1f5e0, 0xffffff},
    [HOP_TREE] = {0x80c7a4, 0x212f5b, 0xe3efd2, 0xffffff},
    [HOP_WINDOW] = {0x7fb0b8, 0xffd978, 0xb9bccb, 0xc4c4c4},
    [HOP_BUSH] = {0x6cbf87, 0x1c3454, 0xe6f1d3, 0xffffff},
    [HOP_PENCIL] = {CLEAR, CLEAR, 0xa9adc0, 0xc4c4c4},
    [HOP_RULING] = {CLEAR, CLEAR, 0xc86aa5d8, CLEAR},
    [HOP_GRASS] = {0x7ed154, 0x3b9577, 0xb5df8f, 0x000000},
    [HOP_SOIL] = {0xc98f5c, 0x3e3257, 0xf0dcba, 0xffffff},
    [HOP_PEBBLE] = {0xb0764a, 0x51436d, 0xd9bb8c, 0x000000},
    [HOP_VEILED_BLACK] = {0x0c1a44, 0x04040f, 0x4a3524, 0xa0a0a0},
    [HOP_VEILED_WHITE] = {0x5580b4, 0x6a6a92, 0xd2b584, 0x161616},
    [HOP_OUTSIDE] = {0xb4c5d3, 0x12132a, 0xe0d8c3, 0xd8d8d8},
    [HOP_FRAME] = {0xfff1d6, 0x6a62a8, 0xfffdf7, 0xffffff},
    [HOP_GRAVEL] = {0xfbeec9, 0x2a2c5e, 0xfcf8ec, 0xffffff},
    [HOP_LAWN] = {0xa5dd7c, 0x1c2a50, 0xe9f1d6, 0xe6e6e6},
    [HOP_INK] = {0x33264a, 0x120e26, 0x2c3a78, 0x000000},
    [HOP_WHITE] = {0xffffff, 0xffffff, 0xffffff, 0xffffff},
    [HOP_SHINE] = {0x90ffffff, 0xa8ffffff, 0x60ffffff, 0xffffff},
    [HOP_SHADOW] = {0xcc33164a, 0xb8120e36, 0xdc2c3a78, CLEAR},
    [HOP_CREAM] = {0xfff1d6, 0xf6e8d5, 0xfff8e4, 0xffffff},
    [HOP_RED] = {0xee4b55, 0xef5468, 0xf0646a, 0x000000},
    [HOP_PINK] = {0xff9aa8, 0xff9ab5, 0xffaab4, 0xffffff},
    [HOP_ORANGE] = {0xff9a2e, 0xff9f3e, 0xffab4a, 0xffffff},
    [HOP_GOLD] = {0xffcf3a, 0xffd34d, 0xffd94f, 0xffffff},
    [HOP_ENGRAVING] = {0xe08a1e, 0xe08a1e, 0xe08a1e, 0x000000},
    [HOP_BLUE] = {0x3d86ee, 0x58a2ff, 0x6aa6f2, 0x000000},
    [HOP_STEEL] = {0xcdd6e4, 0xb9c3dc, 0xd5dae4, 0xffffff},
    [HOP_PIPE] = {0xee7156, 0xc85a7c, 0xf5977e, 0x000000},
    [HOP_LEAF] = {0x74d145, 0x62d69a, 0x8fd460, 0x000000},
    [HOP_VINE] = {0x66c452, 0x3fa583, 0x8fd460, 0xb0b0b0},
    [HOP_WOOD] = {0xb9784a, 0x96688a, 0xd9a66e, 0xffffff},
    [HOP_ICE] = {0x20b4f3ff, 0x28a5e8ff, 0x30c2ecfb, 0xffffff},
    [HOP_ROCK] = {0xb3a199, 0x9d93ad, 0xbfb0a6, 0xffffff},
    [HOP_MONSTER] = {0x2fb5a0, 0x3cc7ae, 0x52c4b0, 0x000000},
    [HOP_FLYER] = {0xdb55ad, 0xe566c2, 0xe47cc0, 0x000000},
    [HOP_VOID] = {0x1a1033, 0x05030f, 0x232a5c, 0x000000},
    [HOP_SWIRL] = {0x8b5ce6, 0xa678ff, 0x9c8ce6, 0xffffff},
    [HOP_BIRD] = {0x7c5ce8, 0xa98cff, 0x9a82ee, 0x000000},
    [HOP_WING] = {0xb9a4ff, 0xd9ccff, 0xcabcfa, 0xffffff},
    [HOP_FUR] = {0xf5b168, 0xf5b878, 0xf8c184, 0xffffff},
    [HOP_CLOTH] = {0x3f74d8, 0x4f8cf0, 0x6494e6, 0x000000},
    [HOP_HEDGE] = {0x4cb457, 0x4fc79b, 0x7cc95c, 0xa8a8a8},
    [HOP_BRONZE] = {0xdb8f56, 0xdb8f56, 0xdb8f56, 0xffffff},
};

HopThemeId hop_level_theme(const HopLevel *level) {
  const char *name = level->text[HOP_TEXT_THEME];
  for (int theme = 0; name != nullptr && theme < HOP_THEME_COUNT; theme++) {
    if (g_ascii_strcasecmp(name, hop_theme_choices[theme].key) == 0)
      return theme;
  }
  return strcmp(level->preset->key, "tweet") == 0 ? HOP_THEME_MONO : HOP_THEME_DAY;
}

bool hop_theme_is_dark(HopThemeId theme) {
  return hop_styles[theme].is_dark;
}

HopRgba hop_rgba_mix(HopRgba from, HopRgba to, double amount) {
  return (HopRgba){from.red + (to.red - from.red) * amount,
                   from.green + (to.green - from.green) * amount,
                   from.blue + (to.blue - from.blue) * amount, from.alpha};
}

static HopRgba untinted(HopThemeId theme, HopColour colour) {
  guint32 packed = colours[colour][theme];
  return (HopRgba){(packed >> 16 & 0xff) / 255.0, (packed >> 8 & 0xff) / 255.0,
                   (packed & 0xff) / 255.0, 1 - (packed >> 24) / 255.0};
}

static HopRgba veil(HopRgba rgba, HopRgba black, HopRgba white) {
  return (HopRgba){hop_rgba_mix(black, white, rgba.red).red,
                   hop_rgba_mix(black, white, rgba.green).green,
                   hop_rgba_mix(black, white, rgba.blue).blue, rgba.alpha};
}

HopRgba hop_rgba(HopPalette palette, HopColour colour) {
  HopThemeId theme = palette.theme;
  HopRgba rgba = untinted(theme, colour);
  switch (palette.tint) {
  case HOP_TINT_CALM:
    return hop_rgba_mix(
        rgba, hop_rgba_mix(untinted(theme, HOP_SKY_LOW), untinted(theme, HOP_SKY_HIGH), 0.15),
        CALM_STRENGTH);
  case HOP_TINT_VEILED:
    return veil(rgba, untinted(theme, HOP_VEILED_BLACK), untinted(theme, HOP_VEILED_WHITE));
  default:
    return rgba;
  }
}
