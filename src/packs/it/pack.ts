import type { Pack } from "../../core/pack.ts";
import { list, pairs, plain } from "../writing.ts";
import { chat } from "./chat.ts";
import { cues } from "./cues.ts";
import { items } from "./items.ts";
import { kitchen } from "./kitchen.ts";
import { media } from "./media.ts";
import { durations, numbers } from "./numbers.ts";
import { time } from "./time.ts";

const SMALL_WORDS = `il, lo, la, l, i, gli, le, un, uno, una, di, d, del, dello, della, dell, dei, degli, delle, a, ad, al, allo, alla,
  all, ai, agli, alle, da, dal, dallo, dalla, dall, dai, dagli, dalle, in, nel, nello, nella, nell, nei, negli, nelle, su, sul,
  sullo, sulla, sull, sui, sugli, sulle, con, col, per, tra, fra, e, ed, o, ma, se, poi, che, io, tu, noi, mi, ti, ci, c, si, ne,
  me, te, mio, mia, miei, mie, tuo, tua, tuoi, tue, nostro, nostra, nostri, nostre, suo, sua, questo, questa, quest, questi, queste,
  quel, quello, quella, quell, quelli, quelle, tutto, tutti, tutte, qualche, qualcosa, ho, hai, ha, abbiamo, hanno, sono, era, cosa,
  cos, chi, come, com, dove, dov, quando, perché, qual, quale, quali, quanto, quanta, quanti, quante, quant, puoi, posso, favore`;

export const pack: Omit<Pack, "skills"> = {
  locale: "it-IT",
  voice: "it_IT-paola-medium",
  nounFirst: true,
  links: plain("di, d, del, dello, della, dell, dei, degli, delle, da, al, allo, alla, all, ai"),
  contractions: [
    [String.raw`\b(all|dall|dell)e (?=0?1:\d\d)`, "$1'"],
    [String.raw`\b([Ss]ono le) (?=0?1:\d\d)`, "è l'"],
    [String.raw`(?<=\b(?:ll'|l'|le ))0(?=\d:\d\d)`, ""],
    [String.raw`\b([Ii])l (?=(?:8|11)\b)`, "l'"],
    [String.raw`\b(al|dal|del) (?=(?:8|11)\b)`, "$1l'"],
  ],
  numbers,
  durations,
  time,
  items,
  kitchen,
  media,
  chat,
  knowledge: {
    empty:
      plain(`${SMALL_WORDS}, sta, stanno, trova, trovano, devo, serve, dimmi, dici, sai, ricordi, ricordami, detto, scritto, messo,
      fa, fare, va, viene, chiama, ehi, ok, adesso, ancora, qui, tempo, nota, note, appunti`),
    asking: plain(
      "cosa, cos, che, chi, come, com, dove, dov, quando, qual, quale, quali, quanto, quanta, quanti, quante, dimmi, sai, ricordi",
    ),
    leadIns: plain("allora, senti, scusa, e, ma, ehm, mi, ti, a, in, di, per, favore"),
    defining: plain("cos e, che cos e, cosa e, cosa sono, chi e, chi era"),
    general: plain(
      "un, una, perché, spiega, spiegami, significa, vuol dire, di solito, in media, migliore, come si, quanto si, quando si",
    ),
    household: plain("mio, mia, miei, mie, nostro, nostra, nostri, nostre, ho, abbiamo, dov e, dove sono, quand e"),
    measuring: plain("quanto, quanta, quanti, quante, che temperatura"),
    diet: plain(`allergico, allergica, allergia, intollerante, intolleranza, celiaco, celiaca, celiachia, glutine, lattosio, latticini,
      arachidi, crostacei, vegano, vegana, vegetariano, vegetariana, halal, kosher, diabetico, diabetica, diabete, incinta, dieta,
      astemio, astemia, alcol, mangia, mangio, mangiamo, mangiare, beve, evitare, favismo`),
    forgetting: plain("dimentica, dimenticati, scordati"),
    searching: plain("cerca, cercami, googla"),
  },
  frame: {
    before: `[<address>] [<address>] [ehi|ok|okay|allora|ciao|ah|oh|e|ma|bene|ora|adesso|poi|intanto] [senti [un po']|ascolta|scusa|scusami|dai]
      [<please>] [non è che|(ti|te lo) chiedo di] [mi|ci|me lo|me la]
      [puoi|potresti|riesci a|riusciresti a|vuoi|ti (dispiace|dispiacerebbe|spiace)|ti va di|devi|dovresti|prova a|vai a
        |(vorrei|voglio|volevo) [che] [tu] [mi]|piacerebbe|posso|possiamo|potrei|si può|è possibile|bisogna|ho bisogno (di|che [mi])]
      [<please>] [dimmi [un po']|dirmi|dici|dire|diresti|(sai|sapresti) [dirmi|dire]|sapere|fammi sapere|anche]`,
    after: "[per me] [adesso|subito|pure|dai|un attimo|al volo|per caso] [<please>] [grazie [mille]] [<address>]",
    between: "(e|ed|poi|e poi|e anche)",
  },
  fillers: plain("ehm, uhm, mmm, eh, beh, mah"),
  corrections: list("no, anzi, scusa, aspetta, cioè, volevo dire, o meglio, facciamo"),
  cues,
  functionWords:
    plain(`${SMALL_WORDS}, non, no, mai, ogni, altro, altra, altri, altre, nuovo, nuova, entrambi, più, meno, po, anche,
    ancora, già, adesso, subito, grazie, piacere, cortesia, ok, qui, lì, via, fuori, niente, nulla, timer, sveglia, sveglie,
    promemoria, lista, tempo, chiamato, chiamata, chiamalo, nome, metti, imposta, avvia, ferma, annulla, cancella, aggiungi, togli,
    pausa, manca, mancano, oggi, domani, stasera, domattina, prossimo, prossima, attivo, attivi, attiva, acceso, accesa, accese,
    spento, spenta, spente, aperto, aperta, chiuso, chiusa, volume, dopo, prima, giù, capo, pure, dai, deve, devono, doveva, essere, va, sta, può, serve, servono, fai, fammi`),
  dangling:
    plain(`il, lo, la, l, i, gli, le, un, una, di, del, della, dei, delle, a, al, alla, alle, da, dal, dalla, in, nel, nella, su,
    con, senza, per, tra, fra, o, ma, se, che, perché, ehm, mio, mia, vorrei, voglio`),
  usualNames: list("pasta, riso, uova, pizza, forno, tè, caffè, pollo, patate, pane, torta, sugo, lavatrice"),
  negators: plain("non, no, mai"),
  stopWords: plain("stop, basta"),
  greetings: plain("ehi, hey, ok, ciao"),
  // Each plural becomes its singular. A singular in -e that no line names shares the key of one in -a, which does no harm.
  endings:
    pairs(`ncia nce, cce ccia, ce ce, ci ce, che ca, chi co, chio co, ghi go, ova ovo, one one, oni one, ore ore, ori ore,
    oro ore, io o, i o, e a`),
  frequent: [
    "Per quanto tempo?",
    "Un momento.",
    "Scusa, non ho capito.",
    "Scusa, non so come aiutarti.",
    "Non ci sono timer.",
    "La lista della spesa è vuota.",
    ...[2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 30, 45].map((n) => `Timer di ${n} minuti avviato.`),
  ],
};
