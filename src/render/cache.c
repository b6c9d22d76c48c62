#include "render/cache.h"

#include <string.h>

/* What Cairo and the table spend on an image, besides its pixels. */
constexpr int SPRITE_OVERHEAD = 1024;

struct HopPainter {
  double scale;
  double zoom, zoom_before;
  GHashTable *entries; /* A set of Entry. */
  GQueue by_use;       /* The most recent first. */
  gsize bytes;
};

typedef struct {
  HopSpriteKey key;
  HopSprite sprite;
  gsize bytes;
  GList link;
} Entry;

static guint hash_key(gconstpointer key) {
  guint words[sizeof(HopSpriteKey) / sizeof(guint)], hash = 0;
  memcpy(words, key, sizeof words);
  for (guint place = 0; place < G_N_ELEMENTS(words); place++)
    hash = hash * 1000003 + words[place];
  return hash;
}

static gboolean keys_equal(gconstpointer a, gconstpointer b) {
  return memcmp(a, b, sizeof(HopSpriteKey)) == 0;
}

static void sprite_free(gpointer data) {
  Entry *entry = data;
  cairo_surface_destroy(entry->sprite.image);
  g_free(entry);
}

HopPainter *hop_painter_new(void) {
  HopPainter *painter = g_new0(HopPainter, 1);
  painter->scale = 1;
  painter->entries = g_hash_table_new_full(hash_key, keys_equal, sprite_free, nullptr);
  return painter;
}

void hop_painter_free(HopPainter *painter) {
  g_hash_table_unref(painter->entries);
  g_free(painter);
}

void hop_painter_set_scale(HopPainter *painter, double scale) {
  painter->scale = scale;
}

double hop_painter_scale(const HopPainter *painter) {
  return painter->scale;
}

void hop_painter_note_zoom(HopPainter *painter, double zoom) {
  painter->zoom_before = painter->zoom;
  painter->zoom = zoom;
}

bool hop_painter_is_zooming(const HopPainter *painter) {
  return painter->zoom != painter->zoom_before;
}

const HopSprite *hop_sprite_find(HopPainter *painter, const HopSpriteKey *key) {
  Entry *entry = g_hash_table_lookup(painter->entries, key);
  if (entry == nullptr)
    return nullptr;
  g_queue_unlink(&painter->by_use, &entry->link);
  g_queue_push_head_link(&painter->by_use, &entry->link);
  return &entry->sprite;
}

static void forget(HopPainter *painter, Entry *entry) {
  g_queue_unlink(&painter->by_use, &entry->link);
  painter->bytes -= entry->bytes;
  g_hash_table_remove(painter->entries, entry);
}

void hop_sprite_keep(HopPainter *painter, const HopSpriteKey *key, HopSprite sprite) {
  Entry *earlier = g_hash_table_lookup(painter->entries, key);
  if (earlier != nullptr)
    forget(painter, earlier);
  cairo_surface_t *image = sprite.image;
  gsize bytes = SPRITE_OVERHEAD;
  if (image != nullptr && !key->is_vectors)
    bytes += (gsize)cairo_image_surface_get_stride(image) * cairo_image_surface_get_height(image);
  painter->bytes += bytes;
  while (painter->bytes > HOP_MAX_SPRITE_BYTES && painter->by_use.length > 0)
    forget(painter, painter->by_use.tail->data);
  Entry *entry = g_new(Entry, 1);
  *entry = (Entry){*key, sprite, bytes, {.data = entry}};
  g_queue_push_head_link(&painter->by_use, &entry->link);
  g_hash_table_add(painter->entries, entry);
}

gsize hop_sprite_bytes(const HopPainter *painter) {
  return painter->bytes;
}
