import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    wholeHouse: "(alla [i huset]|allihop|hela (huset|familjen)|(alla|de andra) (högtalare|högtalarna|rum|rummen))",
    // The skill itself judges what follows this one word, unless it begins with one of `noMessage`.
    broadcast: "kungör",
    beforeBroadcast: "(snälla|kan du)",
    noMessage: "(en|ett|min|mitt|att|till|för|i)",
  },
  sentences: {
    "announce.send": lines(`
      (ropa ut|annonsera|kungör) [(till|i|för|på) <wholeHouse>] att {text}
      ropa ut {text} [(till|i|på) <wholeHouse>]
      (meddela|(<säg>|ropa) (till|åt|i|på)|(berätta|tala om) för) <wholeHouse> [att] {text}
      meddela att {text}
      <gör> ett utrop [[om] att {text}]`),
  },
  examples: {
    "announce.send": lines(`
      säg i varje högtalare att maten står på bordet
      jag har ett utrop
      basunera ut att taxin är här
      hojta till hela huset att frukosten är klar
      låt hela familjen höra att pizzan har kommit`),
  },
  fragments: { "announce.send": ["att {text}"] },
  answers: { "announce.send.text": ["[att] {text}"] },
  replies: {
    "network.service.mqtt": "MQTT-brokern",
    "announce.send.meant": "ropa ut [{text}|något]",
    "announce.send.text": "Vad ska jag ropa ut?",
    "announce.message": "Meddelande: {text}[{ended}|.]",
    "announce.tooLong": "Det är för långt att ropa ut. Gränsen är {most} tecken.",
    "announce.sent": "Jag ropar ut det [{here}här och ]i {took:otherSpeakers}.[ {missed:speakers} tog inte emot det.]",
    "announce.onlyHere": "[{here}Jag säger det bara här.|Inget ropades ut.]",
    "announce.alone": "Inga andra högtalare är anslutna. {:announce.onlyHere}",
    "announce.unset": "Jag är inte kopplad till några andra högtalare. {:announce.onlyHere}",
    "announce.down": "Jag når inte de andra högtalarna, eftersom MQTT-brokern inte svarar. {:announce.onlyHere}",
    "announce.missed": "{missed:otherSpeakers} tog inte emot det. {:announce.onlyHere}",
  },
  nouns: {
    speakers: { one: "# högtalare", other: "# högtalare" },
    otherSpeakers: { one: "en annan högtalare", other: "# andra högtalare" },
  },
};
