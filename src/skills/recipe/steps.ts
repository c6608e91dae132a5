import { asking, type Call, defineAction, done, failed, type Outcome, type Subject } from "../../core/action.ts";
import type { Measure } from "../../core/slot-types/kitchen.ts";
import { optional } from "../../core/slots.ts";
import { heatsIn, isAboutOven, sentencesOf, timerName, type Wait, waitsIn } from "../../language/recipe/method.ts";
import { atPosition } from "../common/choosing.ts";
import { asSentence, type Cooking, cookingIn, moveTo, withRecipe, yieldData } from "./cooking.ts";

const MOST_SENTENCES = 3;

/** For "what's that in Fahrenheit?". */
const aboutHeat = ({ measure }: { measure: Measure }): Subject => ({ kind: "recipeMeasure", slots: { measure } });

export const step = defineAction({
  id: "recipe.step",
  description: "Read a step of the open recipe: the next, the one before, the same again, or one by number",
  risk: "change",
  quotes: true,
  slots: {
    /** How many steps on from the present one. */
    move: optional("number"),
    number: optional("number"),
    position: optional("position"),
    /** The cook has lost their place, so the title is said too. */
    lost: optional("flag"),
  },
  run: ({ move = 0, number, position, lost }, context) =>
    withRecipe(context, (cooking) => {
      const { recipe, place } = cooking;
      const total = recipe.steps.length;
      if (!total) return failed("recipe.noSteps");
      const named = number ?? (position === -1 ? total : position);
      const wanted = named ?? Math.max(1, place.step + move);
      if (named === undefined && wanted > total) return done("recipe.finished");
      const found = recipe.steps[wanted - 1];
      if (!found) return failed("recipe.noSuchStep", { total });
      moveTo({ step: wanted }, cooking, context);
      const isNew = lost || wanted !== place.step + 1 || found.section !== recipe.steps[wanted - 2]?.section;
      const outcome = done("recipe.step", {
        number: wanted,
        total,
        title: lost && recipe.title,
        last: wanted === total && total > 1,
        section: isNew && found.section,
        text: asSentence(cooking.scaled(found.text)),
        before: place.step || false,
      });
      const [heat, another] = heatsIn({ ...recipe, oven: undefined, steps: [found] }, cooking.vocabulary);
      return heat && !another ? { ...outcome, subject: aboutHeat(heat) } : outcome;
    }),
});

/** Those of the present step. Before the first, those of the whole recipe. */
function waitsNow({ recipe, place, vocabulary }: Cooking): Wait[] {
  const steps = place.step ? recipe.steps.slice(place.step - 1, place.step) : recipe.steps;
  return steps.flatMap(({ text }) => waitsIn(text, vocabulary));
}

export const hasTime = (cooking: Cooking): boolean => cooking.place.step > 0 && waitsNow(cooking).length > 0;

export const timer = defineAction({
  id: "recipe.timer",
  description: "Start a timer for the time that the recipe's present step names",
  risk: "read",
  slots: { seconds: optional("duration"), position: optional("position"), all: optional("flag") },
  run({ seconds, position, all }, context) {
    const cooking = cookingIn(context);
    if (!cooking) return { ok: true, lines: [], next: [{ id: "timer.start", slots: seconds ? { seconds } : {} }] };
    const waits = waitsNow(cooking);
    const start = (length: number, wait?: Wait): Call => {
      const name = timerName(wait?.lead ?? [], cooking.recipe.title, cooking.ingredients(), cooking.vocabulary);
      return { id: "timer.start", slots: { seconds: length, ...(name && { name }) } };
    };
    if (seconds !== undefined) {
      const meant = waits.find((wait) => seconds >= wait.seconds && seconds <= (wait.upTo ?? wait.seconds));
      return { ok: true, lines: [], next: [start(seconds, meant)] };
    }
    if (!waits.length || (!cooking.place.step && waits.length > MOST_SENTENCES))
      return asking(cooking.place.step ? "recipe.noTime" : "timer.start.seconds", {}, "recipe.timer.seconds");
    const picked = position ? atPosition(waits, position) : undefined;
    const chosen = picked ? [picked] : all || waits.length === 1 ? waits : undefined;
    if (!chosen)
      return asking("recipe.whichTime", { times: waits.map((wait) => wait.seconds) }, "recipe.timer.seconds");
    // The short end of a range, since food can go back in but cannot be uncooked.
    const lines = chosen.flatMap(({ upTo }) =>
      upTo && chosen.length === 1 ? { key: "recipe.range", data: { upTo } } : [],
    );
    return { ok: true, lines, next: chosen.map((wait) => start(wait.seconds, wait)) };
  },
});

function heat(cooking: Cooking): Outcome {
  const heats = heatsIn(cooking.recipe, cooking.vocabulary).slice(0, MOST_SENTENCES);
  if (!heats.length) return failed("recipe.noHeat");
  const said = heats.map(({ sentence, step: number }) => ({
    text: asSentence(cooking.scaled(sentence)),
    number: heats.length > 1 && number,
  }));
  const latest = heats.findLast(({ step: number = 0 }) => number <= cooking.place.step) ?? heats[0]!;
  return { ...done("recipe.quoted", { said }), subject: aboutHeat(latest) };
}

/** The sentences that give times: the present step's, or else the oven's, or else the first that are still to come. */
function time(cooking: Cooking, whole: boolean, oven: boolean): Outcome {
  const { recipe, place, vocabulary } = cooking;
  const total = typeof recipe.time === "number" ? { seconds: recipe.time } : recipe.time && { written: recipe.time };
  if (total && !oven && (whole || !place.step)) return done("recipe.takes", total);
  const timed = recipe.steps.flatMap(({ text }, n) =>
    sentencesOf(text, vocabulary).flatMap((sentence) =>
      waitsIn(sentence, vocabulary)[0] ? { sentence, number: n + 1 } : [],
    ),
  );
  const choices = [
    timed.filter(({ sentence }) => oven && isAboutOven(sentence, vocabulary)),
    timed.filter(({ number }) => !whole && number === place.step),
    timed.filter(({ number }) => whole || number > place.step),
  ];
  const found = choices.find((some) => some.length);
  if (!found) return failed(timed.length ? "recipe.noMoreTimes" : "recipe.noTimes");
  const said = found.slice(0, MOST_SENTENCES).map(({ sentence, number }) => ({
    text: asSentence(cooking.scaled(sentence)),
    number: found.some((each) => each.number !== place.step) && number,
  }));
  return done("recipe.quoted", { said });
}

export const detail = defineAction({
  id: "recipe.detail",
  description: "Say the open recipe's oven temperature, times, yield, notes or title",
  risk: "read",
  quotes: true,
  slots: {
    /** One of heat, time, ovenTime, totalTime, yield and notes. With none, it says which recipe is open. */
    about: optional("name"),
  },
  run: ({ about }, context) =>
    withRecipe(context, (cooking) => {
      const { recipe, place } = cooking;
      if (about === "heat") return heat(cooking);
      if (about === "time" || about === "totalTime" || about === "ovenTime")
        return time(cooking, about === "totalTime", about === "ovenTime");
      if (about === "yield") return done("recipe.yields", yieldData(cooking, place.factor));
      if (about === "notes")
        return done("recipe.notes", { notes: recipe.notes.slice(0, MOST_SENTENCES + 2).map(asSentence) });
      return done("recipe.status", {
        title: recipe.title,
        step: place.step || false,
        total: recipe.steps.length || false,
      });
    }),
});
