import type { SkillText } from "../../../core/pack.ts";

const sendIt = ["(send|text) (it|that|this) <toPhone>", "(send|text) me that"];

export const text: SkillText = {
  rules: {
    noteToSend:
      "((the|my|our) {position} note|(the|my|our) (note|notes) about {about}|[all] (the|my|our) notes {all=true})",
    fileToSend: "((the|that|this) file|[the] file [called] {file}|(the|my|our) {file} file)",
  },
  sentences: {
    "telegram.note": ["(send|text) <noteToSend> <toPhone>", "(send|text) (me|{to}) <noteToSend>"],
    "telegram.file": ["send <fileToSend> <toPhone>", "send me <fileToSend>"],
  },
  followOns: {
    note: { "telegram.note": sendIt },
    notesRead: { "telegram.note": ["(send|text) them <toPhone> {all=true}"] },
  },
  examples: {
    "telegram.note": [
      "put that note on my phone for me",
      "forward the note about the boiler to my mobile",
      "I want my notes on Telegram",
      "can I have the note about the gate code on my phone",
      "ping me my last memo",
      "get that note onto my phone",
      "message me the note about parking",
      "share all my notes with the family group",
      "push the newest note to Telegram",
      "text the note about the paint colour to my husband",
    ],
    "telegram.file": [
      "put the packing file on my phone",
      "forward the file called menu to my mobile",
      "I want the budget file on Telegram",
      "can I have the holiday plan file on my phone",
      "ping me the file named guests",
      "get the ideas document onto my phone",
      "share the menu file with the family group",
      "push the workspace file called plan to Telegram",
      "send a file to my phone",
      "message me the file from my workspace",
    ],
  },
  fragments: {
    "telegram.note": ["<noteToSend>", "note about {about} (on|onto|to) <myPhone>", "<toPhone>"],
    "telegram.file": ["(the|my|our) {file} (file|document)", "file (called|named) {file} <toPhone>", "<toPhone>"],
  },
  answers: {
    "telegram.chat": ["[send it] [to] <whom>"],
    "telegram.file": ["[the] {file} [file]"],
  },
  replies: {
    "network.service.telegram": "Telegram",
    "telegram.pair.meant": "pair a Telegram chat",
    "telegram.chats.meant": "name the Telegram chats",
    "telegram.unpair.meant": "unpair a Telegram chat",
    "telegram.note.meant": "send [{all}your notes|the note about {about}|a note] to [{to}|your phone]",
    "telegram.file.meant": "send [the file {file}|a file] to [{to}|your phone]",

    "telegram.noToken":
      "First make a bot for this speaker: write /newbot to @BotFather in Telegram. Then run: skillet config set telegram.token TOKEN",
    "telegram.meaning":
      "With Telegram, the speaker stays connected to Telegram's servers. They carry, and can read, your chats with the bot and the lists, notes and files that you send. Everyone in a paired chat can give the speaker requests. No sound from the microphone goes there. To end this, run: skillet config set consent.telegram never",
    "telegram.invited":
      "Open the link on your phone, and [{group}choose the group|press Start]. It works once, until {expiresMs:time}.",
    "telegram.shared":
      "Another program takes this bot's messages. Make the speaker a bot of its own with @BotFather, and set telegram.token.",
    "telegram.chatName": "{name}",
    "telegram.chats": "[Telegram is paired with {chats:telegram.chatName}.|No Telegram chat is paired.]",
    "telegram.notOne": "Name one of these: {chats:telegram.chatName:or}.",
    "telegram.forgotten": "Unpaired {name}.",
    "telegram.nameless": "Phone",

    "telegram.unpaired": "I can't send that, as Telegram isn't connected. To connect it, run: skillet telegram pair.",
    "telegram.noChat": "I have no [chat called {to}|group chat]. I can send to {names:or}.",
    "telegram.whichChat": "Who should get it: {names:or}?",
    "telegram.whichFile": "Which file?",
    "telegram.emptyFile": "{path} is empty, so I didn't send it.",
    "telegram.tooMuch": "That's too much to send at once.",
    "telegram.what": "[{title:list.title}|{path}|{notes:notes}|{latest}your latest note|the note]",
    "telegram.delivery.sent": "Sent {:telegram.what} to {name}.[{empty} It's empty for now.]",
    "telegram.delivery.queued": "I'll send {:telegram.what} to {name} as soon as Telegram takes it.",
    "telegram.delivery.parked":
      "Telegram hasn't taken it yet. I'll send {:telegram.what} to {name} when the speaker is running.",
    "telegram.delivery.full": "Too much is already waiting to go to {name}, so I didn't send that.",
    "telegram.delivery.blocked": "I couldn't send {:telegram.what}. My bot was blocked or removed by {name}.",
    "telegram.delivery.badToken": "Telegram doesn't accept my bot's token. Check the setting telegram.token.",
    "telegram.delivery.rejected": "Telegram turned that down, so it wasn't sent.",

    "telegram.board.title": "[{builtIn:list.builtIn}|{name}] list",
    "telegram.board": "{title}: [{left:items} left|all done][ (page {page} of {pages})]",
    "telegram.board.empty": "{title}: nothing on it. What you add will show here.",
    "telegram.board.gone": "{title}: deleted or renamed.",
    "telegram.board.back": "‹ Page {page}",
    "telegram.board.on": "Page {page} ›",
    "telegram.board.old": "This copy of the list is out of date. Send /list for a new one.",

    "telegram.welcome": "Paired. At the speaker, this chat is called {name}.\n\n{:telegram.help}",
    "telegram.help":
      "[{group}Reply to one of my messages, with words or a voice note, or begin with /ask|Write to me, or send a voice note], as you would talk to the speaker: add milk to the list.\n/list shows the shopping list to tick off, and /list NAME any other.",
    "telegram.forwarded": "I don't act on forwarded messages. Write to me yourself.",
    "telegram.unsupported": "I can only take text and voice notes.",
    "telegram.heard": "“{text}”",
    "telegram.done": "OK.",
    "telegram.late": "This reached me too late to act on. Ask again if you still want it.",
    "telegram.interrupted": "I was cut off while handling this, and it may not have been done. Please check.",
    "telegram.unanswered": "Nobody answered this reminder[, set for {atMs:time}]: {label}",
    "telegram.button.yes": "Yes",
    "telegram.button.no": "No",
    "telegram.button.always": "Always",
    "telegram.button.never": "Never",

    "transcriber.tooBig": "A recording can be at most {megabytes} MB.",
    "transcriber.tooLong": "A recording can be at most {seconds} seconds long.",
    "transcriber.unreadable": "I couldn't find any sound in that.",
    "transcriber.busy": "I have too many recordings to listen to. Try again in a moment.",
    "transcriber.down": "I couldn't listen to that just now. Try again, or type it.",
  },
};
