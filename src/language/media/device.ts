import type { Data } from "../../core/line.ts";
import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import type { SlotParser } from "../slots/parser.ts";
import { lookUp, plain, prefixesOf, textsOf, type Word } from "../words.ts";
import { spoken } from "./phrases.ts";

/** A device is named by a phrase that has a known noun as its head, so "turn off my account" is not about the home. */
export function deviceParsers(
  { media, numbers, nounFirst, links = [] }: Pack,
  name: SlotParser,
  lexicon: Lexicon,
): Record<string, SlotParser> {
  const nouns = Object.entries(media.devices)
    .flatMap(([kind, { general, particular }]) =>
      [...general, ...particular].map((noun) => ({ kind, noun: plain(noun), general: general.includes(noun) })),
    )
    .sort((a, b) => b.noun.length - a.noun.length);
  const rooms = media.rooms.toSorted((a, b) => b.length - a.length);
  const own = new Set([...nouns.map(({ noun }) => noun), ...rooms].flatMap(textsOf));
  const prefixes = prefixesOf(own);
  /** In the order of a language whose nouns come last. Doing it twice gives the phrase back. */
  const ordered = (phrase: string): string => (nounFirst ? phrase.split(" ").reverse().join(" ") : phrase);
  const nounOf = (phrase: string) => nouns.find(({ noun }) => ` ${ordered(phrase)}`.endsWith(` ${ordered(noun)}`));
  const spelt = (words: readonly Word[]): string => words.map((word) => word.spelt ?? word.text).join(" ");

  const ofKinds = (...kinds: string[]): SlotParser => ({
    maxWords: 5,
    fit: (word, before) => (own.has(word) ? "own" : word === numbers.and ? undefined : name.fit(word, before)),
    fitStart: (prefix) => (prefixes.has(prefix) ? "own" : name.fitStart(prefix)),
    parse(words) {
      const phrase = spoken(words);
      const { kind = "", noun = "" } = nounOf(phrase) ?? {};
      // In "make the lights light blue", the name is over before the second noun.
      const doubled = nounOf(ordered(ordered(phrase).slice(0, -noun.length).trim()))?.kind === kind;
      return kinds.includes(kind) && !doubled && !links.includes(words.at(-1)!.text) ? spelt(words) : undefined;
    },
    ending: () => "extendable",
  });

  /** "Kitchen lights" are the lights of a room, and "kitchen lamp" is one device in it. */
  function split({ device, ...slots }: Data): Data {
    const phrase = plain(String(device));
    const found = nounOf(phrase);
    const isPlace = (room: string): boolean => ordered(phrase).startsWith(`${ordered(plain(room))} `);
    const room = phrase === found?.noun ? undefined : rooms.find(isPlace);
    const words = ordered(String(device))
      .split(" ")
      .slice(room ? textsOf(room).length : 0);
    const rest = ordered(words.slice(Number(!!room && links.includes(words[0]!))).join(" "));
    const unnamed = found?.general && plain(rest) === found.noun;
    const which = unnamed ? !lexicon.isPlural(found.noun) && { one: true } : { device: rest };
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
      parse: spelt,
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
