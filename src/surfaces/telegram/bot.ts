import type { Hub } from "../../assistant/hub.ts";
import type { Finding } from "../../core/ports.ts";
import { type Delivery, type Parcel, type Telegram, TelegramFailure } from "../../core/telegram.ts";
import type { Transcriber } from "../../core/transcriber.ts";
import type { Desk } from "./desk.ts";
import { chatFindings, troubleOf } from "./findings.ts";
import { createInbox } from "./inbox.ts";
import { createOutbox } from "./outbox.ts";
import { accept, invitationOf, invite } from "./pairing.ts";
import { createPoller, type Poller } from "./poller.ts";
import { type Content, letters } from "./records.ts";
import { forwardReminders } from "./reminders.ts";
import { contentsOf } from "./text.ts";

/** How long "sent" is waited for. A command waits longer, as what it leaves has to wait for a speaker. */
const SENT_WAIT_MS = { running: 2000, brief: 8000 };
const MOST_LETTERS = 100;

export interface Bot extends Pick<Telegram, "send" | "invite" | "inviting"> {
  /** Begins to take messages. `shows` says whether a collection holds anything of a list. */
  attend(hub: Hub, transcriber: Transcriber, shows: (collection: string) => boolean): void;
  /** Takes up a change to the settings or the chats. */
  reconnect(): void;
  examine(): Promise<Finding[]>;
  close(): void;
}

function contentsIn(parcel: Parcel): Content[] {
  if ("list" in parcel) return [{ kind: "list", list: parcel.list }];
  const { text, fileName } = parcel;
  return fileName ? [{ kind: "file", name: fileName, text }] : contentsOf({ text });
}

export function createBot(desk: Desk, running: boolean, allowed: () => boolean): Bot {
  const { api, records, clock } = desk;
  const outbox = createOutbox(desk);
  let poller: Poller | undefined;
  const stops: (() => void)[] = [];
  const inviting = (): boolean => (invitationOf(desk)?.expiresMs ?? 0) > clock.wallMs();

  function send(chat: number, parcel: Parcel): Promise<Delivery> {
    const { promise, resolve } = Promise.withResolvers<Delivery>();
    if (records.all(letters).filter((letter) => letter.chat === chat).length >= MOST_LETTERS)
      return Promise.resolve("full");
    let told = false;
    function tell(delivery: Delivery): boolean {
      // What the person has been told will be sent is never given up on.
      const giveUp = !told && delivery === "badToken";
      told = true;
      cancel();
      resolve(delivery === "queued" && !running ? "parked" : delivery);
      return giveUp;
    }
    outbox.post(chat, contentsIn(parcel), { onReceipt: ({ delivery }) => tell(delivery) });
    const cancel = clock.after(SENT_WAIT_MS[running ? "running" : "brief"], () => tell("queued"));
    return promise;
  }

  /** Telegram is not told that these were received, so a speaker still gets them when it runs. */
  const peek = () => api.updates(undefined, 0);

  function reconnect(): void {
    if (!poller) return;
    poller.restart();
    outbox.retry();
    outbox.refresh();
  }

  return {
    send,
    reconnect,
    async invite(group, name) {
      // A link would lead nowhere while another program takes the bot's messages.
      const trouble = poller?.trouble();
      if (trouble?.reason === "rival") throw trouble;
      poller?.close();
      try {
        await peek();
        return await invite(group, name, desk);
      } finally {
        reconnect();
      }
    },
    async inviting() {
      if (!running && invitationOf(desk)) {
        for (const update of await peek().catch(() => [])) accept(update, desk);
      }
      return inviting();
    },
    attend(hub, transcriber, shows) {
      const wanted = (): boolean => allowed() && (records.chats().length > 0 || invitationOf(desk) !== undefined);
      poller = createPoller(createInbox(hub, transcriber, outbox, desk), wanted, outbox.retry, desk);
      stops.push(
        hub.onChange((changes) => changes.some(({ collection }) => shows(collection)) && outbox.refresh()),
        forwardReminders(hub, outbox, desk),
      );
      reconnect();
    },
    async examine() {
      try {
        const trouble = poller?.trouble();
        if (trouble) throw trouble;
        // A second request for updates would cut off the speaker's own.
        if (!poller || !(records.chats().length || invitationOf(desk))) await peek();
        const detail = `Connected as @${await api.username()}. Paired chats: ${records.chats().length}.`;
        return [{ part: "telegram", status: "ok", detail }, ...chatFindings(records)];
      } catch (error) {
        if (!(error instanceof TelegramFailure)) throw error;
        return [troubleOf(error), ...chatFindings(records)];
      }
    },
    close() {
      for (const stop of stops) stop();
      poller?.close();
      poller = undefined;
      outbox.close();
      api.close();
    },
  };
}
