#include "device/music.h"

#include <string.h>

constexpr int STEPS_PER_BAR = 8;
constexpr int BARS_PER_PART = 8;
constexpr float STEP_SECONDS = 30.0F / HOP_MUSIC_TEMPO;
/* Off-beats come this much of a step late. */
constexpr float SWING = 0.16F;
/* The melody's columns: a letter, an octave and a sharp or a space. */
constexpr int COLUMN = 3;

typedef struct {
  int root;
  int tones[3]; /* Voiced close, so that they move little from chord to chord. */
} Chord;

static const Chord C = {48, {60, 64, 67}}, Dm = {50, {60, 65, 69}}, Em = {40, {59, 64, 67}},
                   E7 = {40, {62, 64, 68}}, F = {41, {60, 65, 69}}, G = {43, {59, 62, 67}},
                   G7 = {43, {59, 62, 65}}, Am = {45, {60, 64, 69}}, A7 = {45, {61, 64, 67}};

typedef struct {
  const char *melody;     /* A column a step: a note, "-" to hold it, or "." to rest. */
  const Chord *chords[2]; /* One for each half. */
} Bar;

static const Bar question[BARS_PER_PART] = {
    {"E5 -  G5 .  A5 G5 E5 C5 ", {&C, &C}},   {"E5 -  -  D5 C5 -  A4 .  ", {&Am, &Am}},
    {"A4 -  C5 .  F5 E5 D5 C5 ", {&F, &F}},   {"D5 -  -  -  G4 .  B4 D5 ", {&G, &G}},
    {"E5 -  G5 .  A5 G5 E5 G5 ", {&C, &C}},   {"C6 -  -  B5 A5 -  E5 .  ", {&Am, &Am}},
    {"F5 -  A5 .  F5 E5 D5 C5 ", {&Dm, &Dm}}, {"D5 -  -  -  .  .  B4 D5 ", {&G, &G7}},
};

static const Bar answer[BARS_PER_PART] = {
    {"E5 -  G5 .  A5 G5 E5 C5 ", {&C, &C}}, {"E5 -  -  D5 C5 -  A4 .  ", {&Am, &Am}},
    {"A4 -  C5 .  F5 E5 D5 C5 ", {&F, &F}}, {"D5 -  G5 -  .  F5 E5 D5 ", {&G, &G7}},
    {"E5 -  G5 .  C6 G5 E5 G5 ", {&C, &C}}, {"B5 -  -  A5 G5#-  E5 .  ", {&E7, &E7}},
    {"A5 -  F5 A5 G5 -  D5 B4 ", {&F, &G}}, {"C5 -  -  -  .  .  .  .  ", {&C, &C}},
};

static const Bar bridge[BARS_PER_PART] = {
    {"A5 -  -  -  -  G5 F5 A5 ", {&F, &F}},   {"G5 -  -  -  D5 -  -  .  ", {&G, &G}},
    {"G5 -  -  -  -  F5 E5 G5 ", {&Em, &Em}}, {"E5 -  -  -  C5 -  -  .  ", {&Am, &Am}},
    {"F5 -  -  E5 D5 -  F5 -  ", {&Dm, &Dm}}, {"E5 -  -  D5 C5#-  E5 -  ", {&A7, &A7}},
    {"D5 -  F5 -  A5 -  C6 -  ", {&Dm, &Dm}}, {"B5 -  -  -  G5 F5 D5 B4 ", {&G, &G7}},
};

typedef struct {
  const Bar *bars;
  HopTimbre lead;
  bool flowing; /* Held and broken chords, rather than chords on the backbeat. */
  bool shaker;
} Part;

static const Part parts[] = {
    {question, HOP_TIMBRE_MALLET},
    {answer, HOP_TIMBRE_MALLET, .shaker = true},
    {bridge, HOP_TIMBRE_FLUTE, .flowing = true},
    {answer, HOP_TIMBRE_FLUTE, .shaker = true},
};
static_assert(G_N_ELEMENTS(parts) == HOP_MUSIC_STEPS / STEPS_PER_BAR / BARS_PER_PART);

/* A step of the score, as it is played. */
typedef struct {
  HopSynth *synth;
  const Part *part;
  const Bar *bar;
  int step; /* Within the bar. */
  const Chord *chord;
} Beat;

static void play(const Beat *beat, HopTimbre timbre, int pitch, float steps, float gain,
                 float pan) {
  float delay = beat->step % 2 != 0 ? SWING * STEP_SECONDS : 0;
  hop_synth_play(beat->synth, (HopNote){timbre, delay, steps * STEP_SECONDS, pitch, gain, 0, pan});
}

static void play_melody(const Beat *beat) {
  static const char scale[] = "C D EF G A B";
  const char *column = beat->bar->melody + (gsize)beat->step * COLUMN;
  if (!g_ascii_isupper(column[0]))
    return;
  int pitch =
      (int)(strchr(scale, column[0]) - scale) + 12 * (column[1] - '0' + 1) + (column[2] == '#');
  float steps = 0.7F;
  for (column += COLUMN; column[0] == '-'; column += COLUMN)
    steps++;
  play(beat, beat->part->lead, pitch, steps, beat->step % 2 == 0 ? 0.105F : 0.085F, -0.1F);
}

static void play_bass(const Beat *beat) {
  int root = beat->chord->root, fifth = root >= 45 ? root - 5 : root + 7;
  if (beat->step == 0)
    play(beat, HOP_TIMBRE_BASS, root, 2.4F, 0.1F, 0);
  else if (beat->step == 3 && !beat->part->flowing)
    play(beat, HOP_TIMBRE_BASS, root, 0.5F, 0.06F, 0);
  else if (beat->step == 4)
    play(beat, HOP_TIMBRE_BASS, beat->bar->chords[0]->root == root ? fifth : root, 2.8F, 0.09F, 0);
}

static void play_harmony(const Beat *beat) {
  const int *tones = beat->chord->tones;
  for (int tone = 0; tone < 3; tone++) {
    float pan = 0.4F * (float)(tone - 1);
    if (beat->part->flowing && beat->step % 4 == 0)
      play(beat, HOP_TIMBRE_PAD, tones[tone] - 12 * (tone == 1), 3.8F, 0.018F, pan);
    else if (!beat->part->flowing && beat->step % 4 == 2)
      play(beat, HOP_TIMBRE_KEYS, tones[tone], 0.7F, 0.028F, pan + 0.15F);
  }
  static const int up_and_down[] = {0, 1, 2, 1};
  if (beat->part->flowing)
    play(beat, HOP_TIMBRE_KEYS, tones[up_and_down[beat->step % 4]], 0.9F, 0.032F, 0.35F);
}

static void play_step(HopSynth *synth, int step) {
  int bar = step / STEPS_PER_BAR;
  Beat beat = {synth, &parts[bar / BARS_PER_PART], .step = step % STEPS_PER_BAR};
  beat.bar = &beat.part->bars[bar % BARS_PER_PART];
  beat.chord = beat.bar->chords[beat.step / 4];
  play_melody(&beat);
  play_bass(&beat);
  play_harmony(&beat);
  if (beat.part->shaker)
    play(&beat, HOP_TIMBRE_PUFF, 110, 0.1F, beat.step % 2 != 0 ? 0.009F : 0.005F, -0.4F);
}

/* A soft, dull echo that crosses from ear to ear puts the instruments in a room. */
static void add_echo(HopMusic *music, HopSample *out, int count) {
  HopSample *tone = &music->echo_tone;
  for (int i = 0; i < count; i++) {
    HopSample *past = &music->echo[music->echo_at];
    tone->left += 0.25F * (past->right - tone->left);
    tone->right += 0.25F * (past->left - tone->right);
    out[i].left += 0.16F * tone->left;
    out[i].right += 0.16F * tone->right;
    *past = out[i];
    music->echo_at = (music->echo_at + 1) % (int)G_N_ELEMENTS(music->echo);
  }
}

void hop_music_render(HopMusic *music, HopSample *out, int count) {
  for (int done = 0; done < count;) {
    if (music->until_step == 0) {
      play_step(&music->synth, music->step);
      music->step = (music->step + 1) % HOP_MUSIC_STEPS;
      music->until_step = HOP_MUSIC_STEP;
    }
    int stretch = MIN(count - done, music->until_step);
    hop_synth_render(&music->synth, out + done, stretch);
    music->until_step -= stretch;
    done += stretch;
  }
  add_echo(music, out, count);
}
