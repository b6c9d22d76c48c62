#include "edit/delta.h"

static void indexed_clear(gpointer indexed) {
  hop_object_clear(&((HopIndexed *)indexed)->object);
}

static GArray *indexed_array_new(void) {
  GArray *array = g_array_new(FALSE, FALSE, sizeof(HopIndexed));
  g_array_set_clear_func(array, indexed_clear);
  return array;
}

static HopIndexed *indexed_at(const GArray *array, guint place) {
  return &g_array_index(array, HopIndexed, place);
}

HopDelta *hop_delta_new(void) {
  HopDelta *delta = g_new0(HopDelta, 1);
  delta->added = hop_objects_new(0);
  delta->replaced = indexed_array_new();
  delta->removed = indexed_array_new();
  return delta;
}

void hop_delta_free(HopDelta *delta) {
  g_array_unref(delta->added);
  g_array_unref(delta->replaced);
  g_array_unref(delta->removed);
  g_clear_pointer(&delta->settings, hop_level_free);
  g_free(delta->label);
  g_free(delta->subject);
  g_clear_pointer(&delta->selection_before, g_array_unref);
  g_clear_pointer(&delta->selection_after, g_array_unref);
  g_free(delta);
}

static bool adds_or_removes(const HopDelta *delta) {
  return delta->added->len > 0 || delta->removed->len > 0;
}

bool hop_delta_has_objects(const HopDelta *delta) {
  return adds_or_removes(delta) || delta->replaced->len > 0;
}

bool hop_delta_is_empty(const HopDelta *delta) {
  return !hop_delta_has_objects(delta) && delta->settings == nullptr;
}

void hop_level_swap_settings(HopLevel *a, HopLevel *b) {
  HopLevel old_a = *a, old_b = *b;
  *a = old_b;
  *b = old_a;
  a->objects = old_a.objects;
  b->objects = old_b.objects;
}

static void swap_object(HopIndexed *other, HopLevel *level) {
  HopObject current = *hop_level_object(level, other->index);
  *hop_level_object(level, other->index) = other->object;
  other->object = current;
}

/* One pass each way, however many objects go or come back. */
static void take_out(const GArray *removed, HopLevel *level) {
  guint kept = indexed_at(removed, 0)->index, next = 0, count = level->objects->len;
  for (guint index = kept; index < count; index++) {
    HopObject *object = hop_level_object(level, index);
    if (next < removed->len && indexed_at(removed, next)->index == index) {
      hop_object_clear(object);
      next++;
    } else {
      *hop_level_object(level, kept++) = *object;
      object->notes = nullptr;
    }
  }
  g_array_set_size(level->objects, kept);
}

static void put_back(const GArray *removed, HopLevel *level) {
  guint source = level->objects->len;
  g_array_set_size(level->objects, source + removed->len);
  for (guint index = level->objects->len, left = removed->len; left > 0;) {
    index--;
    if (indexed_at(removed, left - 1)->index == index)
      *hop_level_object(level, index) = hop_object_copy(&indexed_at(removed, --left)->object);
    else
      *hop_level_object(level, index) = *hop_level_object(level, --source);
  }
}

void hop_delta_undo(HopDelta *delta, HopLevel *level) {
  if (delta->settings != nullptr)
    hop_level_swap_settings(delta->settings, level);
  put_back(delta->removed, level);
  for (guint place = delta->replaced->len; place > 0; place--)
    swap_object(indexed_at(delta->replaced, place - 1), level);
  g_array_set_size(level->objects, level->objects->len - delta->added->len);
}

void hop_delta_redo(HopDelta *delta, HopLevel *level) {
  for (guint place = 0; place < delta->added->len; place++) {
    HopObject object = hop_object_copy(&g_array_index(delta->added, HopObject, place));
    g_array_append_val(level->objects, object);
  }
  for (guint place = 0; place < delta->replaced->len; place++)
    swap_object(indexed_at(delta->replaced, place), level);
  if (delta->removed->len > 0)
    take_out(delta->removed, level);
  if (delta->settings != nullptr)
    hop_level_swap_settings(delta->settings, level);
}

static bool judged_alike(const HopLevel *a, const HopLevel *b) {
  guint allowed_a = a->allow != nullptr ? g_strv_length(a->allow) : 0;
  guint allowed_b = b->allow != nullptr ? g_strv_length(b->allow) : 0;
  return hop_rules_equal(&a->rules, &b->rules) && a->start.x == b->start.x &&
         a->start.y == b->start.y && a->finish == b->finish && a->goal.x == b->goal.x &&
         a->goal.y == b->goal.y && a->walls == b->walls && a->proof == b->proof &&
         allowed_a == allowed_b;
}

void hop_delta_note(const HopDelta *delta, const HopLevel *level, HopTouched *touched) {
  for (guint place = 0; place < delta->replaced->len; place++)
    g_array_append_val(touched->indices, indexed_at(delta->replaced, place)->index);
  guint count = level->objects->len;
  if (delta->added->len > 0)
    touched->from = MIN(touched->from, count - MIN(count, delta->added->len));
  if (delta->removed->len > 0)
    touched->from = MIN(touched->from, indexed_at(delta->removed, 0)->index);
  touched->verdict |= hop_delta_has_objects(delta) ||
                      (delta->settings != nullptr && !judged_alike(delta->settings, level));
}

bool hop_delta_merge(HopDelta *earlier, HopDelta *later) {
  if (adds_or_removes(earlier) || adds_or_removes(later))
    return false;
  /* A held arrow key replaces the same objects again and again: only the oldest versions count. */
  guint common = MIN(earlier->replaced->len, later->replaced->len), same = 0;
  while (same < common &&
         indexed_at(earlier->replaced, same)->index == indexed_at(later->replaced, same)->index)
    same++;
  if (same < earlier->replaced->len)
    same = 0;
  for (guint place = same; place < later->replaced->len; place++) {
    HopIndexed *indexed = indexed_at(later->replaced, place);
    g_array_append_val(earlier->replaced, *indexed);
    indexed->object.notes = nullptr;
  }
  if (earlier->settings == nullptr)
    earlier->settings = g_steal_pointer(&later->settings);
  hop_delta_free(later);
  return true;
}
