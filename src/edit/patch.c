#include "edit/patch.h"

struct HopPatch {
  HopLevel *tail; /* The settings, and the objects from `from` on. */
  guint from;
  guint count;
  HopIndexed singles[];
};

HopPatch *hop_patch_new(const HopLevel *level, const HopTouched *touched) {
  HopPatch *patch = g_malloc(sizeof *patch + touched->indices->len * sizeof(HopIndexed));
  patch->tail = hop_level_copy_without_objects(level);
  patch->from = MIN(touched->from, level->objects->len);
  patch->count = 0;
  for (guint place = 0; place < touched->indices->len; place++) {
    guint index = g_array_index(touched->indices, guint, place);
    if (index < patch->from)
      patch->singles[patch->count++] =
          (HopIndexed){index, hop_object_copy(hop_level_object(level, index))};
  }
  g_array_set_size(patch->tail->objects, level->objects->len - patch->from);
  for (guint index = patch->from; index < level->objects->len; index++)
    *hop_level_object(patch->tail, index - patch->from) =
        hop_object_copy(hop_level_object(level, index));
  return patch;
}

void hop_patch_spend(HopPatch *patch, HopLevel *copy) {
  for (guint place = 0; place < patch->count; place++) {
    HopObject *slot = hop_level_object(copy, patch->singles[place].index);
    hop_object_clear(slot);
    *slot = patch->singles[place].object;
  }
  gsize tail_count;
  g_autofree HopObject *tail = g_array_steal(patch->tail->objects, &tail_count);
  g_array_set_size(copy->objects, patch->from);
  g_array_append_vals(copy->objects, tail, tail_count);
  hop_level_swap_settings(patch->tail, copy);
  hop_level_free(patch->tail);
  g_free(patch);
}
