/* Pitched effects keep to the music's key, C major. */
#include "device/effects.h"

constexpr int MOST_NOTES = 8;
/* An effect is not started again within this many samples: twice at once is only louder. */
constexpr int RETRIGGER_GUARD = HOP_SAMPLE_RATE / 30;

#define NOTE(timbre, ...) {HOP_TIMBRE_##timbre, __VA_ARGS__}

enum { C3 = 48, E3 = 52, G3 = 55, C4 = 60, D4 = 62, E4 = 64, G4 = 67 };
enum { C5 = 72, D5 = 74, E5 = 76, G5 = 79, A5 = 81, C6 = 84, D6 = 86, E6 = 88, G6 = 91, C7 = 96 };

/* Each note is a timbre, a delay, a length, a pitch, a gain and perhaps a glide. */
typedef HopNote Effect[MOST_NOTES];

static const struct {
  HopEvent event;
  Effect notes;
} event_effects[] = {
    {HOP_EVENT_FLAP, {NOTE(PUFF, 0, 0.08, G5, 0.16, 12), NOTE(PURE, 0, 0.05, G4, 0.12, 7)}},
    {HOP_EVENT_BOUNCE, {NOTE(PURE, 0, 0.09, G3, 0.3, 12)}},
    {HOP_EVENT_SPRING, {NOTE(TWANG, 0, 0.32, G3, 0.24, 17)}},
    {HOP_EVENT_VANISH, {NOTE(PURE, 0.03, 0.14, G6, 0.1, -12), NOTE(PUFF, 0.03, 0.1, C7, 0.07)}},
    {HOP_EVENT_BREAK,
     {NOTE(PUFF, 0, 0.04, C6, 0.2), NOTE(PUFF, 0.06, 0.04, G5, 0.16),
      NOTE(PUFF, 0.13, 0.1, C5, 0.14, -7), NOTE(PURE, 0, 0.06, E3, 0.18, -7)}},
    {HOP_EVENT_PIPE_PASSED, {NOTE(MALLET, 0, 0.05, G5, 0.13), NOTE(MALLET, 0.06, 0.1, C6, 0.13)}},
    {HOP_EVENT_COIN, {NOTE(BELL, 0, 0.03, E6, 0.11), NOTE(BELL, 0.055, 0.12, G6, 0.12)}},
    {HOP_EVENT_SHIELD,
     {NOTE(FLUTE, 0, 0.3, C5, 0.16, 12), NOTE(BELL, 0.1, 0.1, G5, 0.1),
      NOTE(BELL, 0.2, 0.1, D6, 0.1), NOTE(BELL, 0.3, 0.3, G6, 0.1)}},
    {HOP_EVENT_FLIGHT, {NOTE(MOTOR, 0, 1.3, C3, 0.13, 19), NOTE(WIND, 0, 1.3, C4, 0.11, 26)}},
    {HOP_EVENT_SHOT, {NOTE(PURE, 0, 0.08, C6, 0.18, -17)}},
    {HOP_EVENT_MONSTER_KILLED,
     {NOTE(PUFF, 0, 0.08, C5, 0.18), NOTE(TWANG, 0, 0.16, E5, 0.15, -19),
      NOTE(MALLET, 0.14, 0.1, C6, 0.12)}},
    {HOP_EVENT_STEP, {NOTE(PUFF, 0, 0.015, C6, 0.05)}},
    {HOP_EVENT_TURN,
     {NOTE(PUFF, 0, 0.16, G4, 0.16, 12), NOTE(TWANG, 0, 0.14, C4, 0.16, 7),
      NOTE(MALLET, 0.17, 0.06, G3, 0.26)}},
    {HOP_EVENT_DIED,
     {NOTE(PUFF, 0, 0.12, G4, 0.24, -12), NOTE(PURE, 0, 0.12, C3, 0.3, -10),
      NOTE(FLUTE, 0.14, 0.1, G4, 0.2), NOTE(FLUTE, 0.3, 0.1, E4, 0.2),
      NOTE(FLUTE, 0.46, 0.34, D4, 0.22, -5)}},
    {HOP_EVENT_WON,
     {NOTE(MALLET, 0, 0.1, G4, 0.2), NOTE(MALLET, 0.1, 0.1, C5, 0.2),
      NOTE(MALLET, 0.2, 0.1, E5, 0.2), NOTE(MALLET, 0.3, 0.1, A5, 0.2),
      NOTE(MALLET, 0.48, 0.1, G5, 0.2), NOTE(BELL, 0.62, 0.6, C6, 0.18),
      NOTE(FLUTE, 0.62, 0.5, E5, 0.12), NOTE(BASS, 0.62, 0.5, C3, 0.16)}},
};

static const Effect cue_effects[HOP_CUE_COUNT] = {
    [HOP_CUE_MOVE] = {NOTE(PURE, 0, 0.015, G5, 0.09)},
    [HOP_CUE_SELECT] = {NOTE(MALLET, 0, 0.04, C5, 0.15), NOTE(MALLET, 0.06, 0.06, G5, 0.15)},
    [HOP_CUE_BACK] = {NOTE(MALLET, 0, 0.04, D5, 0.14), NOTE(MALLET, 0.06, 0.06, G4, 0.14)},
    [HOP_CUE_MEDAL] = {NOTE(BELL, 0, 0.3, C6, 0.11), NOTE(BELL, 0.05, 0.3, E6, 0.1),
                       NOTE(BELL, 0.1, 0.3, G6, 0.09), NOTE(BELL, 0.15, 0.5, C7, 0.08)},
    [HOP_CUE_RECORD] = {NOTE(FLUTE, 0, 0.07, G5, 0.18), NOTE(FLUTE, 0.13, 0.07, A5, 0.18),
                        NOTE(FLUTE, 0.26, 0.07, C6, 0.18), NOTE(FLUTE, 0.39, 0.07, D6, 0.18),
                        NOTE(FLUTE, 0.52, 0.5, E6, 0.16), NOTE(BELL, 0.52, 0.5, G5, 0.12),
                        NOTE(BELL, 0.52, 0.5, C5, 0.12)},
    [HOP_CUE_TITLE] = {NOTE(PAD, 0, 1.2, C4, 0.12), NOTE(PAD, 0, 1.2, G4, 0.1),
                       NOTE(MALLET, 0.1, 0.2, E5, 0.18), NOTE(MALLET, 0.4, 0.1, G5, 0.18),
                       NOTE(MALLET, 0.7, 0.1, A5, 0.18), NOTE(MALLET, 0.85, 0.1, G5, 0.18),
                       NOTE(BELL, 1, 0.7, C6, 0.16)},
};

static bool has_just_started(const HopSynth *synth, const HopNote *note) {
  for (int v = 0; v < synth->voice_count; v++) {
    const HopVoice *voice = &synth->voices[v];
    if (voice->age < RETRIGGER_GUARD && voice->note.timbre == note->timbre &&
        voice->note.pitch == note->pitch && voice->note.delay == note->delay)
      return true;
  }
  return false;
}

static void play(HopSynth *synth, const Effect notes) {
  if (has_just_started(synth, &notes[0]))
    return;
  for (int n = 0; n < MOST_NOTES && notes[n].gain > 0; n++)
    hop_synth_play(synth, notes[n]);
}

void hop_effects_play_events(HopSynth *synth, HopEvents events) {
  for (gsize i = 0; i < G_N_ELEMENTS(event_effects); i++) {
    if (events & event_effects[i].event)
      play(synth, event_effects[i].notes);
  }
}

void hop_effects_play_cue(HopSynth *synth, HopCue cue) {
  play(synth, cue_effects[cue]);
}
