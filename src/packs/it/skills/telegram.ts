import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    noteToSend: "(<my> {position} nota|<my> (nota|note) <on> {about}|[tutte] le [mie] note {all=true})",
    fileToSend: "((il|quel|questo) file [[chiamato] {file}])",
  },
  sentences: {
    "telegram.note": ["<send> (<noteToSend> [<toPhone>]|<toPhone> <noteToSend>)"],
    "telegram.file": ["<send> (<fileToSend> [<toPhone>]|<toPhone> <fileToSend>)"],
  },
  followOns: {
    note: { "telegram.note": ["((mandala|inviala) <toPhone>|mandamela [<toPhone>])"] },
    notesRead: { "telegram.note": ["((mandale|inviale) <toPhone>|mandamele [<toPhone>]) {all=true}"] },
  },
  examples: {
    "telegram.note": lines(`
      fammi avere quella nota sul telefono
      voglio le mie note su Telegram
      passami sul cellulare la nota del cancello
      fai arrivare l'ultima nota al gruppo di famiglia
      scrivimi in chat la nota sul parcheggio`),
    "telegram.file": lines(`
      fammi avere il file della valigia sul telefono
      voglio il file del bilancio su Telegram
      passami sul cellulare il documento delle idee
      fai arrivare il file del menù al gruppo di famiglia
      allegami in chat un file`),
  },
  fragments: {
    "telegram.note": ["<noteToSend>", "<toPhone>"],
    "telegram.file": ["(file|documento) (<of>|chiamato) {file:name}", "<toPhone>"],
  },
  answers: { "telegram.chat": ["[<to>|<on>] <whom>"], "telegram.file": ["[il file] {file}"] },
  replies: {
    "network.service.telegram": "Telegram",
    "telegram.pair.meant": "associare una chat di Telegram",
    "telegram.chats.meant": "elencare le chat di Telegram",
    "telegram.unpair.meant": "scollegare una chat di Telegram",
    "telegram.note.meant": "mandare [{all}le tue note|la nota su {about}|una nota] [a {to}|al tuo telefono]",
    "telegram.file.meant": "mandare [il file {file}|un file] [a {to}|al tuo telefono]",
    "telegram.noToken":
      "Prima crea un bot per questo altoparlante: scrivi /newbot a @BotFather su Telegram. Poi esegui: skillet config set telegram.token TOKEN",
    "telegram.meaning":
      "Con Telegram, l'altoparlante resta collegato ai server di Telegram. Questi trasportano, e possono leggere, le tue chat con il bot e le liste, le note e i file che mandi. Chiunque sia in una chat associata può fare richieste all'altoparlante. Nessun suono del microfono arriva lì. Per smettere, esegui: skillet config set consent.telegram never",
    "telegram.invited":
      "Apri il link sul telefono e [{group}scegli il gruppo|premi Avvia]. Vale una volta sola, fino alle {expiresMs:time}.",
    "telegram.shared":
      "Un altro programma prende i messaggi di questo bot. Crea con @BotFather un bot solo per l'altoparlante, e imposta telegram.token.",
    "telegram.chatName": "{name}",
    "telegram.chats": "[Telegram è associato a {chats:telegram.chatName}.|Nessuna chat di Telegram è associata.]",
    "telegram.notOne": "Indica una di queste: {chats:telegram.chatName:or}.",
    "telegram.forgotten": "Ho scollegato {name}.",
    "telegram.nameless": "Telefono",
    "telegram.unpaired":
      "Non posso mandarlo, perché Telegram non è collegato. Per collegarlo, esegui: skillet telegram pair.",
    "telegram.noChat": "Non ho una chat [chiamata {to}|di gruppo]. Posso mandare a {names:or}.",
    "telegram.whichChat": "A chi lo mando: {names:or}?",
    "telegram.whichFile": "Quale file?",
    "telegram.emptyFile": "{path} è vuoto, quindi non l'ho mandato.",
    "telegram.tooMuch": "È troppo da mandare in una volta.",
    "telegram.what": "[{title:list.title}|{path}|{notes:notes}|{latest}la tua ultima nota|la nota]",
    "telegram.delivery.sent": "Ho mandato {:telegram.what} a {name}.[{empty} Per ora è vuota.]",
    "telegram.delivery.queued": "Manderò {:telegram.what} a {name} appena Telegram risponde.",
    "telegram.delivery.parked":
      "Telegram non ha ancora risposto. Manderò {:telegram.what} a {name} quando l'altoparlante sarà in funzione.",
    "telegram.delivery.full": "C'è già troppo in attesa per {name}, quindi non l'ho mandato.",
    "telegram.delivery.blocked": "Non ho potuto mandare {:telegram.what}. {name} ha bloccato o rimosso il mio bot.",
    "telegram.delivery.badToken": "Telegram non accetta il token del mio bot. Controlla l'impostazione telegram.token.",
    "telegram.delivery.rejected": "Telegram l'ha rifiutato, quindi non è partito.",
    "telegram.board.title": "Lista [{builtIn:list.builtIn}|{name}]",
    "telegram.board": "{title}: [ancora {left:items}|tutto fatto][ (pagina {page} di {pages})]",
    "telegram.board.empty": "{title}: è vuota. Quello che aggiungi comparirà qui.",
    "telegram.board.gone": "{title}: eliminata o rinominata.",
    "telegram.board.back": "‹ Pagina {page}",
    "telegram.board.on": "Pagina {page} ›",
    "telegram.board.old": "Questa copia della lista è vecchia. Manda /list per averne una nuova.",
    "telegram.welcome": "Chat associata. Sull'altoparlante si chiama {name}.\n\n{:telegram.help}",
    "telegram.help":
      "[{group}Rispondi a un mio messaggio, per iscritto o con un vocale, oppure inizia con /ask|Scrivimi, o manda un vocale], come parleresti all'altoparlante: aggiungi il latte alla lista.\n/list mostra la lista della spesa da spuntare, e /list NOME qualsiasi altra.",
    "telegram.forwarded": "Non eseguo i messaggi inoltrati. Scrivimi tu.",
    "telegram.unsupported": "Accetto solo testo e vocali.",
    "telegram.heard": "“{text}”",
    "telegram.done": "OK.",
    "telegram.late": "Mi è arrivato troppo tardi per eseguirlo. Se ti serve ancora, richiedimelo.",
    "telegram.interrupted":
      "C'è stata un'interruzione mentre me ne occupavo, e forse non è stato fatto. Controlla, per favore.",
    "telegram.unanswered": "Nessuno ha risposto a questo promemoria[ delle {atMs:time}]: {label}",
    "telegram.button.yes": "Sì",
    "telegram.button.no": "No",
    "telegram.button.always": "Sempre",
    "telegram.button.never": "Mai",
    "transcriber.tooBig": "Una registrazione può essere al massimo di {megabytes} MB.",
    "transcriber.tooLong": "Una registrazione può durare al massimo {seconds} secondi.",
    "transcriber.unreadable": "Non ci ho trovato alcun suono.",
    "transcriber.busy": "Ho troppe registrazioni da ascoltare. Riprova tra poco.",
    "transcriber.down": "In questo momento non ho potuto ascoltarla. Riprova, o scrivi.",
  },
};
