#include "app/editor/workspace.h"

#include "app/editor/viewport.h"
#include "app/widgets.h"

constexpr int GRACE_MS = 100;
constexpr int GRAIN_ON_SCREEN = 2;

G_DEFINE_FINAL_TYPE(HopWorkspace, hop_workspace, G_TYPE_OBJECT)

enum { REDRAW, VIEW_CHANGED, PROOF_CHANGED, TOOL_CHANGED, STAMP_SAVED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

HopWorkspace *hop_workspace_hold(HopWorkspace *self, gpointer holder) {
  g_object_set_data_full(holder, "workspace", g_object_ref(self), g_object_unref);
  return self;
}

void hop_workspace_redraw(HopWorkspace *self) {
  g_signal_emit(self, signals[REDRAW], 0);
}

gint hop_workspace_lone_object(HopWorkspace *self) {
  const GArray *selection = hop_document_selection(self->document);
  return selection->len == 1 ? (gint)g_array_index(selection, guint, 0) : HOP_NO_OBJECT;
}

static void order_sketch(HopWorkspace *self) {
  if (self->view.width == 0)
    return;
  /* With half a view to spare each way, so that scrolling does not outrun it. */
  HopSpan range = hop_box_span(hop_view_box(&self->view), self->level->game->forward);
  HopMilli spare = (range.high - range.low) / 2;
  HopSketchOrder order = {
      .range = {range.low - spare, range.high + spare},
      .grain = hop_view_length(&self->view, GRAIN_ON_SCREEN),
      .corridor = self->shows[HOP_SHOW_CORRIDOR],
      .route = self->shows[HOP_SHOW_ROUTE],
      .reach_from = self->shows[HOP_SHOW_REACH] ? hop_workspace_lone_object(self) : HOP_NO_OBJECT,
      .ghost_tick = self->tick,
  };
  /* A grid is sketched whole, whatever is in view. */
  if (self->craft->is_grid)
    order = (HopSketchOrder){.corridor = order.corridor,
                             .route = order.route,
                             .reach_from = HOP_NO_OBJECT,
                             .ghost_tick = self->tick};
  hop_adviser_order(self->adviser, order);
  hop_workspace_redraw(self);
}

void hop_workspace_view_changed(HopWorkspace *self) {
  order_sketch(self);
  g_signal_emit(self, signals[VIEW_CHANGED], 0);
}

void hop_workspace_set_tick(HopWorkspace *self, gint64 tick) {
  self->tick = tick;
  hop_workspace_view_changed(self);
}

void hop_workspace_set_masks(HopWorkspace *self, guint hidden, guint locked) {
  hop_document_set_masks(self->document, hidden, locked);
  HopKind held = hop_tool_grip(self->tool).kind;
  if (held != HOP_NO_KIND && ((hidden | locked) & HOP_BIT(held)))
    hop_tool_hold(self->tool, HOP_GRIP_SELECT);
  g_signal_emit(self, signals[TOOL_CHANGED], 0);
}

void hop_workspace_pick(HopWorkspace *self, HopGrip grip) {
  hop_tool_hold(self->tool, grip);
  /* What is about to be placed has to be seen. */
  guint kept = grip.kind != HOP_NO_KIND ? ~HOP_BIT(grip.kind) : G_MAXUINT;
  hop_workspace_set_masks(self, hop_document_hidden(self->document) & kept,
                          hop_document_locked(self->document) & kept);
}

void hop_workspace_pick_stamp(HopWorkspace *self, const HopLevel *clip) {
  hop_tool_hold_stamp(self->tool, clip);
  g_signal_emit(self, signals[TOOL_CHANGED], 0);
}

const HopFinding *hop_workspace_finding(HopWorkspace *self, guint place) {
  const GArray *current = hop_adviser_judgement(self->adviser)->findings;
  return current != nullptr && place < current->len ? &g_array_index(current, HopFinding, place)
                                                    : nullptr;
}

HopBox hop_workspace_bounds(HopWorkspace *self) {
  if (!self->knows_bounds)
    self->bounds = self->craft->bounds(self->level);
  self->knows_bounds = true;
  return self->bounds;
}

static void show_judgement(HopWorkspace *self) {
  const HopJudgement *judgement = hop_adviser_judgement(self->adviser);
  self->checking = !judgement->known;
  g_clear_pointer(&self->findings, g_array_unref);
  self->findings = judgement->known ? g_array_ref(judgement->findings) : nullptr;
  g_signal_emit(self, signals[PROOF_CHANGED], 0);
  hop_workspace_redraw(self);
}

static void end_grace(gpointer data) {
  HopWorkspace *self = data;
  self->grace_timer = 0;
  show_judgement(self);
}

/* The grace runs from an edit until both its verdict and its overlays are in. */
static void on_judged(HopWorkspace *self) {
  if (hop_adviser_judgement(self->adviser)->known)
    show_judgement(self);
  else if (self->grace_timer == 0 && !self->checking)
    self->grace_timer = g_timeout_add_once(GRACE_MS, end_grace, self);
}

static void on_sketched(HopWorkspace *self) {
  g_clear_handle_id(&self->grace_timer, g_source_remove);
  const HopSketch *sketch = hop_adviser_sketch(self->adviser);
  if (sketch->has_ghost && sketch->ghost_tick != self->tick_in_view) {
    const HopRules *rules = &self->level->rules;
    self->tick_in_view = sketch->ghost_tick;
    hop_viewport_follow(self, (HopBox){sketch->ghost.x, sketch->ghost.y, rules->player_width,
                                       rules->player_height});
  }
  hop_workspace_redraw(self);
}

static void on_changed(HopWorkspace *self) {
  self->knows_bounds = false;
  hop_workspace_redraw(self);
}

static void read_settings(HopWorkspace *self) {
  static const char *const keys[HOP_SHOW_COUNT] = {
      "show-corridor", "show-route",     "show-reach",  "show-deaths",
      "show-trail",    "show-hit-boxes", "show-rulers", "show-grid",
  };
  for (int overlay = 0; overlay < HOP_SHOW_COUNT; overlay++)
    self->shows[overlay] = g_settings_get_boolean(self->settings, keys[overlay]);
  self->grid = HOP_PX(g_settings_get_int(self->settings, "grid"));
  hop_tool_set_snapping(self->tool, self->grid,
                        g_settings_get_boolean(self->settings, "snap-to-neighbours"));
  order_sketch(self);
}

HopWorkspace *hop_workspace_new(HopLevel *level) {
  HopWorkspace *self = g_object_new(HOP_TYPE_WORKSPACE, nullptr);
  self->document = hop_document_new(level);
  self->level = level;
  self->craft = hop_craft_of(level);
  self->tool = hop_tool_new(self->document);
  self->adviser = hop_adviser_new(self->document);
  self->settings = g_settings_new(HOP_EDITOR_SCHEMA);
  self->view.zoom = 1; /* Keys can arrive before the first layout. */
  self->tick = -1;
  self->checking = true;
  hop_follow(self->document, "changed", G_CALLBACK(on_changed), self);
  hop_follow(self->document, "selection-changed", G_CALLBACK(order_sketch), self);
  hop_follow(self->adviser, "judged", G_CALLBACK(on_judged), self);
  hop_follow(self->adviser, "sketched", G_CALLBACK(on_sketched), self);
  hop_follow(self->settings, "changed", G_CALLBACK(read_settings), self);
  read_settings(self);
  return self;
}

static void finalize(GObject *object) {
  HopWorkspace *self = HOP_WORKSPACE(object);
  g_clear_handle_id(&self->grace_timer, g_source_remove);
  g_object_unref(self->adviser);
  hop_tool_free(self->tool);
  g_object_unref(self->document);
  g_object_unref(self->settings);
  g_clear_pointer(&self->trail, g_array_unref);
  g_clear_pointer(&self->findings, g_array_unref);
  G_OBJECT_CLASS(hop_workspace_parent_class)->finalize(object);
}

static void hop_workspace_class_init(HopWorkspaceClass *class) {
  static const char *const names[SIGNAL_COUNT] = {"redraw", "view-changed", "proof-changed",
                                                  "tool-changed", "stamp-saved"};
  G_OBJECT_CLASS(class)->finalize = finalize;
  for (int which = 0; which < SIGNAL_COUNT; which++)
    signals[which] = g_signal_new(names[which], HOP_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);
}

static void hop_workspace_init(HopWorkspace *self) {}
