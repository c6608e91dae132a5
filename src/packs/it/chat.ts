import type { ChatWords } from "../../core/pack-words/chat.ts";
import { any } from "../writing.ts";

const polite =
  any(`ehi, ok, allora, senti, dai, e, ora, adesso, poi, per favore, per piacere, mi, ci, me lo, me la, puoi, potresti,
  riesci a, vorrei, voglio, ti dispiace, non dimenticare di`);
const doing =
  any(`mett, impost, avvi, aggiung, accend, spegn, chiud, apr, alz, abbass, cancell, elimin, togli?, rimuov, svuot, mand,
  invi, chiam, telefon, ordin, compr, prenot, programm, ricord, svegli?, suon, riproduc, ferm, riprend, salt, salv, segn, annot,
  dimentic, preriscald, attiv, disattiv, riavvi, spost, cambi?, cre, aggiorn, regol, aument, blocc, sblocc, punt, avvis, occupat`);
const ordered = `${doing}h?(?:a|i|ar|er|ir)(?:e|mi|ci|lo|la|li|le|melo|mela)?`;
const did = `${any(`mess, impostat, avviat, aggiunt, acces, spent, chius, apert, alzat, abbassat, cancellat, annullat, eliminat, tolt,
  rimoss, svuotat, mandat, inviat, chiamat, ordinat, comprat, prenotat, programmat, fermat, saltat, salvat, segnat, annotat,
  memorizzat, dimenticat, preriscaldat, attivat, disattivat, riavviat, spostat, cambiat, creat, aggiornat, regolat, aumentat,
  bloccat, sbloccat, puntat, inserit, fissat, provvedut, sistemat`)}[oaie]`;
const will =
  any(`metto, imposto, avvio, aggiungo, accendo, spengo, chiudo, apro, alzo, abbasso, cancello, annullo, elimino, tolgo,
  mando, invio, chiamo, ordino, prenoto, salvo, segno, annoto, attivo, disattivo, creo, provvedo, sveglio, avviso, faccio partire`);
const thing =
  any(`timer, svegli[ae], promemoria, lista, not[ae], evento, appuntamento, calendario, luc[ei], lampad[ae], ventilatore,
  riscaldamento, termostato, tapparell[ae], tend[ae], port[ae], garage, pres[ae], musica, radio, volume, file, messaggio, ordine`);
const stands = `${any("acces, spent, impostat, attiv, chius, apert, bloccat, sbloccat, pront, salvat, inviat")}[oaie]`;
const lead = "(?:(?:ok|okay|certo|va bene|perfetto|d accordo|si|ecco|bene|subito|nessun problema) )*";

export const chat: ChatWords = {
  orders: [
    `^(?:${polite} )*(?!ricordami (?:come|cosa|chi|perche|dove)\\b)${ordered}\\b(?!.*\\b(?:gioco|storia|favola|quiz|indovinello|barzelletta|poesia|in (?:inglese|francese|spagnolo|tedesco))\\b)`,
    `^(?:${polite} )*(?:fai|fammi|dammi|serve|ho bisogno di) .*\\b${thing}\\b`,
    `^(?:${polite} )*(?:pensaci tu|fai partire|fai qualcosa)\\b`,
  ],
  asks: [
    "\\b(?:dimmi|dirmi|dici|sai|sapere|controlla|verifica|chiedo|ricordi) (?:se|cosa|che|come|quando|dove|qual\\w*|quant\\w+|chi|perche)\\b",
    `^(?:${polite} )*(?:cosa|cos|che|come|com|qual\\w*|quant\\w*|chi|perche|dove|dov|c e|ci sono|ho gia|hai gia)\\b(?! ne dici)`,
    "\\b(?:vero|giusto)$",
  ],
  stranded: [],
  claims: [
    `(?<!non (?:l |lo |la |li |le |ti )?)\\b(?:ho|abbiamo)(?: (?:appena|gia|anche))* (?:${did}|fatto partire|preso nota)\\b`,
    `^${lead}(?:ora |adesso )?(?:(?:te|ti|lo|la|li|le|l) ){0,2}${will}\\b`,
    "\\b(?:sto|stiamo) (?:impostando|avviando|aggiungendo|mettendo|accendendo|spegnendo|chiudendo|aprendo|cancellando|inviando|chiamando|ordinando|prenotando|salvando|riproducendo|creando)\\b",
    "(?<!non )\\b(?:ti|te lo|te la|lo|la) (?:ricordero|svegliero|avvisero|mandero|terro a mente|faro)\\b",
    "(?<!non )\\b(?:impostero|aggiungero|accendero|spegnero|mettero|inviero|ordinero|prenotero|ci penso io|me ne occupo)\\b",
    `^${lead}(?:e |tutto )?(?:fatto|a posto|sistemato|sara fatto|consideralo fatto)$`,
    `^${lead}${did}(?:$| (?:il|lo|la|l|i|gli|le|un|una|alla|nella|dalla|per)\\b(?!.* (?:e|sono|puo|si)\\b))`,
    `^${lead}(?:\\w+ ){0,2}${thing} (?:\\w+ ){0,4}?${did}\\b`,
    `\\b${thing} (?:\\w+ ){0,4}(?:e|sono) stat[oaie] ${did}\\b`,
    `\\b${did} (?:alla|nella|dalla|al|nel) (?:tua |tuo )?(?:lista|calendario)\\b`,
    `\\b(?:ora|adesso) (?:\\w+ ){0,4}(?:e|sono) ${stands}\\b`,
    `\\b${thing} (?:\\w+ ){0,3}suonera (?:alle|tra|fra|domani)\\b`,
  ],
  states: [
    `\\b${thing} (?:\\w+ ){0,3}(?:e|sono)(?: (?:ancora|gia|tutte|tutti))? ${stands}\\b`,
    "\\b(?:e|sono)(?: (?:gia|anche))? (?:nella|sulla|nel|in) (?:tua |tuo )?(?:lista(?! d(?:ei|egli|elle)\\b)|calendario)\\b",
  ],
  admissions: [
    "\\bnon (?:(?:lo|la|ti|mi|l) )?(?:posso|riesco|so|sono in grado|ho|e possibile)\\b",
    "\\b(?:purtroppo|impossibile|posso solo)\\b",
  ],
  assents: [
    `^${any("si, ok, okay, certo, certamente, va bene, d accordo, subito, volentieri, perfetto, nessun problema, capito, ricevuto, senz altro, come vuoi")}$`,
  ],
};
