#include "app/arcade/card-grid.h"

#include "app/arcade/card.h"

constexpr int GAP = 16;
constexpr int CARDS_AT_A_TIME = 30;

struct _HopCardGrid {
  GtkWidget parent_instance;
  HopCatalog *catalog;
  GListModel *contests;
  GPtrArray *cards;
  guint limit;
  GtkAdjustment *scroll; /* While mapped. */
  guint growing;
};

G_DEFINE_FINAL_TYPE(HopCardGrid, hop_card_grid, GTK_TYPE_WIDGET)

static void deal_cards(HopCardGrid *self) {
  guint count = MIN(g_list_model_get_n_items(self->contests), self->limit);
  if (self->cards->len > count)
    g_ptr_array_set_size(self->cards, (gint)count);
  for (guint index = 0; index < count; index++) {
    if (index == self->cards->len) {
      g_ptr_array_add(self->cards, hop_card_new(self->catalog));
      gtk_widget_set_parent(self->cards->pdata[index], GTK_WIDGET(self));
    }
    g_autoptr(GObject) item = g_list_model_get_item(self->contests, index);
    g_autoptr(HopContest) contest = HOP_IS_ENTRY(item)
                                        ? hop_contest_new_for_entry(HOP_ENTRY(item), nullptr)
                                        : g_object_ref(HOP_CONTEST(item));
    hop_card_show(self->cards->pdata[index], contest);
  }
}

static bool wants_more(HopCardGrid *self) {
  GtkAdjustment *scroll = self->scroll;
  double page = gtk_adjustment_get_page_size(scroll);
  return self->contests != nullptr && self->limit < g_list_model_get_n_items(self->contests) &&
         gtk_adjustment_get_value(scroll) + 1.5 * page > gtk_adjustment_get_upper(scroll);
}

static void grow(gpointer data) {
  HopCardGrid *self = data;
  self->growing = 0;
  if (!wants_more(self))
    return;
  self->limit += CARDS_AT_A_TIME;
  deal_cards(self);
}

/* Later, as the adjustment also changes in the middle of a layout. */
static void on_scrolled(HopCardGrid *self) {
  if (self->growing == 0 && wants_more(self))
    self->growing = g_idle_add_once(grow, self);
}

static void forget_contests(HopCardGrid *self) {
  if (self->contests != nullptr)
    g_signal_handlers_disconnect_by_data(self->contests, self);
  g_clear_object(&self->contests);
}

void hop_card_grid_show(HopCardGrid *self, HopCatalog *catalog, GListModel *contests) {
  forget_contests(self);
  g_set_object(&self->catalog, catalog);
  self->contests = g_object_ref(contests);
  self->limit = CARDS_AT_A_TIME;
  g_signal_connect_swapped(contests, "items-changed", G_CALLBACK(deal_cards), self);
  deal_cards(self);
}

typedef struct {
  int columns, width, height;
} Cells;

static int least_width(HopCardGrid *self) {
  int least = HOP_CARD_LEAST_WIDTH;
  for (guint index = 0; index < self->cards->len; index++) {
    int width;
    gtk_widget_measure(self->cards->pdata[index], GTK_ORIENTATION_HORIZONTAL, -1, &width, nullptr,
                       nullptr, nullptr);
    least = MAX(least, width);
  }
  return least;
}

static Cells cells_for(HopCardGrid *self, int width) {
  int least = least_width(self);
  Cells cells = {.columns = MAX((width + GAP) / (least + GAP), 1)};
  cells.width = MAX((width + GAP) / cells.columns - GAP, least);
  for (guint index = 0; index < self->cards->len; index++) {
    int height;
    gtk_widget_measure(self->cards->pdata[index], GTK_ORIENTATION_VERTICAL, cells.width, &height,
                       nullptr, nullptr, nullptr);
    cells.height = MAX(cells.height, height);
  }
  return cells;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  HopCardGrid *self = HOP_CARD_GRID(widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = least_width(self);
    return;
  }
  Cells cells = cells_for(self, for_size);
  int rows = ((int)self->cards->len + cells.columns - 1) / cells.columns;
  *minimum = *natural = MAX(rows * (cells.height + GAP) - GAP, 0);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  HopCardGrid *self = HOP_CARD_GRID(widget);
  Cells cells = cells_for(self, width);
  bool is_reversed = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  for (int index = 0; index < (int)self->cards->len; index++) {
    int x = index % cells.columns * (cells.width + GAP);
    GtkAllocation place = {is_reversed ? width - x - cells.width : x,
                           index / cells.columns * (cells.height + GAP), cells.width, cells.height};
    gtk_widget_size_allocate(self->cards->pdata[index], &place, -1);
  }
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void map(GtkWidget *widget) {
  HopCardGrid *self = HOP_CARD_GRID(widget);
  GTK_WIDGET_CLASS(hop_card_grid_parent_class)->map(widget);
  GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  self->scroll = g_object_ref(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)));
  g_signal_connect_swapped(self->scroll, "notify", G_CALLBACK(on_scrolled), self);
}

static void unmap(GtkWidget *widget) {
  HopCardGrid *self = HOP_CARD_GRID(widget);
  g_clear_handle_id(&self->growing, g_source_remove);
  g_signal_handlers_disconnect_by_data(self->scroll, self);
  g_clear_object(&self->scroll);
  GTK_WIDGET_CLASS(hop_card_grid_parent_class)->unmap(widget);
}

static void dispose(GObject *object) {
  HopCardGrid *self = HOP_CARD_GRID(object);
  forget_contests(self);
  g_clear_pointer(&self->cards, g_ptr_array_unref);
  g_clear_object(&self->catalog);
  G_OBJECT_CLASS(hop_card_grid_parent_class)->dispose(object);
}

static void hop_card_grid_class_init(HopCardGridClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hop_card_grid_init(HopCardGrid *self) {
  self->cards = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
}
