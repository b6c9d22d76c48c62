/* What the files that make up HopTable share. */
#pragma once

#include "solver/flap/table.h"

/* A sheet holds a row for each tick, the latest first. Every so often there is a second row: the
 * heights that win for one who falls at full speed and does not flap yet. No glide need be followed
 * past that, however high the sky. */
constexpr int HOP_FALL_ROW_TICKS = 32;

static inline gint64 hop_rows_before(gint64 tick) {
  return tick + (gint64)((guint64)(tick + HOP_FALL_ROW_TICKS - 1) / HOP_FALL_ROW_TICKS);
}

/* Where the row of `tick` is, in a sheet that ends before `top`. Its second row comes next. */
static inline gint64 hop_row_place(gint64 top, gint64 tick) {
  return hop_rows_before(top) - hop_rows_before(tick + 1);
}

/* The rows of a page of ticks, in the plain mode. Shared along an empty stretch. */
typedef struct {
  HopSheet sheet;
  bool *barriers; /* For each tick; nullptr if there is none. */
} HopRows;

/* What some rows were worked out from. */
typedef struct {
  gint64 reach; /* The last tick that had a part in them. */
  bool leaned;
} HopBasis;

typedef struct {
  HopRows *rows;
  HopBasis basis;
  gint64 cost;
  bool is_fresh;
} HopPage;

/* The rows of one mode other than the plain one, worked out only as far back as they are needed. */
typedef struct {
  HopMode mode;
  gint64 lapses_at;
  gint64 wanted_from; /* The first tick at which the wanted bonus is near, or G_MAXINT64. */
  gint64 from, top;   /* It has rows from the one up to just before the other. */
  HopSheet sheet;
  HopBasis basis;
} HopLayer;

/* Players at a range of heights who share all else. */
typedef struct {
  gint64 tick;
  HopMilli low, high, vy;
  HopMilli risen;  /* Since the glide began. */
  HopLayer *layer; /* nullptr in the plain mode. */
  /* For how many ticks in a row a flap would have won. Unless that is 0, the flock is a copy that
   * is followed only to see whether this lasts for a whole window. */
  gint32 run;
  bool has_chosen; /* Whether the chance to flap at `tick` has been dealt with. */
} HopFlock;

typedef struct {
  gint64 tick;
  HopMilli y, vy;
  const HopLayer *layer;
  guint era;
  bool wins;
} HopLandingMemo;

/* What a flock needs at hand until just before `limit`. */
typedef struct {
  gint64 limit;
  const HopScenery *scenery;
  HopSheet sheet;
  gint64 rows_before_top;
  const bool *barriers;
  const HopMode *mode;
  bool is_shielded;
  gint64 wanted_from; /* G_MAXINT64 if nothing is wanted. */
} HopView;

constexpr int HOP_LANDING_MEMOS = 512;

struct HopTable {
  HopCourse *course;
  HopTerms terms;
  gint64 goal, first_page;
  GArray *pages; /* Of HopPage, from `first_page`. */
  GHashTable *layers;
  HopLayer *last_layer;
  gsize page_bytes, layer_bytes, counted_bytes, tidy_at;
  HopSpan changes;

  HopBasis basis;     /* Of what is being worked out. */
  HopLayer *missing;  /* A glide stopped for want of this layer's row, */
  gint64 missing_row; /* at this tick. */
  HopFlock *flocks;   /* Still to be flown. */
  guint flock_count, flock_capacity;
  HopHeights flaps, falls;
  guint era; /* Memos of another are void. */
  HopLandingMemo memos[HOP_LANDING_MEMOS];
};

static inline HopPage *hop_table_page(const HopTable *table, gint64 tick) {
  gint64 place = (gint64)((guint64)tick / HOP_PAGE_TICKS) - table->first_page;
  return &g_array_index(table->pages, HopPage, place);
}

/* The tick after the last of the page that holds `tick`. */
static inline gint64 hop_table_page_top(const HopTable *table, gint64 tick) {
  return MIN((tick | (HOP_PAGE_TICKS - 1)) + 1, table->goal);
}

static inline void hop_basis_include(HopBasis *basis, HopBasis other) {
  *basis = (HopBasis){MAX(basis->reach, other.reach), basis->leaned || other.leaned};
}

/* glide.c */

/* Adds to `won` the heights of the flock that win; it may not flap before `ready`. With
 * `first_only`, it stops at the first found. False if a row is missing or the budget ran out. */
bool hop_glide(HopTable *table, HopFlock flock, gint64 ready, bool first_only, HopHeights *won);

/* layers.c */

GHashTable *hop_layers_new(void);
/* nullptr for the plain mode. */
HopLayer *hop_table_layer(HopTable *table, const HopMode *mode);
/* Ages the mode of `*aged` and fills in the view, both for `tick`. False if the flock has lost, or
 * a row is missing. */
bool hop_table_look(HopTable *table, HopLayer **aged, gint64 tick, HopView *view);
/* Frees the layers that have no row within `ticks`. */
void hop_table_keep_layers(HopTable *table, HopSpan ticks);
/* Works out the missing row, and all that it needs. False if none is, or the budget ran out. */
bool hop_table_supply(HopTable *table);
/* Appends the rows of `tick`. False as for hop_glide(). */
bool hop_table_append_rows(HopTable *table, HopLayer *layer, gint64 tick, HopSheet *sheet);
/* Gives up on the work if the tables have grown too large. */
void hop_table_check_size(HopTable *table);
