#include "app/play/keys.h"

#include "app/latin-key.h"

#include <linux/input-event-codes.h>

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
    {HOP_KEYCODE(KEY_A), HOP_CONTROL_LEFT},     {HOP_KEYCODE(KEY_D), HOP_CONTROL_RIGHT},
    {HOP_KEYCODE(KEY_W), HOP_CONTROL_UP},       {HOP_KEYCODE(KEY_Q), HOP_CONTROL_UP_LEFT},
    {HOP_KEYCODE(KEY_E), HOP_CONTROL_UP_RIGHT}, {HOP_KEYCODE(KEY_S), HOP_CONTROL_DOWN},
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
  if (control == HOP_CONTROL_NONE)
    control = look_up(by_symbol, G_N_ELEMENTS(by_symbol), hop_latin_key(keyval, keycode));
  return control;
}
