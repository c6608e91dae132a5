/** What the speaker says for its web page. */
export const webReplies = {
  "web.code": "A browser wants to connect. The code is {digits}. Again, {digits}.",
  "list.edit.meant": "reword something on a list",
  "list.edited": "Changed {before} to {text}.",
  "list.edited.undo": "Undone. It says {before} again.",
  "list.edit.blank": "An item needs some words, and at most {most} characters.",
  "note.edit.meant": "reword a note",
  "note.edited": "I've changed that.",
  "note.edited.undo": "Undone. It says what it did before.",
  "note.edit.gone": "That's no longer there.",
  "note.edit.blank": "A note needs some words.",
};
