import type { Heard } from "../../core/hearing.ts";
import type { Pack } from "../../core/pack.ts";
import type { Honesty } from "../../language/honesty.ts";
import type { Match } from "../../language/progress.ts";
import type { Ending } from "../../language/slots/parser.ts";
import { textsOf } from "../../language/words.ts";
import { bySize, changesNumber, type Guarded, guarded } from "./guard.ts";
import type { Searched } from "./guided-search.ts";
import { unhyphenated } from "./spelling.ts";

/** All in nats, and set by the recognition part of `npm run bench`. A list goes by words: one, two, and so on. */
/** How far a command may trail a sentence outside the grammar, once the odds of their words are counted. */
const MOST_BEHIND = [0.5, 3, 5, 6];
/** Below this for each word, a command is made up out of noise. Other sentences have no grammar to vouch for them. */
const LEAST_SCORE = [-2, -3.5, -3, -2.6];
const LEAST_OTHER_SCORE = [-0.9, -0.9, -0.9, -0.9, -0.9, -1, -1.2, -1.5];
/** Noise is seldom heard as a question of this many words, so less is asked of one. */
const TALK_WORDS = 4;
const LEAST_QUESTION_SCORE = -1.6;
/** The small model's words go to the language model unchecked when each is this likely. */
const SURE_TALK_SCORE = -0.25;
/** A command this close to the unguided reading, and this likely for each word, is clear. */
const CLEAR_GAP = 3;
const CLEAR_SCORE = -1.2;
/** A command that both models find less likely than that, and than this in all, is often wrong unless it leads by far. */
const FAINT_SCORE = -8;
const FAINT_LEAD = 4;
/** The small model needs no second opinion on a command this likely for each word, this close, and this far ahead. */
const SURE_SCORE = -0.7;
const SURE_GAP = 2;
const SURE_LEAD = 2;
/** Or this far, when the odds of its words put it well ahead of all else, as "pasta" is of "pastor". */
const FAVOURED_GAP = 6;
/** It is often sure of the wrong one of 14 and 40, so it must be further ahead there. */
const SURE_NUMBER_LEAD = 5;
/** More words than this in free slots are a text, whose wording the larger model gets better. */
const SURE_FREE_WORDS = 2;
/** Two numbers or two actions this close, odds of five to three, are put to the person. */
const TOSS_UP = 0.5;
/** A command that is not clear, in less speech than this, is more likely the first word of another. */
const ONE_WORD_MS = 500;

export interface Grounds {
  pack: Pack;
  irreversible: string[];
  speechMs: number;
  /** Given when a language model takes whatever is no command. */
  honesty: Honesty | undefined;
  /** The larger model is slow here, so the small one has the last word on any clear command in familiar words. */
  sparing: boolean;
}

export interface Verdict {
  kind: "command" | "other" | "unclear" | "empty";
  heard: Heard;
  /** Equal for commands that do the same. */
  meaning: string;
  ending: Ending | "unknown";
  /** It is no command yet, but the beginning of one. */
  begun?: boolean;
  /** It is a whole sentence for the language model, and orders nothing. */
  talk?: boolean;
  /** A command that the models heard much the same when left to themselves. */
  clear: boolean;
  /** A command whose words are all the grammar's, or familiar. */
  plain?: boolean;
  /** Whether the larger model could change it, and whether a command is at stake if so. */
  doubt: "none" | "command" | "wording";
}

type Command = Guarded & { match: Match };

const isCommand = (reading: Guarded): reading is Command => reading.match !== undefined;
const perWord = ({ score, words }: Guarded): number => score / words.length;
const isClear = (command: Command): boolean => command.gap <= CLEAR_GAP && perWord(command) >= CLEAR_SCORE;

/** Decides what was said, from the small model's search and, if there is one, the larger model's after it. */
export function judge(searches: Searched[], grounds: Grounds, final: boolean): Verdict {
  const { open } = searches.at(-1)!;
  const readings = guarded(searches, grounds.pack, grounds.speechMs);
  const [top] = readings;
  const nothing = { meaning: "", clear: false };
  if (!textsOf(open.text).length || (!top && grounds.speechMs < ONE_WORD_MS)) {
    return { ...nothing, kind: "empty", heard: { text: "" }, ending: "unknown", doubt: "none" };
  }

  const commands = readings.filter(isCommand);
  // Guidance never changes a number. A command that would can only be a rival, for the person to choose.
  const best = commands.find((each) => searches.some(({ open }) => !changesNumber(open, each, grounds.pack)));
  if (best && stands(best, top!.rank - best.rank)) {
    const verdict = commandVerdict(best, readings, final, grounds);
    const faint = searches.length > 1 && isFaint(best, readings);
    return faint ? { ...verdict, heard: { ...verdict.heard, faint } } : verdict;
  }

  const words = top?.words ?? [];
  const begun = readings.some(({ inGrammar, match, rank }) => inGrammar && !match && top!.rank - rank <= SURE_GAP);
  const dangles = grounds.pack.dangling.includes(words.at(-1)!);
  const unfinished = begun || words.length <= 2 || dangles;
  const tempting = searches[0]!.candidates.flatMap(({ match }) => match?.ending ?? []);
  const whole = tempting.some((ending) => ending === "closed" || ending === "extendable");
  const intent = /[.?!]$/.test(open.text.trim()) ? grounds.honesty?.intentOf(open.text) : undefined;
  const long = words.length >= TALK_WORDS;
  // A free slot lets a great many questions pass for the beginning of a command.
  const talk = intent !== undefined && intent !== "order" && (!unfinished || (long && !dangles));
  const stranded = intent === "question" && long && grounds.honesty!.is("stranded", open.text);
  const least = intent === "question" && long ? LEAST_QUESTION_SCORE : bySize(LEAST_OTHER_SCORE, words);
  const sure = talk && open.score / words.length >= SURE_TALK_SCORE && top?.text === open.text;
  return {
    ...nothing,
    // A command that was turned down must not reach the assistant as mere text either.
    kind: !top || top.match || perWord(top) < least ? "unclear" : "other",
    heard: { text: tidy((top ?? open).text) },
    begun,
    talk,
    ending: stranded ? "open" : unfinished ? "unfinished" : "unknown",
    doubt: final ? "none" : whole || (tempting.length && !begun) ? "command" : sure ? "none" : "wording",
  };
}

function isFaint(command: Command, readings: Guarded[]): boolean {
  const isRivalled = readings.some((other) => other !== command && command.rank - other.rank < FAINT_LEAD);
  return isRivalled && command.score < FAINT_SCORE && perWord(command) < CLEAR_SCORE;
}

/** A command with a slot missing is little evidence of itself, so it has to be clear. */
function stands(command: Command, behind: number): boolean {
  const { words, slack, match } = command;
  if (match.ending === "unfinished" && !isClear(command)) return false;
  return behind <= Math.min(slack, bySize(MOST_BEHIND, words)) && perWord(command) >= bySize(LEAST_SCORE, words);
}

function commandVerdict(
  best: Command,
  readings: Guarded[],
  final: boolean,
  { pack, irreversible, speechMs, sparing }: Grounds,
): Verdict {
  const { match, meaning } = best;
  const rest = readings.filter((each) => each !== best);
  const others = rest.filter(isCommand);
  const runnerUp = rest[0]?.rank ?? -Infinity;
  const lead = (other: Command | undefined): number => (other ? best.rank - other.rank : Infinity);
  const otherNumber = others.find((other) => changesNumber(other, best, pack));
  const rival = others.find(
    (other) => lead(other) < TOSS_UP && (other === otherNumber || other.match.calls[0]!.id !== match.calls[0]!.id),
  );
  const plain = !match.unfamiliar && match.cost < SURE_FREE_WORDS;
  const close = best.gap <= SURE_GAP || (best.gap <= FAVOURED_GAP && best.rank - runnerUp >= SURE_LEAD);
  const ahead = lead(others[0]) >= SURE_LEAD && lead(otherNumber) >= SURE_NUMBER_LEAD;
  const likely = (best.score + best.gap) / best.words.length >= SURE_SCORE;
  const clear = isClear(best);
  const goodEnough = sparing && clear && !rival && lead(otherNumber) >= SURE_NUMBER_LEAD;
  const sure = plain && (goodEnough || (close && ahead && likely));
  const lasting = match.ending !== "unfinished" && match.calls.some(({ id }) => irreversible.includes(id));
  return {
    kind: "command",
    heard: { text: tidy(best.text), ...(rival && { rival: tidy(rival.text) }) },
    meaning,
    ending: !clear && speechMs < ONE_WORD_MS ? "unknown" : lasting ? "open" : match.ending,
    clear,
    plain,
    doubt: final || sure ? "none" : "command",
  };
}

/** Drops the punctuation that followed the wake phrase. */
function tidy(text: string): string {
  return unhyphenated(text)
    .replace(/^[\s,.!?-]+/, "")
    .trim();
}
