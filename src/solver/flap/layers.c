/* Works out rows, and keeps those of the modes other than the plain one. */
#include "solver/flap/table-private.h"

/* In tight places the sets shatter. Unless exact, only this many pieces are kept. */
constexpr int MOST_BANDS = 32;
constexpr guint MOST_BYTES = 340U << 20;
constexpr guint BYTES_WORTH_TIDYING = 16U << 20;
constexpr int LAYER_COST = 16;
constexpr int SHIFTS_PER_UNIT = 128;

static guint hash_mode(gconstpointer key) {
  const HopMode *mode = key;
  guint hash = (guint)mode->shield_until + (mode->wanted != nullptr ? mode->wanted->index + 1U : 0);
  for (int place = 0; place < HOP_MOST_USED && mode->used[place] != nullptr; place++)
    hash = hash * 1000003 + mode->used[place]->index;
  return hash;
}

static void layer_free(gpointer layer) {
  hop_sheet_clear(&((HopLayer *)layer)->sheet);
  g_free(layer);
}

GHashTable *hop_layers_new(void) {
  return g_hash_table_new_full(hash_mode, hop_modes_equal, nullptr, layer_free);
}

static gsize layer_bytes(const HopLayer *layer) {
  return 2 * sizeof *layer + hop_sheet_bytes(&layer->sheet);
}

HopLayer *hop_table_layer(HopTable *table, const HopMode *mode) {
  if (hop_mode_is_plain(mode))
    return nullptr;
  if (table->last_layer != nullptr && hop_modes_equal(mode, &table->last_layer->mode))
    return table->last_layer;
  HopLayer *layer = g_hash_table_lookup(table->layers, mode);
  if (layer == nullptr) {
    layer = g_new0(HopLayer, 1);
    layer->mode = *mode;
    layer->lapses_at = hop_mode_lapses_at(mode, table->course);
    layer->wanted_from = mode->wanted != nullptr
                             ? hop_course_ticks(table->course, mode->wanted->span).low
                             : G_MAXINT64;
    layer->from = layer->top = MIN(layer->lapses_at, table->goal);
    g_hash_table_insert(table->layers, &layer->mode, layer);
    table->layer_bytes += layer_bytes(layer);
    hop_work_spend(table->course->work, LAYER_COST);
    hop_table_check_size(table);
  }
  return table->last_layer = layer;
}

bool hop_table_look(HopTable *table, HopLayer **aged, gint64 tick, HopView *view) {
  static const HopMode plain_mode;
  HopLayer *layer = *aged;
  if (layer != nullptr && layer->lapses_at <= tick) {
    HopMode mode = layer->mode;
    if (!hop_mode_age(&mode, table->course, tick))
      return false;
    *aged = layer = hop_table_layer(table, &mode);
  }
  view->limit = tick + 1;
  view->barriers = nullptr;
  view->scenery = hop_course_scenery(table->course, tick);
  view->mode = layer != nullptr ? &layer->mode : &plain_mode;
  view->is_shielded = view->mode->shield_until != 0;
  view->wanted_from = layer != nullptr ? layer->wanted_from : G_MAXINT64;
  if (tick >= table->goal)
    return true;
  if (layer != nullptr && layer->from > tick) {
    table->missing = layer;
    table->missing_row = tick;
    return false;
  }

  const HopRows *rows = hop_table_page(table, tick)->rows;
  gint64 page_top = hop_table_page_top(table, tick), top = layer != nullptr ? layer->top : page_top;
  view->limit = MIN(top, page_top);
  view->sheet = layer != nullptr ? layer->sheet : rows->sheet;
  view->rows_before_top = hop_rows_before(top);
  view->barriers = rows->barriers;
  if (layer != nullptr)
    hop_basis_include(&table->basis, layer->basis);
  return true;
}

void hop_table_keep_layers(HopTable *table, HopSpan ticks) {
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, table->layers);
  for (gpointer value; g_hash_table_iter_next(&iter, nullptr, &value);) {
    const HopLayer *layer = value;
    if (!hop_spans_touch(ticks, (HopSpan){layer->from, layer->top})) {
      table->layer_bytes -= layer_bytes(layer);
      g_hash_table_iter_remove(&iter);
    }
  }
  table->last_layer = nullptr;
  table->tidy_at = table->layer_bytes + BYTES_WORTH_TIDYING;
  table->era++;
}

void hop_table_tidy(HopTable *table, HopSpan ticks) {
  if (table->layer_bytes > MAX(table->tidy_at, BYTES_WORTH_TIDYING))
    hop_table_keep_layers(table, ticks);
}

void hop_table_check_size(HopTable *table) {
  gsize bytes = table->page_bytes + table->layer_bytes;
  table->course->table_bytes += bytes - table->counted_bytes;
  table->counted_bytes = bytes;
  if (table->course->table_bytes > MOST_BYTES)
    hop_work_give_up(table->course->work);
}

static bool gather(HopTable *table, HopFlock flock, gint64 ready, HopHeights *heights) {
  const HopTerms *terms = &table->terms;
  heights->count = heights->shifted = 0;
  if (!hop_glide(table, flock, ready, false, heights))
    return false;
  guint most = terms->detail != 0 ? terms->detail : MOST_BANDS;
  if (heights->count > most && terms->lean != HOP_LEAN_EXACT) {
    hop_heights_thin(heights, most, terms->lean);
    table->basis.leaned = true;
  }
  return hop_work_spend(table->course->work, heights->count + heights->shifted / SHIFTS_PER_UNIT);
}

bool hop_table_append_rows(HopTable *table, HopLayer *layer, gint64 tick, HopSheet *sheet) {
  HopCourse *course = table->course;
  const HopRules *rules = &course->world->rules;
  HopBand alive = course->field;
  if (tick == 0)
    alive.low = alive.high = CLAMP(course->world->start.y, -HOP_SKY, HOP_SKY);
  else if (layer == nullptr || layer->mode.shield_until == 0)
    alive = hop_scenery_moment(hop_course_scenery(course, tick), tick)->gap;

  HopFlock flock = {tick, alive.low, alive.high, rules->flap, .layer = layer, .has_chosen = true};
  if (!gather(table, flock, tick + table->terms.rest, &table->flaps))
    return false;
  bool has_falls = tick % HOP_FALL_ROW_TICKS == 0;
  flock.vy = -rules->max_fall;
  if (has_falls && !gather(table, flock, tick, &table->falls))
    return false;
  hop_sheet_append(sheet, &table->flaps);
  if (has_falls)
    hop_sheet_append(sheet, &table->falls);
  return true;
}

static void extend(HopTable *table, HopLayer *layer) {
  gsize before = layer_bytes(layer);
  if (!hop_table_append_rows(table, layer, layer->from - 1, &layer->sheet))
    return;
  layer->from--;
  hop_basis_include(&layer->basis, table->basis);
  table->layer_bytes += layer_bytes(layer) - before;
  hop_table_check_size(table);
}

typedef struct {
  HopLayer *layer;
  gint64 tick;
} Need;

/* A list rather than recursion, as one shield can lead to the next all along a level. */
bool hop_table_supply(HopTable *table) {
  if (table->missing == nullptr)
    return false;
  g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(Need));
  do {
    if (table->missing != nullptr) {
      Need need = {g_steal_pointer(&table->missing), table->missing_row};
      g_array_append_val(needs, need);
    }
    Need need = g_array_index(needs, Need, needs->len - 1);
    if (need.layer->from <= need.tick)
      g_array_set_size(needs, needs->len - 1);
    else
      extend(table, need.layer);
  } while (needs->len > 0 && !hop_work_is_over(table->course->work));
  table->missing = nullptr;
  return !hop_work_is_over(table->course->work);
}

HopRow hop_table_row(HopTable *table, const HopMode *mode, gint64 tick) {
  HopLayer *layer = hop_table_layer(table, mode);
  if (layer == nullptr) {
    return hop_sheet_row(&hop_table_page(table, tick)->rows->sheet,
                         hop_row_place(hop_table_page_top(table, tick), tick));
  }
  if (layer->from > tick) {
    table->missing = layer;
    table->missing_row = tick;
    if (!hop_table_supply(table))
      return (HopRow){};
  }
  return hop_sheet_row(&layer->sheet, hop_row_place(layer->top, tick));
}
