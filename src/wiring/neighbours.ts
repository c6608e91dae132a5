import { randomBytes } from "node:crypto";
import { contextOf } from "../assistant/household.ts";
import type { Hub } from "../assistant/hub.ts";
import type { Broker } from "../core/broker.ts";
import type { Store } from "../core/draft.ts";
import { messageOf } from "../core/fault.ts";
import type { Neighbours } from "../core/neighbours.ts";
import type { Log } from "../core/ports.ts";
import { shareLists } from "../skills/list/shared/sharing.ts";
import { announcer, asAnnouncement, isAudible, takeAnnouncements } from "../surfaces/mqtt/announcements.ts";
import { settleClaims } from "../surfaces/mqtt/claims.ts";
import { takeCommands } from "../surfaces/mqtt/commands.ts";
import { appearAsDevice } from "../surfaces/mqtt/device.ts";
import { publishEvents } from "../surfaces/mqtt/events.ts";
import { keepListsInStep } from "../surfaces/mqtt/lists.ts";
import { AVAILABILITY, openPost, type Post } from "../surfaces/mqtt/post.ts";
import { stayPresent } from "../surfaces/mqtt/presence.ts";
import type { Part, PartOptions } from "./part.ts";

const IDENTITY = "speaker";

/** It is no part of an export, so importing one into a second speaker leaves the two apart. */
function storedId(store: Store, log: Log): string {
  const [known] = store.read(IDENTITY).values();
  if (known) return (known as { speaker: string }).speaker;
  const speaker = randomBytes(4).toString("hex");
  try {
    store.commit([{ collection: IDENTITY, id: store.newId(), after: { speaker } }]);
  } catch (error) {
    log.error(messageOf(error));
  }
  return speaker;
}

interface Joined {
  post: Post;
  announce: ReturnType<typeof announcer>;
  /** Takes up a changed setting. */
  adjust?(key: string): void;
}

export function openNeighbours(options: PartOptions, broker: Broker): Part<Neighbours> {
  const { settings, store, log } = options;
  let hub: Hub | undefined;
  let joined: Joined | undefined;

  /** A command that is over in a moment only listens. A running speaker takes part. */
  function join(): Joined {
    const post = openPost({ ...options, broker, id: settings()["mqtt.id"] ?? storedId(store, log) });
    const announce = announcer(post);
    if (!hub) return { post, announce };
    const { household } = hub;
    broker.setWill(() => ({ topic: post.topic(AVAILABILITY), payload: "offline" }));
    settleClaims(post, hub);
    takeAnnouncements(post, hub);
    takeCommands(post, hub);
    publishEvents(post, hub);
    const lists = keepListsInStep(
      post,
      hub,
      shareLists(store, post.id, () => contextOf(household)),
    );
    // Only now, so that whoever sees it online finds it listening.
    stayPresent(post);
    const device = appearAsDevice(post, hub);
    return { post, announce, adjust: (key) => (key === "mqtt.shareLists" ? lists.adjust() : device.update()) };
  }

  function rejoin(): void {
    joined?.post.close();
    joined = hub && settings()["mqtt.url"] ? join() : undefined;
  }

  return {
    port: {
      async announce(text, signal) {
        const speaker = isAudible(options) ? hub : undefined;
        speaker?.say(asAnnouncement(text, speaker));
        const alone = { here: speaker !== undefined, took: 0, missed: 0 };
        if (!settings()["mqtt.url"]) return { ...alone, broker: "unset" };
        joined ??= join();
        const { announce } = joined;
        if (!(await broker.ready(signal))) return { ...alone, broker: "down" };
        if (!hub) await broker.settled();
        return { ...alone, broker: "up", ...(await announce(text)) };
      },
    },
    attend(given) {
      hub = given;
      rejoin();
    },
    adjust(key) {
      if (["mqtt.url", "mqtt.topic", "mqtt.id", "home.discovery"].includes(key)) rejoin();
      else joined?.adjust?.(key);
    },
    close: () => joined?.post.close(),
  };
}
