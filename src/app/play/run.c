#include "app/play/run.h"

#include "app/play/scheme.h"

constexpr gint64 ENDING_US = (gint64)HOP_ENDING_MS * 1000;

struct HopRun {
  const HopWorld *world;
  HopRunPhase phase;
  HopClock clock;
  double speed;
  gint64 idle_us;

  HopState before, after; /* Of a try. */
  HopReplay *replay;
  HopEndless *endless;
  HopTape *tape, *ghost;

  /* Of a try that takes turns, where time passes only in a step. */
  HopWalker *walker;
  gint64 stride_us; /* How much of the latest step has been shown. */
  gint64 stood_us;  /* Since the latest feat. */
};

static HopRun *run_new(const HopWorld *world, const HopState *from) {
  HopRun *run = g_new0(HopRun, 1);
  run->world = world;
  run->clock = hop_clock_new(world->rules.tick_ms);
  run->speed = 1;
  if (from != nullptr)
    hop_state_assign(&run->after, from);
  else
    run->after = hop_state_begin(world);
  hop_state_assign(&run->before, &run->after);
  run->replay = hop_replay_new(nullptr);
  run->replay->ticks = run->after.tick;
  return run;
}

HopRun *hop_run_new(const HopWorld *world, const HopState *from) {
  HopRun *run = run_new(world, from);
  if (world->game->takes_turns) {
    run->walker = hop_walker_new(world, &run->after);
    run->stride_us = run->clock.tick_us;
    run->stood_us = ENDING_US;
  }
  return run;
}

HopRun *hop_run_new_endless(HopEndless *endless) {
  HopRun *run = hop_run_new(hop_endless_world(endless), nullptr);
  run->endless = endless;
  return run;
}

HopRun *hop_run_new_watching(const HopWorld *world, const HopReplay *replay) {
  HopRun *run = run_new(world, nullptr);
  run->tape = hop_tape_new(world, replay);
  run->phase = HOP_RUN_PLAYING;
  return run;
}

void hop_run_free(HopRun *run) {
  hop_state_clear(&run->before);
  hop_state_clear(&run->after);
  hop_replay_free(run->replay);
  g_clear_pointer(&run->tape, hop_tape_free);
  g_clear_pointer(&run->ghost, hop_tape_free);
  g_clear_pointer(&run->walker, hop_walker_free);
  g_free(run);
}

void hop_run_race(HopRun *run, const HopReplay *ghost) {
  g_clear_pointer(&run->ghost, hop_tape_free);
  run->ghost = hop_tape_new(run->world, ghost);
}

HopRunPhase hop_run_phase(const HopRun *run) {
  return run->phase;
}

const HopState *hop_run_state(const HopRun *run) {
  return run->tape != nullptr ? &run->tape->after : &run->after;
}

const HopReplay *hop_run_replay(const HopRun *run) {
  return run->replay;
}

const HopTape *hop_run_tape(const HopRun *run) {
  return run->tape;
}

const HopWalker *hop_run_walker(const HopRun *run) {
  return run->walker;
}

double hop_run_idle_ms(const HopRun *run) {
  return (double)run->idle_us / 1000;
}

static void enter(HopRun *run, HopRunPhase phase) {
  run->phase = phase;
  run->idle_us = 0;
  hop_clock_stop(&run->clock);
}

void hop_run_start(HopRun *run, HopHands *hands, HopControl control) {
  if (run->phase != HOP_RUN_READY)
    return;
  if (hop_schemes[run->world->game->id]->starters & HOP_BIT(control))
    hop_hands_drop_latched(hands);
  enter(run, HOP_RUN_PLAYING);
}

void hop_run_pause(HopRun *run) {
  if (run->phase == HOP_RUN_PLAYING)
    enter(run, HOP_RUN_PAUSED);
}

void hop_run_resume(HopRun *run, HopHands *hands) {
  if (run->phase != HOP_RUN_PAUSED)
    return;
  hop_hands_drop_latched(hands);
  enter(run, HOP_RUN_PLAYING);
}

void hop_run_seek(HopRun *run, gint64 tick) {
  hop_tape_seek(run->tape, tick);
  if (hop_tape_is_over(run->tape))
    enter(run, HOP_RUN_OVER);
  else if (run->phase == HOP_RUN_OVER)
    enter(run, HOP_RUN_PAUSED);
}

void hop_run_set_speed(HopRun *run, double speed) {
  run->speed = speed;
}

static HopEvents play_inputs(HopRun *run, const HopInput *inputs, guint count) {
  const HopWorld *world = run->world;
  HopState *state = &run->after;
  hop_state_assign(&run->before, state);
  HopEvents events = 0;
  for (guint place = 0; place < count; place++) {
    hop_replay_add(run->replay, state->tick, inputs[place]);
    events |= hop_apply(world, state, inputs[place]);
  }
  events |= hop_step(world, state);
  run->replay->ticks = state->tick;
  if (run->ghost != nullptr)
    hop_tape_step(run->ghost);
  return events;
}

static HopEvents play_tick(HopRun *run, HopHands *hands) {
  if (run->endless != nullptr)
    hop_endless_deal(run->endless, &run->after);
  HopInput inputs[HOP_MAX_INPUTS_PER_TICK];
  guint count = hop_schemes[run->world->game->id]->read(hands, run->world, &run->after, inputs);
  return play_inputs(run, inputs, count);
}

/* The walker has put the state back: what was recorded since then never happened. */
static void forget_undone(HopRun *run) {
  GArray *inputs = run->replay->inputs;
  g_array_set_size(inputs, inputs->len - (run->replay->ticks - run->after.tick));
  run->replay->ticks = run->after.tick;
  hop_state_assign(&run->before, &run->after);
  run->stood_us = ENDING_US;
  if (run->ghost != nullptr)
    hop_tape_seek(run->ghost, run->after.tick);
}

static HopEvents take_turns(HopRun *run, HopHands *hands, gint64 elapsed_us) {
  gint64 tick_us = run->clock.tick_us;
  if (run->after.outcome == HOP_PLAYING)
    hop_walker_listen(run->walker, hands, &run->after, elapsed_us);
  if (run->after.tick < run->replay->ticks)
    forget_undone(run);
  HopEvents events = 0;
  run->stride_us += elapsed_us * hop_walker_pace(run->walker);
  for (HopInput input; run->stride_us >= tick_us; run->stride_us -= tick_us) {
    if (run->after.outcome != HOP_PLAYING || !hop_walker_step(run->walker, &run->after, &input)) {
      run->stood_us = MIN(run->stood_us + run->stride_us - tick_us, ENDING_US);
      run->stride_us = tick_us;
      break;
    }
    events |= play_inputs(run, &input, 1);
    if (events & (HOP_EVENT_TURN | HOP_EVENT_COIN))
      run->stood_us = 0;
  }
  if (run->after.outcome != HOP_PLAYING && run->stride_us == tick_us)
    enter(run, HOP_RUN_OVER);
  else if (!hop_run_is_moving(run))
    hop_clock_stop(&run->clock);
  return events;
}

static bool has_ended(const HopRun *run) {
  return run->tape != nullptr ? hop_tape_is_over(run->tape) : run->after.outcome != HOP_PLAYING;
}

HopEvents hop_run_advance(HopRun *run, HopHands *hands, gint64 now_us) {
  if (run->phase == HOP_RUN_PAUSED)
    return 0;
  gint64 elapsed_us = hop_clock_frame(&run->clock, now_us);
  if (run->phase != HOP_RUN_PLAYING) {
    run->idle_us = MIN(run->idle_us + elapsed_us, ENDING_US);
    return 0;
  }
  if (run->walker != nullptr)
    return take_turns(run, hands, elapsed_us);
  HopEvents events = 0;
  gint64 due = hop_clock_spend(&run->clock, (gint64)((double)elapsed_us * run->speed));
  for (; due > 0 && !has_ended(run); due--)
    events |= run->tape != nullptr ? hop_tape_step(run->tape) : play_tick(run, hands);
  if (has_ended(run))
    enter(run, HOP_RUN_OVER);
  return events;
}

bool hop_run_is_moving(const HopRun *run) {
  if (run->walker != nullptr && run->phase == HOP_RUN_PLAYING)
    return run->stride_us < run->clock.tick_us || run->stood_us < ENDING_US ||
           hop_walker_is_busy(run->walker);
  return run->phase == HOP_RUN_PLAYING ||
         (run->phase != HOP_RUN_PAUSED && run->idle_us < ENDING_US);
}

HopFrame hop_run_frame(const HopRun *run) {
  double blend = run->phase == HOP_RUN_OVER ? 1 : hop_clock_blend(&run->clock);
  const HopState *before = run->tape != nullptr ? &run->tape->before : &run->before;
  HopFrame frame = {
      .world = run->world,
      .player = {before, hop_run_state(run), blend},
      .idle_ms = hop_run_idle_ms(run),
  };
  if (run->walker != nullptr && run->phase != HOP_RUN_OVER) {
    frame.player.blend = blend = (double)run->stride_us / (double)run->clock.tick_us;
    frame.idle_ms = (double)run->stood_us / 1000;
    frame.plans = hop_walker_plans(run->walker);
  }
  if (run->ghost != nullptr)
    frame.ghost = (HopMoment){&run->ghost->before, &run->ghost->after, blend};
  return frame;
}
