import { isDeepStrictEqual } from "node:util";
import type { Mixer, Voice } from "../core/audio.ts";
import type { SpeakerEvent, Status, Via } from "../core/events.ts";
import { messageOf } from "../core/fault.ts";
import type { HearingStages, ToEars } from "../core/hearing.ts";
import type { Line } from "../core/line.ts";
import type { Log } from "../core/ports.ts";
import { volumeAt } from "../core/quiet-hours.ts";
import { type Effect, initialState, type Next, type TurnEvent } from "../turn/state.ts";
import { step } from "../turn/step.ts";
import { type Answer, type Assistant, createAssistant, type Request } from "./assistant.ts";
import { current, expectationOf } from "./conversation.ts";
import type { Household } from "./household.ts";
import type { Hub, Saying, Turn } from "./hub.ts";
import { keepConversation, keptConversation } from "./kept-conversation.ts";
import { createListeners } from "./listeners.ts";
import { offeredBy, openingOf } from "./llm/prompt.ts";
import { type Mouth, openMouth } from "./mouth.ts";
import { createNames } from "./names.ts";
import { createRinger } from "./ringer.ts";

/** The running speaker: it feeds the turn machine, and carries out what that decides. */
export interface Speaker {
  hub: Hub;
  /** Starts ringing whatever is due. */
  start(): void;
  dispatch(event: TurnEvent): void;
  /** Answers a typed request, without speaking. */
  ask(request: Request): Promise<Answer>;
  say(text: string): void;
  /** Tells the mixer and the ears how things stand, as is needed when the ears have started. */
  refresh(): void;
  /** Takes up a change to the settings. */
  adjust(): void;
  close(): void;
}

interface SpeakerOptions {
  household: Household;
  ears: { send(message: ToEars): void };
  mixer: Mixer;
  voice: Voice;
  log: Log;
  report(event: SpeakerEvent): void;
  onChange: Hub["onChange"];
}

/** With the wait for the end of the request, that is within two seconds of its last word. */
const CUE_MS = 1200;

const endsTurn = (effect: Effect): boolean => effect.type === "report" && effect.event.event === "idle";

export function createSpeaker({ household, ears, mixer, voice, log, onChange, ...options }: SpeakerOptions): Speaker {
  const events = createListeners<SpeakerEvent>(log);
  const statuses = createListeners<Status>(log);
  const turns = createListeners<Turn>(log);
  const sayings = createListeners<Saying>(log);
  let shown: Status | undefined;
  const status = (): Status => ({ phase: state.phase.name, ringing: state.ringing, muted: household.settings().muted });
  function report(event: SpeakerEvent): void {
    options.report(event);
    events.tell(event);
  }
  let state = initialState;
  let mouth: Mouth | undefined;
  /** The spoken request that is being worked on. */
  let working: { job: number; abort(): void } | undefined;
  /** The mouth that says the reply to the latest spoken request. */
  let replying: { mouth?: Mouth } = {};
  let cancelLimit = (): void => {};
  let cancelQuietCheck = (): void => {};
  let closed = false;
  const queue: TurnEvent[] = [];
  /** The job that thinks or speaks for the latest spoken request, until its reply has been heard to the end. */
  let replyJob: number | undefined;

  const names = createNames(household, (all) => ears.send({ type: "names", names: all }));
  const ringer = createRinger({
    household,
    log,
    onStart: ({ kind, name }) => report({ event: "ring", kind, name: name ?? null }),
    onRinging: (ringing) => dispatch({ type: "ringing", ringing }),
    announce(lines, message) {
      const text = worded(lines);
      dispatch({ type: "announce", announcement: { text, ofRing: state.ringing && !message } });
    },
  });
  // Typing is a conversation of its own, so that a "yes" in the kitchen cannot answer a script's question.
  const spoken = createAssistant({ household, log, missed: ringer.missed });
  const typed = createAssistant({
    household,
    log,
    missed: ringer.missed,
    conversation: keptConversation(household.store),
  });
  keepConversation(household.store, undefined, log);
  household.outside.llm.keepWarm(() => openingOf(household, offeredBy(household, household.settings())));

  async function answer(assistant: Assistant, request: Request, via?: Via, stages?: HearingStages): Promise<Answer> {
    const answered = await assistant.answer(request);
    for (const action of answered.actions) report({ event: "action", ...action, via });
    if (answered.hush) ringer.silence();
    else ringer.check();
    if (answered.actions.length) names.update();
    turns.tell({ via: via ?? "voice", text: request.text, answer: answered, stages });
    return answered;
  }

  async function think({ job, heard, amends, sounding, stages }: Extract<Effect, { type: "think" }>): Promise<void> {
    const unheard = replyJob !== undefined;
    replyJob = job;
    const own: typeof replying = {};
    replying = own;
    const interruption = new AbortController();
    working = { job, abort: () => interruption.abort() };
    const cue = (): void =>
      dispatch({ type: "answering", job, text: worded([{ key: "llm.cue", data: {} }]), aside: true });
    const cancelCue = household.clock.after(CUE_MS, cue);
    const request: Request = {
      ...heard,
      amends,
      sounding,
      unheard,
      signal: interruption.signal,
      sounded: () => own.mouth?.sounded() ?? "",
      onPart(text) {
        cancelCue();
        dispatch({ type: "answering", job, text });
      },
    };
    const answered = await answer(spoken, request, undefined, stages).finally(cancelCue);
    if (replyJob !== job) return;
    // The turn has moved on, so nobody will hear this reply.
    if (job !== state.job) return spoken.withdrawQuestion();
    dispatch({ type: "answered", job, reply: answered.reply, rest: answered.rest, next: nextAfter(answered) });
    replyJob = answered.reply ? state.job : undefined;
    own.mouth = replyJob === undefined ? undefined : mouth;
  }

  function nextAfter({ asks }: Answer): Next {
    return asks ? "answer" : household.settings().followUp ? "followUp" : undefined;
  }

  function worded(lines: Line[]): string {
    return household
      .language()
      .replies.say(lines, { nowMs: household.clock.wallMs(), timeZone: household.settings().timeZone });
  }

  async function perform(effect: Effect): Promise<void> {
    switch (effect.type) {
      case "listen":
        return ears.send({
          ...effect,
          expecting: {
            ...expectationOf(current(spoken.conversation(), household.clock.wallMs())),
            model: household.outside.llm.present() || undefined,
          },
        });
      case "rest":
        return ears.send(effect);
      case "rehearse":
        return voice.prepare(
          await spoken.rehearse({ ...effect.heard, amends: effect.amends, unheard: replyJob !== undefined }),
        );
      case "think":
        return think(effect);
      case "apologise": {
        const reply = worded([{ key: effect.apology, data: {} }]);
        return dispatch({ type: "answered", job: effect.job, reply, next: undefined });
      }
      case "speak":
        mouth?.stop();
        mouth = openMouth(voice, mixer, (text, from, to) => sayings.tell({ text, from, to }));
        if (effect.open) replying.mouth = mouth;
        mouth.add(effect.text, effect.aside);
        if (!effect.open) mouth.end();
        await mouth.finished;
        if (effect.job === replyJob && effect.job === state.job) replyJob = undefined;
        return dispatch({ type: "spoken", job: effect.job });
      case "speakOn":
        mouth?.add(effect.text);
        return effect.open ? undefined : mouth?.end();
      case "stopSpeaking":
        return mouth?.stop();
      case "chime":
        return household.settings().sounds ? mixer.chime(effect.chime) : undefined;
      case "limit":
        cancelLimit();
        cancelLimit = household.clock.after(effect.ms, () => dispatch({ type: "timeUp", job: effect.job }));
        return;
      case "report":
        return report(effect.event);
    }
  }

  function setLevels(): void {
    const { phase, ringing, held } = state;
    const [nowMs, settings] = [household.clock.wallMs(), household.settings()];
    mixer.set({ volume: volumeAt(nowMs, settings), ringing, held, attending: phase.name !== "idle" });
    if (!isDeepStrictEqual(shown, status())) statuses.tell(status());
    shown = status();
    cancelQuietCheck();
    // Looking on every minute also follows a jump of the clock.
    if (settings["quiet.hours"]) cancelQuietCheck = household.clock.after(60_000 - (nowMs % 60_000), setLevels);
  }

  function show(): void {
    const { phase, ringing, held } = state;
    setLevels();
    ears.send({ type: "sounding", ringing, saying: phase.name === "speaking" && !held ? phase.text : undefined });
  }

  function take(event: TurnEvent): void {
    const before = state;
    const stepped = step(state, event);
    state = stepped.state;
    if (working?.job !== state.job) working?.abort();
    // Somebody who cuts a question short can answer it in that same turn, but no later.
    if (replyJob !== undefined && stepped.effects.some(endsTurn)) spoken.withdrawQuestion();
    for (const effect of stepped.effects) {
      perform(effect).catch((error: unknown) => {
        log.error(`Could not ${effect.type}: ${messageOf(error)}`);
        if ("job" in effect) dispatch({ type: "timeUp", job: effect.job });
      });
    }
    if (state !== before) show();
  }

  /** Events that effects cause wait their turn, so each step sees the state that the one before left. */
  function dispatch(event: TurnEvent): void {
    if (closed || queue.push(event) > 1) return;
    for (; queue[0]; queue.shift()) {
      try {
        take(queue[0]);
      } catch (error) {
        log.error(`Could not take up ${queue[0].type}: ${messageOf(error)}`);
      }
    }
  }

  async function ask(assistant: Assistant, request: Request, via: Via): Promise<Answer> {
    if (request.text) report({ event: "heard", text: request.text, via });
    const sounding = state.ringing || state.phase.name === "speaking";
    const answered = await answer(assistant, { ...request, sounding }, via);
    if (answered.hush) dispatch({ type: "hush" });
    if (answered.reply) report({ event: "reply", text: answered.reply, via });
    if (state.phase.name === "idle") report({ event: "idle" });
    return answered;
  }

  const say = (text: string): void => dispatch({ type: "announce", announcement: { text, ofRing: false } });

  return {
    hub: {
      household,
      channel({ via, permits }) {
        // What rang unheard is for somebody in the house to be told of.
        const assistant = createAssistant({ household, log, permits, missed: () => false });
        return { ask: (request) => ask(assistant, request, via) };
      },
      worded,
      say,
      status,
      giveWay: () => dispatch({ type: "giveWay" }),
      refresh() {
        ringer.check();
        names.update();
      },
      onEvent: events.add,
      onStatus: statuses.add,
      onTurn: turns.add,
      onSaying: sayings.add,
      onChange,
    },
    start: ringer.check,
    dispatch,
    ask: (request) => ask(typed, request, "typed"),
    say,
    refresh() {
      show();
      names.send();
    },
    adjust() {
      if (household.settings().muted) dispatch({ type: "giveWay" });
      setLevels();
    },
    close() {
      closed = true;
      ringer.close();
      names.close();
      cancelQuietCheck();
      cancelLimit();
      working?.abort();
      mouth?.stop();
    },
  };
}
