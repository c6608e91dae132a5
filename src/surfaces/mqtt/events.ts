import type { Hub } from "../../assistant/hub.ts";
import type { SpeakerEvent } from "../../core/events.ts";
import type { Post } from "./post.ts";

/** Picks what may go out, so that a field that is added to an event stays in until it is named here. */
function withoutText(event: SpeakerEvent, { household }: Hub): object | undefined {
  if (event.event === "wake") return { event: event.event };
  if (event.event === "ring") return { event: event.event, kind: event.kind };
  if (event.event !== "action") return undefined;
  const { id, ok, amends, via } = event;
  const declared = household.skills.flatMap(({ actions }) => actions).find((action) => action.id === id)?.slots ?? {};
  const slots = Object.entries(event.slots).filter(
    ([name, value]) => Object.hasOwn(declared, name) && (typeof value === "number" || typeof value === "boolean"),
  );
  return { event: event.event, id, slots: Object.fromEntries(slots), ok, amends, via };
}

export function publishEvents(post: Post, hub: Hub): void {
  post.keep(
    hub.onEvent((event) => {
      if (!post.broker.connected() || ["idle", "ready", "device"].includes(event.event)) return;
      const told = post.settings()["mqtt.eventText"] ? event : withoutText(event, hub);
      if (told) post.broker.publish(post.topic("event"), JSON.stringify(told));
    }),
  );
}
