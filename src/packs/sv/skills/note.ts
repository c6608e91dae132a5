import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    aNote: "[en] [ny|snabb|liten] (anteckning|notering|minnesanteckning|lapp)",
    theNote: "(anteckning|anteckningen|notering|noteringen)",
    myNotes: "[alla] [mina|våra] (anteckningar|anteckningarna|noteringar|noteringarna)",
    onTopic: "(om|angående|som handlar om|med) {about}",
    dropNote: "(<ta> bort|<radera>|<släng>|<stryk>|sudda)",
  },
  sentences: {
    "note.add": lines(`
      (<gör>|<skriv>|<skapa>|<lägg> (till|in)|spara|<ta>) <aNote> [[[om] att|om|där det står [att]|som säger [att]] {text}]
      (anteckna|notera|ny anteckning|<skriv> (ner|ned)) [att] {text}
      <skriv> upp att {text}
      (anteckna|ny anteckning)
      (kom|komma) ihåg att {text} {remember=true}
      (<lägg> (till|in)|spara|<skriv> [in]) ({text} (i|bland) <myNotes>|i <myNotes> att {text})`),
    "note.read": lines(`
      (<showMe>|vad (står [det]|finns [det]|har jag) i|<spela> upp) <myNotes>
      ((vilka|hur många) anteckningar (har (jag|vi)|finns [det])|har (jag|vi) några anteckningar|vad har (jag|vi) (för anteckningar|antecknat|noterat|skrivit ner)|mina anteckningar)
      (<showMe>|vad (är|var|står [det] i)) [min|den] {position} <theNote>
      (hitta|leta (upp|efter)|<showMe>|finns det|har (jag|vi)) [min|någon|en|några|mina] (<theNote>|anteckningar|anteckningarna) [<onTopic>]
      (<sök>|leta|kolla) (i|bland) <myNotes> [(efter|om) {about}]
      vad ((antecknade|noterade|skrev) (jag|vi) [ner|upp]|har (jag|vi) (antecknat|skrivit [ner|upp])|står det i <myNotes>|säger <myNotes>) om {about}
      enligt <myNotes> {about}`),
    "note.delete": lines(`
      <dropNote> [min|en|vår] <theNote> [<onTopic>]
      <dropNote> [min|den] {position} <theNote>
      (<dropNote>|<rensa>|<töm>) <myNotes> {all=true}`),
  },
  followOns: {
    note: { "note.delete": ["<dropNote> den [anteckningen]"] },
    noteOffered: { "note.delete": ["ja", "[ja] <dropNote> den"] },
    notesBegun: { "note.read": ["<goOn>"] },
    notesRead: { "note.delete": ["<dropNote> (dem|dom|allihop|alla) {all=true}"] },
  },
  examples: {
    "note.add": lines(`
      för en anteckning om att pannan servades i maj
      jag vill lämna en anteckning
      krafsa ner att rörmokaren tar sexhundra i timmen
      spara som anteckning att kakan behövde tio minuter till
      kan du skriva ner en sak åt mig
      en anteckning: portkoden är bytt`),
    "note.read": lines(`
      låt mig höra mina anteckningar
      har jag skrivit ner något om pannan
      slå upp portkoden i anteckningarna
      vad var det för anteckning om bilen
      vilka anteckningar har jag sparat
      vad stod det i den senaste anteckningen`),
    "note.delete": lines(`
      jag behöver inte anteckningen om rörmokaren längre
      skrota min senaste anteckning
      kasta varenda anteckning
      anteckningen om grinden kan du ta bort
      få bort den äldsta anteckningen`),
  },
  fragments: {
    "note.add": ["(anteckning|anteckningarna|ner) [[om] att|om] {text}"],
    "note.read": ["(om|angående) {about}", "(slå upp|hitta) {about} i", "{position} <theNote>"],
    "note.delete": ["(om|angående) {about}", "{position} <theNote>", "(alla|varenda) {all=true}"],
  },
  answers: {
    "note.add.text": ["[att] {text}"],
    "note.which": ["[den] {position} [<theNote>]", "[den] om {about}", "(alla|allihop) {all=true}"],
  },
  replies: {
    "note.add.meant": "anteckna [{text}|något]",
    "note.read.meant": "läsa dina anteckningar[ om {about}]",
    "note.delete.meant": "ta bort [{all}alla dina anteckningar|anteckningen om {about}|en anteckning]",
    "note.text": "{text}[{ended}|.]",
    "note.add.text": "Vad ska jag anteckna?",
    "note.added": "Antecknat: {:note.text}",
    "note.added.undo": "Ångrat. Jag tog bort anteckningen.",
    "note.already": "Den anteckningen har du redan.",
    "note.full": "Det finns redan {most} anteckningar. Ta bort några först.",
    "note.none":
      "[{folder}Du har inga intalade anteckningar. För att söka i mappen säger du: sök i mina anteckningar efter, och ett ämne.|Du har inga anteckningar.]",
    "note.fewer": "Jag hittar inte den anteckningen. Du har {count:notes}.",
    "note.one": "Du antecknade {:list.moment}: {:note.text}",
    "note.read":
      "[Du har {count:notes}, den nyaste först. ]{notes:note.text:sentences}[ Säg fortsätt, så läser jag {more} till.]",
    "note.found":
      "[{loose}Inget stämmer exakt, men det här ligger nära.|Jag hittade {count:notes}. Här är de som passar bäst.{best}|Jag hittade {count:notes}.]",
    "note.source":
      "[{file}|{today}dagens anteckning|{yesterday}gårdagens anteckning|{longAgo}din anteckning {atMs:date} {atMs:year}|din anteckning {atMs:date}]",
    "note.from": "Ur {:note.source}[, under {heading}]: {:note.text}",
    "note.credit": "Det kommer från {sources:note.source}.",
    "note.folderMissing": "Jag kunde inte läsa anteckningsmappen just nu.",
    "note.nothing":
      "Jag hittade inget om [{topic}|det] i dina anteckningar.[{partial} I en del av dem kunde jag bara söka på orden.]",
    "note.which": "Vilken anteckning? Säg den senaste, eller vad den handlar om.",
    "note.closest": "Den anteckning som ligger närmast är: {:note.text} Säg ta bort den, om det är den du menar.",
    "note.deleted": "Jag tog bort anteckningen: {:note.text}",
    "note.deleted.undo": "Ångrat. Anteckningen är tillbaka.",
    "note.deletedAll.confirm":
      "Ska jag ta bort {count:notes}[, inklusive {memories:memories} som du har bett mig minnas]?",
    "note.deletedAll": "Jag tog bort {count:notes}.",
    "note.deletedAll.undo": "Ångrat. Du har {count:notes} igen.",
    "note.edit.meant": "skriva om en anteckning",
    "note.edited": "Jag har ändrat det.",
    "note.edited.undo": "Ångrat. Det står som förut.",
    "note.edit.gone": "Det finns inte kvar.",
    "note.edit.blank": "Det måste stå något i en anteckning.",
  },
  nouns: { notes: { one: "# anteckning", other: "# anteckningar" } },
};
