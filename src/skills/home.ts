import { defineAction, failed, type Outcome } from "../core/action.ts";
import type { Data } from "../core/line.ts";
import type { Skill } from "../core/skill.ts";
import { optional } from "../core/slots.ts";

/** The ways to say which devices are meant. */
const target = {
  device: optional("device"),
  room: optional("room"),
  kind: optional("deviceKind"),
  all: optional("flag"),
};

function notConnected(key: string, { device, room, kind, all }: Data): Outcome {
  return { ...failed(key), subject: { kind: "device", slots: { device, room, kind, all } } };
}

const set = defineAction({
  id: "home.set",
  description: "Switch or adjust something in the home, or start a scene. No home can be connected yet",
  risk: "change",
  slots: {
    ...target,
    state: optional("deviceState"),
    /** Percent. */
    brightness: optional("number"),
    colour: optional("colour"),
    warmth: optional("warmth"),
    /** Degrees, on the thermostat's own scale. */
    temperature: optional("number"),
    /** Percent open. */
    position: optional("number"),
    /** Percent of a fan's full speed. */
    speed: optional("number"),
    /** 1 for more and -1 for less of what the kind of device gives. With it, an amount above is the size of the change. */
    step: optional("number"),
    scene: optional("scene"),
  },
  weighty: ({ state }) => state === "unlocked" || state === "open",
  run: (slots) => notConnected("home.cannotSet", slots),
});

const query = defineAction({
  id: "home.query",
  description: "Say how something in the home stands. No home can be connected yet",
  risk: "read",
  slots: { ...target, state: optional("deviceState"), reading: optional("deviceReading") },
  run: (slots) => notConnected("home.cannotQuery", slots),
});

export const home: Skill = { name: "home", actions: [set, query] };
