/** What the speaker says for its web page. */
export const webReplies = {
  "web.code": "En webbläsare vill ansluta. Koden är {digits}. En gång till: {digits}.",
  "list.edit.meant": "skriva om något på en lista",
  "list.edited": "Jag ändrade {before} till {text}.",
  "list.edited.undo": "Ångrat. Det står {before} igen.",
  "list.edit.blank": "Det måste stå något, och högst {most} tecken.",
  "note.edit.meant": "skriva om en anteckning",
  "note.edited": "Jag har ändrat det.",
  "note.edited.undo": "Ångrat. Det står som förut.",
  "note.edit.gone": "Det finns inte kvar.",
  "note.edit.blank": "Det måste stå något i en anteckning.",
};
