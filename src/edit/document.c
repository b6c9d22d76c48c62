#include "edit/document.h"

#include "edit/finish.h"
#include "edit/riders.h"
#include "engine/check.h"
#include "format/bounds.h"

#include <glib/gi18n.h>

constexpr guint NEVER_SAVED = G_MAXUINT;

struct _HopDocument {
  GObject parent_instance;
  HopLevel *level;
  GArray *selection;
  HopBox block, block_before;
  guint hidden, locked;

  GPtrArray *steps;
  guint position, saved_position;
  gconstpointer run;

  HopDelta *open;
  bool open_is_complete;
  bool finish_follows;
  HopMilli finish_before;

  HopTouched touched;
  bool selection_touched;
};

G_DEFINE_FINAL_TYPE(HopDocument, hop_document, G_TYPE_OBJECT)

enum { CHANGED, SELECTION_CHANGED, REFUSED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

GArray *hop_indices_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(guint));
}

static void finalize(GObject *object) {
  HopDocument *self = HOP_DOCUMENT(object);
  hop_level_free(self->level);
  g_array_unref(self->selection);
  g_ptr_array_unref(self->steps);
  g_clear_pointer(&self->open, hop_delta_free);
  g_array_unref(self->touched.indices);
  G_OBJECT_CLASS(hop_document_parent_class)->finalize(object);
}

static void hop_document_class_init(HopDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  signals[CHANGED] = g_signal_new("changed", HOP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SELECTION_CHANGED] =
      g_signal_new("selection-changed", HOP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                   nullptr, G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new("refused", HOP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hop_document_init(HopDocument *self) {
  self->selection = hop_indices_new();
  self->steps = g_ptr_array_new_with_free_func((GDestroyNotify)hop_delta_free);
  self->touched = (HopTouched){hop_indices_new(), G_MAXUINT};
}

HopDocument *hop_document_new(HopLevel *level) {
  HopDocument *self = g_object_new(HOP_TYPE_DOCUMENT, nullptr);
  self->level = level;
  return self;
}

const HopLevel *hop_document_level(HopDocument *self) {
  return self->level;
}

static void announce_selection(HopDocument *self) {
  if (self->selection_touched) {
    self->selection_touched = false;
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
  }
}

static void announce(HopDocument *self) {
  HopTouched touched = self->touched;
  self->touched = (HopTouched){hop_indices_new(), G_MAXUINT};
  g_signal_emit(self, signals[CHANGED], 0, &touched);
  g_array_unref(touched.indices);
  announce_selection(self);
}

const GArray *hop_document_selection(HopDocument *self) {
  return self->selection;
}

static int compare_indices(const void *a, const void *b) {
  guint first = *(const guint *)a, second = *(const guint *)b;
  return (first > second) - (first < second);
}

bool hop_document_is_selected(HopDocument *self, guint index) {
  return g_array_binary_search(self->selection, &index, compare_indices, nullptr);
}

static GArray *without_kinds(GArray *indices, const HopLevel *level, guint kinds) {
  GArray *kept = hop_indices_new();
  for (guint place = 0; place < indices->len; place++) {
    guint index = g_array_index(indices, guint, place);
    if (!(kinds & HOP_BIT(hop_level_object(level, index)->kind)))
      g_array_append_val(kept, index);
  }
  g_array_unref(indices);
  return kept;
}

static void set_selection(HopDocument *self, GArray *indices, HopBox block) {
  if (hop_document_barred(self) != 0)
    indices = without_kinds(indices, self->level, hop_document_barred(self));
  self->selection_touched |= indices != self->selection || self->block.width != block.width;
  self->block = block;
  g_array_unref(self->selection);
  self->selection = indices;
}

HopBox hop_document_block(HopDocument *self) {
  return self->block;
}

void hop_document_select(HopDocument *self, GArray *indices) {
  hop_document_select_block(self, indices, (HopBox){});
}

void hop_document_select_block(HopDocument *self, GArray *indices, HopBox block) {
  set_selection(self, indices, block);
  self->run = nullptr;
  if (self->open == nullptr)
    announce_selection(self);
}

guint hop_document_hidden(HopDocument *self) {
  return self->hidden;
}

guint hop_document_locked(HopDocument *self) {
  return self->locked;
}

guint hop_document_barred(HopDocument *self) {
  return self->hidden | self->locked;
}

void hop_document_set_masks(HopDocument *self, guint hidden, guint locked) {
  self->hidden = hidden;
  self->locked = locked;
  self->selection_touched = true;
  hop_document_select(self, g_array_ref(self->selection));
}

static void open_delta(HopDocument *self, const char *label) {
  self->open = hop_delta_new();
  self->open->label = g_strdup(label);
  self->open->selection_before = g_array_ref(self->selection);
  self->block_before = self->block;
  self->open_is_complete = false;
}

void hop_document_begin(HopDocument *self, const char *label) {
  g_return_if_fail(self->open == nullptr);
  self->finish_before = self->level->finish;
  self->finish_follows = hop_finish_follows(self->level);
  open_delta(self, label);
}

bool hop_document_is_mid_step(HopDocument *self) {
  return self->open != nullptr;
}

static HopObject copy_in_range(const HopObject *object) {
  HopObject copy = hop_object_copy(object);
  for (int which = 0; which < HOP_OBJECT_FIELD_COUNT; which++) {
    const HopField *field = &hop_object_fields[which];
    gint64 value = hop_field_get(field, &copy);
    bool may_be_absent = which == HOP_OBJECT_POWER || which == HOP_OBJECT_MOVE_PERIOD;
    if (value != 0 || !may_be_absent)
      hop_field_set(field, &copy, CLAMP(value, field->min, field->max));
  }
  return copy;
}

guint hop_document_add(HopDocument *self, const HopObject *object) {
  HopObject for_level = copy_in_range(object), for_history = hop_object_copy(&for_level);
  g_array_append_val(self->level->objects, for_level);
  g_array_append_val(self->open->added, for_history);
  return self->level->objects->len - 1;
}

void hop_document_replace(HopDocument *self, guint index, const HopObject *object) {
  HopObject *slot = hop_level_object(self->level, index), fresh = copy_in_range(object);
  if (fresh.notes == slot->notes && hop_object_plays_like(&fresh, slot)) {
    hop_object_clear(&fresh);
    return;
  }
  HopIndexed old = {index, *slot};
  g_array_append_val(self->open->replaced, old);
  *slot = fresh;
}

void hop_document_remove_selected(HopDocument *self) {
  HopDelta *removal = hop_delta_new();
  for (guint place = 0; place < self->selection->len; place++) {
    guint index = g_array_index(self->selection, guint, place);
    HopIndexed gone = {index, hop_object_copy(hop_level_object(self->level, index))};
    g_array_append_val(removal->removed, gone);
  }
  hop_delta_redo(removal, self->level);
  g_array_unref(self->open->removed);
  self->open->removed = g_array_ref(removal->removed);
  hop_delta_free(removal);
  set_selection(self, hop_indices_new(), (HopBox){});
}

HopLevel *hop_document_edit_settings(HopDocument *self) {
  if (self->open->settings == nullptr)
    self->open->settings = hop_level_copy_without_objects(self->level);
  return self->level;
}

/* What every edit brings with it: riders go with their platforms, and the finish with them all. */
static void complete(HopDocument *self) {
  self->open_is_complete = true;
  if (self->open->removed->len == 0)
    hop_riders_follow(self, self->open->replaced);
  if (self->finish_follows && self->level->finish == self->finish_before) {
    HopMilli finish = hop_finish_after_objects(self->level);
    if (finish != self->level->finish)
      hop_document_edit_settings(self)->finish = finish;
  }
}

void hop_document_show(HopDocument *self) {
  complete(self);
  hop_delta_note(self->open, self->level, &self->touched);
  announce(self);
}

static void drop_open_delta(HopDocument *self) {
  hop_delta_note(self->open, self->level, &self->touched);
  hop_delta_undo(self->open, self->level);
  set_selection(self, g_array_ref(self->open->selection_before), self->block_before);
  g_clear_pointer(&self->open, hop_delta_free);
}

void hop_document_rewind(HopDocument *self) {
  g_autofree char *label = g_steal_pointer(&self->open->label);
  drop_open_delta(self);
  open_delta(self, label);
}

void hop_document_cancel(HopDocument *self) {
  drop_open_delta(self);
  announce(self);
}

static bool is_overfull(GStrv codes) {
  return codes != nullptr && g_strv_length(codes) > HOP_MAX_ALLOWED_CODES;
}

static bool allows_too_much(const HopDelta *delta, const HopLevel *level) {
  for (guint place = 0; place < delta->replaced->len; place++) {
    guint index = g_array_index(delta->replaced, HopIndexed, place).index;
    const HopNotes *notes = hop_level_object(level, index)->notes;
    if (notes != nullptr && is_overfull(notes->allow))
      return true;
  }
  return is_overfull(level->allow);
}

static char *reason_to_refuse(const HopDelta *delta, const HopLevel *level) {
  guint count = level->objects->len;
  if (count > HOP_MAX_OBJECTS)
    return g_strdup_printf(_("a level holds at most %d objects"), HOP_MAX_OBJECTS);
  if (allows_too_much(delta, level))
    return g_strdup_printf(_("“allow” may list at most %d codes"), HOP_MAX_ALLOWED_CODES);
  g_autoptr(GArray) errors = hop_findings_new();
  if (delta->settings != nullptr && !hop_rules_equal(&delta->settings->rules, &level->rules))
    hop_check_speeds(level, errors);
  for (guint index = count - delta->added->len; index < count && errors->len == 0; index++)
    hop_check_object_speeds(level, index, errors);
  for (guint place = 0; place < delta->replaced->len && errors->len == 0; place++)
    hop_check_object_speeds(level, g_array_index(delta->replaced, HopIndexed, place).index, errors);
  return errors->len > 0 ? g_strdup(g_array_index(errors, HopFinding, 0).message) : nullptr;
}

static char *describe_subject(HopDocument *self, const HopDelta *delta) {
  bool removes = delta->removed->len > 0;
  guint count = removes ? delta->removed->len : self->selection->len;
  if (!hop_delta_has_objects(delta) || count == 0)
    return nullptr;
  if (count > 1)
    return g_strdup_printf(ngettext("%u object", "%u objects", count), count);
  const HopObject *object =
      removes ? &g_array_index(delta->removed, HopIndexed, 0).object
              : hop_level_object(self->level, g_array_index(self->selection, guint, 0));
  return g_strdup(_(hop_kinds[object->kind].label));
}

static void push(HopDocument *self, HopDelta *delta, gconstpointer run) {
  bool continues = run != nullptr && run == self->run;
  self->run = run;
  if (continues && hop_delta_merge(g_ptr_array_index(self->steps, self->position - 1), delta))
    return;
  delta->subject = describe_subject(self, delta);
  delta->selection_after = g_array_ref(self->selection);
  g_ptr_array_set_size(self->steps, (gint)self->position);
  if (self->saved_position > self->position)
    self->saved_position = NEVER_SAVED;
  g_ptr_array_add(self->steps, delta);
  self->position++;
}

bool hop_document_commit(HopDocument *self, gconstpointer run) {
  if (!self->open_is_complete)
    complete(self);
  hop_delta_note(self->open, self->level, &self->touched);
  g_autofree char *reason = reason_to_refuse(self->open, self->level);
  if (reason != nullptr) {
    hop_document_cancel(self);
    g_signal_emit(self, signals[REFUSED], 0, reason);
    return false;
  }
  HopDelta *delta = g_steal_pointer(&self->open);
  if (hop_delta_is_empty(delta))
    hop_delta_free(delta);
  else
    push(self, delta, run);
  announce(self);
  return true;
}

bool hop_document_commit_exactly(HopDocument *self) {
  self->open_is_complete = true;
  return hop_document_commit(self, nullptr);
}

void hop_document_end_run(HopDocument *self) {
  self->run = nullptr;
}

guint hop_document_step_count(HopDocument *self) {
  return self->steps->len;
}

const HopDelta *hop_document_step(HopDocument *self, guint step) {
  return g_ptr_array_index(self->steps, step);
}

guint hop_document_position(HopDocument *self) {
  return self->position;
}

void hop_document_seek(HopDocument *self, guint position) {
  g_return_if_fail(self->open == nullptr && position <= self->steps->len);
  self->run = nullptr;
  while (self->position != position) {
    bool forward = self->position < position;
    HopDelta *delta = g_ptr_array_index(self->steps, forward ? self->position++ : --self->position);
    (forward ? hop_delta_redo : hop_delta_undo)(delta, self->level);
    hop_delta_note(delta, self->level, &self->touched);
    set_selection(self, g_array_ref(forward ? delta->selection_after : delta->selection_before),
                  (HopBox){});
  }
  announce(self);
}

bool hop_document_is_modified(HopDocument *self) {
  return self->position != self->saved_position;
}

void hop_document_set_saved(HopDocument *self, bool saved) {
  self->saved_position = saved ? self->position : NEVER_SAVED;
  self->run = nullptr;
  announce(self);
}
