import type { BotMessage, Checklist } from "../../core/telegram.ts";
import type { Desk } from "./desk.ts";
import type { Board } from "./records.ts";
import { clipped } from "./text.ts";

/** Thirty lines of this length and their headings fit a message, and their buttons fit under it. */
const PAGE = 30;
const LINE_LENGTH = 120;
const LABEL_LENGTH = 40;
/** Two such buttons fit side by side on a phone. */
const NARROW_LABEL = 18;
/** What is ticked off stays in its place for the rest of the trip, so that a slip can be unticked. */
const TRIP_MS = 12 * 3_600_000;

type Entry = Checklist["entries"][number];
type Showing = Pick<Board, "list" | "sentMs" | "page">;

const marked = ({ ticked, text }: Entry, most: number): string => `${ticked ? "✅" : "⬜"} ${clipped(text, most)}`;

/** The store can give a deleted record's id to another, so the time says which item was meant. */
export const referenceOf = ({ id, addedMs }: Entry): string => `${id}.${addedMs.toString(36)}`;

export function messageFor(board: Showing, { checklist, clock, worded }: Desk): BotMessage {
  const { title, exists, entries } = checklist(board.list, Math.max(board.sentMs, clock.wallMs() - TRIP_MS));
  if (!exists || !entries.length)
    return { text: worded(exists ? "telegram.board.empty" : "telegram.board.gone", { title }) };

  const pages = Math.ceil(entries.length / PAGE);
  const page = Math.min(board.page, pages - 1);
  const shown = entries.slice(page * PAGE, (page + 1) * PAGE);
  const left = entries.filter(({ ticked }) => !ticked).length || false;
  const heading = worded("telegram.board", { title, left, page: page + 1, pages: pages > 1 && pages });
  const aisles = [...Map.groupBy(shown, ({ aisle }) => aisle)];
  const blocks = aisles.map(([aisle, group]) =>
    [...(aisle ? [aisle] : []), ...group.map((entry) => marked(entry, LINE_LENGTH))].join("\n"),
  );

  const buttons = aisles.flatMap(([, group]) => {
    const rows: NonNullable<BotMessage["buttons"]> = [];
    let room = false;
    for (const entry of group) {
      const button = {
        text: marked(entry, LABEL_LENGTH),
        callback_data: `${entry.ticked ? "untick" : "tick"} ${referenceOf(entry)}`,
      };
      const narrow = entry.text.length <= NARROW_LABEL;
      if (room && narrow) rows.at(-1)!.push(button);
      else rows.push([button]);
      room = narrow && rows.at(-1)!.length === 1;
    }
    return rows;
  });
  const turn = (key: string, to: number) => ({ text: worded(key, { page: to + 1 }), callback_data: `page ${to}` });
  const turns = [
    ...(page > 0 ? [turn("telegram.board.back", page - 1)] : []),
    ...(page < pages - 1 ? [turn("telegram.board.on", page + 1)] : []),
  ];
  return { text: [heading, ...blocks].join("\n\n"), buttons: turns.length ? [...buttons, turns] : buttons };
}
