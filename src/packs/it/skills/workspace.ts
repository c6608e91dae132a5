import type { SkillText } from "../../../core/pack.ts";
import { lines, under } from "../../writing.ts";
import { rules } from "./workspace/rules.ts";

export const text: SkillText = {
  rules,
  sentences: {
    "workspace.draft": [
      "(crea|creami|creare) un [nuovo] file [python {kind=py}|markdown {kind=md}|di testo] [<wsNamed> {file}]",
    ],
    "workspace.folder": ["(crea|creami|creare) una [nuova] cartella [(chiamata|di nome) {folder}]"],
    "workspace.read": ["(leggi|leggimi|leggere|apri) il file [chiamato] {file}"],
    "workspace.summarise": ["(riassumi|riassumimi|riassumere) il file [chiamato] {file}"],
    "workspace.list": [
      "(<readMe> [tutti] i [miei] file|(quali|che) file (ho|abbiamo|ci sono)) [<in> (<wsPlace>)]",
      "<what> c'è <in> <wsPlace>",
    ],
  },
  followOns: { fileBegun: { "workspace.read": ["<goOn>"] }, filesBegun: { "workspace.list": ["<goOn>"] } },
  examples: {
    "workspace.draft": lines(`
      mi serve un nuovo file nell'area di lavoro
      inizia un file vuoto chiamato idee
      preparami un file markdown in bianco
      comincia un nuovo documento
      voglio un file vuoto chiamato bozza`),
    "workspace.folder": lines(`
      mi serve una cartella chiamata fatture
      prepara una nuova directory nell'area di lavoro
      voglio una sottocartella chiamata archivio
      inizia una cartella vuota chiamata lettere
      un'altra cartella nell'area di lavoro`),
    "workspace.read": lines(`
      recita il file chiamato poesia
      che cosa ho scritto nel file chiamato bilancio
      scorri per me il file chiamato bozza
      qual è il contenuto del file chiamato lettera
      che testo contiene il file chiamato piano`),
    "workspace.summarise": lines(`
      dammi la versione breve del file chiamato relazione
      quali sono i punti principali del file chiamato lettera
      condensa il file chiamato bozza
      mi serve una sintesi del file chiamato piano
      ho un testo da farti riassumere`),
    "workspace.list": lines(`
      quali documenti ho salvato
      scorri i file dell'area di lavoro
      l'area di lavoro è vuota
      che file hai scritto per me
      fammi l'elenco dei file`),
  },
  fragments: {
    "workspace.draft": ["<wsNamed> {file:name}", "<wsKind>"],
    "workspace.folder": ["chiamata {folder:name}"],
    "workspace.read": ["file <wsNamed> {file:name}"],
    "workspace.summarise": ["file <wsNamed> {file:name}"],
  },
  answers: {
    "workspace.file": ["[chiamalo|il file] {file}"],
    "workspace.about": ["{about}"],
    "workspace.passage": ["{text}", "il file [chiamato] {file}"],
    "workspace.folder.folder": ["[chiamala] {folder}"],
  },
  replies: {
    "workspace.draft.meant": "[{change}modificare|creare] [il file {file}|un file]",
    "workspace.write.meant": "scrivere il file",
    "workspace.folder.meant": "creare una cartella[ chiamata {folder}]",
    "workspace.summarise.meant": "riassumere [il file {file}|un testo]",
    "workspace.read.meant": "leggere [il file {file}|un file]",
    "workspace.list.meant": "elencare i tuoi file",
    "workspace.keep.meant": "eliminare un file",
    "workspace.name": "Come chiamo il file?",
    "workspace.which": "Quale file?",
    "workspace.how": "Che cosa devo cambiarci?",
    "workspace.what": "Che cosa riassumo? Dammi il testo, o di': il file, e il suo nome.",
    "workspace.folder.folder": "Come chiamo la cartella?",
    "workspace.written.confirm":
      '[Aggiungo "{adds}" e salvo come {path}?|{change:workspace.change} Salvo come {path}?|{:workspace.fresh}]',
    "workspace.change":
      "La modifica a {of}[ aggiunge {added:textLines} e ne toglie {removed}| aggiunge {added:textLines}| toglie {removed:textLines}].[{partly} Il modello ha visto solo le parti che sembravano contare.]",
    "workspace.fresh":
      '[Esiste già un file chiamato {taken}. ][{whole}Scrivo "{opening}" in {path}?|Inizia così: "{opening}". Scrivo {lines:textLines} in {path}?|Scrivo {lines:textLines} in {path}?|Creo il file vuoto {path}?]',
    "workspace.written": "[{empty}Ho creato|Ho salvato come] {path}.[ Ho lasciato {taken} com'era.]",
    "workspace.folderMade.confirm": "Creo la cartella {path}?",
    "workspace.folderMade": "Ho creato la cartella {path}.",
    "workspace.draftGone": "Non ho più quella bozza, quindi non ho scritto niente. Richiedimelo.",
    "workspace.kept": "All'area di lavoro aggiungo soltanto file. Non ne elimino, rinomino, sovrascrivo o eseguo mai.",
    "workspace.interrupted": "Ho smesso di lavorarci, e non ho scritto niente.",
    "workspace.summary": "[Riassunto di {file}|In breve]: {text}",
    "workspace.says": "[C'è una versione più recente, {newest}. ]Il file {path} dice: {:workspace.page}",
    "workspace.page": "{text}[{ended}|.][{more} Di' continua per il seguito.]",
    "workspace.credit": "Fonte: {path}.",
    "workspace.blank": "Il file {path} è vuoto.",
    "workspace.noMore": "Non c'è altro.",
    "workspace.empty": "{:workspace.holder} è vuota.",
    "workspace.entry": "[{folder}la cartella ]{name}",
    "workspace.listed":
      "[{first}{:workspace.holder} contiene|E anche] {entries:workspace.entry}.[ Di' continua per gli altri {more}.][{first}{capped} Sono più di quanti posso elencarne.]",
    "workspace.holder": "[La cartella {folder}|L'area di lavoro]",
    ...under("workspace.trouble", {
      badName: "Non posso usare quel nome. Tienilo breve, con lettere, cifre e trattini, e senza un punto all'inizio.",
      badKind: "Tratto solo file di testo e di codice, come txt, md, csv, json, py e js, quindi non {path}.",
      outside: "Non è un normale file o cartella dell'area di lavoro, quindi l'ho lasciato stare.",
      missing: "Non trovo {path} nell'area di lavoro.",
      tooBig: "Il file {path} è troppo grande. Il mio limite è un megabyte.",
      notText: "Non so leggere {path}: non è testo UTF-8.",
      taken: "Esiste già qualcosa che si chiama {path}.",
      full: "La memoria è piena, quindi non ho scritto {path}.",
      denied: "Non ho il permesso di usare quella parte dell'area di lavoro.",
      broke: "La memoria dell'area di lavoro ha un problema.",
    }),
    ...under("workspace.answer", {
      cut: "La risposta del modello era troppo lunga ed è stata troncata, quindi non l'ho tenuta. Prova a chiedere meno.",
      empty: "Il modello non mi ha dato niente, quindi non ho scritto niente.",
      misfit: "Per due volte le modifiche del modello non combaciavano con il file, quindi non ho cambiato niente.",
      unchanged: "Il modello non ha trovato niente da cambiare. Prova a indicare la funzione o la riga.",
      nothing: "Quel file è vuoto, quindi non c'è niente da riassumere.",
    }),
  },
  nouns: { textLines: { one: "una riga", other: "# righe" } },
};
