import type { Pack } from "../../core/pack.ts";
import { cueTable, list, plain } from "../writing.ts";

export const cues: Pack["cues"] = {
  negations: cueTable(
    "non, mai, evita di, non voglio che, non serve che, non c'è bisogno che, non ti ho chiesto, non ho chiesto",
    `non dimenticare, non dimenticarti, non farmi, non mi far, non mi fare, non devo, non mi serve, non mi servono, non serve, non servono,
    non ci serve, non ho, non abbiamo, non c'è, non ci sono, non voglio, non mi piace, non so, non ricordo, non mi ricordo, non sento,
    non ti sento, non si sente, non ci vedo, non si vede, non vedo, non riesco, non è che, non ne posso, non importa, non ne ho`,
  ),
  questions: cueTable(
    `chi, perché, dove, dov'è, quando, quale, quali, qual è, cosa, che cosa, cos'è, che cos'è, che, come, com'è, quanto, quanta, quanti,
    quante, a che, a cosa, a quanti, per quanto, conviene, è meglio, è vero, devo mettere, dovrei, si può, spiegami, parlami,
    raccontami, insegnami, hai, ho già, secondo te, ricordami come, ricordami cosa, ricordami chi, ricordami dove`,
    "che ne dici di, perché non, quando puoi, quando sono, che buio, che caldo, che freddo",
  ),
  plainCorrections: list("anzi, no anzi, anzi no, no aspetta, no scusa, volevo dire, o meglio, cioè no"),
  retractions: list("lascia stare, lascia perdere, non importa, fa niente, come non detto"),
  pleasantries: {
    welcome: plain("grazie, grazie mille, grazie tante, ti ringrazio, ok grazie, perfetto grazie"),
    goodbye: plain("arrivederci, a dopo, a presto, buonanotte, buona notte, ciao ciao, a domani"),
    hello: plain("ciao, salve, buonasera, buon pomeriggio, ehilà"),
  },
  qualifiers: plain("prima, dopo, fino, tranne, meno, prossimo, prossima, ogni, mese, mesi, anno, anni"),
  bounds: plain("fino, tra, fra"),
  exceptions: plain("tranne, eccetto, a parte, fuorché"),
  idle: plain(`voglio, vorrei, vogliamo, puoi, potresti, posso, possiamo, devi, devo, dobbiamo, dovrei, bisogna, bisogno, serve, servono,
    servirebbe, piacerebbe, dispiace, riesci, fai, fammi, fare, fa, dai, dammi, dimmi, dici, dire, dirmi, sai, sapere, senti, sentire,
    vedi, vedere, guarda, ascolta, metti, mettere, mettimi, segna, segnami, prendi, tieni, lascia, vai, andare, prova, aiutami, allora,
    dunque, quindi, però, comunque, magari, forse, proprio, davvero, pure, anche, ancora, già, subito, adesso, presto, solo, soltanto,
    appena, quasi, circa, tipo, po, pochino, attimo, attimino, momento, volo, favore, piacere, cortesia, gentilmente, scusa, ehi, ciao,
    bene, così, cosa, cose, roba, invece, ormai, più, via, sto, sta, stanno, stiamo, era, stato, stata, fatto, finito, finita, pronto,
    pronta, pronti, pronte, basta, cancella, cancellare, togli, togliere, leva, elimina, annulla, butta, cambia, sposta, ricordati,
    tanto, molto, benissimo, bel, bella, buon, alexa, google, siri`),
};
