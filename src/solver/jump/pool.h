/* Memory that is handed out in small pieces and taken back all at once. */
#pragma once

#include <glib.h>

/* Zeroed, it is empty. */
typedef struct {
  struct JumpChunk *chunk; /* The newest. */
  char *next, *end;
  gsize size; /* Of all its chunks. */
} JumpPool;

void jump_pool_grow(JumpPool *pool, gsize size);

/* Room for `size` bytes that is not yet taken, for a result whose size is still to be found. */
static inline gpointer jump_pool_peek(JumpPool *pool, gsize size) {
  if (pool->next == nullptr || (gsize)(pool->end - pool->next) < size)
    jump_pool_grow(pool, size);
  return pool->next;
}

/* `size` is a multiple of 8. */
static inline gpointer jump_pool_take(JumpPool *pool, gsize size) {
  gpointer piece = jump_pool_peek(pool, size);
  pool->next += size;
  return piece;
}

gpointer jump_pool_copy(JumpPool *pool, gconstpointer data, gsize size);

/* Takes back every piece, but keeps a little memory for the next. */
void jump_pool_empty(JumpPool *pool);
void jump_pool_clear(JumpPool *pool);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JumpPool, jump_pool_clear)
