import { z } from "zod";
import type { Hub } from "../../assistant/hub.ts";
import type { Call } from "../../core/action.ts";
import { messageOf } from "../../core/fault.ts";
import { allowance } from "./allowance.ts";
import { limitedVoice, sayable } from "./announcements.ts";
import type { Post } from "./post.ts";

const MAX_BYTES = 8192;
/** Each can write to the card. */
const MOST_CALLS = { count: 30, withinMs: 10_000 };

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

const callSchema = z.object({
  id: z.string().max(60),
  slots: z.record(z.string(), z.unknown()).default({}),
  /** Comes back in the result, so that the caller can tell which is its own. */
  request: z.union([z.string().max(100), z.number()]).optional(),
});
const switchSchema = z.stringbool();
const levelSchema = z.string().trim().min(1).pipe(z.coerce.number<string>().min(0).max(10));

interface Result {
  id: string;
  request?: string | number;
  error?: "notPermitted" | "tooMany" | "incomplete" | "failed";
  reply?: string;
}

export function takeCommands(post: Post, hub: Hub): void {
  const { broker, settings, log } = post;
  const say = limitedVoice(post, hub);
  const allowed = allowance(MOST_CALLS.count, MOST_CALLS.withinMs, post.clock);
  const tell = (result: Result): void =>
    void broker.publish(post.topic("result"), JSON.stringify({ ok: !result.error, ...result }));

  async function run({ request, ...call }: z.output<typeof callSchema>): Promise<Result> {
    const head = { id: call.id, request };
    if (!isHarmless(call)) return { ...head, error: "notPermitted" };
    if (!allowed()) return { ...head, error: "tooMany" };
    // A channel of its own, so that no caller can answer the question that another was asked.
    const { actions, reply, expecting } = await hub
      .channel({ via: "mqtt", permits: isHarmless })
      .ask({ text: "", calls: [call] });
    const error = expecting.question ? "incomplete" : actions[0]?.ok ? undefined : "failed";
    return { ...head, error, reply: settings()["mqtt.eventText"] ? reply : undefined };
  }

  async function mute(muted: boolean): Promise<Result> {
    if (muted === settings().muted) return { id: "mute" };
    if (!muted && !settings()["mqtt.allowUnmute"]) return { id: "mute", error: "notPermitted" };
    // Muting always gets through, and unmuting paces the two.
    if (!muted && !allowed()) return { id: "mute", error: "tooMany" };
    hub.household.outside.setSetting("muted", muted);
    return { id: "mute" };
  }

  const commands: Record<string, (payload: string) => Promise<Result>> = {
    call: (payload) => run(callSchema.parse(JSON.parse(payload))),
    say: (payload) => Promise.resolve({ id: "say", error: say(sayable.parse(payload)) ? undefined : "tooMany" }),
    "mute/set": (payload) => mute(switchSchema.parse(payload.trim())),
    "volume/set": (payload) => run({ id: "volume.set", slots: { level: levelSchema.parse(payload) } }),
  };
  for (const [name, command] of Object.entries(commands)) {
    const end = broker.subscribe(
      post.topic(name),
      ({ payload, retained }) => {
        // It would be carried out again at every connection. An empty one is how it is cleared.
        if (retained) log.warn(`Ignored a retained command on ${post.topic(name)}.`);
        else if (payload.length)
          command(payload.toString()).then(tell, (error: unknown) => {
            log.error(`A command over MQTT failed: ${messageOf(error)}`);
            tell({ id: name, error: "failed" });
          });
      },
      MAX_BYTES,
    );
    post.keep(end);
  }
}
