#include "edit/commands.h"

#include "edit/habits.h"

#include <glib/gi18n.h>

constexpr HopMilli DUPLICATE_GAP = HOP_PX(10);

/* Changes a copy of an object, whose notes it may replace. */
typedef void (*Alteration)(HopObject *object, const HopLevel *level, gconstpointer how);

static void alter_selected(HopDocument *document, Alteration alter, gconstpointer how) {
  const HopLevel *level = hop_document_level(document);
  const GArray *selection = hop_document_selection(document);
  for (guint place = 0; place < selection->len; place++) {
    guint index = g_array_index(selection, guint, place);
    HopObject object = hop_object_copy(hop_level_object(level, index));
    alter(&object, level, how);
    hop_document_replace(document, index, &object);
    hop_object_clear(&object);
  }
}

static void alter_in_step(HopDocument *document, const char *label, Alteration alter,
                          gconstpointer how, gconstpointer run) {
  hop_document_begin(document, label);
  alter_selected(document, alter, how);
  hop_document_commit(document, run);
}

static void shift(HopObject *object, const HopLevel *level, gconstpointer how) {
  const HopPoint *by = how;
  object->box.x += by->x;
  object->box.y += by->y;
}

void hop_edit_add_selected(HopDocument *document, const GArray *objects, HopPoint by) {
  GArray *indices = hop_indices_new();
  for (guint place = 0; place < objects->len; place++) {
    HopObject object = g_array_index(objects, HopObject, place);
    shift(&object, nullptr, &by);
    guint index = hop_document_add(document, &object);
    g_array_append_val(indices, index);
  }
  hop_document_select(document, indices);
}

void hop_edit_insert(HopDocument *document, const char *label, const GArray *objects, HopPoint by) {
  hop_document_begin(document, label);
  hop_edit_add_selected(document, objects, by);
  hop_document_commit(document, nullptr);
}

GArray *hop_edit_copy(HopDocument *document) {
  const HopLevel *level = hop_document_level(document);
  const GArray *selection = hop_document_selection(document);
  GArray *objects = hop_objects_new(selection->len);
  for (guint place = 0; place < selection->len; place++) {
    HopObject copy =
        hop_object_copy(hop_level_object(level, g_array_index(selection, guint, place)));
    g_array_append_val(objects, copy);
  }
  return objects;
}

HopBox hop_objects_bounds(const GArray *objects) {
  HopBox bounds = g_array_index(objects, HopObject, 0).box;
  for (guint place = 1; place < objects->len; place++)
    bounds = hop_boxes_unite(bounds, g_array_index(objects, HopObject, place).box);
  return bounds;
}

void hop_edit_duplicate(HopDocument *document) {
  const HopLevel *level = hop_document_level(document);
  g_autoptr(GArray) objects = hop_edit_copy(document);
  if (objects->len == 0)
    return;
  HopAxis forward = level->game->forward;
  HopSpan span = hop_box_span(hop_objects_bounds(objects), forward);
  HopMilli distance = span.high - span.low + DUPLICATE_GAP;
  for (guint place = 0; place < objects->len; place++) {
    const HopObject *object = &g_array_index(objects, HopObject, place);
    HopMilli stride = hop_habits[level->game->id].stride(&level->rules, object->kind);
    distance = MAX(distance, hop_box_span(object->box, forward).low + stride - span.low);
  }
  hop_edit_insert(document, _("Duplicate"), objects, hop_point_on(forward, distance, 0));
}

void hop_edit_delete(HopDocument *document) {
  hop_document_begin(document, _("Delete"));
  hop_document_remove_selected(document);
  hop_document_commit(document, nullptr);
}

void hop_edit_shift_selected(HopDocument *document, HopPoint by) {
  alter_selected(document, shift, &by);
}

void hop_edit_nudge(HopDocument *document, HopPoint by) {
  static const char run;
  alter_in_step(document, _("Nudge"), shift, &by, &run);
}

bool hop_object_has_field(const HopObject *object, HopObjectField field) {
  if (field == HOP_OBJECT_POWER)
    return hop_kinds[object->kind].has_power;
  return field < HOP_OBJECT_MOVE_DX || object->move.period != 0;
}

gint64 hop_object_field_value(const HopObject *object, HopObjectField field,
                              const HopRules *rules) {
  return field == HOP_OBJECT_POWER ? hop_object_launch(object, rules)
                                   : hop_field_get(&hop_object_fields[field], object);
}

typedef struct {
  HopObjectField field;
  gint64 value;
} Assignment;

static void assign(HopObject *object, const HopLevel *level, gconstpointer how) {
  const Assignment *assignment = how;
  if (hop_object_has_field(object, assignment->field))
    hop_field_set(&hop_object_fields[assignment->field], object, assignment->value);
}

void hop_edit_set_field(HopDocument *document, HopObjectField field, gint64 value) {
  const HopField *described = &hop_object_fields[field];
  g_autofree char *label = g_strdup_printf(_("Set “%s”"), _(described->label));
  alter_in_step(document, label, assign, &(Assignment){field, value}, described);
}

static HopNotes *own_notes(HopObject *object) {
  HopNotes *notes = hop_notes_copy(object->notes);
  hop_object_clear(object);
  return object->notes = notes;
}

static void change_kind(HopObject *object, const HopLevel *level, gconstpointer how) {
  HopKind kind = *(const HopKind *)how;
  if (kind == object->kind)
    return;
  HopObject fresh = hop_object_for_level(level, kind, (HopPoint){});
  HopPoint usual = hop_kinds[object->kind].size[level->game->id];
  if (object->box.width == usual.x && object->box.height == usual.y) {
    object->box.width = fresh.box.width;
    object->box.height = fresh.box.height;
  }
  object->kind = kind;
  object->power = fresh.power;
}

void hop_edit_set_kind(HopDocument *document, HopKind kind) {
  alter_in_step(document, _("Change type"), change_kind, &kind, nullptr);
}

static void set_moving(HopObject *object, const HopLevel *level, gconstpointer how) {
  bool moving = *(const bool *)how;
  if (moving == (object->move.period != 0))
    return;
  HopAxis across = hop_other_axis(level->game->forward);
  HopMilli travel = hop_rules_view_size(&level->rules, across) / HOP_PX(5) * HOP_PX(1);
  HopPoint path = hop_point_on(across, moving ? travel : 0, 0);
  hop_object_set_path(object, &level->rules, path.x, path.y);
}

void hop_edit_set_moving(HopDocument *document, bool moving) {
  alter_in_step(document, moving ? _("Set moving") : _("Make still"), set_moving, &moving, nullptr);
}

static void set_note(HopObject *object, const HopLevel *level, gconstpointer how) {
  const char *note = *(const char *)how != '\0' ? how : nullptr;
  if (g_strcmp0(note, object->notes != nullptr ? object->notes->note : nullptr) == 0)
    return;
  HopNotes *notes = own_notes(object);
  g_free(notes->note);
  notes->note = g_strdup(note);
}

void hop_edit_set_note(HopDocument *document, const char *note) {
  static const char run;
  alter_in_step(document, _("Edit note"), set_note, note, &run);
}
