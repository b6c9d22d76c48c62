/* A priority queue. Of equal priorities, the first in is the first out. */
#pragma once

#include <glib.h>

/* Zeroed, it is empty. */
typedef struct {
  struct JumpQueued *heap;
  guint count, capacity, pushes;
} JumpQueue;

void jump_queue_push(JumpQueue *queue, gpointer item, gint64 priority);
/* The item of highest priority, or NULL. */
gpointer jump_queue_pop(JumpQueue *queue);
void jump_queue_clear(JumpQueue *queue);
