#include "online/shelf.h"

#include "format/file.h"
#include "library/entry.h"
#include "online/answer.h"
#include "online/log.h"

#include <glib/gi18n.h>

typedef struct {
  HopOffer *offer; /* nullptr for a file that is not served. */
  GBytes *bytes;
  GPtrArray *venues;
} Stock;

struct HopShelf {
  GHashTable *stocks; /* By entry. */
  GHashTable *files, *venues;
  GBytes *listing;
};

static void stock_clear(gpointer data) {
  Stock *stock = data;
  g_clear_pointer(&stock->offer, hop_offer_free);
  g_clear_pointer(&stock->bytes, g_bytes_unref);
  g_ptr_array_unref(stock->venues);
}

static void stock_unref(gpointer stock) {
  g_atomic_rc_box_release_full(stock, stock_clear);
}

static void fill(Stock *stock, const HopEntry *entry, const HopFile *file) {
  HopOffer *offer = stock->offer = hop_offer_new();
  stock->bytes = g_bytes_ref(file->bytes);
  offer->id = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file->bytes);
  offer->title = hop_listed_text(entry->title);
  offer->author = hop_listed_text(entry->author);
  offer->is_pack = file->pack != nullptr;
  for (guint index = 0; index < hop_file_level_count(file); index++) {
    HopVenue *venue = hop_venue_new(hop_level_copy(hop_file_level(file, index)));
    g_ptr_array_add(stock->venues, venue);
    g_ptr_array_add(offer->levels, g_strdup(venue->fingerprint));
    offer->game = index == 0 || offer->game == venue->level->game ? venue->level->game : nullptr;
  }
}

static Stock *stock_new(const HopEntry *entry) {
  Stock *stock = g_atomic_rc_box_new0(Stock);
  stock->venues = g_ptr_array_new_with_free_func((GDestroyNotify)hop_venue_unref);
  if (entry->problem != nullptr) {
    hop_log(_("Not serving “%s”: %s"), entry->path, entry->problem);
    return stock;
  }
  /* A file that has gone bad since its entry was made is about to get another. */
  g_autoptr(HopFile) file = hop_file_load(entry->path, nullptr);
  if (file != nullptr && (file->level != nullptr || file->pack != nullptr))
    fill(stock, entry, file);
  return stock;
}

HopShelf *hop_shelf_new(const GPtrArray *entries, const HopShelf *before) {
  HopShelf *shelf = g_new(HopShelf, 1);
  shelf->stocks = g_hash_table_new_full(nullptr, nullptr, g_object_unref, stock_unref);
  shelf->files = g_hash_table_new(g_str_hash, g_str_equal);
  shelf->venues = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) offers = g_ptr_array_new();
  for (guint place = 0; place < entries->len; place++) {
    HopEntry *entry = entries->pdata[place];
    Stock *stock = before != nullptr ? g_hash_table_lookup(before->stocks, entry) : nullptr;
    stock = stock != nullptr ? g_atomic_rc_box_acquire(stock) : stock_new(entry);
    g_hash_table_insert(shelf->stocks, g_object_ref(entry), stock);
    if (stock->offer != nullptr &&
        g_hash_table_insert(shelf->files, stock->offer->id, stock->bytes))
      g_ptr_array_add(offers, stock->offer);
    for (guint index = 0; index < stock->venues->len; index++) {
      HopVenue *venue = stock->venues->pdata[index];
      g_hash_table_insert(shelf->venues, venue->fingerprint, venue);
    }
  }
  if (offers->len > HOP_MAX_OFFERS) {
    hop_log(_("Only the first %d files are listed: gather levels into packs"), HOP_MAX_OFFERS);
    g_ptr_array_set_size(offers, HOP_MAX_OFFERS);
  }
  shelf->listing = hop_write_offers(offers);
  if (before == nullptr || !g_bytes_equal(before->listing, shelf->listing))
    hop_log(ngettext("Serving %u file", "Serving %u files", offers->len), offers->len);
  return shelf;
}

void hop_shelf_free(HopShelf *shelf) {
  g_hash_table_unref(shelf->files);
  g_hash_table_unref(shelf->venues);
  g_hash_table_unref(shelf->stocks);
  g_bytes_unref(shelf->listing);
  g_free(shelf);
}

GBytes *hop_shelf_listing(const HopShelf *shelf) {
  return shelf->listing;
}

GBytes *hop_shelf_file(const HopShelf *shelf, const char *id) {
  return g_hash_table_lookup(shelf->files, id);
}

HopVenue *hop_shelf_venue(const HopShelf *shelf, const char *fingerprint) {
  return g_hash_table_lookup(shelf->venues, fingerprint);
}
