#include "solver/jump/pool.h"

#include <string.h>

#define BLOCK_SIZE ((gsize)32 * 1024)

struct JumpBlock {
  struct JumpBlock *older;
  gsize size;
  char bytes[];
};

static void start_block(JumpPool *pool, struct JumpBlock *block) {
  pool->block = block;
  pool->next = block->bytes;
  pool->end = block->bytes + block->size;
}

void jump_pool_grow(JumpPool *pool, gsize size) {
  size = MAX(2 * size, BLOCK_SIZE);
  struct JumpBlock *block = g_malloc(sizeof *block + size);
  block->older = pool->block;
  block->size = size;
  pool->size += size;
  start_block(pool, block);
}

gpointer jump_pool_copy(JumpPool *pool, gconstpointer data, gsize size) {
  return size > 0 ? memcpy(jump_pool_take(pool, size), data, size) : NULL;
}

void jump_pool_empty(JumpPool *pool) {
  struct JumpBlock *block = pool->block;
  if (block == NULL)
    return;
  while (block->older != NULL) {
    struct JumpBlock *older = block->older;
    g_free(block);
    block = older;
  }
  pool->size = block->size;
  start_block(pool, block);
}

void jump_pool_clear(JumpPool *pool) {
  jump_pool_empty(pool);
  g_free(pool->block);
  *pool = (JumpPool){0};
}
