import type { Data } from "../../core/line.ts";
import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import type { SlotParser } from "../slots/parser.ts";
import { lookUp, prefixesOf, textsOf } from "../words.ts";
import { plain, spoken } from "./phrases.ts";

/** A device is named by a phrase that ends in a known noun, so "turn off my account" is not about the home. */
export function deviceParsers(
  { media, numbers }: Pack,
  name: SlotParser,
  lexicon: Lexicon,
): Record<string, SlotParser> {
  const nouns = Object.entries(media.devices)
    .flatMap(([kind, { general, particular }]) =>
      [...general, ...particular].map((noun) => ({ kind, noun: plain(noun), general: general.includes(noun) })),
    )
    .sort((a, b) => b.noun.length - a.noun.length);
  const rooms = media.rooms.map(plain).sort((a, b) => b.length - a.length);
  const own = new Set([...nouns.map(({ noun }) => noun), ...rooms].flatMap(textsOf));
  const prefixes = prefixesOf(own);
  const nounOf = (phrase: string) => nouns.find(({ noun }) => ` ${phrase}`.endsWith(` ${noun}`));

  const ofKinds = (...kinds: string[]): SlotParser => ({
    maxWords: 5,
    fit: (word, before) => (own.has(word) ? "own" : word === numbers.and ? undefined : name.fit(word, before)),
    fitStart: (prefix) => (prefixes.has(prefix) ? "own" : name.fitStart(prefix)),
    parse(words) {
      const phrase = spoken(words);
      const { kind = "", noun = "" } = nounOf(phrase) ?? {};
      // In "make the lights light blue", the name is over before the second noun.
      const doubled = nounOf(phrase.slice(0, -noun.length).trim())?.kind === kind;
      return kinds.includes(kind) && !doubled ? phrase : undefined;
    },
    ending: () => "extendable",
  });

  /** "Kitchen lights" are the lights of a room, and "kitchen lamp" is one device in it. */
  function split({ device, ...slots }: Data): Data {
    const phrase = String(device);
    const found = nounOf(phrase);
    const room = phrase === found?.noun ? undefined : rooms.find((each) => phrase.startsWith(`${each} `));
    const rest = room ? phrase.slice(room.length + 1) : phrase;
    const unnamed = found?.general && rest === found.noun;
    const which = unnamed ? !lexicon.isPlural(rest) && { one: true } : { device: rest };
    return { ...which, ...(room && { room }), ...(found && { kind: found.kind }), ...slots };
  }

  return {
    device: {
      ...ofKinds(...Object.keys(media.devices)),
      resolve: (slot, { slots }) => (slot === "device" ? split(slots) : slots),
    },
    /** Any name, with figures too, for a sentence that is checked against the devices that exist. */
    deviceName: {
      maxWords: 6,
      fit: (word, before) =>
        own.has(word) || /^\d+$/.test(word) || lookUp(numbers.values, word) !== undefined
          ? "familiar"
          : name.fit(word, before),
      fitStart: (prefix) => (prefixes.has(prefix) || /^\d/.test(prefix) ? "familiar" : name.fitStart(prefix)),
      parse: spoken,
      ending: () => "extendable",
    },
    switchedDevice: ofKinds("light", "switch", "plug", "fan", "thermostat"),
    lightDevice: ofKinds("light"),
    fanDevice: ofKinds("fan"),
    openingDevice: ofKinds("cover", "lock"),
    coverDevice: ofKinds("cover"),
    heatingDevice: ofKinds("thermostat"),
  };
}
