/* The edits that users make to objects. Each is one step of the history, and acts on the
 * selection unless it is given objects. */
#pragma once

#include "edit/document.h"

/* Adds copies of `objects`, shifted by `by`, and selects them. */
void hop_edit_insert(HopDocument *document, const char *label, const GArray *objects, HopPoint by);
/* The same within a step that is open. */
void hop_edit_add_selected(HopDocument *document, const GArray *objects, HopPoint by);

/* Copies of the selected objects. */
GArray *hop_edit_copy(HopDocument *document);
/* A box round the objects, of which there must be one. */
HopBox hop_objects_bounds(const GArray *objects);

/* Repeats the selection just after itself along the way. */
void hop_edit_duplicate(HopDocument *document);
void hop_edit_delete(HopDocument *document);

/* Nudges in a row are one step; see hop_document_end_run(). */
void hop_edit_nudge(HopDocument *document, HopPoint by);
/* Moves the selection within a step that is open. */
void hop_edit_shift_selected(HopDocument *document, HopPoint by);

/* Whether the object has such a number at all. */
bool hop_object_has_field(const HopObject *object, HopObjectField field);
/* The number in force, which for `power` may be the default. */
gint64 hop_object_field_value(const HopObject *object, HopObjectField field, const HopRules *rules);

void hop_edit_set_field(HopDocument *document, HopObjectField field, gint64 value);
void hop_edit_set_kind(HopDocument *document, HopKind kind);
void hop_edit_set_moving(HopDocument *document, bool moving);
void hop_edit_set_note(HopDocument *document, const char *note);
