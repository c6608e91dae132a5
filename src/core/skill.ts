import type { Action, Call, Context, Signatures } from "./action.ts";
import type { Data } from "./line.ts";
import type { Reach } from "./reach.ts";
import type { World } from "./world.ts";

/** How long a ring goes on if nobody stops it. */
export const RING_MS = 600_000;

/** Something that rings when its time comes. */
export interface Due {
  /** Differs for each time that anything rings. */
  key: string;
  /** The pack has the replies `KIND.ringing` and `KIND.missed`. */
  kind: string;
  name: string | undefined;
  /** Negative once its time has come. */
  inMs: number;
  data: Data;
  /** If it is found too late to ring, as after a power cut, it is announced and then forgotten. */
  toldOnce?: true;
  /** It never rings, and the pack has only `KIND.missed`. */
  notice?: true;
  /** Its words are the point of it, so they are said even if the ring is stopped first. */
  message?: boolean;
  /** Records that somebody has heard it. */
  dismiss(context: Context): void;
}

/** Where the conversation stands. */
interface Talk {
  /** The kind of thing that "it" would mean. */
  subject: string | undefined;
  /** The words answer the open question, or follow on from the subject. */
  followsOn(): boolean;
}

export interface Skill {
  /** Also the name of its file in each language pack. */
  name: string;
  actions: Action[];
  dues?(context: Context): Due[];
  /** Runs about once a second while anything is due to ring. */
  upkeep?(context: Context): void;
  /** What the household calls its things, so that hearing can lean towards those words. */
  names?(context: Context, world: World): string[];
  /** The calls that these very words stand for, which then go before the grammar. */
  owns?(text: string, context: Context, talk: Talk): Call | Call[] | undefined;
  /** A call for words that nothing else understood. It is tried before the language model, and in rehearsal too. */
  rescue?(text: string, reach: Reach, context: Context): Promise<{ call: Call; sure: boolean } | undefined>;
  /** A few short sentences that the language model should know to answer these words. */
  facts?(text: string, reach: Reach, context: Context): Promise<string[]>;
  /** Somebody else wrote its facts, so with any of them a change that the model proposes needs a person's yes. */
  quotesFacts?: true;
  /**
   * Somebody else may have named its things, as anybody on the broker can a device. Once the model has read such a name,
   * whatever it proposes for another skill needs a person's yes.
   */
  foreignNames?: true;
  /** Its part of `skillet export`. */
  export?(context: Context): Data;
  /** Adds what `export` gave and is not here already. It throws on anything malformed, and gives counts by kind. */
  import?(exported: Data, context: Context): Record<string, number>;
}

export function signaturesOf(skills: Skill[]): Signatures {
  return Object.fromEntries(skills.flatMap((skill) => skill.actions).map((action) => [action.id, action.slots]));
}

/** The action that stands for putting a request to the language model. */
export const CHAT = "chat.ask";
