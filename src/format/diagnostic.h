/* Something to say about a place in a file. */
#pragma once

#include "engine/finding.h"

constexpr int HOP_NO_LEVEL = -1;

typedef struct {
  HopSeverity severity;
  const char *code; /* Static and stable. docs/level-format.md lists them. */
  char *message;    /* Translated plain text, which may quote the file. */
  guint line;       /* From 1. */
  guint column;     /* From 1, in characters. */
  char *pointer;    /* A JSON pointer from the top of the file. */
  gint level;       /* The index of the file's level that it is about, or HOP_NO_LEVEL. */
} HopDiagnostic;

/* An array of HopDiagnostic that clears its elements. */
GArray *hop_diagnostics_new(void);

/* The first error, or nullptr. */
const HopDiagnostic *hop_diagnostics_first_error(const GArray *diagnostics);

/* "error" or "warning", never translated: scripts and text editors look for them. */
const char *hop_severity_key(HopSeverity severity);

/* A copy of `text`, which may be any bytes, with all that a terminal would obey rather than show
 * written as an escape such as \u001b. */
char *hop_terminal_text(const char *text);
