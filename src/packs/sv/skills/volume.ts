import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    volume: "[din] (volym|volymen|ljud|ljudet|ljudnivån|ljudvolymen|ljudstyrkan) [på (musiken|radion|högtalaren)]",
    volumeOf: "(<volume>|musiken|radion|låten|högtalaren|rösten)",
    volumeLevel: `([nivå|läge|steg] {level} [av tio]|{percent} (procent|%)|(max|maximum|högsta|fullt|full) {level=10}
      |(hälften|halv|mitten|medel) {level=5}|(minimum|lägsta) {level=1})`,
    volumeBy:
      "[<volumeBit> [till|mer]|mer|igen|[med] {by} [procent|%|steg|snäpp|hack]|(mycket|rejält|ordentligt) {by=3}]",
    volumeLouder: "[<volumeBit>|mycket {by=3}] ((högre|starkare) {step=1}|(lägre|tystare|svagare) {step=-1})",
  },
  sentences: {
    "volume.set": lines(`
      <volumeWay> [<volumeBit>] [på] <volumeOf> <volumeBy>
      (<höj> {step=1}|<sänk> {step=-1}|skruva (upp {step=1}|ner {step=-1})) [<volumeBit> [till]]
      <volume> (upp {step=1}|(ner|ned) {step=-1}) <volumeBy>
      [prata|tala|<spela> [<volumeOf>]|<gör> (<volumeOf>|det)|<sätt> <volumeOf>|ha] <volumeLouder> [<volume>|musik]
      (mer {step=1}|mindre {step=-1}) (volym|ljud)
      (jag hör (inte musiken|dig inte|ingenting|inget)|[det är|musiken är|ljudet är|du pratar] [alldeles|lite] för (lågt|låg|tyst)) {step=1}
      ([det är|musiken är|ljudet är|volymen är|du pratar] [alldeles|lite] för (högt|hög)|inte så högt) {step=-1}
      [<sätt>|<ställ> [in]|<ändra>|<lägg>|ha] <volume> [på|till] <volumeLevel>
      (<höj>|<sänk>|öka|minska|(skruva|<dra>|<vrid>) (upp|ner|ned)) [<volumeOf>] (till|på) <volumeLevel>
      [<sätt> på|<spela> på] ((full|max|högsta|maximal) {level=10}|halv {level=5}|(lägsta|minsta) {level=1}) (volym|volymen)
      (maxa <volumeOf>|maxvolym) {level=10}
      ((<stäng>|<slå>) av ljudet|ljud av|ljudet av|(mute|muta|mjuta) [<volumeOf>]|tysta (ljudet|högtalaren)|[<sätt> på] ljudlöst|ljudlös) {mute=true}
      ((<sätt>|<slå>) på ljudet [igen]|(ljud|ljudet) på [igen]|unmute|unmuta|avmuta) {mute=false}
      ((vad|hur hög|hur högt) (är|står|ligger) <volume> [på]|vilken volym (är det|har du) [på]|vad är det för volym|är ljudet (av|avstängt))`),
  },
  followOns: { volume: { "volume.set": ["([lite|ännu] mer|lite till|igen)", "[nej] <ta> <volumeLevel>"] } },
  examples: {
    "volume.set": lines(`
      jag hör knappt vad du säger
      det är ju öronbedövande
      brassa på lite mer ljud
      jag vill att du pratar lite tystare
      kan det vara en gnutta högre
      ta ner volymen till tre
      sätt högtalaren på ljudlöst
      ge mig tillbaka ljudet
      musiken måste bli lägre
      du låter för mycket`),
  },
  fragments: {
    "volume.set": lines(`
      (till|på|volym|volymen|nivå) <volumeLevel>
      med {by}
      (upp|högre|höj|höja|öka|mer ljud|för (lågt|låg|tyst)|knappt) {step=1}
      (ner|ned|lägre|tystare|sänk|sänka|minska|dämpa|för (högt|hög|mycket)|öronbedövande) {step=-1}
      (ljudlöst|mute|av) {mute=true}
      tillbaka ljudet {mute=false}`),
  },
  replies: {
    "volume.set.meant": "[sätta volymen på {level}|ändra volymen]",
    "volume.changed": "[{muted}Ljudet är av. Timrar ringer ändå.|Volym {level}.]{:volume.capped}",
    "volume.changed.undo": "Ångrat. Volymen är på {before} igen.",
    "volume.is": "[{muted}Ljudet är av.|Volymen är {level} av 10.]{:volume.capped}",
    "volume.atEnd": "[{muted}Ljudet är av.|Volymen är redan på {level}.]{:volume.capped}",
    "volume.capped": "[ Under de tysta timmarna stannar den på {cap}.]",
    "volume.range": "Volymen går från 0 till 10.",
  },
};
