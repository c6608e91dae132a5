import type { Match } from "../../language/progress.ts";
import { logSum } from "../model/log-sum.ts";
import { appended, wholeLetters } from "../model/split-letters.ts";
import type { Decoding, Vocabulary } from "../model/types.ts";
import type { Spelling } from "./spelling.ts";

/** All in nats, and set by the recognition part of `npm run bench`. */
/** How much the odds of a word in a request count beside the model's own score. */
const ODDS_WEIGHT = 0.9;
/** The most that one token can gain from those odds. */
const MOST_GAIN = 3;
/** Below this, hundreds of tokens are equally unlikely. */
const LEAST_TOKEN = -11;

/** Left to itself the model would end any sentence early for about 8 nats, so ending where it expects more counts extra. */
const CUT_SHORT = 1.5;
/** Few sentences hold a second request, or leave out what the first one needs. */
const UNUSUAL = 2.5;

/** A weak model will go along with anything, so a path may be only this much longer than its own transcript. */
const SPARE_TOKENS = 3;

const WORDY = /[\p{L}\p{N}%]/u;

/** How widely to search: how many paths to keep within the grammar and outside it, and how far behind the best. */
export interface Breadth {
  inGrammar: number;
  outside: number;
  margin: number;
  /**
   * For a model that often misspells: how many tokens to try after each path, and further places for paths with only
   * familiar words, which its misspellings in free slots would crowd out.
   */
  weak?: { tried: number; familiar: number };
}

export interface Transcript {
  text: string;
  tokens: number[];
  /** ln P, given the lead. */
  score: number;
}

export interface Candidate extends Transcript {
  /** The log odds of its words in a request. */
  odds: number;
  /** With no match, it is a sentence of the grammar that is only begun. */
  inGrammar: boolean;
  match: Match | undefined;
}

export interface Searched {
  /** What the model writes when left to itself. */
  open: Transcript;
  candidates: Candidate[];
}

export interface SearchOptions {
  start: Spelling;
  /** Tokens that the audio is known to begin with: the wake phrase. Only after them may the transcript be empty. */
  lead: number[];
  maxTokens: number;
  breadth: Breadth;
}

interface Path extends Transcript {
  /** What the punctuation since its last word has cost. */
  closing: number;
  spelling: Spelling;
}

export const rankOf = ({ score, odds }: { score: number; odds: number }): number => score + ODDS_WEIGHT * odds;
const pathRank = ({ score, spelling }: Path): number => rankOf({ score, odds: spelling.odds });

/** A beam search that holds places for the grammar, in step with the open transcript so that one model call serves both. */
export async function guidedSearch(
  decoding: Decoding,
  vocabulary: Vocabulary,
  options: SearchOptions,
): Promise<Searched> {
  const { start, lead, maxTokens, breadth } = options;
  const { weak } = breadth;
  const candidates: Candidate[] = [];
  let open: Path = { text: "", tokens: [], score: 0, closing: 0, spelling: start };
  let openEnded = false;
  let beam: Path[] = [open];

  function extended({ text, tokens, score, closing, spelling }: Path, token: number, next: Float32Array): Path {
    const piece = vocabulary.text(token);
    const paid = { score: score + next[token]!, closing: WORDY.test(piece) ? 0 : closing + next[token]! };
    if (token === vocabulary.end) return { text, tokens, spelling, ...paid };
    return { text: appended(text, piece), tokens: [...tokens, token], spelling: spelling.with(piece), ...paid };
  }

  function finish({ text, tokens, score, closing, spelling }: Path): void {
    if (!WORDY.test(text) || text !== wholeLetters(text) || candidates.some((other) => other.text === text)) return;
    const { odds, inGrammar, match } = spelling.ended();
    const extra =
      CUT_SHORT * closing - UNUSUAL * (match ? match.calls.length - Number(match.ending !== "unfinished") : 0);
    candidates.push({ text, tokens, score, odds: odds + extra, inGrammar, match });
  }

  for (let length = 0; length < maxTokens && (beam.length || !openEnded); length++) {
    if (weak && openEnded && length > open.tokens.length + SPARE_TOKENS) break;
    const paths = openEnded ? beam : [...beam, open];
    const nodes = await decoding.nodes(paths.map(({ tokens }) => [...lead, ...tokens]));
    const allowed = (token: number): boolean => {
      if (token === vocabulary.end) return length > 0 || lead.length > 0;
      const piece = vocabulary.text(token);
      return piece !== "" && (length > 0 || !lead.length || /^[ ,.!?]/.test(piece));
    };

    if (!openEnded) {
      const { next } = nodes.at(-1)!;
      const token = likeliest(next, LEAST_TOKEN, 1, allowed)[0] ?? vocabulary.end;
      // Whisper would rather describe the sound, so there is no speech in it.
      if (!length && vocabulary.noises?.some((noise) => next[noise]! > next[token]!))
        return { open: { text: "", tokens: [], score: 0 }, candidates };
      openEnded = token === vocabulary.end;
      open = extended(open, token, next);
    }

    const following = new Map<string, Path>();
    for (const [n, path] of beam.entries()) {
      const { next } = nodes[n]!;
      const floor = Math.max(LEAST_TOKEN, open.score - breadth.margin - 2 * MOST_GAIN - path.score);
      for (const token of likeliest(next, floor, weak?.tried ?? 3 * breadth.inGrammar, allowed)) {
        if (weak && stutters(path.text, vocabulary.text(token))) continue;
        const longer = extended(path, token, next);
        if (token === vocabulary.end) {
          finish(longer);
          continue;
        }
        // Spellings that differ only in case or punctuation pool their probability, and take one place in the beam.
        // A weak model's scores are flattened, and would add up to more than they are.
        const twin = following.get(longer.spelling.key);
        const kept = twin && twin.score > longer.score ? twin : longer;
        following.set(
          longer.spelling.key,
          twin && !weak ? { ...kept, score: logSum([twin.score, longer.score]) } : kept,
        );
      }
    }

    const ranked = [...following.values()].sort((a, b) => pathRank(b) - pathRank(a));
    const best = (ended: Candidate[], among: Path[], count: number, margin: number): Path[] => {
      const least = Math.max(...ended.map(rankOf), ...among.map(pathRank)) - margin;
      return among.filter((path) => pathRank(path) >= least).slice(0, count);
    };
    const inGrammar = ranked.filter(({ spelling }) => spelling.inGrammar);
    const familiar = (): Path[] => inGrammar.filter(({ spelling }) => spelling.familiar);
    const commands = candidates.filter(({ match }) => match);
    beam = [
      ...new Set([
        ...(weak ? best(commands, familiar(), weak.familiar, breadth.margin) : []),
        ...best(commands, inGrammar, breadth.inGrammar, breadth.margin),
        ...best(candidates, ranked, breadth.outside, MOST_GAIN),
      ]),
    ];
  }
  finish(open);
  return {
    open: { text: wholeLetters(open.text), tokens: open.tokens, score: open.score },
    candidates: candidates.sort((a, b) => rankOf(b) - rankOf(a)),
  };
}

const stutters = (text: string, piece: string): boolean => /^[.,?!:']{2}$/.test(text.slice(-1) + piece);

/** Up to `count` tokens that score above `floor`, best first. */
function likeliest(next: Float32Array, floor: number, count: number, allowed: (token: number) => boolean): number[] {
  const best: number[] = [];
  for (let token = tokenAbove(next, floor, 0); token < next.length; token = tokenAbove(next, floor, token + 1)) {
    if (!allowed(token)) continue;
    best.splice(best.findLastIndex((other) => next[other]! >= next[token]!) + 1, 0, token);
    if (best.length > count) best.pop();
    if (best.length === count) floor = next[best.at(-1)!]!;
  }
  return best;
}

/** Apart from its caller, whose closures would slow this loop over the whole vocabulary. */
function tokenAbove(next: Float32Array, floor: number, from: number): number {
  let token = from;
  while (token < next.length && !(next[token]! > floor)) token++;
  return token;
}
