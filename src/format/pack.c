#include "format/pack.h"

HopPack *hop_pack_new(void) {
  HopPack *pack = g_new0(HopPack, 1);
  pack->text[HOP_TEXT_TITLE] = g_strdup("");
  pack->levels = g_ptr_array_new_with_free_func((GDestroyNotify)hop_level_free);
  return pack;
}

void hop_pack_free(HopPack *pack) {
  for (int text = 0; text < HOP_TEXT_COUNT; text++)
    g_free(pack->text[text]);
  g_ptr_array_unref(pack->levels);
  g_free(pack->unknown);
  g_free(pack);
}
