import type { Channel } from "../../assistant/hub.ts";
import type { Stored } from "../../core/draft.ts";
import { referenceOf } from "./board.ts";
import type { Desk } from "./desk.ts";
import { amend, type Board, boards } from "./records.ts";
import { clipped } from "./text.ts";

/** Telegram's limit on what a tap is answered with. */
const NOTICE_LENGTH = 200;

/** Carries out a tap under a list, and gives the notice to show for it. */
export async function tapOnBoard(
  [verb, argument = ""]: string[],
  board: Stored<Board> | undefined,
  channel: Channel,
  desk: Desk,
): Promise<string | undefined> {
  const { records, worded } = desk;
  if (!board) return worded("telegram.board.old");
  if (verb === "page" && /^\d{1,4}$/.test(argument)) {
    records.change((data) => amend(data, boards, board.id, { page: Number(argument) }));
    return undefined;
  }
  if (verb !== "tick" && verb !== "untick") return undefined;
  const entry = desk.checklist(board.list, 0).entries.find((each) => referenceOf(each) === argument);
  if (!entry) return worded("list.gone");
  const call = { id: "list.tick", slots: { id: entry.id, ticked: verb === "tick" } };
  return clipped((await channel.ask({ text: "", calls: [call] })).reply, NOTICE_LENGTH);
}
