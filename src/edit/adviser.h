/* Keeps the proof of a document up to date, off the main thread. An edit drops all that was known
 * and cancels the work on it, so nothing here is ever about an earlier level.
 *
 * Signals:
 *   "judged": the HopJudgement has changed
 *   "sketched": a HopSketch has arrived
 *   "repaired" (gboolean found): a repair was made in the document, or there is none
 *   "found-start" (const HopState *, or nullptr if there is none) */
#pragma once

#include "edit/document.h"
#include "solver/maze/corridors.h"
#include "solver/solver.h"

#define HOP_TYPE_ADVISER hop_adviser_get_type()
G_DECLARE_FINAL_TYPE(HopAdviser, hop_adviser, HOP, ADVISER, GObject)

typedef struct {
  bool known; /* False from an edit until its verdict; all else is then empty. */
  HopVerdict verdict;
  GArray *findings; /* Errors first. The slower warnings join them with the rating. */
  HopReplay *replay;
  HopRating *rating;
  gint64 par; /* Of a maze, or HOP_NO_PAR. */
} HopJudgement;

/* What the canvas wants drawn. */
typedef struct {
  HopSpan range;
  HopMilli grain;
  bool corridor, route;
  gint reach_from;   /* Or HOP_NO_OBJECT. */
  gint64 ghost_tick; /* Or negative. */
} HopSketchOrder;

/* Each array is nullptr if it was not ordered, or if the level has none. */
typedef struct {
  GArray *corridor, *reach; /* Of HopBox. */
  GArray *route;            /* Of HopPoint. */
  HopCorridors *corridors;  /* A maze has these two in place of those three. */
  HopReplay *best_route;
  bool has_ghost;
  HopPoint ghost;
  gint64 ghost_tick;
} HopSketch;

HopAdviser *hop_adviser_new(HopDocument *document);
/* All work waits until this is called. */
void hop_adviser_start(HopAdviser *self);

const HopJudgement *hop_adviser_judgement(HopAdviser *self);

/* The order stands, and is filled again after every edit. */
void hop_adviser_order(HopAdviser *self, HopSketchOrder order);
/* The last to arrive, which the canvas may show for a moment longer to spare a flicker; never
 * nullptr. */
const HopSketch *hop_adviser_sketch(HopAdviser *self);
bool hop_adviser_sketch_is_current(HopAdviser *self);

/* These two answer with a signal, unless an edit comes first. */
void hop_adviser_repair(HopAdviser *self, const HopFinding *place);
void hop_adviser_find_start(HopAdviser *self, HopPoint point);
