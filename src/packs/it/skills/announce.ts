import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    wholeHouse: "((a|in|su) (tutti [gli altoparlanti]|tutta (la casa|casa|la famiglia)|tutte le stanze))",
    /** People also ask for programmes to be broadcast, so the skill itself judges what follows this one word. */
    broadcast: "trasmetti",
    beforeBroadcast: "(per favore|per piacere)",
    noMessage: "(un|una|il|la|questo|questa|su|sul|sulla|in|a)",
  },
  sentences: {
    "announce.send": lines(`
      (annuncia|annunciare) ([<wholeHouse>] [che] {text}|{text} <wholeHouse>)
      (dì|dire|comunica|fai sapere|<broadcast>) <wholeHouse> [che|di] {text}
      (avvisa|avverti|avvisare) tutti (che|di) {text}
      (fai|fare|manda) un annuncio [[che] {text}]`),
  },
  examples: {
    "announce.send": lines(`
      fai sentire in ogni stanza che la cena è in tavola
      avrei un annuncio
      urla a tutta la casa che la colazione è servita
      usa l'interfono per dire scendete
      riferisci alle altre stanze che è ora di dormire`),
  },
  fragments: { "announce.send": ["(annuncio|stanza|stanze|casa|tutti) che {text}", "interfono per dire {text}"] },
  answers: { "announce.send.text": ["[che] {text}"] },
  replies: {
    "network.service.mqtt": "il broker MQTT",
    "announce.send.meant": "annunciare [{text}|qualcosa]",
    "announce.send.text": "Che cosa annuncio?",
    "announce.message": "Annuncio: {text}[{ended}|.]",
    "announce.tooLong": "È troppo lungo da annunciare. Il massimo è {most} caratteri.",
    "announce.sent": "Lo annuncio [{here}qui e ]su {took:otherSpeakers}.[ Non è arrivato a {missed:speakers}.]",
    "announce.onlyHere": "[{here}Lo dico solo qui.|Non ho annunciato niente.]",
    "announce.alone": "Non ci sono altri altoparlanti in linea. {:announce.onlyHere}",
    "announce.unset": "Non ho un collegamento con altri altoparlanti. {:announce.onlyHere}",
    "announce.down": "Non raggiungo gli altri altoparlanti, perché il broker MQTT non risponde. {:announce.onlyHere}",
    "announce.missed": "Non è arrivato a {missed:otherSpeakers}. {:announce.onlyHere}",
  },
  nouns: {
    speakers: { one: "un altoparlante", other: "# altoparlanti" },
    otherSpeakers: { one: "un altro altoparlante", other: "altri # altoparlanti" },
  },
};
