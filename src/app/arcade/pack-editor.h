/* A dialog to name a pack and to choose and order its levels. It works on a copy until Save.
 *
 * Signals:
 *   saved (const char *path) */
#pragma once

#include "app/arcade/catalog.h"

#include <adwaita.h>

#define HOP_TYPE_PACK_EDITOR (hop_pack_editor_get_type())
G_DECLARE_FINAL_TYPE(HopPackEditor, hop_pack_editor, HOP, PACK_EDITOR, AdwWindow)

/* `entry` is a pack of the library, or nullptr for a new one. */
HopPackEditor *hop_pack_editor_new(HopCatalog *catalog, HopEntry *entry, GError **error);
