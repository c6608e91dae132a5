import type { Message } from "grammy/types";

export type Wish = { kind: "help" | "forwarded" | "unsupported" } | { kind: "list"; list?: string } | Words;
export type Words = { kind: "text"; text: string } | { kind: "voice"; fileId: string; seconds: number; bytes: number };

/** What a message asks of the bot. In a group, that is nothing unless it is addressed to it. */
export function wishOf(message: Message, username: string): Wish | undefined {
  const alone = message.chat.type === "private";
  const isMe = (name: string | undefined): boolean => name?.toLowerCase() === username.toLowerCase();
  const { reply_to_message: replied } = message;
  // In a forum, every message counts as a reply to the one that opened its topic.
  const addressed = alone || (isMe(replied?.from?.username) && !replied?.forum_topic_created);
  // Those are somebody else's words.
  if (message.forward_origin) return alone ? { kind: "forwarded" } : undefined;

  const recording = message.voice ?? message.audio ?? message.video_note;
  if (recording && addressed) {
    return { kind: "voice", fileId: recording.file_id, seconds: recording.duration, bytes: recording.file_size ?? 0 };
  }
  // The lines of a bulleted list are taken as they would be said.
  const text = message.text
    ?.replace(/:\s*\n[-*•] +/, " ")
    .replace(/\n[-*•] +/g, ", ")
    .trim();
  if (!text) return alone && !message.pinned_message ? { kind: "unsupported" } : undefined;

  const [, command, bot, rest] = /^\/(\w+)(?:@(\w+))?(?:\s+(.*))?$/s.exec(text) ?? [];
  if (command) {
    if (bot && !isMe(bot)) return undefined;
    if (command === "list") return { kind: "list", list: rest };
    if (command === "ask" && rest) return { kind: "text", text: rest };
    return alone || bot || command === "ask" || command === "help" ? { kind: "help" } : undefined;
  }
  // A name in the middle of a sentence is talk about the bot.
  const me = `@${RegExp.escape(username)}`;
  const mention = new RegExp(`^(?:\\p{L}+,? )?${me}\\b[,:]?|(?<=\\s)${me}(?=[\\s.?!]*$)`, "iu");
  if (!addressed && !mention.test(text)) return undefined;
  const words = text.replace(new RegExp(`${me}\\b[,:]?`, "i"), "").trim();
  return words ? { kind: "text", text: words } : { kind: "help" };
}
