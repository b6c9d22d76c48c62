#include "app/pad.h"

#include "app/devices.h"
#include "app/play/play-page.h"
#include "device/gamepads.h"

constexpr int FIRST_REPEAT_MS = 400;
constexpr int REPEAT_MS = 120;

typedef struct {
  HopGamepads *gamepads;
  HopPadButton repeated;
  guint repeating;
} Pad;

static const HopControl in_play[HOP_PAD_BUTTON_COUNT] = {
    [HOP_PAD_LEFT] = HOP_CONTROL_LEFT,
    [HOP_PAD_RIGHT] = HOP_CONTROL_RIGHT,
    [HOP_PAD_UP] = HOP_CONTROL_UP,
    [HOP_PAD_DOWN] = HOP_CONTROL_DOWN,
    [HOP_PAD_A] = HOP_CONTROL_ACTION,
    [HOP_PAD_X] = HOP_CONTROL_ACTION,
    [HOP_PAD_B] = HOP_CONTROL_BACK,
    [HOP_PAD_BACK] = HOP_CONTROL_BACK,
    [HOP_PAD_Y] = HOP_CONTROL_RETRY,
    [HOP_PAD_LEFT_SHOULDER] = HOP_CONTROL_UP_LEFT,
    [HOP_PAD_RIGHT_SHOULDER] = HOP_CONTROL_UP_RIGHT,
    [HOP_PAD_START] = HOP_CONTROL_PAUSE,
};

static const struct {
  GtkDirectionType direction;
  GtkScrollType scroll;
} moves[] = {
    [HOP_PAD_LEFT] = {GTK_DIR_LEFT, GTK_SCROLL_STEP_LEFT},
    [HOP_PAD_RIGHT] = {GTK_DIR_RIGHT, GTK_SCROLL_STEP_RIGHT},
    [HOP_PAD_UP] = {GTK_DIR_UP, GTK_SCROLL_STEP_UP},
    [HOP_PAD_DOWN] = {GTK_DIR_DOWN, GTK_SCROLL_STEP_DOWN},
};

/* What has the focus in the active window, or that window; nullptr if none of ours is active. */
static GtkWidget *find_focus(void) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint index = 0; index < g_list_model_get_n_items(windows); index++) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, index);
    if (gtk_window_is_active(window)) {
      GtkWidget *focus = gtk_window_get_focus(window);
      return focus != nullptr ? focus : GTK_WIDGET(window);
    }
  }
  return nullptr;
}

static void move(GtkWidget *focus, HopPadButton button) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(focus));
  bool is_sideways = button == HOP_PAD_LEFT || button == HOP_PAD_RIGHT;
  gboolean handled;
  if (GTK_IS_RANGE(focus) && is_sideways) {
    g_signal_emit_by_name(focus, "move-slider", moves[button].scroll);
  } else if (GTK_IS_SCROLLED_WINDOW(focus) && !is_sideways) {
    g_signal_emit_by_name(focus, "scroll-child", moves[button].scroll, FALSE, &handled);
  } else {
    GtkWidget *within = GTK_WIDGET(gtk_widget_get_native(focus));
    gtk_widget_child_focus(within, moves[button].direction);
    hop_sound_play_cue(hop_speaker(), HOP_CUE_MOVE);
  }
  gtk_window_set_focus_visible(window, TRUE);
}

static gboolean repeat(gpointer data) {
  Pad *pad = data;
  GtkWidget *focus = find_focus();
  pad->repeating = focus != nullptr ? g_timeout_add(REPEAT_MS, repeat, pad) : 0;
  if (focus != nullptr)
    move(focus, pad->repeated);
  return G_SOURCE_REMOVE;
}

static void go_back(GtkWidget *focus) {
  GtkNative *native = gtk_widget_get_native(focus);
  if (GTK_IS_POPOVER(native))
    gtk_popover_popdown(GTK_POPOVER(native));
  else if (gtk_window_get_transient_for(GTK_WINDOW(native)) != nullptr)
    gtk_window_close(GTK_WINDOW(native));
  else
    gtk_widget_activate_action(focus, "page.back", nullptr);
}

static void work_menus(GtkWidget *focus, HopPadButton button) {
  switch (button) {
  case HOP_PAD_A:
    hop_sound_play_cue(hop_speaker(), HOP_CUE_SELECT);
    gtk_widget_activate(focus);
    break;
  case HOP_PAD_B:
  case HOP_PAD_BACK:
    hop_sound_play_cue(hop_speaker(), HOP_CUE_BACK);
    go_back(focus);
    break;
  case HOP_PAD_X:
    gtk_widget_activate_action(focus, "card.details", nullptr);
    break;
  case HOP_PAD_START:
    gtk_widget_activate_action(focus, "library.menu", nullptr);
    break;
  case HOP_PAD_LEFT_SHOULDER:
  case HOP_PAD_RIGHT_SHOULDER:
    gtk_widget_activate_action(focus, "library.turn", "i",
                               button == HOP_PAD_LEFT_SHOULDER ? -1 : 1);
    break;
  default:
    break;
  }
}

/* True if a play page took it. */
static bool play(GtkWidget *focus, HopPadButton button, bool pressed) {
  HopPlayPage *page = HOP_PLAY_PAGE(gtk_widget_get_ancestor(focus, HOP_TYPE_PLAY_PAGE));
  HopSource source = {HOP_SOURCE_PAD, button};
  if (page == nullptr)
    return false;
  if (pressed)
    return button == HOP_PAD_CONNECTED || hop_play_page_press(page, source, in_play[button]);
  if (button == HOP_PAD_CONNECTED)
    hop_play_page_pause(page);
  hop_play_page_release(page, source);
  return true;
}

static void on_button(HopPadButton button, bool pressed, gpointer data) {
  Pad *pad = data;
  if (pressed || button == pad->repeated)
    g_clear_handle_id(&pad->repeating, g_source_remove);
  GtkWidget *focus = find_focus();
  if (focus == nullptr || play(focus, button, pressed) || !pressed)
    return;
  if (button < G_N_ELEMENTS(moves)) {
    move(focus, button);
    pad->repeated = button;
    pad->repeating = g_timeout_add(FIRST_REPEAT_MS, repeat, pad);
  } else {
    work_menus(focus, button);
  }
}

static void pad_free(gpointer data) {
  Pad *pad = data;
  g_clear_handle_id(&pad->repeating, g_source_remove);
  hop_gamepads_free(pad->gamepads);
  g_free(pad);
}

void hop_pad_start(void) {
  GObject *application = G_OBJECT(g_application_get_default());
  if (g_object_get_data(application, "hop-pad") != nullptr)
    return;
  Pad *pad = g_new0(Pad, 1);
  pad->gamepads = hop_gamepads_new(on_button, pad);
  g_object_set_data_full(application, "hop-pad", pad, pad_free);
}
