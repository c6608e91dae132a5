import type { Match, Progress } from "../../language/progress.ts";
import type { Decoding, Vocabulary } from "../model/types.ts";
import { logSum } from "../wake/phrase-score.ts";
import { type Spelling, startSpelling } from "./spelling.ts";

/** All in nats, and set by the recognition part of `npm run bench`. */
const BEAM_WIDTH = 5;
const BEAM_MARGIN = 6;
/** No path this far behind the open transcript can be accepted. */
const HOPELESS = 13;
/** What a word outside the lexicon costs in a free slot, which is how "pasta" beats "pastor". */
const UNFAMILIAR = 4.5;

export interface Transcript {
  text: string;
  tokens: number[];
  /** ln P, given the lead. */
  score: number;
}

export interface Guided extends Transcript {
  /** The score, less the price of its unfamiliar words. */
  rank: number;
  /** Undefined if the sentence is only begun. */
  match: Match | undefined;
}

export interface Searched {
  /** What the model writes when left to itself. */
  open: Transcript;
  /** Best first. */
  guided: Guided[];
}

export interface SearchOptions {
  start: Progress;
  /** Tokens that the audio is known to begin with: the wake phrase. Only after them may the transcript be empty. */
  lead: number[];
  maxTokens: number;
}

interface Path extends Transcript {
  spelling: Spelling;
  rank: number;
}

/** A beam search through the grammar, in step with the open transcript so that one model call serves both. */
export async function guidedSearch(
  decoding: Decoding,
  vocabulary: Vocabulary,
  { start, lead, maxTokens }: SearchOptions,
): Promise<Searched> {
  const empty: Transcript = { text: "", tokens: [], score: 0 };
  const guided: Guided[] = [];
  let open = empty;
  let openEnded = false;
  let beam: Path[] = [{ ...empty, rank: 0, spelling: startSpelling(start) }];

  for (let length = 0; length < maxTokens && (beam.length || !openEnded); length++) {
    const paths: Transcript[] = openEnded ? beam : [...beam, open];
    const nodes = await decoding.nodes(paths.map(({ tokens }) => [...lead, ...tokens]));
    const allowed = (token: number): boolean => {
      if (token === vocabulary.end) return length > 0 || lead.length > 0;
      const piece = vocabulary.text(token);
      return piece !== "" && (length > 0 || !lead.length || /^[ ,.!?]/.test(piece));
    };

    if (!openEnded) {
      const next = nodes.at(-1)!.next;
      const token = likeliest(next, allowed);
      openEnded = token === vocabulary.end;
      open = openEnded
        ? { ...open, score: open.score + next[token]! }
        : extended(open, token, next[token]!, vocabulary);
    }

    const bestWhole = Math.max(...guided.flatMap(({ match, rank }) => (match ? rank : [])));
    const steps = beam
      .flatMap((path, n) => {
        const { next } = nodes[n]!;
        const floor = Math.max(open.score - HOPELESS - path.score, bestWhole - BEAM_MARGIN - path.rank);
        return tokensAbove(next, floor).map((token) => ({ path, token, rank: path.rank + next[token]! }));
      })
      .sort((a, b) => b.rank - a.rank);

    const following = new Map<string, Path>();
    let bestRank = -Infinity;
    for (const { path, token, rank } of steps) {
      const ends = token === vocabulary.end;
      if (!ends && (rank < bestRank - BEAM_MARGIN || following.size >= 3 * BEAM_WIDTH)) continue;
      if (!allowed(token)) continue;
      const logProbability = rank - path.rank;
      if (ends) {
        const ended = path.spelling.ended();
        const score = path.score + logProbability;
        const { text, tokens } = path;
        if (ended)
          guided.push({ text, tokens, score, rank: score - UNFAMILIAR * ended.unfamiliar, match: ended.match });
        continue;
      }
      const spelling = path.spelling.with(vocabulary.text(token));
      if (!spelling) continue;
      const longer = extended(path, token, logProbability, vocabulary);
      // Spellings that differ only in case or punctuation pool their probability, and take one place in the beam.
      const twin = following.get(spelling.key);
      const score = twin ? logSum([twin.score, longer.score]) : longer.score;
      const pooled = { spelling, ...longer, ...twin, score, rank: score - UNFAMILIAR * spelling.unfamiliar };
      following.set(spelling.key, pooled);
      bestRank = Math.max(bestRank, pooled.rank);
    }
    beam = [...following.values()]
      .filter(({ rank }) => rank >= bestRank - BEAM_MARGIN)
      .sort((a, b) => b.rank - a.rank)
      .slice(0, BEAM_WIDTH);
  }
  return { open, guided: guided.sort((a, b) => b.rank - a.rank) };
}

function extended(before: Transcript, token: number, logProbability: number, vocabulary: Vocabulary): Transcript {
  return {
    text: before.text + vocabulary.text(token),
    tokens: [...before.tokens, token],
    score: before.score + logProbability,
  };
}

function likeliest(next: Float32Array, allowed: (token: number) => boolean): number {
  let best = -1;
  let bestScore = -Infinity;
  for (let token = 0; token < next.length; token++) {
    if (next[token]! > bestScore && allowed(token)) [best, bestScore] = [token, next[token]!];
  }
  return best;
}

function tokensAbove(next: Float32Array, floor: number): number[] {
  const tokens: number[] = [];
  for (let token = 0; token < next.length; token++) if (next[token]! > floor) tokens.push(token);
  return tokens;
}
