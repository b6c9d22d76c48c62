/* Fills a table a page at a time, and after an edit only the pages that it can have changed. */
#include "solver/flap/table-private.h"

#include <string.h>

constexpr int TICKS_BETWEEN_BARRIER_TESTS = 8;
/* Layers this far behind the pass are seldom wanted again. */
constexpr int TICKS_OF_LAYERS_KEPT = 4096;

static void rows_clear(gpointer data) {
  HopRows *rows = data;
  hop_sheet_clear(&rows->sheet);
  g_free(rows->barriers);
}

static void rows_release(HopRows *rows) {
  g_rc_box_release_full(rows, rows_clear);
}

static void page_clear(gpointer page) {
  g_clear_pointer(&((HopPage *)page)->rows, rows_release);
}

static bool rows_equal(const HopRows *a, const HopRows *b) {
  if (a == b || a == nullptr || b == nullptr)
    return a == b;
  if (a->barriers == nullptr || b->barriers == nullptr)
    return a->barriers == b->barriers && hop_sheet_equal(&a->sheet, &b->sheet);
  return memcmp(a->barriers, b->barriers, HOP_PAGE_TICKS) == 0 &&
         hop_sheet_equal(&a->sheet, &b->sheet);
}

HopTable *hop_table_new(HopCourse *course, HopTerms terms) {
  HopTable *table = g_new0(HopTable, 1);
  table->course = course;
  table->terms = terms;
  table->first_page = terms.ticks.low / HOP_PAGE_TICKS;
  table->pages = g_array_new(FALSE, TRUE, sizeof(HopPage));
  g_array_set_clear_func(table->pages, page_clear);
  table->layers = hop_layers_new();
  table->changes = (HopSpan){0, G_MAXINT64};
  table->era = 1;
  return table;
}

void hop_table_free(HopTable *table) {
  table->course->table_bytes -= table->counted_bytes;
  g_array_unref(table->pages);
  g_hash_table_unref(table->layers);
  hop_heights_clear(&table->flaps);
  hop_heights_clear(&table->falls);
  g_free(table->flocks);
  g_free(table);
}

static gint64 page_start(const HopTable *table, guint place) {
  return (table->first_page + place) * HOP_PAGE_TICKS;
}

/* Marks the pages that were worked out from any of `ticks`. */
static void spoil(HopTable *table, HopSpan ticks) {
  for (guint place = 0; place < table->pages->len; place++) {
    HopPage *page = &g_array_index(table->pages, HopPage, place);
    if (hop_spans_touch(ticks, (HopSpan){page_start(table, place), page->basis.reach}))
      page->is_fresh = false;
  }
}

void hop_table_note_change(HopTable *table, HopSpan ticks) {
  hop_table_keep_layers(table, HOP_NO_SPAN);
  spoil(table, ticks);
  table->changes = hop_spans_hull(table->changes, ticks);
}

static bool is_barrier(HopTable *table, const HopRows *rows, gint64 tick) {
  gint64 place = hop_row_place(hop_table_page_top(table, tick), tick);
  if (table->terms.barriers == HOP_BARRIERS_IGNORE || tick == 0 ||
      hop_sheet_row(&rows->sheet, place).count > 0)
    return false;
  bool is_due = tick % TICKS_BETWEEN_BARRIER_TESTS == 0 ||
                hop_scenery_moment(hop_course_scenery(table->course, tick), tick)->hazard_begins;
  return is_due && hop_table_covers_everyone(table, tick) &&
         !hop_table_find_winner(table, tick, nullptr, nullptr);
}

/* Leaves the page short of rows if the budget runs out, or at a barrier that stops the pass. */
static void work_out(HopTable *table, HopPage *page, gint64 start) {
  HopWork *work = table->course->work;
  gint64 top = hop_table_page_top(table, start), spent_before = work->spent;
  HopRows *rows = page->rows = g_rc_box_new0(HopRows);
  table->basis = (HopBasis){top};
  table->era++;
  for (gint64 tick = top - 1; tick >= MAX(start, table->terms.ticks.low); tick--) {
    while (!hop_table_append_rows(table, nullptr, tick, &rows->sheet)) {
      if (!hop_table_supply(table))
        return;
    }
    if (!is_barrier(table, rows, tick))
      continue;
    if (rows->barriers == nullptr)
      rows->barriers = g_new0(bool, HOP_PAGE_TICKS);
    rows->barriers[tick - start] = true;
    if (table->terms.barriers == HOP_BARRIERS_STOP)
      break;
  }
  hop_sheet_trim(&rows->sheet);
  *page = (HopPage){rows, table->basis, work->spent - spent_before, !hop_work_is_over(work)};
}

/* Along an empty stretch the rows settle. From there on, each page is the next one over again. */
static bool repeat_next(HopTable *table, HopPage *page, gint64 start) {
  if (start == 0 || start < table->terms.ticks.low || start + HOP_PAGE_TICKS >= table->goal)
    return false;
  const HopPage *next = page + 1;
  gint64 reach = next->basis.reach;
  if (reach >= table->goal || next->rows->barriers != nullptr)
    return false;
  for (const HopPage *later = hop_table_page(table, reach); later > next; later--) {
    if (later->rows != next->rows)
      return false;
  }
  HopNear near = hop_course_near(table->course, (HopSpan){start - table->course->memory, reach});
  if (hop_near_next(&near) != nullptr)
    return false;
  HopBasis basis = {reach - HOP_PAGE_TICKS, next->basis.leaned};
  *page = (HopPage){g_rc_box_acquire(next->rows), basis, 1, true};
  return true;
}

/* True if the page's rows are not what they were. */
static bool renew(HopTable *table, guint place) {
  HopPage *page = &g_array_index(table->pages, HopPage, place);
  gint64 start = page_start(table, place);
  HopRows *old = g_steal_pointer(&page->rows);
  page->is_fresh = false;
  if (!repeat_next(table, page, start))
    work_out(table, page, start);
  if (!page->is_fresh) {
    rows_release(page->rows);
    page->rows = old;
    return false;
  }
  if (place + 1 < table->pages->len && page->rows != page[1].rows &&
      rows_equal(page->rows, page[1].rows)) {
    rows_release(page->rows);
    page->rows = g_rc_box_acquire(page[1].rows);
  }
  bool differs = !rows_equal(old, page->rows);
  g_clear_pointer(&old, rows_release);
  hop_table_tidy(table, (HopSpan){0, start + table->course->memory + TICKS_OF_LAYERS_KEPT});
  return differs;
}

static void account_for(HopTable *table, guint place, HopFilling *filling) {
  const HopPage *page = &g_array_index(table->pages, HopPage, place);
  filling->leaned |= page->basis.leaned;
  if (place + 1 == table->pages->len || page->rows != page[1].rows)
    table->page_bytes += sizeof(HopRows) + hop_sheet_bytes(&page->rows->sheet);
  hop_table_check_size(table);
  if (page->rows->barriers != nullptr) {
    const bool *first = memchr(page->rows->barriers, true, HOP_PAGE_TICKS);
    filling->barrier = page_start(table, place) + (first - page->rows->barriers);
  }
}

HopFilling hop_table_fill(HopTable *table) {
  HopCourse *course = table->course;
  HopFilling filling = {.leaned = course->may_leave_sky, .barrier = -1};
  table->goal = MIN(table->terms.ticks.high, course->end);
  if (table->terms.ticks.low >= table->goal)
    return (HopFilling){true, true, false, -1};
  g_array_set_size(table->pages, (table->goal - 1) / HOP_PAGE_TICKS - table->first_page + 1);
  table->page_bytes = table->pages->len * sizeof(HopPage);

  gint64 changed_from = G_MAXINT64;
  bool stopped = false;
  for (guint place = table->pages->len; place-- > 0;) {
    HopPage *page = &g_array_index(table->pages, HopPage, place);
    page->is_fresh &= page->basis.reach < changed_from;
    if (stopped)
      continue;
    if (page->is_fresh) {
      hop_work_spend(course->work, page->cost);
    } else if (renew(table, place)) {
      changed_from = page_start(table, place);
      table->changes =
          hop_spans_hull(table->changes, (HopSpan){changed_from, changed_from + HOP_PAGE_TICKS});
    }
    if (page->is_fresh)
      account_for(table, place, &filling);
    stopped = hop_work_is_over(course->work) ||
              (filling.barrier >= 0 && table->terms.barriers == HOP_BARRIERS_STOP);
  }
  table->basis = (HopBasis){0, filling.leaned};
  table->era++;
  filling.wins = !stopped && filling.barrier < 0 &&
                 hop_table_find_winner(table, table->terms.ticks.low, nullptr, nullptr);
  filling.leaned = table->basis.leaned;
  filling.is_complete = !hop_work_is_over(course->work);
  return filling;
}

HopFilling hop_table_fill_once(HopCourse *course, HopTerms terms) {
  g_autoptr(HopTable) table = hop_table_new(course, terms);
  return hop_table_fill(table);
}

const HopTerms *hop_table_terms(const HopTable *table) {
  return &table->terms;
}

gint64 hop_table_goal(const HopTable *table) {
  return table->goal;
}

bool hop_table_has_leaned(const HopTable *table) {
  return table->basis.leaned;
}

HopSpan hop_table_take_changes(HopTable *table) {
  HopSpan changes = table->changes;
  table->changes = HOP_NO_SPAN;
  return changes;
}

GArray *hop_table_list_barriers(const HopTable *table) {
  GArray *ticks = g_array_new(FALSE, FALSE, sizeof(gint64));
  for (guint place = 0; place < table->pages->len; place++) {
    const bool *barriers = g_array_index(table->pages, HopPage, place).rows->barriers;
    for (int offset = 0; barriers != nullptr && offset < HOP_PAGE_TICKS; offset++) {
      gint64 tick = page_start(table, place) + offset;
      if (barriers[offset])
        g_array_append_val(ticks, tick);
    }
  }
  return ticks;
}
