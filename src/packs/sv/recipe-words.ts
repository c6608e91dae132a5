import type { RecipeWords } from "../../core/pack-words/recipe.ts";
import { list, pairs, plain } from "../writing.ts";

export const recipeWords: RecipeWords = {
  headings: {
    ingredients: list("Ingredienser, du behöver, det här behöver du, detta behövs, inköpslista"),
    steps: list("Gör så här, så gör du, så här gör du, gör såhär, instruktioner, tillagning, steg, metod"),
    notes: list("Tips, anteckningar, kommentar, variation, förvaring"),
    other: list("näringsvärde, näringsinnehåll, redskap, kommentarer, se även, länkar, källa, källor, taggar"),
  },
  labels: {
    yield: list("portioner, antal, antal portioner, ger, räcker till"),
    time: list("tid, total tid, tidsåtgång, klart på"),
    oven: list("ugn, ugnstemperatur, temperatur"),
    source: list("källa, url, länk"),
    other: list("förberedelse, tillagningstid, taggar, författare, kategori, kalorier, svårighetsgrad, betyg, datum"),
  },
  columns: {
    amount: list("mängd, antal, vikt"),
    unit: list("enhet, mått"),
    name: list("ingrediens, ingredienser, vara, namn"),
  },
  step: ["steg"],
  suggested: "Förslag från en språkmodell",
  titlePadding: plain("en, ett, min, mitt, vår, vårt, recept, receptet, på, för, till, och, &, med, god, goda"),
  portions: plain("portioner, portion, port, personer, person, pers"),
  abbreviations: { gr: "gram", lit: "litre" },
  spoonfuls: plain("rågad, rågade, struken, strukna, knapp, dryg"),
  handfuls: pairs(
    "nypa nypor, skvätt skvättar, näve nävar, klick klickar, kvist kvistar, stjälk stjälkar, droppe droppar",
  ),
  clove: "klyfta",
  vague: plain("aning, gnutta, smula, del, rejäl, liten"),
  tins: plain("burk, förpackning"),
  plurals: [
    ...plain("ris, is, vitlök, bröd, päron, selleri, broccoli, chili, lime").map((word): [string, string] => [
      word,
      word,
    ]),
    ...pairs(
      "ägg ägg, blad blad, morot morötter, äpple äpplen, lök lökar, korv korvar, tomat tomater, citron citroner, banan bananer, apelsin apelsiner, filé filéer, ing ingar, a or",
    ),
    ["", ""],
  ],
  range: list("till, eller, -"),
  or: "eller",
  times: "x",
  beforeAmount: plain("plus, +, och, eller, ca, cirka, ungefär"),
  perPiece: plain("vardera, per, styck, i taget, åt gången"),
  sized: plain("form, ugnsform, springform, kastrull, gryta, skål, burk, bitar, bollar"),
  preparation:
    plain(`hackad, hackade, hackat, finhackad, finhackade, tärnad, tärnade, skivad, skivade, riven, rivet, rivna,
    strimlad, pressad, pressade, skalad, skalade, smält, rumsvarmt, kokt, kokta, fint, grovt, tunt, nymalen, stor, stora, stort,
    liten, små, mogen, mogna, kall, kallt, varm, varmt, ljummen, ljummet, kokande, ca, cirka, lite, några, en, ett, ev, st`),
  remarks: plain("till, för, plus, +, eller, i, med, gärna, helst, efter, om, valfritt"),
  water: {
    names: plain("vatten, is, isbitar, pastavatten"),
    kinds: plain("hett, kallt, varmt, ljummet, kokande, iskallt, saltat"),
  },
  oven: plain("ugn, ugnen, grädda, gräddas, varmluft, gratinera"),
  intervals: plain("var, varje, varannan, sista"),
  mixtures: list("deg, smet, sås, fyllning, soppa, pasta, kött, kaka, gryta, grönsaker"),
  clauses: plain("och, sedan, medan, tills, innan"),
};
