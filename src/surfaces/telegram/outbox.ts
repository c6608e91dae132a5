import type { Draft, Stored } from "../../core/draft.ts";
import { messageOf } from "../../core/fault.ts";
import { type Delivery, TelegramFailure } from "../../core/telegram.ts";
import { deliver, editFor } from "./deliver.ts";
import { type Desk, pauseAfter } from "./desk.ts";
import {
  amend,
  boards,
  type Chat,
  type Content,
  chats,
  dropOfChat,
  type Letter,
  letters,
  moveChat,
} from "./records.ts";

/** Telegram allows one message a second in a chat, and twenty a minute in a group. */
const GAP_MS = { person: 1000, group: 3100 };
/** Changes that come together go in one edit, and after the spoken reply has begun. */
const GATHER_MS = 300;
const STORE_RETRY_MS = 60_000;

/** How a try at a letter ended. */
interface Receipt {
  delivery: Delivery;
  messageId?: number;
}

/** Sends what is stored for each chat, in order and within the limits, and keeps the lists' messages up to date. */
export interface Outbox {
  /** Stores the letters, with whatever `also` changes. `onReceipt` hears of each try at the last that has words. */
  post(chat: number, contents: Content[], options?: Posting): void;
  /** Stores a letter that goes only if this process ends before the returned function has taken it back. */
  hold(chat: number, content: Content, also: (data: Draft) => void): (data: Draft) => void;
  /** Looks at every list's message again. */
  refresh(): void;
  /** Telegram may be within reach again. */
  retry(): void;
  close(): void;
}

interface Posting {
  also?(data: Draft): void;
  /** Returns true to give up on a letter that would be tried again. */
  onReceipt?(receipt: Receipt): boolean;
}

/** How things stand with one chat. */
interface Lane {
  busy: boolean;
  /** In steady time: Telegram's own limit, and the end of a pause after a failure. */
  allowedMs: number;
  retryMs: number;
  failures: number;
  /** The boards that may be out of date. */
  stale: Set<number>;
  cancel(): void;
}

export function createOutbox(desk: Desk): Outbox {
  const { records, clock, log } = desk;
  const lanes = new Map<number, Lane>();
  const watchers = new Map<number, Posting["onReceipt"]>();
  /** Not to be sent: held back, or done with though the store may have refused to drop them. */
  const passed = new Set<number>();
  let cancelGather: (() => void) | undefined;
  let closed = false;

  function laneOf(chat: number): Lane {
    const fresh = { busy: false, allowedMs: 0, retryMs: 0, failures: 0, stale: new Set<number>(), cancel() {} };
    return lanes.get(chat) ?? lanes.set(chat, fresh).get(chat)!;
  }

  const waitingFor = (chat: number): Stored<Letter>[] =>
    records.all(letters).filter((letter) => letter.chat === chat && !passed.has(letter.id));

  function finish({ id }: Stored<Letter>, receipt: Receipt): void {
    watchers.get(id)?.(receipt);
    watchers.delete(id);
    passed.add(id);
    records.change((data) => data.remove(letters, id));
    passed.delete(id);
  }

  function nextJob(chat: Stored<Chat>, lane: Lane): (() => Promise<void>) | undefined {
    const waiting = waitingFor(chat.id);
    const letter = waiting.find(({ kind }) => kind !== "retire") ?? waiting[0];
    if (letter) {
      return async () => {
        try {
          finish(letter, { delivery: "sent", messageId: await deliver(letter, chat, desk) });
        } catch (error) {
          if (!(error instanceof TelegramFailure && error.reason === "rejected")) throw error;
          if (letter.kind !== "retire") log.warn("Telegram turned a message down, so it was dropped.");
          finish(letter, { delivery: "rejected" });
        }
      };
    }
    for (const board of records.all(boards).filter(({ id }) => lane.stale.has(id))) {
      const edit = editFor(board, chat, desk);
      // It stays stale until it is found to need no edit, as the list may change while this one is on its way.
      if (edit) return edit;
      lane.stale.delete(board.id);
    }
    return undefined;
  }

  function takeUp(failure: TelegramFailure, { id: chat, name }: Stored<Chat>, lane: Lane): void {
    const { reason, hints } = failure;
    if (hints.movedTo) {
      records.change((data) => moveChat(data, chat, hints.movedTo!));
    } else if (reason === "blocked") {
      log.warn(`The Telegram chat "${name}" has blocked or removed the bot.`);
      for (const letter of waitingFor(chat)) finish(letter, { delivery: "blocked" });
      records.change((data) => {
        amend(data, chats, chat, { blocked: true });
        dropOfChat(data, boards, chat);
      });
    } else {
      lane[reason === "limited" ? "allowedMs" : "retryMs"] = clock.steadyMs() + pauseAfter(failure, ++lane.failures);
      const receipt = { delivery: reason === "badToken" ? reason : "queued" } as const;
      for (const letter of waitingFor(chat)) {
        if (watchers.get(letter.id)?.(receipt)) records.change((data) => data.remove(letters, letter.id));
      }
    }
  }

  async function work(chat: Stored<Chat>, lane: Lane): Promise<boolean> {
    const job = nextJob(chat, lane);
    if (!job) return false;
    try {
      await job().finally(() => {
        lane.allowedMs = clock.steadyMs() + GAP_MS[chat.group ? "group" : "person"];
      });
      lane.failures = 0;
      if (chat.blocked) records.change((data) => amend(data, chats, chat.id, { blocked: false }));
    } catch (error) {
      if (!(error instanceof TelegramFailure)) throw error;
      if (!closed) takeUp(error, chat, lane);
    }
    return true;
  }

  function wake(id: number): void {
    const chat = closed ? undefined : records.chats().find((each) => each.id === id);
    const lane = laneOf(id);
    if (!chat || lane.busy) return;
    lane.cancel();
    const waitMs = Math.max(lane.allowedMs, lane.retryMs) - clock.steadyMs();
    if (waitMs > 0) {
      lane.cancel = clock.after(waitMs, () => wake(id));
      return;
    }
    lane.busy = true;
    void work(chat, lane)
      .catch((error: unknown) => {
        if (!closed) log.error(`Sending to Telegram failed: ${messageOf(error)}`);
        lane.retryMs = clock.steadyMs() + STORE_RETRY_MS;
        return true;
      })
      .then((more) => {
        lane.busy = false;
        if (more || waitingFor(id).length) wake(id);
      });
  }

  function retry(): void {
    for (const { id } of records.chats()) {
      laneOf(id).retryMs = 0;
      wake(id);
    }
  }

  return {
    post(chat, contents, { also, onReceipt } = {}) {
      const last = records.change((data) => {
        also?.(data);
        const lists = data.all(letters).filter((letter) => letter.chat === chat && letter.kind === "list");
        // A list goes as it stands by then, so asking twice during an outage sends it once.
        const same = (content: Content) =>
          lists.find((letter) => "list" in letter && "list" in content && letter.list === content.list);
        const stored = contents.map((content) => same(content) ?? data.add(letters, { ...content, chat }));
        return stored.findLast(({ kind }) => kind !== "retire");
      });
      if (last && onReceipt) watchers.set(last.id, onReceipt);
      laneOf(chat).retryMs = 0;
      wake(chat);
    },
    hold(chat, content, also) {
      const { id } = records.change((data) => {
        also(data);
        return data.add(letters, { ...content, chat });
      });
      passed.add(id);
      return (data) => {
        data.remove(letters, id);
        passed.delete(id);
      };
    },
    refresh() {
      if (closed || !records.all(boards).length) return;
      cancelGather ??= clock.after(GATHER_MS, () => {
        cancelGather = undefined;
        const all = records.all(boards);
        for (const { chat, id } of all) laneOf(chat).stale.add(id);
        for (const { chat } of all) wake(chat);
      });
    },
    retry,
    close() {
      closed = true;
      cancelGather?.();
      for (const lane of lanes.values()) lane.cancel();
    },
  };
}
