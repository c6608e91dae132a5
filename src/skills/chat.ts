import { defineAction, failed } from "../core/action.ts";
import { CHAT, type Skill } from "../core/skill.ts";
import { required } from "../core/slots.ts";

/** The assistant takes this call over wherever there is a model, since the model's tools are the other actions. */
const ask = defineAction({
  id: CHAT,
  description: "Put a request to the language model, as happens with whatever is not a command",
  risk: "read",
  slots: { text: required("text") },
  run: () => failed("llm.none"),
});

export const chat: Skill = { name: "chat", actions: [ask] };
