#include "solver/jump/pool.h"

#include <string.h>

constexpr gsize CHUNK_SIZE = (gsize)32 * 1024;

struct JumpChunk {
  struct JumpChunk *older;
  gsize size;
  char bytes[];
};

static void start_chunk(JumpPool *pool, struct JumpChunk *chunk) {
  pool->chunk = chunk;
  pool->next = chunk->bytes;
  pool->end = chunk->bytes + chunk->size;
}

void jump_pool_grow(JumpPool *pool, gsize size) {
  size = MAX(2 * size, CHUNK_SIZE);
  struct JumpChunk *chunk = g_malloc(sizeof *chunk + size);
  chunk->older = pool->chunk;
  chunk->size = size;
  pool->size += size;
  start_chunk(pool, chunk);
}

gpointer jump_pool_copy(JumpPool *pool, gconstpointer data, gsize size) {
  return size > 0 ? memcpy(jump_pool_take(pool, size), data, size) : nullptr;
}

void jump_pool_empty(JumpPool *pool) {
  struct JumpChunk *chunk = pool->chunk;
  if (chunk == nullptr)
    return;
  while (chunk->older != nullptr) {
    struct JumpChunk *older = chunk->older;
    g_free(chunk);
    chunk = older;
  }
  pool->size = chunk->size;
  start_chunk(pool, chunk);
}

void jump_pool_clear(JumpPool *pool) {
  jump_pool_empty(pool);
  g_free(pool->chunk);
  *pool = (JumpPool){};
}
