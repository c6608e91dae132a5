import type { Signatures } from "../../core/action.ts";
import { messageOf } from "../../core/fault.ts";
import type { Pack } from "../../core/pack.ts";
import { createLanguage } from "../language.ts";
import { parseTemplate, type Template } from "../template.ts";
import { createReaders } from "../time/readers.ts";
import { tableOf } from "./coverage.ts";

/** The rules that skills look up by name. */
const READ_BY_SKILLS = `broadcast beforeBroadcast noMessage calendarKind calendarWhenIs jobVerb jobRequest wsChangeVerb
  wsCue wsJoining wsOddName wsSave wsEnd wsOpeningRemark wsClosingRemark wsEnding wsSign wsRequest`.split(/\s+/);

/** The fault that the work meets, if any. */
export function faultOf(where: string, work: () => unknown): string[] {
  try {
    work();
    return [];
  } catch (error) {
    return [`${where}: ${messageOf(error)}`];
  }
}

function timeFaultsIn(pack: Pack): string[] {
  const { rules, patterns, loosePatterns } = pack.time;
  const { readers } = createReaders(pack);
  function walk(template: Template): void {
    if (template.kind === "sequence") template.parts.forEach(walk);
    if (template.kind === "choice") template.options.forEach(walk);
    if (template.kind === "rule" && !(template.name in rules)) throw new Error(`There is no rule <${template.name}>`);
    const reader = template.kind === "slot" && (template.parser ?? template.name);
    if (reader && !(reader in readers)) throw new Error(`There is no reader called ${reader}`);
  }
  return [...Object.values(rules), ...patterns, ...loosePatterns].flatMap((source) =>
    faultOf("time", () => walk(parseTemplate(source))),
  );
}

/** Every template and pattern that does not compile. */
export function templateFaultsIn(pack: Pack, signatures: Signatures): string[] {
  const rules = pack.skills.flatMap((skill) => Object.entries(skill.rules ?? {}));
  const names = rules.map(([name]) => name);
  const patterns = [...Object.values(pack.chat).flat(), ...(pack.contractions ?? []).map(([pattern]) => pattern)];
  const basic = [
    ...timeFaultsIn(pack),
    ...rules.flatMap(([name, source]) => faultOf(`rules: ${name}`, () => parseTemplate(source))),
    ...names.flatMap((name, n) => (names.indexOf(name) < n ? `rules: ${name} is defined twice` : [])),
    ...patterns.flatMap((pattern) => faultOf("patterns", () => new RegExp(pattern, "u"))),
  ];
  if (basic.length) return basic;

  const bare = { ...pack, skills: pack.skills.map((skill) => ({ ...skill, sentences: {} })) };
  const { pieces } = createLanguage(bare, signatures, []);
  const byAction = (kind: string, table: Record<string, string[]>): string[] =>
    Object.entries(table).flatMap(([id, templates]) =>
      id in signatures
        ? templates.flatMap((template) => faultOf(`${kind}: ${id}`, () => pieces(id, [template])))
        : `${kind}: there is no action ${id}`,
    );
  // Some questions are asked by several actions, and are named for none of them.
  const answers = Object.entries(tableOf(pack, "answers")).flatMap(([key, templates]) => {
    const faultsAs = (id: string): string[] => faultOf(`answers: ${key}`, () => pieces(id, templates));
    const ids = Object.keys(signatures);
    const own = ids.find((id) => key.startsWith(`${id}.`));
    return own ? faultsAs(own) : ids.some((id) => !faultsAs(id).length) ? [] : faultsAs(ids[0]!);
  });
  return [
    ...new Set([
      ...READ_BY_SKILLS.flatMap((name) => (names.includes(name) ? [] : `rules: ${name} is missing`)),
      ...byAction("sentences", tableOf(pack, "sentences")),
      ...byAction("fragments", tableOf(pack, "fragments")),
      ...byAction("media.home.sentences", pack.media.home.sentences),
      ...pack.skills.flatMap((skill) =>
        Object.values(skill.followOns ?? {}).flatMap((ids) => byAction("followOns", ids)),
      ),
      ...answers,
    ]),
  ];
}
