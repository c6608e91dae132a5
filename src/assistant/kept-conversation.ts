import { type Collection, createDraft, edit, type Store } from "../core/draft.ts";
import { messageOf } from "../core/fault.ts";
import type { Log } from "../core/ports.ts";
import type { Conversation } from "./conversation.ts";

/** With no speaker to remember it, the typed conversation is stored, so that one `ask` can answer another's question. */
const conversations: Collection<Conversation> = { name: "conversation" };

export function keptConversation(store: Store): Conversation | undefined {
  return createDraft(store).all(conversations)[0];
}

/** `undefined` forgets it. A refusal is only logged. */
export function keepConversation(store: Store, conversation: Conversation | undefined, log: Log): void {
  try {
    edit(store, (data) => {
      for (const { id } of data.all(conversations)) data.remove(conversations, id);
      if (conversation) data.add(conversations, conversation);
    });
  } catch (error) {
    log.error(messageOf(error));
  }
}
