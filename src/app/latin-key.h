/* Letter keys on a layout that has no Latin letters. */
#pragma once

#include <gtk/gtk.h>

/* X11 and Wayland both number keys from the kernel's codes. */
#define HOP_KEYCODE(code) ((code) + 8)

/* The small letter that a US keyboard has on this key, if the layout puts a letter of another
 * script there; or else 0. */
guint hop_latin_key(guint keyval, guint keycode);

/* Makes every shortcut in the window work on such a layout. GTK manages that only with a Latin
 * layout installed too, and then not with Shift. */
void hop_use_latin_shortcuts(GtkWindow *window);
