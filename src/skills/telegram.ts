import type { Skill } from "../core/skill.ts";
import { chats, pair, unpair } from "./telegram/pairing.ts";
import { sendFile, sendNote } from "./telegram/send.ts";

export const telegram: Skill = {
  name: "telegram",
  actions: [sendNote, sendFile, pair, chats, unpair],
  names: (_, world) => world.telegram.chats().map(({ name }) => name),
};
