import { grammarOf } from "../grammar.ts";

const { counted, listed } = grammarOf("sv");
const times = (one: string, other: string) => (count: number) => counted(count, { one, other });

export const owner = {
  wake: {
    try: (phrase: string) => (phrase ? `Prova ”${phrase}”` : "Prova"),
    stop: "Sluta prova",
    starting: "Gör sig redo…",
    say: (phrase: string) => `Säg ”${phrase}” där du brukar stå.`,
    heard: times("Hörde det en gång", "Hörde det # gånger"),
  },
  telegram: {
    chats: "Kopplade chattar",
    none: "Ingen chatt är kopplad än.",
    noBot: "Spara en bottoken ovan och koppla sedan din mobil.",
    pair: "Koppla en mobil",
    pairGroup: "Koppla en grupp",
    unpair: "Koppla bort",
    blocked: "Boten har blockerats eller tagits bort här",
    agree: "Godkänn och fortsätt",
    code: "QR-kod med kopplingslänken",
    open: "Öppna i Telegram",
    scan: (until: string) => `Skanna med mobilen och tryck på Starta. Den fungerar en gång, till ${until}.`,
  },
  access: {
    browsers: "Parkopplade webbläsare",
    noBrowsers: "Inga än. En webbläsare på högtalarens egen dator behöver inte parkopplas.",
    pair: "Parkoppla en mobil eller surfplatta",
    certificate: "Certifikat",
    thisOne: "den här",
    goTo: (address: string) =>
      `Skanna det här eller öppna ${address} på den andra enheten. Välj ”Jag har redan en kod” och skriv:`,
    lanOff: "Andra enheter når inte sidan förrän hemnätverket slås på nedan. Sedan parkopplar den här koden en:",
    lasts: (length: string) => `Den fungerar en gång, inom ${length}.`,
    added: (day: string) => `Tillagd ${day}`,
    seen: (day: string) => `senast använd ${day}`,
    revoke: "Återkalla",
    revokeThing: (name: string) => `Återkalla ${name}?`,
    revokeHint: "Åtkomsten upphör direkt.",
    tokens: "Token för skript",
    tokensHint: "Ett skript skickar den som bearer-token. Anropen beskrivs i",
    makeToken: "Ny token",
    once: "Kopiera den nu. Den visas inte igen.",
  },
  privacy: {
    title: "Det som har lämnat hemmet",
    empty: "Inget har lämnat ditt hem",
    hint: "Varje kontakt som högtalaren tar med en server utanför ditt nätverk listas här.",
    kinds: {
      lookup: times("# namnuppslag", "# namnuppslag"),
      request: times("# anrop", "# anrop"),
      connection: times("# anslutning", "# anslutningar"),
      relayed: times("# vidareskickat anrop", "# vidareskickade anrop"),
    },
  },
  health: {
    level: "Mikrofonnivå",
    noMicrophone: "Högtalaren har ingen mikrofon. Med Handsfree påslaget i köksvyn använder den webbläsarens.",
    checking: "Kontrollerar…",
    unchecked: "Inte kontrollerat",
    again: "Kontrollera igen",
    verdict: (count: number) =>
      count ? counted(count, { one: "# sak att titta på", other: "# saker att titta på" }) : "Allt är som det ska",
    statuses: { ok: "fungerar", warn: "varning", fail: "fungerar inte" },
  },
  update: {
    title: "Uppdatering",
    hint: "Bara en signerad, nyare version godtas. Om den inte fungerar går högtalaren tillbaka av sig själv.",
    choose: "Välj en uppdateringsfil",
    taken: (version: string) => `Version ${version} installeras när inget är på väg att ringa.`,
  },
  backup: {
    save: "Säkerhetskopiera",
    saveHint:
      "En fil med dina listor, anteckningar, larm, timrar och inställningar. Den innehåller inga lösenord eller token, och ingen musik, inga recept och inga filer från arbetsytan.",
    download: "Hämta en säkerhetskopia",
    restore: "Återställ",
    restoreHint: "Lägger till det som finns i kopian men saknas i högtalaren. Inget tas bort eller dubbleras.",
    choose: "Välj en säkerhetskopia",
    added: (count: number) =>
      count
        ? counted(count, { one: "# sak återställd.", other: "# saker återställda." })
        : "Högtalaren har redan allt det där.",
    restored: (names: string[]) => `Återställda inställningar: ${listed(names)}.`,
    left: (names: string[]) => `Behålls som de är här: ${listed(names)}.`,
    byHand: (names: string[]) => `Återställdes inte, så ställ in dem själv: ${listed(names)}.`,
  },
};
