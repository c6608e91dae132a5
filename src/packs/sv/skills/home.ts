import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs } from "../verbs.ts";
import { homeReplies } from "./home/replies.ts";

export const text: SkillText = {
  rules: {
    // Other skills use these too. They are here as sentences with the household's device names see no others.
    ...verbs,
    volumeBit: "(lite [grann|granna]|litegrann|en aning|ett (snäpp|hack)|något|en smula)",
    volumeWay: `((<höj>|öka|(skruva|<dra>|<vrid>) (upp|på)|upp med) {step=1}|(<sänk>|minska|dämpa|(skruva|<dra>|<vrid>) (ner|ned)|ner med) {step=-1})`,
    homeThe: "[min|mitt|mina|vår|vårt|våra|den|de|(alla|all|allt|båda|samtliga) [mina|våra] {all=true}]",
    homeIn: `([inne|ute|nere|uppe] (i|på) [mitt|vårt] {room}|i {room:name}|(här [inne]|härinne|i [det här] rummet) {here=true}
      |där uppe {room=övervåningen}|där nere {room=nedervåningen}|(i [hela] (huset|lägenheten|hemmet)|överallt) {all=true})`,
    // "Hall" loses an l before "lampan", so that compound cannot be cut.
    homeLight:
      "(<homeThe> {device:lightDevice} [<homeIn>]|(hallampan {one=true}|hallamporna) {room=hallen} {kind=light})",
    homeLit: "(<homeLight>|<homeIn> {kind=light}|{room} {kind=light})",
    homeSwitched: "<homeThe> {device:switchedDevice} [<homeIn>]",
    homeFan: "<homeThe> {device:fanDevice} [<homeIn>]",
    homeOpening: "(<homeThe> {device:openingDevice} [<homeIn>]|garaget {device=garage})",
    homeCover: "<homeThe> {device:coverDevice} [<homeIn>]",
    homeHeating:
      "(<homeThe> {device:heatingDevice} [<homeIn>]|(temperaturen|tempen|innetemperaturen) [<homeIn>|inne] {kind=thermostat})",
    homeTurn: `(((<sätt>|<slå>|knäpp|knäppa) på|<sätt> (igång|i gång)|<starta>|aktivera|på med) {state=on}
      |((<stäng>|<slå>|knäpp|knäppa) av|av med|avaktivera) {state=off})`,
    homeLightUp: "(<tänd> [upp] {state=on}|<släck> [ner|ned] {state=off})",
    homeOnOff: "(på {state=on}|av {state=off})",
    homeExcept: "[(utom|förutom) [i|på] ({except}|{except:room}|{except:deviceName})]",
    homeSet: "(<sätt>|<ställ> [in|om]|<ändra>)",
    homePercent: "(procent|procents|%)",
    homeBit: "[<volumeBit>]",
    homeDim: "((dimma|dimra|dämpa) [ner|ned] {step=-1}|(dimma|dimra) upp {step=1}|<volumeWay>)",
    homeBrightness:
      "({brightness} [<homePercent>] [ljusstyrka]|(max|fullt|full styrka) {brightness=100}|(hälften|halv styrka) {brightness=50}|(lägsta|minimum) {brightness=1})",
    homeHue: `({colour}|(varmvit|varmvitt|varmt [vitt]) {warmth=warm}|(kallvit|kallvitt|kallt [vitt]|dagsljus) {warmth=cool}
      |(neutralvitt|neutralt) {warmth=neutral}|varmare {warmth=warmer}|kallare {warmth=cooler}) [ljus|färg]`,
    homeState: `((på|tänd|tänt|tända|igång|i gång|påslagen|påslaget|påslagna) {state=on}|(av|släckt|släckta|avstängd|avstängt|avstängda) {state=off}
      |(öppen|öppet|öppna|uppe) {state=open}|(stängd|stängt|stängda|nere|fördragna) {state=closed}|(låst|låsta) {state=locked}|(olåst|olåsta|upplåst) {state=unlocked})`,
    homeReading:
      "((temperaturen|temperatur|tempen) {reading=temperature}|luftfuktigheten {reading=humidity}|koldioxidhalten {reading=co2})",
    homeIndoors: "([inne] (i|på) {room}|inne|inomhus|här inne|i huset)",
    homeOnPlayer: "(på {device:deviceName}|i {room:deviceName}) {kind=player}",
    homePlayer: "({device:deviceName} [i {room:deviceName}] {kind=player}|[musiken|låten] <homeOnPlayer>)",
  },
  sentences: {
    "home.set": lines(`
      <homeTurn> (<homeSwitched>|(hallampan|hallamporna) {room=hallen} {kind=light}) <homeExcept> [igen]
      <homeLightUp> (<homeLit>|(allt|allting) {all=true} {kind=light} [<homeIn>]) <homeExcept> [igen]
      <homeLightUp> {kind=light}
      <homeLightUp> <homeLight> (vid|över|bredvid|i) {room:name}
      <homeTurn> (allt|allting) [<homeIn>] {all=true}
      [ha] (<homeLight>|<homeFan>) (<homeOnOff>|(tänd|tänt|tända) {state=on}|(släckt|släckta) {state=off}) [<homeIn>]
      ha (tänt {state=on}|släckt {state=off}|ljus {state=on}) <homeIn> {kind=light}
      (<stoppa>|<stäng>) <homeFan> {state=off}
      <stoppa> <homeCover> {state=stopped}
      <homeDim> (<homeLight>|ljusstyrkan [<homeIn>|på <homeLight>] {kind=light}) (<homeBit> [<homeIn>]|med {brightness} <homePercent>)
      (dimma|dimra|dämpa) [ner|ned] [<homeIn>] <homeBit> {step=-1} {kind=light}
      (<homeSet>|(dimma|dimra|dämpa|<dra>|skruva) [ner|ned|upp]|<höj>|<sänk>|öka|minska|<tänd>) (<homeLight>|ljusstyrkan [<homeIn>|på <homeLight>] {kind=light}) (på|till) <homeBrightness> [<homeIn>]
      (dimma|dimra) [ner|upp] (<homeIn>|{room}) till <homeBrightness> {kind=light}
      <homeLight> [på|till] {brightness} <homePercent>
      <volumeWay> <homeFan> <homeBit>
      <gör> (<homeLight>|det {kind=light}) <homeBit> ((ljusare|starkare) {step=1}|(mörkare|svagare) {step=-1}) [<homeIn>]
      ((mer|starkare) {step=1}|(mindre|svagare) {step=-1}) ljus [<homeIn>] {kind=light}
      (<homeSet>|<gör>|<byt>|färga) [(färg|färgen) på] <homeLight> [till|på] <homeHue> [<homeIn>]
      (<byt>|<ändra>) [färg|färgen] till {colour} [ljus] <homeIn> {kind=light}
      <homeSet> <homeFan> (på|till) {speed} [<homePercent>]
      (<öppna> {state=open}|<stäng> {state=closed}) <homeOpening>
      ((<dra> (upp|ifrån|isär|från|undan)|(hissa|rulla|fäll|fälla|veva) upp) {state=open}|(<dra> (ner|ned|för|igen)|(hissa|rulla|fäll|fälla|veva) (ner|ned)) {state=closed}) <homeCover>
      (<öppna>|<stäng>|<homeSet>|<dra> (upp|ner)) <homeOpening> ([till|på] {position} <homePercent>|(halvvägs|till hälften) {position=50})
      (<lås> {state=locked}|<lås> upp {state=unlocked}) <homeOpening> {kind=lock}
      (<homeSet>|<höj>|<sänk>|öka|minska|(<dra>|skruva|<vrid>) (upp|ner)) <homeHeating> (på|till) {temperature} [grader|°] [<homeIn>]
      <volumeWay> <homeHeating> (<homeBit> [<homeIn>]|[med] {temperature} (grader|grad|°))
      (<gör> det|ha [det]) <homeBit> (varmare {step=1}|(svalare|kallare) {step=-1}) <homeIn> {kind=thermostat}
      (aktivera|<kör>) {scene}
      (aktivera|<kör>|<starta>|<sätt> på|<byt> till) (scenen {scene:name}|scenen {scene}|{scene:name} scenen)
      (<homeTurn> <homeSwitched>|<homeLightUp> <homeLit>) ((om|i|efter) {seconds}|klockan {at})`),
    "home.query": lines(`
      (är|står) ((<homeThe>|(någon|något|några|nån) {any=true}) {device}|garaget {device=garage}|(hallampan|hallamporna) {room=hallen} {kind=light}) [<homeIn>] [fortfarande] <homeState> [<homeIn>]
      (är det [fortfarande] (tänt {state=on}|släckt {state=off})|lyser det {state=on}) <homeIn> {kind=light}
      lyser <homeLight> {state=on}
      (kolla|vet du|<säg>|berätta) om <homeThe> {device} [<homeIn>] är <homeState>
      (glömde|lämnade) (jag|vi) <homeThe> {device} <homeState> [<homeIn>]
      ((låste (jag|vi)|har (jag|vi) låst) {state=locked} {kind=lock}|(stängde (jag|vi)|har (jag|vi) stängt) {state=closed}|((släckte|stängde) (jag|vi) [av]|har (jag|vi) (släckt|stängt av)) {state=off}) <homeThe> {device} [<homeIn>]
      (vilka|hur många) {any=true} {device} [<homeIn>] är [fortfarande] <homeState> [<homeIn>]
      (vad (är [det för]|har vi för)|hur hög är|vilken) <homeReading> [är det] <homeIndoors>
      hur ((varmt|kallt|många grader) {reading=temperature}|fuktigt {reading=humidity}) (är det|har vi) <homeIndoors>
      vad (står <homeHeating>|är <homeHeating> (inställd|ställd)) på {reading=target}
      vilken färg har <homeLight> {reading=colour}
      hur mycket (ström|el) drar <homeSwitched> {reading=power}
      hur starkt lyser <homeLight> {reading=brightness}
      hur mycket batteri har <homeThe> {device} [kvar] {reading=battery}`),
  },
  followOns: {
    device: {
      "home.set": lines(`
        (<homeTurn>|<homeLightUp>) (den|det|dem|dom) [igen]
        (<öppna> {state=open}|<stäng> {state=closed}|<lås> {state=locked}|<lås> upp {state=unlocked}) (den|det|dem|dom)
        [<gör> (den|det|dem|dom)] <homeBit> (ljusare {step=1}|(mörkare|svagare) {step=-1})
        <gör> (den|det|dem|dom) <homeHue>
        <homeDim> (den|det|dem|dom) <homeBit>
        (<homeSet>|dimma) (den|det|dem|dom) (på|till) {level} [<homePercent>|grader]`),
      "home.query": ["är (den|det|de|dom) [fortfarande] <homeState>"],
    },
  },
  answers: {
    "home.which": ["[[den] (i|på)] {choice:deviceName}", "[den] {nth}", "(båda [två]|alla|allihop) {each=true}"],
    "home.how": lines(`
      (<homeOnOff>|<homeLightUp> [den])
      [på|till] (<homeHue>|{level} [<homePercent>|grader])
      ((ljusare|upp) {step=1}|(mörkare|ner) {step=-1}|öppna {state=open}|stäng {state=closed})`),
  },
  examples: {
    "home.set": lines(`
      fixa ljus i hallen
      jag ser ingenting, ge mig mer ljus
      det är alldeles för ljust i sovrummet
      det är för mörkt i köket
      jag vill ha lampan lite svagare
      ge vardagsrummet ett lila sken
      bryt strömmen till uttaget
      få igång takfläkten
      brassa på värmen
      jag vill ha tjugoen grader i huset
      se till att altandörren blir låst
      lamporna i badrummet kan du släcka`),
    "home.query": lines(`
      har lamporna i trappan lämnats på
      är något fortfarande tänt på övervåningen
      har någon låst altandörren
      vad visar termostaten
      står något fönster öppet
      går värmen just nu
      kolla status på uttaget`),
  },
  fragments: {
    "home.set": lines(`
      <homeThe> {device}
      ljus {kind=light}
      (i|på) {room}
      överallt {all=true}
      (<homeTurn>|<homeLightUp>)
      (tänd|tänt|tända) {state=on}
      (släckt|släckta|av) {state=off}
      (ljusare|starkare|mer ljus|upp|höj|öka|brassa på|för mörkt) {step=1}
      (dimma|dämpa|mörkare|svagare|sänk|ner|för ljust) {step=-1}
      [till {to=true}] {brightness} <homePercent>
      [(till|på) {to=true}] {temperature} grader
      {colour}
      (lås|låsa|låst) {state=locked}`),
    "home.query": ["{device}", "(i|på) {room}", "<homeState>", "<homeReading>"],
  },
  replies: homeReplies,
};
