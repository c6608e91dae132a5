import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { rules } from "./workspace/rules.ts";

export const text: SkillText = {
  rules,
  sentences: {
    "workspace.draft": [
      "(<skapa>|<gör>) en [ny] (pythonfil {kind=py}|markdownfil {kind=md}|textfil|fil) [<wsCalled> {file}]",
    ],
    "workspace.folder": ["(<skapa>|<gör>) en [ny] mapp [<wsCalled> {folder}]"],
    "workspace.read": ["(<läs> [upp]|<öppna>) filen [som heter] {file}"],
    "workspace.summarise": ["sammanfatta filen [som heter] {file}"],
    "workspace.list": lines(`
      (lista|visa) [alla] [mina] (filer|filerna) [(i|på) <wsPlace>]
      ((vad finns [det]|vilka filer finns [det]) (i|på) <wsPlace>|vilka filer (har (jag|vi)|finns [det]))`),
  },
  followOns: { fileBegun: { "workspace.read": ["<goOn>"] }, filesBegun: { "workspace.list": ["<goOn>"] } },
  examples: {
    "workspace.draft": lines(`
      jag behöver en ny fil i arbetsytan
      börja på en tom fil som heter idéer
      ordna en tom markdownfil åt mig
      påbörja ett nytt dokument i min arbetsyta
      ge mig en blank fil med namnet utkast`),
    "workspace.folder": lines(`
      jag behöver en mapp som heter fakturor
      lägg upp en ny katalog i arbetsytan
      ordna en undermapp som heter arkiv
      ge mig en tom mapp med namnet gammalt
      en mapp till i arbetsytan tack`),
    "workspace.read": lines(`
      vad står det i filen som heter idéer
      berätta vad som står i filen som heter packning
      vad har jag i filen som heter budget
      ge mig innehållet i filen som heter plan
      plocka fram filen som heter protokoll`),
    "workspace.summarise": lines(`
      ge mig kortversionen av filen som heter rapport
      koka ner filen som heter protokoll
      vad är huvudpunkterna i filen som heter brev
      jag behöver en snabb sammanfattning av filen som heter plan
      jag har en text som du ska sammanfatta`),
    "workspace.list": lines(`
      berätta vilka filer jag har sparat
      vad har jag i min arbetsyta
      finns det några filer i arbetsytan
      vilka filer har du skrivit åt mig
      är min arbetsyta tom`),
  },
  fragments: {
    "workspace.draft": ["<wsCalled> {file:name}", "<wsCompound>"],
    "workspace.folder": ["<wsCalled> {folder:name}"],
    "workspace.read": ["filen <wsCalled> {file:name}"],
    "workspace.summarise": ["filen <wsCalled> {file:name}"],
  },
  answers: {
    "workspace.file": ["[kalla den [för]|den heter|filen] {file}"],
    "workspace.about": ["{about}"],
    "workspace.passage": ["{text}", "filen [som heter] {file}"],
    "workspace.folder.folder": ["[kalla den [för]] {folder}"],
  },
  replies: {
    "workspace.draft.meant": "[{change}ändra|skapa] [filen {file}|en fil]",
    "workspace.write.meant": "skriva filen",
    "workspace.folder.meant": "skapa en mapp[ som heter {folder}]",
    "workspace.summarise.meant": "sammanfatta [filen {file}|en text]",
    "workspace.read.meant": "läsa [filen {file}|en fil]",
    "workspace.list.meant": "räkna upp dina filer",
    "workspace.keep.meant": "ta bort en fil",
    "workspace.name": "Vad ska filen heta?",
    "workspace.which": "Vilken fil?",
    "workspace.how": "Vad ska jag ändra i den?",
    "workspace.what": "Vad ska jag sammanfatta? Ge mig texten, eller säg: filen, och vad den heter.",
    "workspace.folder.folder": "Vad ska mappen heta?",

    "workspace.written.confirm":
      "[Ska jag lägga till ”{adds}” och spara som {path}?|{change:workspace.change} Ska jag spara som {path}?|{:workspace.fresh}]",
    "workspace.change":
      "Ändringen i {of}[ lägger till {added:textLines} och tar bort {removed}| lägger till {added:textLines}| tar bort {removed:textLines}].[{partly} Modellen såg bara de delar som verkade höra dit.]",
    "workspace.fresh":
      "[Det finns redan en fil som heter {taken}. ][{whole}Ska jag skriva ”{opening}” till {path}?|Den börjar: ”{opening}”. Ska jag skriva {lines:textLines} till {path}?|Ska jag skriva {lines:textLines} till {path}?|Ska jag skapa den tomma filen {path}?]",
    "workspace.written": "[{empty}Jag skapade|Sparat som] {path}.[ Jag lät {taken} vara.]",
    "workspace.folderMade.confirm": "Ska jag skapa mappen {path}?",
    "workspace.folderMade": "Jag skapade mappen {path}.",
    "workspace.draftGone": "Jag har inte kvar det utkastet, så jag har inte skrivit något. Be mig igen.",
    "workspace.kept":
      "Jag lägger bara till filer i arbetsytan. Jag varken tar bort, döper om, skriver över eller kör dem.",
    "workspace.interrupted": "Jag slutade arbeta med det och skrev inget.",
    "workspace.summary": "[En sammanfattning av {file}|Kort sagt]: {text}",

    "workspace.says": "[Det finns en nyare version, {newest}. ]I filen {path} står det: {:workspace.page}",
    "workspace.page": "{text}[{ended}|.][{more} Säg fortsätt för att höra mer.]",
    "workspace.credit": "Det kommer från {path}.",
    "workspace.blank": "Filen {path} är tom.",
    "workspace.noMore": "Det var allt.",
    "workspace.empty": "[Mappen {folder}|Arbetsytan] är tom.",
    "workspace.entry": "[{folder}mappen ]{name}",
    "workspace.listed":
      "[{first}{:workspace.holder} innehåller|Där finns också] {entries:workspace.entry}.[ Säg fortsätt, så läser jag {more} till.][{first}{capped} Det finns fler än jag kan räkna upp.]",
    "workspace.holder": "[Mappen {folder}|Arbetsytan]",

    "workspace.trouble.badName":
      "Det namnet kan jag inte använda. Håll det kort, med bokstäver, siffror och streck, och börja inte med en punkt.",
    "workspace.trouble.badKind":
      "Jag hanterar bara text och kod, som txt, md, csv, json, py och js, alltså inte {path}.",
    "workspace.trouble.outside": "Det är ingen vanlig fil eller mapp i arbetsytan, så jag lät det vara.",
    "workspace.trouble.missing": "Jag hittar inte {path} i arbetsytan.",
    "workspace.trouble.tooBig": "Filen {path} är för stor. Min gräns är en megabyte.",
    "workspace.trouble.notText": "Jag kan inte läsa {path}. Det är inte UTF-8-text.",
    "workspace.trouble.taken": "Det finns redan något som heter {path}.",
    "workspace.trouble.full": "Minnet är fullt, så jag har inte skrivit {path}.",
    "workspace.trouble.denied": "Jag får inte använda den delen av arbetsytan.",
    "workspace.trouble.broke": "Något är fel med arbetsytans lagring.",
    "workspace.answer.cut":
      "Modellens svar blev för långt och klipptes av, så jag har inte behållit det. Prova att be om mindre.",
    "workspace.answer.empty": "Modellen gav mig ingenting, så jag har inte skrivit något.",
    "workspace.answer.misfit": "Modellens ändringar passade inte filen, två gånger om, så jag har inte ändrat något.",
    "workspace.answer.unchanged": "Modellen hittade inget att ändra. Prova att nämna funktionen eller raden.",
    "workspace.answer.nothing": "Den filen är tom, så det finns inget att sammanfatta.",
  },
  nouns: { textLines: { one: "# rad", other: "# rader" } },
};
