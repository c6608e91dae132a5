import type { Decoding, TokenNode, Vocabulary } from "../model/types.ts";
import type { Spellings } from "./spellings.ts";

export function logSum(values: number[]): number {
  const top = Math.max(...values);
  return top === -Infinity ? top : top + Math.log(values.reduce((sum, value) => sum + Math.exp(value - top), 0));
}

interface Branch {
  path: number[];
  score: number;
  steps: Spellings;
}

const BEAM_WIDTH = 4;
/** A branch this far below what has been found adds nothing that matters to the sum. */
const BEAM_NATS = 2;

/**
 * For each phrase, ln P that the transcript begins with it, given that there is a transcript.
 * Branches that fall below the phrase's floor are dropped, so most clips take one or two model calls.
 */
export async function scorePhrases(
  decoding: Decoding,
  endToken: number,
  phrases: { spellings: Spellings; floor: number }[],
): Promise<number[]> {
  const [root] = (await decoding.nodes([[]])) as [TokenNode];
  // Moonshine often declines to transcribe a short clip, which says nothing about the words in it.
  const speaks = Math.log(Math.max(1e-4, 1 - Math.exp(root.next[endToken]!)));
  const totals = phrases.map(() => -Infinity);
  let beams: Branch[][] = phrases.map(({ spellings }) => [{ path: [], score: -speaks, steps: spellings }]);
  while (beams.some((beam) => beam.length > 0)) {
    const nodes = (await decoding.nodes(beams.flat().map(({ path }) => path))).values();
    beams = beams.map((beam, index) => {
      const grown: Branch[] = [];
      for (const { path, score: before, steps } of beam) {
        const { next } = nodes.next().value!;
        for (const [token, rest] of steps) {
          const score = before + next[token]!;
          if (rest.size === 0) totals[index] = logSum([totals[index]!, score]);
          else if (score > phrases[index]!.floor) grown.push({ path: [...path, token], score, steps: rest });
        }
      }
      grown.sort((a, b) => b.score - a.score);
      return grown.slice(0, BEAM_WIDTH).filter(({ score }) => score > totals[index]! - BEAM_NATS);
    });
  }
  return totals;
}
