/* The file that a document came from and is saved to.
 *
 * Signals:
 *   "overtaken": another program has written the file, or in a pack this level */
#pragma once

#include "edit/document.h"
#include "edit/slot.h"

#define HOP_TYPE_ORIGIN hop_origin_get_type()
G_DECLARE_FINAL_TYPE(HopOrigin, hop_origin, HOP, ORIGIN, GObject)

/* `path` is nullptr for a level that has no file yet. */
HopOrigin *hop_origin_new(const char *path, HopStamp stamp);
const char *hop_origin_path(HopOrigin *self);
HopStamp hop_origin_stamp(HopOrigin *self);

/* For a level of a pack, which is saved into the pack as that then is. The slot may be nullptr. */
void hop_origin_set_slot(HopOrigin *self, GVariant *slot);
GVariant *hop_origin_slot(HopOrigin *self);
/* Which of the file's levels is now this one, or HOP_NO_LEVEL. The file must have no errors. */
gint hop_origin_find_level(HopOrigin *self, const HopFile *file);

/* Saves to `path`, which becomes the origin, whatever is there. With nullptr it saves to the
 * origin, but not over another program's work: that is G_IO_ERROR_WRONG_ETAG. Failure changes
 * nothing. */
bool hop_origin_save(HopOrigin *self, HopDocument *document, const char *path, GError **error);
