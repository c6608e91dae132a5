import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  rules: {
    aNote: "[a|a new|a quick|another|this] (note|memo)",
    myNotes: "[all] [of] [the|my|our] (notes|memos)",
    onTopic: "(about|on|regarding|mentioning|that mentions|with|for) {about}",
    dropNote: "(delete|remove|erase|forget|get rid of|throw away)",
  },
  sentences: {
    "note.add": [
      "(make|take|add|write|leave|create|save|jot down|write down) [me] <aNote> [[that|saying [that]|that says|of|about|to say|to] {text}]",
      "(note [down] that|note down|note to self|new note|(write|jot) down that) {text}",
      "remember that {text} {remember=true}",
      "(add|put|save|write) {text} (to|in|into) (my|the|our) notes",
    ],
    "note.read": [
      "(read [out|back] [me]|tell me|show [me]|list|what are|what's in|what is in|check|go through) <myNotes> [back|out|to me|back to me]",
      "((what|which|how many) notes (do (i|we) have|are there|have i got)|do (i|we) have any notes)",
      "(read [me]|what's|what is|what was|tell me) (the|my) {position} note",
      "(find|read [me]|show [me]|look for|what's|what is|what was|is there|are there|do (i|we) have) [the|my|a|any|our] (note|notes) [<onTopic>]",
      "(search|check|look in|look through) <myNotes> [(for|about) {about}]",
      "(what did (i|we) (note [down]|write down|jot down)|what do <myNotes> say) about {about}",
      "(according to <myNotes>|ask <myNotes>) {about}",
    ],
    "note.delete": [
      "<dropNote> (the|my|a|our) note [<onTopic>]",
      "<dropNote> (the|my) {position} note",
      "(<dropNote>|clear|wipe) <myNotes> {all=true}",
    ],
  },
  followOns: {
    note: { "note.delete": ["<dropNote> (it|that [one|note]|this note)"] },
    noteOffered: { "note.delete": ["yes [please]", "[yes] <dropNote> (it|that [one|note])"] },
    notesBegun: { "note.read": ["[yes] (go on|carry on|continue|keep going|more|next|what else|[read] the rest)"] },
    notesRead: { "note.delete": ["<dropNote> (them [all]|all of them) {all=true}"] },
  },
  examples: {
    "note.add": [
      "keep a note that the boiler was serviced in May",
      "I want to leave a note",
      "jot this down: the plumber charges sixty an hour",
      "save a memo saying the cake needed ten more minutes",
      "put in my notes that the meter reads 4512",
      "take this down for me",
      "could you note that we parked on level three",
      "write a note to myself about the paint colour",
      "store a note: the gate code changed",
      "record that the starter was fed today",
    ],
    "note.read": [
      "let me hear my notes",
      "what have I noted down",
      "did I write anything down about the boiler",
      "look up the gate code in my notes",
      "what was that note about the car",
      "go over the memos I've left",
      "have I got a note on the wifi password",
      "play back my latest note",
      "which notes have I saved",
      "according to my notes where is the spare key",
    ],
    "note.delete": [
      "I don't need that note about the plumber any more",
      "scrap my latest note",
      "wipe out every note",
      "bin the memo about parking",
      "take the boiler note out of my notes",
      "throw all my notes away",
      "the note about the gate can go",
      "discard a note",
      "empty my notes",
      "lose the oldest note",
    ],
  },
  fragments: {
    "note.add": ["(note|notes|memo|down|record) (that|saying|about) {text}", "(note|this down) {text}"],
    "note.read": ["(about|on|regarding) {about}", "(look up|find) {about} in", "{position} note"],
    "note.delete": [
      "(about|regarding) {about}",
      "{position} note",
      "(all [of] [my|the|our] notes|every note) {all=true}",
    ],
  },
  answers: {
    "note.add.text": ["[that] {text}"],
    "note.which": ["[the] {position} [one|note]", "[the (one|note)] about {about}", "all [of them] {all=true}"],
  },
  replies: {
    "note.add.meant": "make a note[, {text}]",
    "note.read.meant": "read your notes[ about {about}]",
    "note.delete.meant": "delete [{all}all your notes|the note about {about}|a note]",
    "note.text": "{text}[{ended}|.]",
    "note.add.text": "What should the note say?",
    "note.added": "Noted: {:note.text}",
    "note.added.undo": "Undone. I deleted that note.",
    "note.already": "You already have that note.",
    "note.full": "There are already {most} notes. Delete some first.",
    "note.none":
      "[{folder}You have no spoken notes. To search your folder, say: search my notes for, and a topic.|You have no notes.]",
    "note.fewer": "I can't find that note. You have {count:notes}.",
    "note.one": "You noted {:list.moment}: {:note.text}",
    "note.read":
      "[You have {count:notes}, newest first. ]{notes:note.text:sentences}[ Say go on for the other {more}.]",
    "note.found":
      "[{loose}I have no exact match, but this is close.|I found {count:notes}. Here are the closest.{best}|I found {count:notes}.]",
    "note.source":
      "[{file}|{today}today's note|{yesterday}yesterday's note|{longAgo}your note of {atMs:date}, {atMs:year}|your note of {atMs:date}]",
    "note.from": "From {:note.source}[, under {heading}]: {:note.text}",
    "note.credit": "That's from {sources:note.source}.",
    "note.folderMissing": "I couldn't read your notes folder just now.",
    "note.nothing":
      "I found nothing about [{topic}|that] in your notes.[{partial} I could only search some of them by their words.]",
    "note.which": "Which note? Say the last one, or what it's about.",
    "note.closest": "The closest note says: {:note.text} To delete it, say: delete it.",
    "note.deleted": "Deleted the note: {:note.text}",
    "note.deleted.undo": "Undone. The note is back.",
    "note.deletedAll.confirm":
      "Delete all {count:notes}[, including {memories:memories} that you asked me to remember]?",
    "note.deletedAll": "Deleted {count:notes}.",
    "note.deletedAll.undo": "Undone. The {count:notes} are back.",
  },
  nouns: { notes: { one: "# note", other: "# notes" } },
};
