#include "app/play/keys.h"

#include <gdk/gdkkeysyms.h>
#include <linux/input-event-codes.h>

/* X11 and Wayland both number keys from the kernel's codes. */
#define KEYCODE(code) ((code) + 8)

typedef struct {
  guint key;
  HopControl control;
} Binding;

static const Binding by_symbol[] = {
    {GDK_KEY_space, HOP_CONTROL_ACTION},   {GDK_KEY_Left, HOP_CONTROL_LEFT},
    {GDK_KEY_KP_Left, HOP_CONTROL_LEFT},   {GDK_KEY_Right, HOP_CONTROL_RIGHT},
    {GDK_KEY_KP_Right, HOP_CONTROL_RIGHT}, {GDK_KEY_Up, HOP_CONTROL_UP},
    {GDK_KEY_KP_Up, HOP_CONTROL_UP},       {GDK_KEY_Escape, HOP_CONTROL_BACK},
    {GDK_KEY_Pause, HOP_CONTROL_PAUSE},    {GDK_KEY_p, HOP_CONTROL_PAUSE},
    {GDK_KEY_r, HOP_CONTROL_RETRY},        {GDK_KEY_Down, HOP_CONTROL_DOWN},
    {GDK_KEY_KP_Down, HOP_CONTROL_DOWN},   {GDK_KEY_BackSpace, HOP_CONTROL_UNDO},
    {GDK_KEY_u, HOP_CONTROL_UNDO},         {GDK_KEY_h, HOP_CONTROL_HINT},
};

/* Chosen for where they lie, whatever is printed on them. */
static const Binding by_place[] = {
    {KEYCODE(KEY_A), HOP_CONTROL_LEFT},     {KEYCODE(KEY_D), HOP_CONTROL_RIGHT},
    {KEYCODE(KEY_W), HOP_CONTROL_UP},       {KEYCODE(KEY_Q), HOP_CONTROL_UP_LEFT},
    {KEYCODE(KEY_E), HOP_CONTROL_UP_RIGHT}, {KEYCODE(KEY_S), HOP_CONTROL_DOWN},
};

/* Where a layout with no Latin letters has these. */
static const Binding without_latin[] = {
    {KEYCODE(KEY_P), HOP_CONTROL_PAUSE},
    {KEYCODE(KEY_R), HOP_CONTROL_RETRY},
    {KEYCODE(KEY_U), HOP_CONTROL_UNDO},
    {KEYCODE(KEY_H), HOP_CONTROL_HINT},
};

static HopControl look_up(const Binding *bindings, gsize count, guint key) {
  for (gsize place = 0; place < count; place++)
    if (bindings[place].key == key)
      return bindings[place].control;
  return HOP_CONTROL_NONE;
}

HopControl hop_key_control(guint keyval, guint keycode) {
  bool is_ascii = keyval <= GDK_KEY_asciitilde;
  guint symbol = is_ascii ? (guint)g_ascii_tolower((char)keyval) : keyval;
  HopControl control = look_up(by_symbol, G_N_ELEMENTS(by_symbol), symbol);
  if (control == HOP_CONTROL_NONE)
    control = look_up(by_place, G_N_ELEMENTS(by_place), keycode);
  if (control == HOP_CONTROL_NONE && !is_ascii)
    control = look_up(without_latin, G_N_ELEMENTS(without_latin), keycode);
  return control;
}
