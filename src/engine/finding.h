/* Something to tell a designer about a level. It names an object, not a line: the editor shows it
 * on the canvas, and src/format turns it into a place in the file. */
#pragma once

#include "engine/level.h"

typedef enum { HOP_SEVERITY_WARNING, HOP_SEVERITY_ERROR } HopSeverity;

typedef struct {
  HopSeverity severity;
  const char *code; /* Static and stable, such as "past-finish": what `allow` lists. */
  gint object;      /* An index, or HOP_NO_OBJECT for the level itself. */
  const char
      *pointer;  /* Static: a JSON pointer within that, such as "/move"; nullptr for all of it. */
  HopPoint at;   /* Where to look on the canvas. */
  char *message; /* Translated plain text that starts in lower case and has no full stop. */
} HopFinding;

/* An array of HopFinding that clears its elements. */
GArray *hop_findings_new(void);

/* Appends `finding` with the message given, unless it is a warning that the level or the object
 * allows. A finding about an object whose `at` is left zero is placed at the object's middle. */
void hop_findings_add(GArray *findings, const HopLevel *level, HopFinding finding,
                      const char *format, ...) G_GNUC_PRINTF(4, 5);
