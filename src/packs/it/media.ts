import type { MediaWords } from "../../core/pack-words/media.ts";
import { list, nouns, plain } from "../writing.ts";
import { verbs } from "./verbs.ts";

export const media: MediaWords = {
  notMusic:
    list(`gioco, giochi, quiz, partita, film, video, serie, episodio, puntata, podcast, audiolibro, libro, storia, favola,
    barzelletta, indovinello, poesia, notizie, notiziario, telegiornale, meteo, previsioni, messaggio, messaggi, nota, note,
    promemoria, lista, timer, sveglia, ricetta, volume, pausa, muto, tavola, posto, ordine, campanello, telefono, giacca,
    cappotto, scarpe, piatti, coperchio, calendario, agenda, microfono, temperatura, allarme, fretta, caso`),
  afterNotMusic: list("con, contro, su, per, a, alle, che, tra"),
  determiners: list("il, lo, la, l', i, gli, le, un, uno, una, del, della, dei, qualche, mio, mia"),
  notInTitle:
    list(`prossima canzone, canzone successiva, canzone precedente, prossimo brano, brano successivo, brano precedente,
    altra canzone, altro brano, questa canzone, questo brano, canzone dopo, canzone di prima, canzone prima, la prossima, una sveglia, un timer`),
  notTitleStart: plain("qualcuno, bene, male, a, alle, tra, fra, per, che, se, come, quando, in, più, meno"),
  minor:
    plain(`il, lo, la, l, i, gli, le, un, una, e, di, d, del, della, dei, degli, delle, da, po, qualche, qualcosa, mia, canzone,
    canzoni, brano, brani, pezzo, musica, album, disco, playlist, gruppo, the, feat`),
  stationWords: plain("radio, fm, rai, rtl, rds"),
  decades: {
    1950: list("anni cinquanta, anni 50"),
    1960: list("anni sessanta, anni 60"),
    1970: list("anni settanta, anni 70"),
    1980: list("anni ottanta, anni 80"),
    1990: list("anni novanta, anni 90"),
    2000: list("anni duemila, anni 2000"),
  },
  notTown:
    list(`oggi, domani, dopodomani, domattina, stasera, stanotte, stamattina, ieri, mattina, mattinata, pomeriggio, sera,
    serata, notte, mezzogiorno, mezzanotte, weekend, fine, mese, anno, lunedì, martedì, mercoledì, giovedì, venerdì, sabato,
    domenica, gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre, natale,
    pasqua, estate, inverno, autunno, primavera, celsius, fahrenheit, gradi, fuori, dentro, zona, meteo, previsioni, forno, frigo,
    casa, lavoro, cucina, camera, salotto, soggiorno, bagno, cantina, sala, cameretta, studio, ufficio, garage, arrivo, giornata, prossimi`),
  townWords: plain("la, l, new, di, del, al, sul"),
  rooms:
    list(`cucina, soggiorno, salotto, salone, sala, sala da pranzo, camera, camera da letto, camera matrimoniale, cameretta,
    camera dei bambini, camera degli ospiti, stanza degli ospiti, bagno, corridoio, ingresso, entrata, scale, studio, ufficio, taverna,
    garage, box, giardino, cortile, terrazzo, terrazza, balcone, veranda, cantina, soffitta, mansarda, dispensa, ripostiglio,
    lavanderia, piano di sopra, piano di sotto`),
  scenes: list(
    "serata film, serata cinema, buonanotte, modalità notte, modalità festa, modalità cinema, modalità vacanza",
  ),
  // biome-ignore format: tables read better in rows
  colours: {
    rosso: [0, 100], arancione: [30, 100], giallo: [58, 100], verde: [120, 100], blu: [240, 100], viola: [278, 100],
    rosa: [330, 55], bianco: [0, 0], azzurro: [205, 50], celeste: [195, 40], ciano: [180, 100], magenta: [300, 100],
    fucsia: [320, 100], turchese: [168, 75], ambra: [42, 100], oro: [50, 100], lilla: [270, 40],
    "verde chiaro": [120, 45], "verde scuro": [130, 100], "blu scuro": [235, 100],
  },
  devices: {
    light: nouns(
      "luce, luci, illuminazione",
      "lampada, lampade, lampadina, lampadario, faretti, piantana, plafoniera, abat jour, striscia led, led",
    ),
    switch: nouns(
      "interruttore, interruttori",
      `bollitore, macchina del caffè, macchinetta del caffè, tv, tele, televisione, televisore, stufa, stufetta, umidificatore,
      deumidificatore, purificatore, irrigazione, lavastoviglie, lavatrice, forno, tostapane, scaldabagno`,
    ),
    plug: nouns("presa, prese, presa smart, presa intelligente", "ciabatta, multipresa"),
    fan: nouns("ventilatore, ventilatori, ventola", "cappa, aspiratore"),
    cover: nouns(
      "chiusura, chiusure",
      `tapparella, tapparelle, tenda, tende, persiana, persiane, serranda, serrande, veneziana, veneziane, tenda da sole,
      porta del garage, basculante, cancello, finestra, finestre`,
    ),
    thermostat: nouns(
      "termostato, riscaldamento",
      "aria condizionata, condizionatore, climatizzatore, termosifone, termosifoni, calorifero, caloriferi, caldaia",
    ),
    lock: nouns("serratura, serrature, porte", "porta, portone, porta d'ingresso, porta di casa"),
    sensor: nouns("sensore, sensori", "termometro, rilevatore"),
  },
  home: {
    nouns: {
      player: nouns("altoparlante, cassa, casse, lettore", "soundbar, stereo"),
      scene: nouns("scena, scene", "modalità"),
    },
    minor: plain("il, lo, la, l, i, gli, le, di, d, del, dello, della, dell, dei, degli, delle, in, mia, mio, smart"),
    alike: [
      "luce, lampada, lampadina, lampadario, illuminazione",
      "chiusura, tapparella, tenda, persiana, serranda, veneziana",
      "termostato, riscaldamento, termosifone, calorifero",
      "condizionatore, climatizzatore, aria condizionata",
      "interruttore, presa",
      "serratura, porta, portone",
      "sensore, rilevatore, termometro",
      "tv, tele, televisione, televisore",
      "soggiorno, salotto, sala, salone",
      "camera, camera da letto, camera matrimoniale",
      "cameretta, camera dei bambini",
      "ingresso, entrata",
      "studio, ufficio",
      "garage, box",
      "terrazzo, terrazza",
      "piano di sotto, piano terra",
      "piano di sopra, primo piano",
    ].map(list),
    floors: list("piano di sopra, piano di sotto"),
    repeatedRooms: list("camera, bagno"),
    everyWords: list("tutto, tutti, tutte, ogni, casa"),
    hereWords: list("stanza, qui"),
    entrances: list("porta, portone, cancello, apriporta, citofono, apri garage"),
    garages: list("garage, box, basculante"),
    shades: list("tapparella, tenda, persiana, veneziana"),
    relays: list("relè, interruttore, telecomando, pulsante"),
    reserved:
      list(`il, la, questo, questa, musica, canzone, brano, radio, stazione, volume, audio, timer, sveglia, sveglie,
      promemoria, microfono, riproduzione, ricetta`),
    sentences: {
      "home.set": [
        `(${verbs("fermare")}|${verbs("mettere")} in pausa) {playback=pause} <homePlayer>`,
        `${verbs("riprendere")} {playback=resume} <homePlayer>`,
        "(canzone|brano) ((successiva|successivo) {playback=next}|precedente {playback=previous}) <homeOnPlayer>",
        "<homeUpDown> <bit> [il] volume <homeOnPlayer>",
        "[<put>|<homeUpDown>] [il] volume <homeOnPlayer> (a|al) {level} [<percent>]",
        `${verbs("attivare, avviare")} [<the>] [scena] {scene:deviceName} [<in> {room:deviceName}]`,
      ],
      "home.name": [
        `${verbs("spostare, assegnare")} [<the>] {device:deviceName} (<in>|<to>) {room:deviceName}`,
        `${verbs("rinominare")} [<the>] {device:deviceName} (in|come) {alias:deviceName}`,
      ],
    },
  },
};
