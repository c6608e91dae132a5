import type { KnowledgeWords } from "../../core/pack-words/knowledge.ts";
import { plain } from "../writing.ts";

export const knowledge: KnowledgeWords = {
  empty:
    plain(`en, ett, den, det, de, dem, dom, min, mitt, mina, vår, vårt, våra, din, ditt, hans, hennes, deras, sin, mig, oss, du, jag,
    vi, han, hon, man, alla, någon, något, några, och, eller, men, om, att, till, för, av, på, i, vid, från, med, upp, som, så,
    är, vara, blir, har, hade, kan, ska, skulle, vill, vad, vilken, vilket, vilka, vem, varför, hur, när, var, mycket, många, ofta,
    länge, där, här, tack, hej, okej, igen, nu, bara, säg, berätta, vet, minns, står, finns, ligger, heter, behöver, la, anteckning,
    anteckningar, anteckningarna`),
  asking: plain("vad, vilken, vilket, vilka, vem, hur, när, var, är, har, finns, kan, ska, vet, minns, berätta, säg"),
  leadIns: plain("snälla, du, och, jo, alltså, eh, öh, förlåt"),
  defining: plain("vad är, vem är, vem var, vad betyder"),
  general: plain("varför, förklara, betyder, man, folk, brukar, vanligtvis, normalt, bäst, bästa"),
  household: plain(
    "min, mitt, mina, vårt, våra, vi, la jag, har jag, var är, var ligger, var finns, när är, vad var, vilken är",
  ),
  measuring: plain(
    "hur länge, hur mycket, hur många, hur varm, hur varmt, hur stor, hur lång, hur bred, hur långt, hur gammal, vilken temperatur",
  ),
  diet: plain(`allergisk, allergiska, allergi, allergiker, nötallergi, nötallergiker, intolerant, laktosintolerant, glutenintolerant,
    tål, känslig, överkänslig, celiaki, gluten, laktos, mjölkprotein, nötter, jordnötter, skaldjur, vegan, vegetarian, halal,
    kosher, diabetes, diabetiker, gravid, diet, nykterist, alkohol, äter, äta, dricker, undviker`),
  forgetting: plain("glöm"),
  searching: plain("slå upp, sök efter, kolla upp, googla"),
};
