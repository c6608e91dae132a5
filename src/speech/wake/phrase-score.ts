import { logSum } from "../model/log-sum.ts";
import type { Decoding, TokenNode, Vocabulary } from "../model/types.ts";
import type { Spellings } from "./spellings.ts";

export interface Sought {
  spellings: Spellings;
  /** Spellings that fall below this ln P part-way are given up, so most clips take one or two model calls. */
  floor: number;
}

export interface Match {
  /** ln P that the transcript begins with the phrase, given that there is a transcript. */
  score: number;
  /** The tokens of its likeliest spelling. */
  path: number[];
}

interface Branch extends Match {
  rest: Spellings;
}

const BEAM_WIDTH = 4;
/** A branch this far below a finished spelling adds little to the sum. */
const BEAM_NATS = 2;

/** Searches for all the phrases together, with one model call for each token of depth. */
export async function scorePhrases(decoding: Decoding, vocabulary: Vocabulary, phrases: Sought[]): Promise<Match[]> {
  const [root] = (await decoding.nodes([[]])) as [TokenNode];
  // Moonshine often declines to transcribe a short clip, which says nothing about the words in it.
  const speaks = Math.log(Math.max(1e-4, 1 - Math.exp(root.next[vocabulary.end]!)));
  const searches = phrases.map(({ spellings, floor }) => ({
    floor,
    beam: [{ path: [], score: -speaks, rest: spellings }] as Branch[],
    finished: [] as Branch[],
  }));
  const likeliestFirst = (a: Match, b: Match): number => b.score - a.score;

  while (searches.some(({ beam }) => beam.length > 0)) {
    const nodes = (await decoding.nodes(searches.flatMap(({ beam }) => beam.map(({ path }) => path)))).values();
    for (const search of searches) {
      const grown = search.beam.flatMap(({ path, score, rest }) => {
        const { next } = nodes.next().value!;
        return Array.from(rest, ([token, after]) => ({
          path: [...path, token],
          score: score + next[token]!,
          rest: after,
        }));
      });
      search.finished.push(...grown.filter(({ rest }) => rest.size === 0));
      search.finished.sort(likeliestFirst);
      const floor = Math.max(search.floor, (search.finished[0]?.score ?? -Infinity) - BEAM_NATS);
      search.beam = grown
        .filter(({ rest, score }) => rest.size > 0 && score > floor)
        .sort(likeliestFirst)
        .slice(0, BEAM_WIDTH);
    }
  }
  return searches.map(({ finished }) => ({
    score: logSum(finished.map(({ score }) => score)),
    path: finished[0]?.path ?? [],
  }));
}

/** Gives a function for ln P that a path is followed by punctuation or by nothing, as a call by name is. */
export function pauseScorer(vocabulary: Vocabulary): (decoding: Decoding, path: number[]) => Promise<number> {
  const tokens = Array.from({ length: vocabulary.size }, (_, token) => token);
  const pauses = tokens.filter((token) => token === vocabulary.end || /^[.,!?]+$/.test(vocabulary.text(token)));
  return async (decoding, path) => {
    const [{ next }] = (await decoding.nodes([path])) as [TokenNode];
    return logSum(pauses.map((token) => next[token]!));
  };
}
