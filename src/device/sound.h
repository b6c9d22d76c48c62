/* Effects and music. Every call returns at once: a thread opens the device when there is something
 * to hear, and closes it after a spell of silence. With no device, nothing happens. */
#pragma once

#include "engine/game.h"

/* The sounds that no HopEvent stands for. */
typedef enum {
  HOP_CUE_MOVE,   /* The focus moves in a menu. */
  HOP_CUE_SELECT, /* Also a run's start, and the end of a pause. */
  HOP_CUE_BACK,   /* Also a pause. */
  HOP_CUE_MEDAL,
  HOP_CUE_RECORD,
  HOP_CUE_TITLE,
  HOP_CUE_COUNT,
} HopCue;

typedef struct HopSound HopSound;

/* Starts at full volume, with the music stopped. */
HopSound *hop_sound_new(void);
void hop_sound_free(HopSound *sound);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopSound, hop_sound_free)

void hop_sound_play_events(HopSound *sound, HopEvents events);
void hop_sound_play_cue(HopSound *sound, HopCue cue);

/* The loop fades out, and goes on later from where it was. */
void hop_sound_set_music(HopSound *sound, bool playing);

/* Each from 0 to 1, as on a slider. */
void hop_sound_set_volume(HopSound *sound, double effects, double music);
void hop_sound_set_muted(HopSound *sound, bool muted);
