import type { ItemWords } from "../../core/pack-words/items.ts";
import { list, lists, pairs, plain } from "../writing.ts";
import { dishesAndJobs, groceries } from "./groceries.ts";

export const items: ItemWords = {
  aisles: lists(groceries),
  others: list(dishesAndJobs),
  aisleMarkers: {
    fryst: "frozen",
    frysta: "frozen",
    djupfryst: "frozen",
    torkad: "pantry",
    torkade: "pantry",
    burk: "pantry",
  },
  // "En" and "ett" count, so they stay.
  articles: plain("lite, mer, mera, fler, några, också, även, min, mitt, mina, vår"),
  joiners: plain("och, &, plus, samt"),
  notFirst:
    plain(`till, på, från, av, i, in, upp, ner, bort, om, med, att, det, den, dem, dom, de, detta, allt, allting, alla,
    alltihop, något, nåt, någonting, inget, ingenting, mig, oss, jag, vi, du, där, vad, inte, nej, ja, för, sak, saker, hela`),
  // A thing that describes another is written as one word with it, so two words in a row are two things.
  standalone: plain(Object.values(groceries).join()).filter((name) => !name.includes(" ")),
  pluralEndings: ["or", "ar", "er", "na", "plen"],
  containers: pairs(`ask askar, bit bitar, burk burkar, flaska flaskor, förpackning förpackningar, kartong kartonger,
    klyfta klyftor, knippe knippen, kruka krukor, låda lådor, nät nät, paket paket, pkt pkt, påse påsar, rulle rullar,
    skiva skivor, st st, tub tuber`),
  taskVerbs:
    plain(`anmäla, avboka, avfrosta, avkalka, baka, beställa, betala, boka, byta, bädda, damma, dammsuga, deklarera,
    diska, fixa, fylla, förnya, gå, göra, handla, hämta, hänga, klippa, kolla, kratta, köpa, ladda, laga, lämna, läsa, mata,
    mejla, moppa, måla, packa, panta, planera, plantera, plugga, posta, putsa, rasta, rensa, ringa, skicka, skotta, skriva,
    slänga, sopa, sortera, stryka, städa, svara, sälja, ta, tanka, torka, träna, tvätta, tömma, vattna, vika`),
  cooking:
    plain(`rör, blanda, vispa, knåda, mixa, vänd, koka, sjud, stek, fräs, grädda, låt, häll, servera, smaka, krydda, väl, ordentligt,
    försiktigt, noga, ihop, runt, tills, kastrullen, stekpannan, pannan, grytan, bunken, skålen, smeten, degen`),
  pronouns: plain("den, det, dem, dom, honom, henne"),
  listNames: {
    shopping: plain(
      "inköp, inköps, inköpslista, inköpslistan, handling, handlings, handlingslista, handlingslistan, handla, shopping, mat",
    ),
    todo: plain("att göra, attgöra, göra, todo, to do, uppgifter, sysslor"),
  },
  listWords: plain("lista, listan, inköpslista, inköpslistan, handlingslista, handlingslistan"),
  notLists: plain(
    "påminnelse, påminnelser, larm, alarm, antecknings, spel, låt, musik, kontakt, hela, ingrediens, vänte, middagsspel",
  ),
};
