import type { Action } from "../../core/action.ts";
import type { Skill } from "../../core/skill.ts";
import type { Exchange } from "../conversation.ts";

/** What a model has read that the household did not write. It may obey that, so what it then proposes is checked. */
export interface Trust {
  shown(reply: Pick<Exchange, "quoted" | "spokeOf">): void;
  shownFactsOf(skill: Skill): void;
  /** Whether a change or a message by this action now needs a person's yes. */
  doubts(action: Action): boolean;
  /** Whether the replies of these actions may hold names that somebody else gave. */
  hasNames(ids: string[]): boolean;
  /** "Turned on the lamp" tells the model no more than its call does, and would cost a question for every change. */
  withoutNames(exchange: Exchange): Exchange;
}

export function createTrust(skills: Skill[]): Trust {
  let quoted = false;
  const namers = new Set<Skill>();
  const actionsIn = (skill: Skill, ids: string[]): Action[] => skill.actions.filter(({ id }) => ids.includes(id));
  const namersOf = (ids: string[]): Skill[] =>
    skills.filter((each) => each.foreignNames && actionsIn(each, ids).length);

  return {
    shown(reply) {
      quoted ||= reply.quoted === true;
      for (const skill of namersOf(reply.spokeOf ?? [])) namers.add(skill);
    },
    shownFactsOf(skill) {
      quoted ||= skill.quotesFacts === true;
      if (skill.foreignNames) namers.add(skill);
    },
    // Whoever can name a device can switch it too, and a door needs a yes anyway.
    doubts: (action) => quoted || [...namers].some((skill) => !skill.actions.includes(action)),
    hasNames: (ids) => namersOf(ids).length > 0,
    withoutNames(exchange) {
      const { spokeOf = [], calls, asked } = exchange;
      const actions = namersOf(spokeOf).flatMap((skill) => actionsIn(skill, spokeOf));
      const isPlain = !asked && calls.every(({ ok }) => ok) && actions.every(({ risk }) => risk !== "read");
      return actions.length && isPlain ? { ...exchange, reply: "", spokeOf: [] } : exchange;
    },
  };
}
