#include "solver/jump/queue.h"

#include <stdbool.h>

struct JumpQueued {
  gint64 priority;
  guint order;
  gpointer item;
};

static bool precedes(const struct JumpQueued *a, const struct JumpQueued *b) {
  return a->priority != b->priority ? a->priority > b->priority : a->order < b->order;
}

void jump_queue_push(JumpQueue *queue, gpointer item, gint64 priority) {
  if (queue->count == queue->capacity) {
    queue->capacity = MAX(2 * queue->capacity, 256);
    queue->heap = g_renew(struct JumpQueued, queue->heap, queue->capacity);
  }
  struct JumpQueued queued = {priority, queue->pushes++, item}, *heap = queue->heap;
  guint place = queue->count++;
  for (; place > 0 && precedes(&queued, &heap[(place - 1) / 2]); place = (place - 1) / 2)
    heap[place] = heap[(place - 1) / 2];
  heap[place] = queued;
}

gpointer jump_queue_pop(JumpQueue *queue) {
  if (queue->count == 0)
    return NULL;
  struct JumpQueued *heap = queue->heap, last = heap[--queue->count];
  gpointer first = heap[0].item;
  guint place = 0;
  for (guint child = 1; child < queue->count; place = child, child = 2 * place + 1) {
    child += child + 1 < queue->count && precedes(&heap[child + 1], &heap[child]);
    if (!precedes(&heap[child], &last))
      break;
    heap[place] = heap[child];
  }
  heap[place] = last;
  return first;
}

void jump_queue_clear(JumpQueue *queue) {
  g_free(queue->heap);
  *queue = (JumpQueue){0};
}
