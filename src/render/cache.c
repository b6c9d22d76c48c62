#include "render/cache.h"

#include <string.h>

/* What Cairo and the table spend on an image, besides its pixels. */
#define SPRITE_OVERHEAD 1024

struct HopPainter {
  double scale;
  GHashTable *sprites; /* A set of Sprite. */
  GQueue by_use;       /* The most recent first. */
  gsize bytes;
};

typedef struct {
  HopSpriteKey key;
  cairo_surface_t *image;
  gsize bytes;
  GList link;
} Sprite;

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
  Sprite *sprite = data;
  cairo_surface_destroy(sprite->image);
  g_free(sprite);
}

HopPainter *hop_painter_new(void) {
  HopPainter *painter = g_new0(HopPainter, 1);
  painter->scale = 1;
  painter->sprites = g_hash_table_new_full(hash_key, keys_equal, sprite_free, NULL);
  return painter;
}

void hop_painter_free(HopPainter *painter) {
  g_hash_table_unref(painter->sprites);
  g_free(painter);
}

void hop_painter_set_scale(HopPainter *painter, double scale) {
  painter->scale = scale;
}

double hop_painter_scale(const HopPainter *painter) {
  return painter->scale;
}

bool hop_cache_find(HopPainter *painter, const HopSpriteKey *key, cairo_surface_t **image) {
  Sprite *sprite = g_hash_table_lookup(painter->sprites, key);
  *image = sprite != NULL ? sprite->image : NULL;
  if (sprite == NULL)
    return false;
  g_queue_unlink(&painter->by_use, &sprite->link);
  g_queue_push_head_link(&painter->by_use, &sprite->link);
  return true;
}

static void forget(HopPainter *painter, Sprite *sprite) {
  g_queue_unlink(&painter->by_use, &sprite->link);
  painter->bytes -= sprite->bytes;
  g_hash_table_remove(painter->sprites, sprite);
}

void hop_cache_keep(HopPainter *painter, const HopSpriteKey *key, cairo_surface_t *image) {
  Sprite *earlier = g_hash_table_lookup(painter->sprites, key);
  if (earlier != NULL)
    forget(painter, earlier);
  gsize bytes = SPRITE_OVERHEAD;
  if (image != NULL && !key->is_vectors)
    bytes += (gsize)cairo_image_surface_get_stride(image) * cairo_image_surface_get_height(image);
  painter->bytes += bytes;
  while (painter->bytes > HOP_CACHE_BYTES && painter->by_use.length > 0)
    forget(painter, painter->by_use.tail->data);
  Sprite *sprite = g_new(Sprite, 1);
  *sprite = (Sprite){*key, image, bytes, {.data = sprite}};
  g_queue_push_head_link(&painter->by_use, &sprite->link);
  g_hash_table_add(painter->sprites, sprite);
}

gsize hop_cache_size(const HopPainter *painter) {
  return painter->bytes;
}
