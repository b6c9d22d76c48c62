/* A level, or a range of it, as a picture file. A long one wraps into strips. */
#pragma once

#include "engine/replay.h"

typedef enum { HOP_EXPORT_PNG, HOP_EXPORT_SVG, HOP_EXPORT_FORMAT_COUNT } HopExportFormat;

/* A picture that would have more pixels than this is drawn smaller. */
constexpr int HOP_EXPORT_PIXELS = 16000000;
/* A range may be this many times as long as the field is across. */
constexpr int HOP_EXPORT_LONGEST = 2000;

typedef struct {
  HopExportFormat format;
  HopSpan range;          /* Along the game's forward axis. */
  const HopReplay *route; /* Drawn as a line; or nullptr. */
} HopExport;

/* The format that a file's name asks for. False if none. */
bool hop_export_format_of(const char *name, HopExportFormat *format);

/* From just before the start to just past the finish. */
HopSpan hop_export_whole_range(const HopLevel *level);

/* Fails with G_IO_ERROR_INVALID_ARGUMENT if the range is empty or too long. */
bool hop_export_check_range(const HopLevel *level, HopSpan range, GError **error);

/* The file's bytes. It may be called on any thread, and checks the range first. */
GBytes *hop_export(const HopLevel *level, const HopExport *request, GError **error);
