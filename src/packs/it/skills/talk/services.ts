import { under } from "../../../writing.ts";

const SERVICE = "{service:network.service}";

/** What the speaker says of the network, of an update and for its web page, whichever skill is at work. */
export const serviceReplies = {
  ...under("network", {
    "service.weather": "il servizio meteo",
    "service.directory": "l'elenco delle stazioni",
    "service.radio": "la stazione",
    forbidden: `Ho l'ordine di non contattare mai ${SERVICE}. Per cambiarlo, esegui: skillet config set consent.{service} ask.`,
    unreachable: `Non raggiungo ${SERVICE}. Forse manca la rete.`,
    slow: `${SERVICE} ci ha messo troppo a rispondere.`,
    busy: `${SERVICE} ha troppe richieste o non funziona. Riprova più tardi.`,
    rejected: `${SERVICE} ha rifiutato la richiesta.`,
    tooBig: `${SERVICE} ha mandato molto più del dovuto, quindi ho smesso.`,
    garbled: `Non ho capito quello che ha mandato ${SERVICE}.`,
    badAddress: `${SERVICE} ha un indirizzo che non posso raggiungere.`,
    intoHome: `${SERVICE} ha un indirizzo che porta nella tua rete di casa, quindi non l'ho seguito.`,
  }),
  "network.service.update": "il server degli aggiornamenti",
  "update.installed": "Ho fatto l'aggiornamento alla versione {version}.",
  "update.undone":
    "L'aggiornamento alla versione {version} non ha funzionato, quindi ho ripreso la precedente. I tuoi dati sono al sicuro.",
  "update.refused":
    "Non ho potuto installare quell'aggiornamento, e non è cambiato niente. La mia pagina web dice perché.",
  "web.code": "Un browser vuole collegarsi. Il codice è {digits}. Ripeto: {digits}.",
};
