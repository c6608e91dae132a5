import type { MediaWords } from "../../core/pack-words/media.ts";
import { list, nouns, plain } from "../writing.ts";

/** As a room is named, and as it begins a compound such as "kökslampan". */
export const ROOMS =
  list(`köket kök, vardagsrummet vardagsrum, sovrummet sovrum, badrummet badrum, hallen hall, matsalen matsal,
  matrummet matrum, barnrummet barnrum, gästrummet gästrum, arbetsrummet arbetsrum, kontoret kontor, toaletten toalett,
  tvättstugan tvättstuge, källaren källar, garaget garage, trädgården trädgård, balkongen balkong, altanen altan,
  uteplatsen uteplats, verandan veranda, trappan trapp, vinden vind, skafferiet skafferi, förrådet förråd, allrummet allrum,
  övervåningen övervåning, nedervåningen nedervåning`).map((forms) => forms.split(" "));

export const media: MediaWords = {
  notMusic:
    plain(`spel, spelet, quiz, frågesport, schack, kort, poker, bingo, tennis, fotboll, golf, padel, innebandy, hockey,
    monopol, yatzy, sudoku, luffarschack, kurragömma, tjugo frågor, sten sax påse, roll, teater, död, dum, film, filmen, video,
    avsnitt, podd, podden, podcast, ljudbok, bok, saga, skämt, vits, gåta, dikt, nyheterna, nyheter, vädret, prognosen,
    meddelande, meddelanden, mejl, anteckning, anteckningar, anteckningarna, påminnelser, listan, timer, larm, recept, spratt,
    lotto, piano, gitarr, historia`),
  afterNotMusic: plain("med, mot, om, på, för, från, till, som, i"),
  determiners: plain("en, ett, min, mitt, mina, vår, våra, lite, någon, något, dagens, ingen"),
  notInTitle: plain(
    "nästa låt, nästa spår, annan låt, förra låten, föregående låt, här låten, låten innan, var nyss, inköpslistan, handlingslistan",
  ),
  notTitleStart: plain("om, på, för, det, den, in, upp, ute, hur, vad, att, ingen, inte, dig, vidare"),
  minor: plain(
    "the, en, ett, och, av, med, från, min, lite, någon, alla, låt, låten, låtar, musik, album, albumet, spellista, spellistan, något, feat, ft, s",
  ),
  stationWords: plain("radio, fm, megapol"),
  decades: Object.fromEntries(
    list("femtio, sextio, sjuttio, åttio, nittio").map((tens, n) => [
      1950 + 10 * n,
      [
        `${tens}talet`,
        `${tens}tal`,
        `${tens}tals`,
        `${50 + 10 * n}-talet`,
        `${50 + 10 * n}-tal`,
        `${50 + 10 * n}-tals`,
      ],
    ]),
  ),
  notTown:
    plain(`idag, dag, dagen, dagens, imorgon, morgon, morgonen, morgondagen, övermorgon, bitti, igår, går, ikväll, kväll, kvällen, natt, natten,
    inatt, förmiddag, förmiddagen, eftermiddag, eftermiddagen, helg, helgen, veckan, månaden, måndag, tisdag, onsdag, torsdag, fredag, lördag,
    söndag, januari, februari, mars, april, maj, juni, juli, augusti, september, oktober, november, december, jul, midsommar,
    sommar, vinter, höst, celsius, fahrenheit, grader, ute, inne, just, senare, väder, vädret, ugnen, kylen, kylskåpet, frysen,
    huset, hemma, jobbet, nästa, gång, väg, vägen, kyckling, kycklingen, lax, köttet, vattnet, tillfället, ${ROOMS.map(([room]) => room)}`),
  townWords: plain("new, nya, de"),
  rooms: ROOMS.flat(),
  scenes: list("filmkväll, fredagsmys, myskväll, god natt, läggdags, festläge, nattläge, bortaläge, semesterläge"),
  colours: Object.fromEntries(
    (
      [
        ["röd, rött, röda", 0, 100],
        ["orange", 30, 100],
        ["gul, gult, gula", 58, 100],
        ["grön, grönt, gröna", 120, 100],
        ["blå, blått, blåa", 240, 100],
        ["lila, violett", 278, 100],
        ["rosa", 330, 55],
        ["vit, vitt, vita", 0, 0],
        ["turkos, turkost, turkosa", 168, 75],
        ["ljusblå, ljusblått", 205, 50],
        ["mörkblå, mörkblått", 235, 100],
        ["ljusgrön, ljusgrönt", 120, 45],
      ] as const
    ).flatMap(([forms, hue, saturation]) => list(forms).map((form) => [form, [hue, saturation]])),
  ),
  devices: {
    light: nouns(
      "lampan, lamporna, lampa, lampor, ljuset, ljusen, lyset, belysningen, belysning",
      `taklampan, taklamporna, golvlampan, bordslampan, sänglampan, läslampan, fönsterlampan, fönsterlamporna, nattlampan,
      skrivbordslampan, utelampan, utebelysningen, ytterbelysningen, bänkbelysningen, spottarna, ljusslingan, julgranen, adventsljusstaken`,
    ),
    switch: nouns(
      "strömbrytaren, strömbrytarna",
      `vattenkokaren, kaffebryggaren, kaffekokaren, kaffemaskinen, tv, tv:n, tvn, teven, motorvärmaren, luftfuktaren, luftrenaren,
      bevattningen, diskmaskinen, tvättmaskinen, ugnen, brödrosten, bastun`,
    ),
    plug: nouns("uttaget, uttagen, uttag, eluttaget, kontakten, kontakterna", "grenuttaget"),
    fan: nouns("fläkten, fläktarna, fläkt, fläktar", "takfläkten, spisfläkten"),
    cover: nouns(
      "solskyddet, solskydden",
      `gardinen, gardinerna, rullgardinen, rullgardinerna, persiennen, persiennerna, markisen, markiserna, garageporten,
      garagedörren, grinden, fönstret, fönstren, fönster`,
    ),
    thermostat: nouns(
      "termostaten, värmen",
      "elementet, elementen, golvvärmen, värmepumpen, luftkonditioneringen, ac:n",
    ),
    lock: nouns("låset, låsen, dörrarna, dörrar", "dörren, dörr, ytterdörren, altandörren, bakdörren, balkongdörren"),
    sensor: nouns("sensorn, sensorerna, givaren", "termometern, brandvarnaren"),
  },
  home: {
    nouns: { player: nouns("högtalaren, högtalarna, spelaren", "stereon"), scene: nouns("scenen, scen", "läge") },
    minor: plain("min, mitt, vår, den, det, smart, smarta, i, på, n"),
    alike: [
      ...[
        "lampa, ljus, lyse, belysning",
        "solskydd, gardin, rullgardin, persienn",
        "termostat, värme, element",
        "strömbrytare, uttag, kontakt",
        "lås, dörr",
        "sensor, sensorn, givare, termometer, termometern",
        "tv, tvn, tv:n, teve",
        "kontor, arbetsrum",
      ].map(list),
      ...ROOMS,
    ],
    floors: list("övervåningen, nedervåningen"),
    repeatedRooms: list("sovrum, badrum"),
    everyWords: plain("alla, allt, allting, huset"),
    hereWords: plain("rummet, här"),
    entrances:
      list(`dörr, port, grind, ytterdörr, altandörr, bakdörr, balkongdörr, entrédörr, källardörr, garagedörr, garageport,
      portöppnare, dörröppnare, grindöppnare, lås upp, öppna garage, door, gate, opener, unlock`),
    garages: list("garage"),
    shades: list("gardin, rullgardin, persienn, markis"),
    relays: list("relä, brytare, strömbrytare, fjärrkontroll, knapp"),
    reserved:
      plain(`min, den, det, här, musik, musiken, låt, låten, radio, radion, kanal, kanalen, volym, volymen, ljud, ljudet,
      timer, timern, larm, larmet, alarm, alarmet, påminnelse, mikrofon, mikrofonen, recept, receptet`),
    sentences: {
      "home.set": [
        "(<pausa>|<stoppa>) {playback=pause} <homePlayer>",
        "(<fortsätt>|återuppta) {playback=resume} <homePlayer>",
        "<stäng> av musiken {playback=pause} <homeOnPlayer>",
        "(nästa {playback=next}|(förra|föregående) {playback=previous}) [låt|låten] <homeOnPlayer>",
        "<volumeWay> ([volymen|ljudet|musiken] <homeOnPlayer>|{device:deviceName} {kind=player}) <homeBit>",
        "[<homeSet>|<höj>|<sänk>] volymen <homeOnPlayer> (på|till) {level} [<homePercent>]",
        "(aktivera|<kör>|<starta>|<byt> till) {scene:deviceName} [i {room:deviceName}]",
      ],
      "home.name": [
        "flytta {device:deviceName} till {room:deviceName}",
        "<döp> om {device:deviceName} till {alias:deviceName}",
      ],
    },
  },
};
