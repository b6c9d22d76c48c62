/* Draws levels and runs on any cairo_t: the canvas, a thumbnail or a file. */
#pragma once

#include "engine/state.h"
#include "solver/maze/corridors.h"

#include <cairo.h>

/* Which part of the level a picture of `width` by `height` units shows. */
typedef struct {
  double left, bottom; /* The level's pixel at the picture's bottom-left corner. */
  double zoom;         /* Units of the picture to one pixel of the level. */
  int width, height;
} HopView;

static inline double hop_view_x(const HopView *view, HopMilli x) {
  return ((double)x / 1000 - view->left) * view->zoom;
}

static inline double hop_view_y(const HopView *view, HopMilli y) {
  return view->height - ((double)y / 1000 - view->bottom) * view->zoom;
}

static inline HopPoint hop_view_point(const HopView *view, double x, double y) {
  return (HopPoint){(HopMilli)((view->left + x / view->zoom) * 1000),
                    (HopMilli)((view->bottom + (view->height - y) / view->zoom) * 1000)};
}

/* The values of a level's `theme`. A level with none, or with another, gets its game's own. */
typedef enum {
  HOP_THEME_DAY,
  HOP_THEME_NIGHT,
  HOP_THEME_PAPER,
  HOP_THEME_MONO,
  HOP_THEME_COUNT,
} HopThemeId;

extern const HopChoice hop_theme_choices[HOP_THEME_COUNT];

HopThemeId hop_level_theme(const HopLevel *level);
bool hop_theme_is_dark(HopThemeId theme);

/* Holds pictures cached at their final size. It belongs to one thread at a time. */
typedef struct HopPainter HopPainter;

HopPainter *hop_painter_new(void);
void hop_painter_free(HopPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopPainter, hop_painter_free)

/* Device pixels to one unit of the picture: 1 unless set. 0 draws only vectors, as for SVG. */
void hop_painter_set_scale(HopPainter *painter, double scale);

/* A level at rest, as the editor and pictures show it. */
typedef struct {
  const HopLevel *level;
  HopView view;
  gint64 tick;     /* For moving objects; negative shows each where the file puts it. */
  guint hidden;    /* HOP_BIT of each HopKind to leave out. */
  bool is_picture; /* With all the scenery, and no shading outside the field. */
  void (*underlay)(gpointer data); /* Draws between the backdrop and the objects; or nullptr. */
  gpointer underlay_data;
  const HopCorridors *corridors; /* To colour a maze by, or nullptr. They may be out of date. */
  /* If not nullptr, a view with much in it may be drawn a little roughly just after its zoom has
   * changed. This is then set, and the scene should be drawn again: each time it is sharper. */
  bool *is_rough;
} HopScene;

/* Fills the view: backdrop, ground, objects, the player at the start, and the finish. What lies
 * outside the field is shaded. Quick at any zoom, with any number of objects. */
void hop_paint_level(HopPainter *painter, cairo_t *cr, const HopScene *scene);

/* One object that need not be in the level, or the player, seen through: a preview or a ghost. */
void hop_paint_object(HopPainter *painter, cairo_t *cr, const HopScene *scene,
                      const HopObject *object, double opacity);
void hop_paint_player(HopPainter *painter, cairo_t *cr, const HopScene *scene, HopPoint at,
                      double opacity);

/* An object's picture fitted to a square, with no backdrop. HOP_NO_KIND gives the player. */
void hop_paint_icon(cairo_t *cr, const HopGame *game, HopKind kind, double size);

/* A telling part of the level, for a card. */
void hop_paint_thumbnail(HopPainter *painter, cairo_t *cr, const HopLevel *level, int width,
                         int height);

/* A moment of a run, `blend` of the way from one tick to the next. */
typedef struct {
  const HopState *before, *after;
  double blend;
} HopMoment;

/* What a maze shows of its player's plans. */
typedef struct {
  bool is_aiming; /* At the wall that this step would turn. */
  HopSite aim_from;
  HopWay aim_way;
  const guint8 *hint; /* A HopWay for each step from where the player stands. */
  guint hint_length;
} HopPlans;

typedef struct {
  const HopWorld *world;
  HopThemeId theme;
  HopMoment player;
  HopMoment ghost;    /* A rival's run; all zero for none. */
  double idle_ms;     /* Time before the first tick or after the last, for the player's entrance and
                         end. In a maze, the time spent standing since its latest feat. */
  bool reduce_motion; /* No parallax, particles or shake. */
  HopPlans plans;
} HopFrame;

/* How long after a run's last tick its picture goes on changing. */
constexpr int HOP_ENDING_MS = 900;

/* Where the game's view lies in a picture of that size. */
cairo_rectangle_int_t hop_frame_field(const HopRules *rules, int width, int height);

/* What a place in that picture means to a player's hands: in a maze the level's point, and
 * otherwise one measured from the bottom-left corner of the game's view. */
HopPoint hop_frame_point(const HopFrame *frame, int width, int height, double x, double y);

/* Fills the picture with the game's view and what surrounds it. It draws no text. All that moves
 * follows from the frame alone, so a replay can be sought to any tick. */
void hop_paint_frame(HopPainter *painter, cairo_t *cr, const HopFrame *frame, int width,
                     int height);

typedef enum { HOP_METAL_BRONZE, HOP_METAL_SILVER, HOP_METAL_GOLD } HopMetal;

/* A medal fitted to a square, with no backdrop. */
void hop_paint_medal(cairo_t *cr, HopMetal metal, double size);

/* When the title has come to rest. */
constexpr int HOP_TITLE_MS = 2200;

/* The game's name and its players, `ms` into their entrance, fitted to the picture (twice as wide
 * as high suits it), with no backdrop. */
void hop_paint_title(cairo_t *cr, int width, int height, double ms);
