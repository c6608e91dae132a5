import type { Call, Context, Signatures } from "../../core/action.ts";
import type { Pack } from "../../core/pack.ts";
import { createLanguage, type Language } from "../../language/language.ts";
import { textsOf, wordsOf } from "../../language/words.ts";
import { nowOf } from "../common/now.ts";
import { rawOf } from "../common/phrases.ts";
import type { Catalogue } from "./catalogue.ts";
import { EXACT, located, named } from "./naming.ts";
import { namesAny, type ReadOne, readSeveral } from "./several.ts";

/** Takes the place of a name in a sentence. No language has this word. */
const MARK = "zzq";
const MOST_WORDS = 24;
const LONGEST_NAME = 8;

/** Understands what the grammar cannot, as it depends on what the household's devices are called. */
export interface NameReader {
  read(text: string, catalogue: Catalogue, context: Context): Call | undefined;
  /** For several devices or rooms in one sentence. */
  readSeveral(text: string, catalogue: Catalogue, context: Context): Call[] | undefined;
  /** Compiles ahead of the first request. */
  prepare(context: Context): void;
}

export function createNameReader(signatures: Signatures): NameReader {
  const languages = new WeakMap<Pack, { wake: string; usual: Language; special: Language }>();

  function languagesOf({ pack, settings }: Context) {
    const wake = settings["wake.phrases"];
    if (languages.get(pack)?.wake !== wake.join()) {
      const { sentences } = pack.skills.find((skill) => "home.set" in skill.sentences)!;
      const rules = Object.assign({}, ...pack.skills.map((skill) => skill.rules));
      const languageOf = (some: typeof sentences): Language =>
        createLanguage({ ...pack, skills: [{ rules, sentences: some, replies: {} }] }, signatures, wake);
      languages.set(pack, {
        wake: wake.join(),
        usual: languageOf(sentences),
        special: languageOf(pack.media.home.sentences),
      });
    }
    return languages.get(pack)!;
  }

  function onlyCall(language: Language, text: string, context: Context, resolved: boolean): Call | undefined {
    const calls = language.match(text)?.calls;
    if (calls?.length !== 1) return undefined;
    return resolved ? language.resolve(calls[0]!, nowOf(context)) : calls[0];
  }

  /** "Dim Big Bertha" is read as "dim the so-and-so light", so every sentence of the home works for every name. */
  function withName(text: string, { byName, rooms, words, entries }: Catalogue, context: Context): Call | undefined {
    const { media, functionWords } = context.pack;
    const said = wordsOf(text);
    for (let length = Math.min(LONGEST_NAME, said.length - 1); length > 0; length--) {
      for (let from = 0; from + length <= said.length; from++) {
        const phrase = said.slice(from, from + length).map((word) => word.text);
        if ([phrase[0]!, phrase.at(-1)!].some((word) => media.home.minor.includes(word))) continue;
        const keys = words.keysOf(phrase.join(" "));
        const key = keys.join(" ");
        // A group called "Lights" must not become "the lights".
        if (keys.length === 1 && words.headOf(keys)?.general) continue;
        const isRoom = rooms.has(key) && entries.some(({ place, kind }) => kind !== "scene" && place.join(" ") === key);
        const kinds = isRoom ? ["light"] : (byName.get(key)?.map(({ kind }) => kind) ?? []);
        // A plug called "Radio" must not take the speaker's own commands.
        if (!kinds.length || phrase.every((word) => functionWords.includes(word) || media.home.reserved.includes(word)))
          continue;
        for (const kind of new Set(kinds)) {
          const noun = (media.devices[kind] ?? media.devices.switch!).general[0];
          const standIn = context.pack.nounFirst ? `${noun} ${MARK}` : `${MARK} ${noun}`;
          const sentence = `${rawOf(said.slice(0, from))} ${standIn} ${rawOf(said.slice(from + length))}`;
          const call = onlyCall(languagesOf(context).usual, sentence, context, true);
          if (call?.slots.device !== standIn) continue;
          const { device: _, kind: __, ...slots } = call.slots;
          const isRoomOnly =
            isRoom &&
            !slots.room &&
            call.id === "home.set" &&
            !["open", "closed", "locked", "unlocked"].includes(String(slots.state));
          if (isRoom && !isRoomOnly) continue;
          return {
            id: call.id,
            slots: { ...slots, ...(isRoom ? { room: phrase.join(" "), kind } : { device: phrase.join(" ") }) },
          };
        }
      }
    }
    return undefined;
  }

  /** Sentences that are the home's only if they name a player, a scene or a device that exists. */
  function special(text: string, catalogue: Catalogue, context: Context): Call | undefined {
    const { words, entries, rooms } = catalogue;
    const { floors, reserved } = context.pack.media.home;
    const call = onlyCall(languagesOf(context).special, text, context, false);
    if (!call) return undefined;
    const { device, room, scene, kind } = call.slots as Record<string, string | undefined>;
    const name = device ?? scene;
    const said = words.keysOf(name ?? "");
    if (name && textsOf(name).every((word) => reserved.includes(word))) return undefined;
    if (call.id === "home.name") return named(said, entries, catalogue).entries.length ? call : undefined;
    const ofKind = entries.filter((entry) => entry.kind === (scene ? "scene" : kind));
    const placed = room ? located(room, ofKind, catalogue, floors).entries : ofKind;
    if (scene) return named(said, placed, catalogue).fit === EXACT ? call : undefined;
    const place = room ?? (rooms.has(said.join(" ")) ? name : undefined);
    const isOwnRoom = place && words.keysOf(place).join() === words.keysOf(context.settings.room).join();
    // The music in its own room, and "the speaker", are its own.
    if ((!name || place === name) && isOwnRoom) return undefined;
    if (!room && said.every((key) => words.generalOf("player").includes(key))) return undefined;
    return (name ? named(said, placed, catalogue).entries : placed).length ? call : undefined;
  }

  return {
    prepare: (context) => void languagesOf(context),
    read(text, catalogue, context) {
      if (!catalogue.entries.length || textsOf(text).length > MOST_WORDS) return undefined;

      return special(text, catalogue, context) ?? withName(text, catalogue, context);
    },
    readSeveral(text, catalogue, context) {
      const said = textsOf(text);
      if (said.length > MOST_WORDS || !said.includes(context.pack.numbers.and)) return undefined;
      if (!namesAny(catalogue.words.keysOf(text), catalogue)) return undefined;
      const { usual } = languagesOf(context);
      // A room that the pack does not know may be any words, so "the kitchen and hall" passes for one.
      const whole = usual.match(text)?.calls[0];
      if (whole && !textsOf(String(whole.slots.room)).includes(context.pack.numbers.and)) return undefined;
      const readOne: ReadOne = (sentence) => {
        const worded = onlyCall(usual, sentence, context, true);
        const call = worded ?? withName(sentence, catalogue, context);
        return call && { call, bare: !worded && !call.slots.device };
      };
      return readSeveral(text, readOne, catalogue, context);
    },
  };
}
