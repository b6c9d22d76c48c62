/* Bytes to and from the disk. Errors are G_IO_ERROR, with a message that names the file. */
#pragma once

#include "format/bounds.h"

#include <gio/gio.h>

/* Tells one state of a file from another. All zero for a file that does not exist. */
typedef struct {
  guint64 inode;
  gint64 size, modified_ns;
} HopStamp;

HopStamp hop_stamp(const char *path);
bool hop_stamp_equal(HopStamp a, HopStamp b);

/* These stop one byte past HOP_MAX_FILE_BYTES, so a reader can tell that there was too much.
 * `stamp` may be nullptr. */
GBytes *hop_load(const char *path, HopStamp *stamp, GError **error);
GBytes *hop_load_descriptor(int descriptor, const char *name, GError **error);

/* The one way to write a file: whatever happens, it is wholly the old one or wholly the new one.
 * Symbolic links are followed, the mode is kept, and a read-only file is refused.
 *
 * If `expected` is given and another program has since written the file, this fails with
 * G_IO_ERROR_WRONG_ETAG. `saved` gets the new stamp. Either may be nullptr, and they may be one. */
bool hop_save(const char *path, GBytes *bytes, const HopStamp *expected, HopStamp *saved,
              GError **error);

/* The same for a level, pack or replay: it also refuses one too large to be opened again. */
bool hop_save_document(const char *path, GBytes *bytes, const HopStamp *expected, HopStamp *saved,
                       GError **error);
