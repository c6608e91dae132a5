import { list } from "../writing.ts";

/**
 * A request has its verb in any of three forms: "sätt", "kan du sätta", and "sätter du" or "jag vill att du sätter".
 * Each verb here is a rule, named by its imperative, that takes all three.
 */
const FORMS = `sätt sätta sätter, ställ ställa ställer, lägg lägga lägger, ta ta tar, gör göra gör, ge ge ger,
  stäng stänga stänger, slå slå slår, skriv skriva skriver, läs läsa läser, säg säga säger, kör köra kör,
  avbryt avbryta avbryter, fortsätt fortsätta fortsätter, höj höja höjer, sänk sänka sänker, dra dra drar,
  tänd tända tänder, släck släcka släcker, lås låsa låser, väck väcka väcker, påminn påminna påminner,
  byt byta byter, töm tömma tömmer, stryk stryka stryker, glöm glömma glömmer, döp döpa döper, sök söka söker,
  förläng förlänga förlänger, skjut skjuta skjuter, släng slänga slänger, gå gå går, vrid vrida vrider,
  starta starta startar, spela spela spelar, stoppa stoppa stoppar, pausa pausa pausar, skicka skicka skickar,
  öppna öppna öppnar, ändra ändra ändrar, skapa skapa skapar, radera radera raderar, rensa rensa rensar`;

export const verbs: Record<string, string> = Object.fromEntries(
  list(FORMS).map((row) => {
    const [order, infinitive, present] = row.split(" ");
    return [order, `(${[...new Set([order, infinitive])].join("|")}|${present} [du])`];
  }),
);
