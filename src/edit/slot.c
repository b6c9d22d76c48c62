#include "edit/slot.h"

#include "format/write.h"

constexpr int DIGEST_DIGITS = 16;

static guint64 *digests_of(const HopPack *pack) {
  guint64 *digests = g_new0(guint64, pack->levels->len);
  for (guint index = 0; index < pack->levels->len; index++) {
    g_autoptr(GBytes) bytes = hop_level_write(pack->levels->pdata[index]);
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    sum[DIGEST_DIGITS] = '\0';
    digests[index] = g_ascii_strtoull(sum, nullptr, 16);
  }
  return digests;
}

GVariant *hop_slot_new(const HopPack *pack, guint index) {
  g_autofree guint64 *digests = digests_of(pack);
  GVariant *list =
      g_variant_new_fixed_array(G_VARIANT_TYPE_UINT64, digests, pack->levels->len, sizeof *digests);
  return g_variant_ref_sink(g_variant_new("(u@at)", index, list));
}

static guint count_of(guint64 digest, const guint64 *digests, gsize length) {
  guint count = 0;
  for (gsize index = 0; index < length; index++)
    count += digests[index] == digest;
  return count;
}

HopSlotState hop_slot_find(GVariant *slot, const HopPack *pack, guint *index) {
  guint was, count = pack->levels->len;
  g_autoptr(GVariant) list = nullptr;
  g_variant_get(slot, "(u@at)", &was, &list);
  gsize known_count;
  const guint64 *known = g_variant_get_fixed_array(list, &known_count, sizeof *known);
  g_autofree guint64 *now = digests_of(pack);
  *index = MIN(was, count);
  if (was >= known_count)
    return HOP_SLOT_GONE;

  /* Of identical levels, it is the one with as many of them before it as it had. */
  guint64 own = known[was];
  if (count_of(own, now, count) >= count_of(own, known, known_count)) {
    guint before = count_of(own, known, was);
    for (*index = 0; now[*index] != own || before-- > 0;)
      ++*index;
    return HOP_SLOT_INTACT;
  }
  if (was < count && now[was] == own)
    return HOP_SLOT_INTACT;
  return was < count && count_of(now[was], known, known_count) == 0 ? HOP_SLOT_CHANGED
                                                                    : HOP_SLOT_GONE;
}
