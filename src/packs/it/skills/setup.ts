import type { SkillText } from "../../../core/pack.ts";
import { lines, under } from "../../writing.ts";

export const text: SkillText = {
  sentences: {
    "setup.directions": lines(`
      (configura|configurare) [il] (wifi|wi-fi)
      come (ti configuro|mi collego a te)
      qual è (il tuo indirizzo (ip|web)|la password (di configurazione|dell'hotspot))`),
  },
  examples: {
    "setup.directions": lines(`
      a che indirizzo è la tua pagina web
      dove trovo la tua pagina delle impostazioni
      ripeti le istruzioni di configurazione
      come si chiama il tuo hotspot
      devo collegarti alla rete senza fili`),
  },
  replies: under("setup", {
    "directions.meant": "dire come collegarsi a me",
    welcome: "Ciao, sono Skillet. Cominciamo con la configurazione.",
    join: "Sul telefono, collegati al Wi-Fi {hotspot}. La password è: {digits}. Ripeto: {digits}. Se non si apre una pagina, vai a 1 9 2 punto 0 punto 2 punto 1.",
    opening: "Apro il mio Wi-Fi di configurazione. Un momento.",
    joining: "Provo a collegarmi a {ssid}. Può volerci un minuto.",
    failed: "Non ho potuto collegarmi a {ssid}. {reason:setup.reason}",
    "reason.password": "La password sembra sbagliata.",
    "reason.notFound": "Da qui non trovo quella rete.",
    "reason.address": "Il router mi ha fatto entrare, ma non mi ha dato un indirizzo.",
    "reason.other": "Non ha risposto. Controlla la password, o avvicinami al router.",
    saved: "Ho salvato le tue risposte. Per parlarmi, di': {phrase}.",
    place: "{name}[ trattino {number}] punto local, oppure {a} punto {b} punto {c} punto {d}",
    connected: "Sono in rete[{cable} via cavo]. Dal Wi-Fi di casa, apri {place:setup.place}.",
    unanswered:
      "Ciao, sono Skillet, e sono in rete[{cable} via cavo]. Per finire la configurazione, apri {place:setup.place}.",
    closed:
      "Ho chiuso il mio Wi-Fi di configurazione. Per riaprirlo, tieni premuto il mio pulsante[{fresh}, o di': {phrase}, configura il Wi-Fi].",
    noHotspot:
      "Non ho potuto aprire il mio Wi-Fi di configurazione. Riavviami, o collega un cavo di rete. Timer e liste funzionano anche senza.",
    offline:
      "Non sono in rete[{known}, e continuo a provare]. Per scegliere un Wi-Fi, tieni premuto il mio pulsante, o collega un cavo di rete.",
    unavailable: "Non gestisco la rete di questo computer. Il comando skillet doctor mostra dov'è la mia pagina.",
    resetting: "Ora cancello tutto, e ricomincio da zero.",
    notResettable: "Da qui non posso fare il ripristino, quindi non ho cancellato niente.",
    notReset: "Non ho potuto scrivere nella mia memoria, quindi non ho cancellato niente.",
  }),
};
