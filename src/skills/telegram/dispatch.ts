import { asking, type Context, failed, type Outcome } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import type { Reach } from "../../core/reach.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { MAX_PARCEL_LENGTH, type PairedChat, type Parcel } from "../../core/telegram.ts";
import { called, eachCalled } from "../common/choosing.ts";
import { lasting } from "../talk/undo.ts";

/** The slots that say where something is to go. */
export const recipient = { to: optional("name"), group: optional("flag"), everyone: optional("flag") };

type Recipient = SlotValues<typeof recipient>;

/** For each recipient, the chats that could be meant. */
function choicesFor({ to, group, everyone }: Recipient, chats: PairedChat[], context: Context): PairedChat[][] {
  if (to !== undefined) return eachCalled(to, chats, context);
  if (group) return [chats.filter((chat) => chat.group)];
  const people = chats.some((chat) => !chat.group) ? chats.filter((chat) => !chat.group) : chats;
  if (everyone) return people.map((chat) => [chat]);
  const usual = called(context.settings["telegram.phone"] ?? "", chats, context);
  return [usual.length ? usual : people];
}

/** Why nothing can be sent at all, if that is so. */
export function unconnected({ settings }: Context): Outcome | undefined {
  if (settings["consent.telegram"] === "never") return failed("network.forbidden", { service: "telegram" });
  return settings["telegram.token"] && settings["consent.telegram"] === "always"
    ? undefined
    : failed("telegram.unpaired");
}

/** Sends it to the chats that are meant, asking if that is not clear. `what` fills the reply `telegram.what`. */
export async function dispatch(
  parcel: Parcel,
  what: Data,
  whom: Recipient,
  { telegram }: Reach,
  context: Context,
): Promise<Outcome> {
  const chats = telegram.chats();
  if (!chats.length) return failed("telegram.unpaired");
  if ("text" in parcel && parcel.text.length > MAX_PARCEL_LENGTH) return failed("telegram.tooMuch");
  const choices = choicesFor(whom, chats, context);
  const namesOf = (some: PairedChat[]): string[] => some.map(({ name }) => name);
  if (choices.some((found) => !found.length)) return failed("telegram.noChat", { to: whom.to, names: namesOf(chats) });
  const unclear = choices.find((found) => found.length > 1);
  if (unclear) return asking("telegram.whichChat", { names: namesOf(unclear) }, "telegram.chat");

  const chosen = [...new Set(choices.flat())];
  const deliveries = await Promise.all(chosen.map(({ id }) => telegram.send(id, parcel)));
  const lines = Array.from(
    Map.groupBy(chosen, (_, n) => deliveries[n]),
    ([delivery, some]) => ({
      key: `telegram.delivery.${delivery}`,
      data: { ...what, name: namesOf(some) },
    }),
  );
  const taken = deliveries.filter((delivery) => ["sent", "queued", "parked"].includes(delivery));
  const outcome = { ok: taken.length === deliveries.length, lines };
  return taken.length ? lasting(outcome) : outcome;
}
