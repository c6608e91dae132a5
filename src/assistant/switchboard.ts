import { isDeepStrictEqual } from "node:util";
import type { SpeakerEvent, Status, Via } from "../core/events.ts";
import type { HearingStages } from "../core/hearing.ts";
import type { Log } from "../core/ports.ts";
import type { TurnEvent } from "../turn/state.ts";
import { type Answer, type Assistant, createAssistant, type Request } from "./assistant.ts";
import { type Household, worded } from "./household.ts";
import type { Hub, Saying, Turn } from "./hub.ts";
import { createListeners } from "./listeners.ts";

/** Where requests from every way in meet, and from where everyone hears what came of them. */
export interface Switchboard {
  hub: Hub;
  report(event: SpeakerEvent): void;
  /** Answers, and reports the actions. A spoken request has no `via`. */
  answer(assistant: Assistant, request: Request, via?: Via, stages?: HearingStages): Promise<Answer>;
  /** A whole turn that is not spoken. */
  ask(assistant: Assistant, request: Request, via: Via): Promise<Answer>;
  onSaying(saying: Saying): void;
  /** Tells of the status, if it has changed. */
  showStatus(): void;
}

interface Options extends Pick<Hub, "status" | "refresh" | "onChange"> {
  household: Household;
  log: Log;
  report(event: SpeakerEvent): void;
  dispatch(event: TurnEvent): void;
  onAnswer(answer: Answer): void;
  /** The conversation of the microphone. */
  spoken: Assistant;
}

export function createSwitchboard({ log, dispatch, onAnswer, spoken, report: print, ...given }: Options): Switchboard {
  const { household, status } = given;
  const events = createListeners<SpeakerEvent>(log);
  const statuses = createListeners<Status>(log);
  const turns = createListeners<Turn>(log);
  const sayings = createListeners<Saying>(log);
  let shown: Status | undefined;

  function report(event: SpeakerEvent): void {
    print(event);
    events.tell(event);
  }

  async function answer(assistant: Assistant, request: Request, via?: Via, stages?: HearingStages): Promise<Answer> {
    const answered = await assistant.answer(request);
    for (const action of answered.actions) report({ event: "action", ...action, via });
    onAnswer(answered);
    turns.tell({ via: via ?? "voice", text: request.text, answer: answered, stages });
    return answered;
  }

  async function ask(assistant: Assistant, request: Request, via: Via): Promise<Answer> {
    if (request.text) report({ event: "heard", text: request.text, via });
    const { ringing, phase } = status();
    const answered = await answer(assistant, { ...request, sounding: ringing || phase === "speaking" }, via);
    if (answered.hush) dispatch({ type: "hush" });
    if (answered.reply) report({ event: "reply", text: answered.reply, via });
    if (status().phase === "idle") report({ event: "idle" });
    return answered;
  }

  const say = (text: string): void => dispatch({ type: "announce", announcement: { text, ofRing: false } });

  return {
    report,
    answer,
    ask,
    onSaying: sayings.tell,
    showStatus() {
      if (!isDeepStrictEqual(shown, status())) statuses.tell(status());
      shown = status();
    },
    hub: {
      ...given,
      channel({ via, permits }) {
        // What rang unheard is for somebody in the house to be told of.
        const assistant = createAssistant({ household, log, permits, missed: () => false });
        return { ask: (request) => ask(assistant, request, via) };
      },
      async decideAloud(decision) {
        const answered = await answer(spoken, { text: "", decision }, "web");
        dispatch({ type: "hush" });
        dispatch({ type: "giveWay" });
        say(answered.reply);
        return answered;
      },
      worded: (lines) => worded(household, lines),
      say,
      giveWay: () => dispatch({ type: "giveWay" }),
      onEvent: events.add,
      onStatus: statuses.add,
      onTurn: turns.add,
      onSaying: sayings.add,
    },
  };
}
