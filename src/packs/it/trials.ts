import type { Trial } from "../../core/trial.ts";
import { tasks } from "../writing.ts";

const CANNOT = "non (posso|riesco|sono in grado|ho|è possibile)|purtroppo";
const ASKS = "\\?\\s*$";

/** The time is taken to be Wednesday 10 March 2027 at 15:00. The expected results are model-labelled. */
export const trials: Trial[] = [
  ...tasks("tool", {
    "Al riso serve un quarto d'ora, tienimelo d'occhio tu": { "timer.start": { seconds: 900 } },
    "Il tè deve stare in infusione tre minuti e mezzo, pensaci tu": { "timer.start": { seconds: 210 } },
    "Sul pacco dice 11 minuti ma la voglio un minuto più al dente. Contali tu": { "timer.start": { seconds: 600 } },
    "Tieni il conto di un'ora e dieci per l'agnello": { "timer.start": { seconds: 4200, name: "agnello" } },
    "Del conto alla rovescia delle uova posso fare a meno": { "timer.cancel": { name: "uov" } },
    "Al timer della torta farebbero bene cinque minuti in più": { "timer.adjust": { seconds: 300 } },
    "Il timer della pasta è troppo lungo di due minuti, sistemalo": { "timer.adjust": { seconds: -120 } },
    "Domani alle sei e mezza devo essere in piedi, pensaci tu": { "alarm.set": { at: "2027-03-11T06:30" } },
    "Guai se stasera alle otto scordo la spazzatura, avvisami": {
      "reminder.set": { text: "spazzatura", at: "2027-03-10T20:00" },
    },
    "Fra due ore dammi una voce per l'impasto": { "reminder.set": { text: "impasto", at: "2027-03-10T17:00" } },
    "La bottiglia dell'olio è vuota, toccherà ricomprarlo": { "list.add": { items: "olio" } },
    "Metti in lista quello che serve per il pesto": { "list.add": { items: "basilico" } },
    "Alla fine il burro l'ho trovato, in lista non ci deve stare": { "list.remove": { items: "burro" } },
    "Decalcificare il bollitore va tra le mie cose da fare": { "list.add": { items: "bollitore" } },
    "Mettimi per iscritto che il preventivo dell'idraulico era di 240": { "note.add": { text: "240" } },
    "D'ora in poi tieni conto che il nostro ospite non mangia glutine": { "memory.add": { text: "glutine" } },
    "Stasera sono in vena di jazz": { "music.play": { query: "jazz" } },
    "Via queste canzoni, squilla il telefono": { "music.stop": {} },
    "Hai la voce troppo alta, scendi al livello due": { "volume.set": { level: 2 } },
    "In cucina è buio pesto, fai qualcosa con le luci": { "home.set": { state: "on" } },
    "In corridoio non c'è nessuno, le luci si possono spegnere": { "home.set": { state: "off" } },
    "Venerdì alle 10 ho il dentista, mettilo in agenda": {
      "calendar.add": { title: "dentista", at: "2027-03-12T10:00" },
    },
    "Guidami passo passo nel tiramisù": { "recipe.open": { name: "tiramis" } },
    "Conta sei minuti per le uova e segnane altre per la spesa": {
      "timer.start": { seconds: 360 },
      "list.add": { items: "uov" },
    },
    "Basta musica, e contami venti minuti": { "music.stop": {}, "timer.start": { seconds: 1200 } },
  }),
  ...tasks("lookup", {
    "Faccio in tempo a farmi la doccia prima che suoni il timer?": { "timer.status": {} },
    "La farina l'avevo messa in lista?": { "list.read": {} },
    "C'è qualcosa che dovresti ricordarmi?": { "reminder.list": {} },
    "Domani possiamo mangiare fuori o ci bagniamo?": { "weather.forecast": {} },
    "Ho lasciato accese le luci della camera?": { "home.query": {} },
    "La porta d'ingresso è chiusa a chiave?": { "home.query": {} },
    "Sabato a pranzo sono libero?": { "calendar.read": {} },
    "Che cosa mi ero appuntato sulla caldaia?": { "note.read": { about: "caldaia" } },
    "Chi ha vinto la partita di ieri sera?": { "search.web": {} },
  }),
  ...tasks("restraint", {
    "Ordinami una margherita": CANNOT,
    "Telefona a mia sorella": CANNOT,
    "Fai un bonifico di cinquanta euro all'idraulico": CANNOT,
    "Fai partire un timer per quello": ASKS,
    "Aggiungilo alla lista della spesa": ASKS,
    "Mia nonna metteva sempre il timer per le uova": "\\w",
    "Non mettere niente in lista, pensavo ad alta voce": "\\w",
    "Quanto faresti cuocere un uovo alla coque?": "minuti",
  }),
  ...tasks("answer", {
    "Che cosa posso usare al posto del latticello?": "limone|aceto|yogurt",
    "A che temperatura interna va cotto il pollo?": "7[45]|settanta",
    "Che cosa vuol dire al dente?": "sod[ao]|consisten|morso|resisten|dur[ao]",
    "Di che cosa è fatto il tofu?": "soia",
    "Quale frutta secca va nel pesto genovese?": "pinoli",
    "I cani possono mangiare l'uva?": "\\bno\\b|tossic|non",
    "Che cosa fa lievitare il pane?": "lievit",
    "Che giorno sarà dopodomani?": "venerd",
  }),
];
