import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    noteToSend: "([min|den] {position} <theNote>|[min] <theNote> om {about}|<myNotes> {all=true})",
    fileToSend: "[den] filen [[som heter] {file}]",
  },
  sentences: {
    "telegram.note": ["(<skicka>|messa) <noteToSend> <toPhone>", "(<skicka>|messa) (mig|{to}) <noteToSend>"],
    "telegram.file": ["<skicka> <fileToSend> <toPhone>", "<skicka> mig <fileToSend>"],
  },
  followOns: {
    note: { "telegram.note": ["(<skicka>|messa) (den|det) <toPhone>"] },
    notesRead: { "telegram.note": ["(<skicka>|messa) (dem|dom) <toPhone> {all=true}"] },
  },
  examples: {
    "telegram.note": lines(`
      lägg den anteckningen i min telefon
      vidarebefordra anteckningen om pannan till mobilen
      jag vill ha mina anteckningar på Telegram
      få över anteckningen till min mobil
      dela alla mina anteckningar med familjegruppen`),
    "telegram.file": lines(`
      lägg filen packning i min telefon
      vidarebefordra filen meny till mobilen
      jag vill ha filen budget på Telegram
      dela filen meny med familjegruppen
      skicka en fil till min telefon`),
  },
  fragments: {
    "telegram.note": ["<noteToSend>", "<toPhone>"],
    "telegram.file": ["filen [som heter] {file}", "<toPhone>"],
  },
  answers: { "telegram.chat": ["[skicka den] [till] <whom>"], "telegram.file": ["[filen] {file}"] },
  replies: {
    "network.service.telegram": "Telegram",
    "telegram.pair.meant": "koppla en Telegramchatt",
    "telegram.chats.meant": "räkna upp Telegramchattarna",
    "telegram.unpair.meant": "koppla bort en Telegramchatt",
    "telegram.note.meant":
      "skicka [{all}dina anteckningar|anteckningen om {about}|en anteckning] till [{to}|din mobil]",
    "telegram.file.meant": "skicka [filen {file}|en fil] till [{to}|din mobil]",

    "telegram.noToken":
      "Skapa först en bot åt högtalaren: skriv /newbot till @BotFather i Telegram. Kör sedan: skillet config set telegram.token TOKEN",
    "telegram.meaning":
      "Med Telegram är högtalaren hela tiden ansluten till Telegrams servrar. De förmedlar, och kan läsa, dina chattar med boten och de listor, anteckningar och filer som du skickar. Alla i en kopplad chatt kan be högtalaren om saker. Inget ljud från mikrofonen går dit. För att sluta, kör: skillet config set consent.telegram never",
    "telegram.invited":
      "Öppna länken i mobilen och [{group}välj gruppen|tryck på Starta]. Den fungerar en gång, till klockan {expiresMs:time}.",
    "telegram.shared":
      "Ett annat program tar den här botens meddelanden. Skapa en egen bot åt högtalaren hos @BotFather och ange telegram.token.",
    "telegram.chatName": "{name}",
    "telegram.chats": "[Telegram är kopplat till {chats:telegram.chatName}.|Ingen Telegramchatt är kopplad.]",
    "telegram.notOne": "Välj en av de här: {chats:telegram.chatName:or}.",
    "telegram.forgotten": "Jag kopplade bort {name}.",
    "telegram.nameless": "Mobilen",

    "telegram.unpaired":
      "Jag kan inte skicka det, eftersom Telegram inte är kopplat. För att koppla det, kör: skillet telegram pair.",
    "telegram.noChat": "Jag har ingen [chatt som heter {to}|gruppchatt]. Jag kan skicka till {names:or}.",
    "telegram.whichChat": "Vem ska ha det: {names:or}?",
    "telegram.whichFile": "Vilken fil?",
    "telegram.emptyFile": "Filen {path} är tom, så jag skickade den inte.",
    "telegram.tooMuch": "Det är för mycket att skicka på en gång.",
    "telegram.what": "[{title:list.title}|{path}|{notes:notes}|{latest}din senaste anteckning|anteckningen]",
    "telegram.delivery.sent": "Jag skickade {:telegram.what} till {name}.[{empty} Den är tom just nu.]",
    "telegram.delivery.queued": "Jag skickar {:telegram.what} till {name} så fort Telegram tar emot.",
    "telegram.delivery.parked":
      "Telegram har inte tagit emot än. Jag skickar {:telegram.what} till {name} när högtalaren är igång.",
    "telegram.delivery.full": "För mycket väntar redan på att gå till {name}, så jag skickade det inte.",
    "telegram.delivery.blocked":
      "Jag kunde inte skicka {:telegram.what}. {name} har blockerat eller tagit bort min bot.",
    "telegram.delivery.badToken": "Telegram godtar inte min bots token. Kolla inställningen telegram.token.",
    "telegram.delivery.rejected": "Telegram sa nej, så det skickades inte.",

    "telegram.board.title": "[{builtIn:list.builtIn}|{name}]listan",
    "telegram.board": "{title}: [{left:items} kvar|allt klart][ (sida {page} av {pages})]",
    "telegram.board.empty": "{title}: tom. Det du lägger till syns här.",
    "telegram.board.gone": "{title}: borttagen eller omdöpt.",
    "telegram.board.back": "‹ Sida {page}",
    "telegram.board.on": "Sida {page} ›",
    "telegram.board.old": "Den här kopian av listan är gammal. Skicka /list för att få en ny.",

    "telegram.welcome": "Kopplat. Hos högtalaren heter den här chatten {name}.\n\n{:telegram.help}",
    "telegram.help":
      "[{group}Svara på ett av mina meddelanden, med text eller röst, eller börja med /ask|Skriv till mig eller skicka ett röstmeddelande], som när du pratar med högtalaren: lägg till mjölk på listan.\n/list visar inköpslistan att bocka av, och /list NAMN någon annan.",
    "telegram.forwarded": "Jag gör inget med vidarebefordrade meddelanden. Skriv till mig själv.",
    "telegram.unsupported": "Jag tar bara emot text och röstmeddelanden.",
    "telegram.heard": "”{text}”",
    "telegram.done": "Okej.",
    "telegram.late": "Det här kom fram för sent för att jag skulle göra det. Fråga igen om du fortfarande vill.",
    "telegram.interrupted": "Jag blev avbruten mitt i, så det kanske inte blev gjort. Kolla gärna.",
    "telegram.unanswered": "Ingen svarade på den här påminnelsen[ klockan {atMs:time}]: {label}",
    "telegram.button.yes": "Ja",
    "telegram.button.no": "Nej",
    "telegram.button.always": "Alltid",
    "telegram.button.never": "Aldrig",

    "transcriber.tooBig": "En inspelning får vara högst {megabytes} MB.",
    "transcriber.tooLong": "En inspelning får vara högst {seconds} sekunder.",
    "transcriber.unreadable": "Jag hittade inget ljud i det.",
    "transcriber.busy": "Jag har för många inspelningar att lyssna på. Försök igen om en stund.",
    "transcriber.down": "Jag kunde inte lyssna på det just nu. Försök igen, eller skriv det.",
  },
};
