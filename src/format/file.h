/* Reads a level, a pack or a replay, and says all that is wrong with it.
 *
 *   g_autoptr(HopFile) file = hop_file_load(path, &error);
 *   if (file != nullptr && file->level != nullptr) level = g_steal_pointer(&file->level);
 */
#pragma once

#include "engine/replay.h"
#include "format/diagnostic.h"
#include "format/disk.h"
#include "format/pack.h"

#define HOP_FILE_SUFFIX ".hop.json"

typedef enum { HOP_FILE_LEVEL, HOP_FILE_PACK, HOP_FILE_REPLAY, HOP_FILE_OTHER } HopFileKind;

/* The value of `format` for each. */
extern const char *const hop_format_keys[HOP_FILE_OTHER];

typedef struct HopFileIndex HopFileIndex;

typedef struct {
  HopFileKind kind; /* What it claims to be, even if it has errors. */

  /* One of these, or none if the file has any error. The caller may steal it. */
  HopLevel *level;
  HopPack *pack;
  HopReplay *replay;

  GArray *diagnostics; /* Of HopDiagnostic, in file order. Design faults are not among them. */
  HopStamp stamp;      /* For hop_save(). */
  GBytes *bytes;
  HopFileIndex *index;
} HopFile;

/* Never nullptr. */
HopFile *hop_file_read(GBytes *bytes);
/* nullptr only if the path cannot be read. */
HopFile *hop_file_load(const char *path, GError **error);
void hop_file_free(HopFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopFile, hop_file_free)

/* The levels of a file of any kind, valid or not, until one is stolen. An invalid one is nullptr.
 * In a pack an error within one level leaves the others valid. */
guint hop_file_level_count(const HopFile *file);
const HopLevel *hop_file_level(const HopFile *file, guint index);

/* Adds to `diagnostics` each HopFinding about that level, at its line and column. */
void hop_file_add_findings(HopFile *file, guint index, const GArray *findings);

/* Splits "FILE#3" into the path, which is returned, and 3. `number` is 0 for a name without one,
 * and for that of a file which really is so called. */
char *hop_split_level_name(const char *name, guint *number);

/* The index that such a number means; HOP_NO_LEVEL, with an error that says why, if the file has
 * no such level or it is invalid (G_IO_ERROR_INVALID_DATA). 0 suits a level or a pack of one. */
gint hop_file_find_level(const HopFile *file, guint number, GError **error);

/* Whether a replay can be run on a level: false, with an error that says why, if it names another
 * level or has an input that the game lacks. */
bool hop_replay_suits(const HopReplay *replay, const HopLevel *level, GError **error);

/* Reads objects for the clipboard or a stamp: a list of them, a single one, or a level's. They are
 * held to the game and rules of `target`. Returns an array of HopObject, or nullptr if there is an
 * error. If `diagnostics` is not nullptr, it gets a new array of HopDiagnostic. */
GArray *hop_objects_read(const char *text, const HopLevel *target, GArray **diagnostics);
