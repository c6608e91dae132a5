import { grammarOf } from "../grammar.ts";

const { counted, listed } = grammarOf("it");
const times = (one: string, other: string) => (count: number) => counted(count, { one, other });

export const owner = {
  wake: {
    try: (phrase: string) => (phrase ? `Prova “${phrase}”` : "Provala"),
    stop: "Smetti di provare",
    starting: "Mi preparo…",
    say: (phrase: string) => `Di’ “${phrase}” da dove stai di solito.`,
    heard: times("Sentita una volta", "Sentita # volte"),
  },
  telegram: {
    chats: "Chat associate",
    none: "Ancora nessuna chat associata.",
    noBot: "Salva qui sopra il token di un bot, poi associa il telefono.",
    pair: "Associa un telefono",
    pairGroup: "Associa un gruppo",
    unpair: "Scollega",
    blocked: "Qui il bot è stato bloccato o rimosso",
    agree: "Accetta e continua",
    code: "Codice QR del link di associazione",
    open: "Apri in Telegram",
    scan: (until: string) => `Inquadralo con il telefono e tocca Avvia. Vale una volta sola, fino alle ${until}.`,
  },
  access: {
    browsers: "Browser associati",
    noBrowsers: "Ancora nessuno. Un browser sul computer dell’altoparlante non va associato.",
    pair: "Associa un telefono o un tablet",
    certificate: "Certificato",
    thisOne: "questo",
    goTo: (address: string) =>
      `Sull’altro dispositivo, inquadra questo o apri ${address}. Scegli “Ho già un codice” e scrivi:`,
    lanOff:
      "Gli altri dispositivi non raggiungono questa pagina finché qui sotto non attivi la rete di casa. Poi questo codice ne associa uno:",
    lasts: (length: string) => `Vale una volta sola, entro ${length}.`,
    added: (day: string) => `Aggiunto: ${day}`,
    seen: (day: string) => `ultimo uso: ${day}`,
    revoke: "Revoca",
    revokeThing: (name: string) => `Revocare ${name}?`,
    revokeHint: "Perde subito l’accesso.",
    tokens: "Token per gli script",
    tokensHint: "Uno script lo invia come bearer token. Le rotte sono in",
    makeToken: "Nuovo token",
    once: "Copialo adesso. Non verrà più mostrato.",
  },
  privacy: {
    title: "Che cosa è uscito di casa",
    empty: "Niente è uscito da casa tua",
    hint: "Qui compare ogni contatto dell’altoparlante con un server fuori dalla tua rete.",
    kinds: {
      lookup: times("# ricerca di un nome", "# ricerche di nomi"),
      request: times("# richiesta", "# richieste"),
      connection: times("# connessione", "# connessioni"),
      relayed: times("# richiesta inoltrata", "# richieste inoltrate"),
    },
  },
  health: {
    level: "Livello del microfono",
    noMicrophone:
      "L’altoparlante non ha un microfono. Con le mani libere attive in Cucina, usa quello di questo browser.",
    checking: "Controllo…",
    unchecked: "Non controllato",
    again: "Controlla di nuovo",
    verdict: (count: number) =>
      count ? counted(count, { one: "# cosa da guardare", other: "# cose da guardare" }) : "Va tutto bene",
    statuses: { ok: "funziona", warn: "attenzione", fail: "non funziona" },
  },
  backup: {
    save: "Backup",
    saveHint:
      "Un solo file con liste, note, sveglie, timer e impostazioni. Non contiene password né token, né i file di musica, ricette e area di lavoro.",
    download: "Scarica un backup",
    restore: "Ripristino",
    restoreHint: "Aggiunge ciò che il backup ha e l’altoparlante no. Niente viene eliminato o duplicato.",
    choose: "Scegli un backup",
    added: (count: number) =>
      count
        ? counted(count, { one: "# cosa ripristinata.", other: "# cose ripristinate." })
        : "L’altoparlante ha già tutto.",
    restored: (names: string[]) => `Impostazioni ripristinate: ${listed(names)}.`,
    left: (names: string[]) => `Lasciate come sono qui: ${listed(names)}.`,
    byHand: (names: string[]) => `Non ripristinate, da impostare a mano: ${listed(names)}.`,
  },
  update: {
    title: "Aggiornamento",
    hint: "Accetta solo una versione più recente e firmata. Se non funziona, l’altoparlante torna indietro da solo.",
    choose: "Scegli un file di aggiornamento",
    taken: (version: string) => `La versione ${version} sarà installata quando nulla starà per suonare.`,
  },
};
