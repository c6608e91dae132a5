import { z } from "zod";
import type { Hub } from "../../assistant/hub.ts";
import type { Call } from "../../core/action.ts";
import { messageOf } from "../../core/fault.ts";
import { signaturesOf } from "../../core/skill.ts";
import { allowance } from "../allowance.ts";
import { callSchema, checkedCall } from "../calls.ts";
import { parsed, Refused, tooBig } from "../refusal.ts";
import { limitedVoice, sayable } from "./announcements.ts";
import type { Post } from "./post.ts";

const MAX_BYTES = 8192;
/** Each can write to the card. */
const MOST_CALLS = { most: 30, withinMs: 10_000 };

const ONE_TIMER = ["name", "length", "position"];
/** Anybody who can reach the broker can call these, with these slots and no others. */
const HARMLESS = new Map(
  Object.entries({
    stop: [],
    "timer.start": ["seconds", "name"],
    "timer.cancel": ONE_TIMER,
    "timer.pause": [...ONE_TIMER, "all"],
    "timer.resume": [...ONE_TIMER, "all"],
    "timer.adjust": [...ONE_TIMER, "seconds"],
    "alarm.snooze": ["seconds"],
    "list.add": ["list", "items"],
    "volume.set": ["level", "percent", "step", "mute"],
    "music.pause": [],
    "music.resume": [],
    "music.next": [],
    "music.previous": [],
    "music.stop": [],
  } as Record<string, string[]>),
);

function isHarmless({ id, slots }: Call): boolean {
  const allowed = HARMLESS.get(id);
  return allowed !== undefined && Object.keys(slots).every((name) => allowed.includes(name));
}

const requestSchema = z.object({
  ...callSchema.shape,
  /** Comes back in the result, so that the caller can tell which is its own. */
  request: z.union([z.string().max(100), z.number()], "must be a number, or up to 100 characters").optional(),
});
const switchSchema = z.stringbool("must be ON or OFF");
const LEVEL = "must be a number from 0 to 10";
const levelSchema = z.string().trim().min(1, LEVEL).pipe(z.coerce.number<string>(LEVEL).min(0, LEVEL).max(10, LEVEL));

function jsonIn(payload: string): unknown {
  try {
    return JSON.parse(payload);
  } catch {
    throw new Refused("invalid", 'A call must be JSON, such as {"id":"stop"}.');
  }
}

interface Result {
  id: string;
  request?: string | number;
  error?: "invalid" | "notPermitted" | "tooMany" | "incomplete" | "failed";
  /** What is invalid. */
  message?: string;
  reply?: string;
}

export function takeCommands(post: Post, hub: Hub): void {
  const { broker, settings, log } = post;
  const say = limitedVoice(post, hub);
  const allowed = allowance(post.clock, MOST_CALLS);
  const tell = (result: Result): void =>
    void broker.publish(post.topic("result"), JSON.stringify({ ok: !result.error, ...result }));

  const signatures = signaturesOf(hub.household.skills);

  async function run({ request, ...call }: z.output<typeof requestSchema>): Promise<Result> {
    const head = { id: call.id, request };
    if (!isHarmless(call)) return { ...head, error: "notPermitted" };
    if (!allowed.take()) return { ...head, error: "tooMany" };
    try {
      // A channel of its own, so that no caller can answer the question that another was asked.
      const { actions, reply, expecting } = await hub
        .channel({ via: "mqtt", permits: isHarmless })
        .ask({ text: "", calls: [checkedCall(call, signatures)] });
      const error = expecting.question ? "incomplete" : actions[0]?.ok ? undefined : "failed";
      return { ...head, error, reply: settings()["mqtt.eventText"] ? reply : undefined };
    } catch (error) {
      return { ...head, ...failure(error) };
    }
  }

  function mute(muted: boolean): Result {
    if (muted === settings().muted) return { id: "mute" };
    if (!muted && !settings()["mqtt.allowUnmute"]) return { id: "mute", error: "notPermitted" };
    // Muting always gets through, and unmuting paces the two.
    if (!muted && !allowed.take()) return { id: "mute", error: "tooMany" };
    hub.household.outside.setSetting("muted", muted);
    return { id: "mute" };
  }

  const commands: Record<string, (payload: string) => Promise<Result> | Result> = {
    call: (payload) => run(parsed(requestSchema, jsonIn(payload))),
    say: (payload) => ({ id: "say", error: say(parsed(sayable, payload, "say")) ? undefined : "tooMany" }),
    "mute/set": (payload) => mute(parsed(switchSchema, payload.trim(), "mute")),
    "volume/set": (payload) => run({ id: "volume.set", slots: { level: parsed(levelSchema, payload, "volume") } }),
  };

  function failure(error: unknown): Pick<Result, "error" | "message"> {
    if (error instanceof Refused) return { error: "invalid", message: error.message };
    log.error(`A command over MQTT failed: ${messageOf(error)}`);
    return { error: "failed" };
  }

  for (const [name, command] of Object.entries(commands)) {
    const end = broker.subscribe(post.topic(name), ({ payload, retained }) => {
      // It would be carried out again at every connection. An empty one is how it is cleared.
      if (retained) log.warn(`Ignored a retained command on ${post.topic(name)}.`);
      else if (payload.length > MAX_BYTES) tell({ id: name, ...failure(tooBig(MAX_BYTES)) });
      else if (payload.length)
        Promise.try(command, new TextDecoder().decode(payload)).then(tell, (error) =>
          tell({ id: name, ...failure(error) }),
        );
    });
    post.keep(end);
  }
}
