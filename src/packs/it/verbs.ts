import { list } from "../writing.ts";

const IRREGULAR: Record<string, string> = {
  fare: "fai|fa|fammi|facci|fare|farmi|farci|far",
  dare: "dai|dammi|dacci|dare|darmi|darci",
  dire: "dì|dimmi|dicci|dici|dire|dirmi|dirci",
  pulire: "pulisci|pulire",
  inserire: "inserisci|inseriscimi|inserire",
  diminuire: "diminuisci|diminuire",
  sostituire: "sostituisci|sostituire",
  spedire: "spedisci|spediscimi|spedire|spedirmi",
  suggerire: "suggerisci|suggeriscimi|suggerire|suggerirmi",
  ridurre: "riduci|ridurre",
  riprodurre: "riproduci|riproducimi|riprodurre",
  sottrarre: "sottrai|sottrarre",
};

const orderOf = (infinitive: string): string => infinitive.replace(/are$/, "a").replace(/i?[ei]re$/, "i");

/** The order, the "tu" of "mi metti un timer?" and the infinitive of "puoi mettere", bare and with "mi". */
function formsOf(infinitive: string): string {
  const order = orderOf(infinitive);
  const asked = order
    .replace(/([cg])a$/, "$1hi")
    .replace(/via$/, "vii")
    .replace(/i?a$/, "i");
  return [...new Set([order, asked, infinitive, `${order}mi`, `${infinitive.slice(0, -1)}mi`])].join("|");
}

/** A template for any of these verbs, in any form that asks for something to be done. */
export const verbs = (infinitives: string): string =>
  `(${list(infinitives)
    .map((verb) => IRREGULAR[verb] ?? formsOf(verb))
    .join("|")})`;

/** The same for regular verbs with "it" or "them" joined on, as in "cancellalo" and "puoi spegnerle". */
export const withIt = (infinitives: string): string =>
  `(${list(infinitives)
    .flatMap((verb) => [orderOf(verb), verb.slice(0, -1)])
    .flatMap((form) => ["lo", "la", "li", "le"].map((it) => form + it))
    .join("|")})`;
