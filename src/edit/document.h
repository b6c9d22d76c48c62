/* A level being edited, with its selection and history. It is valid at all times, so it can
 * always be saved. commands.h has the edits that users make; they are built from the calls here.
 *
 * Signals:
 *   "changed" (const HopTouched *): the level, the history or "modified" may differ
 *   "selection-changed"
 *   "refused" (const char *reason): an edit would have made the level invalid, and was dropped */
#pragma once

#include "edit/delta.h"

#include <glib-object.h>

#define HOP_TYPE_DOCUMENT hop_document_get_type()
G_DECLARE_FINAL_TYPE(HopDocument, hop_document, HOP, DOCUMENT, GObject)

/* Takes the level, which counts as saved. */
HopDocument *hop_document_new(HopLevel *level);
const HopLevel *hop_document_level(HopDocument *self);

/* Selection: an array of guint, rising. Arrays are shared, and never changed once set. */

const GArray *hop_document_selection(HopDocument *self);
bool hop_document_is_selected(HopDocument *self, guint index);
/* Takes the array, less any objects that are hidden or locked. */
void hop_document_select(HopDocument *self, GArray *indices);
/* In a maze the selection may be a block of cells, and `indices` the objects in it. */
void hop_document_select_block(HopDocument *self, GArray *indices, HopBox block);
/* Of no width if there is none. */
HopBox hop_document_block(HopDocument *self);
GArray *hop_indices_new(void);

/* These hold the HOP_BIT of each HopKind. */
guint hop_document_hidden(HopDocument *self);
guint hop_document_locked(HopDocument *self);
/* Hidden or locked: what cannot be selected. */
guint hop_document_barred(HopDocument *self);
void hop_document_set_masks(HopDocument *self, guint hidden, guint locked);

/* Making one step of the history: begin, edit, and then commit or cancel. A drag calls rewind,
 * edits and calls show for each position of the pointer. */

void hop_document_begin(HopDocument *self, const char *label);
bool hop_document_is_mid_step(HopDocument *self);

/* These two copy the object, and bring its numbers into range. Add before replacing. */
guint hop_document_add(HopDocument *self, const HopObject *object);
void hop_document_replace(HopDocument *self, guint index, const HopObject *object);
/* The last edit of objects in its step. */
void hop_document_remove_selected(HopDocument *self);
/* The level, of which all but the objects may now be changed. */
HopLevel *hop_document_edit_settings(HopDocument *self);

void hop_document_rewind(HopDocument *self);
void hop_document_show(HopDocument *self);
void hop_document_cancel(HopDocument *self);
/* False if refused. Steps in a row with one `run` (any address, or nullptr) become one, until the
 * selection changes, the level is saved or hop_document_end_run() is called. */
bool hop_document_commit(HopDocument *self, gconstpointer run);
/* The same, but neither riders nor the finish follow: the level stays exactly as it was edited. */
bool hop_document_commit_exactly(HopDocument *self);
void hop_document_end_run(HopDocument *self);

/* History. The position counts the steps that are done. */

guint hop_document_step_count(HopDocument *self);
const HopDelta *hop_document_step(HopDocument *self, guint step);
guint hop_document_position(HopDocument *self);
void hop_document_seek(HopDocument *self, guint position);

bool hop_document_is_modified(HopDocument *self);
/* Says that the level as it stands is, or that no point of the history is, what the file holds. */
void hop_document_set_saved(HopDocument *self, bool saved);
