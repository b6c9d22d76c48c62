#include "solver/maze/stroll.h"

static bool is_new(GHashTable *seen, const HopWalls *board, HopSite site) {
  return g_hash_table_add(seen, GUINT_TO_POINTER(hop_site_number(board->columns, site)));
}

GArray *hop_stroll_new(const HopWorld *world, const HopState *state) {
  GArray *stroll = g_array_new(FALSE, FALSE, sizeof(HopStop));
  g_autoptr(GHashTable) seen = g_hash_table_new(nullptr, nullptr);
  g_array_append_vals(stroll, &(HopStop){hop_state_site(state)}, 1);
  is_new(seen, state->board, hop_state_site(state));
  for (guint place = 0; place < stroll->len && stroll->len < HOP_LONGEST_STROLL; place++) {
    HopSite site = hop_stroll_site(stroll, place);
    if (hop_sites_equal(site, hop_site_at(world->goal)))
      continue;
    for (HopWay way = 0; way < HOP_WAY_COUNT; way++) {
      HopStop stop = {hop_site_step(site, way), place, way};
      if (hop_board_passage(state->board, site, way) == HOP_PASSAGE_FREE &&
          is_new(seen, state->board, stop.site))
        g_array_append_val(stroll, stop);
    }
  }
  return stroll;
}

void hop_stroll_path(const GArray *stroll, guint place, GByteArray *ways) {
  const HopStop *stops = &g_array_index(stroll, HopStop, 0);
  guint length = 0;
  for (guint at = place; at != 0; at = stops[at].from)
    length++;
  g_byte_array_set_size(ways, length);
  for (guint at = place; at != 0; at = stops[at].from)
    ways->data[--length] = stops[at].way;
}
