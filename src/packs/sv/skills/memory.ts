import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    yourMemories: "([alla] (dina minnen|minnena)|ditt minne|minnet)",
    whatYouKnow: "(det|allt|vad) [som] (du (vet|minns|kommer ihåg)|(jag|vi) (sa|har sagt|har berättat))",
  },
  sentences: {
    "memory.add": ["(<lägg> på minnet|memorera|minns|ha i åtanke|kom alltid ihåg|glöm (inte|aldrig)) att {text}"],
    "memory.list": lines(`
      (vad (minns du|kommer du ihåg|har du (lagt på minnet|i minnet))|berätta (vad|allt) du (minns|kommer ihåg)) [om {about}]
      (vad har (jag|vi) (berättat|sagt)|minns du något|kommer du ihåg något) om {about}
      <showMe> <yourMemories>
      vad vet du om (mig {about=mig}|oss {about=oss})`),
    "memory.forget": lines(`
      <glöm> [bort] (att|(<whatYouKnow>|allt|det) om) {about}
      (<ta> bort|<radera>) minnet (om|av|att) {about}
      (<glöm> (allt|<whatYouKnow>)|(<radera>|<rensa>|<töm>) <yourMemories>) {all=true}`),
  },
  followOns: {
    memory: { "memory.forget": ["[nej] (<glöm>|<ta> bort) det [där] [igen]"] },
    memoriesBegun: { "memory.list": ["<goOn>"] },
  },
  examples: {
    "memory.add": lines(`
      du bör veta att farfar har diabetes
      bara så du vet så gillar barnen inte svamp
      spara i minnet att vi har induktionshäll
      håll i minnet att vi är fyra vid middagen
      memorera det här: bebisen tål inte ägg`),
    "memory.list": lines(`
      vilka fakta har du memorerat
      gå igenom allt du minns om oss
      vad har du lärt dig om vår familj
      finns det något i ditt minne om mormor
      rabbla det du har i minnet`),
    "memory.forget": lines(`
      sudda det du minns om farfar
      plocka bort nötallergin ur ditt minne
      sluta minnas att pappa tar socker
      släng minnet om hunden
      jag vill att du glömmer ett minne`),
  },
  fragments: {
    "memory.add": ["(veta|vet så|minnet|memorera) [att|det här] {text}"],
    "memory.list": ["om {about}"],
    "memory.forget": ["(om|att) {about}", "bort {about} ur <yourMemories>"],
  },
  answers: {
    "memory.add.text": ["[att] {text}"],
    "memory.closest": ["(<yes>|[ja] (<glöm>|<ta> bort) det) {closest=true}"],
    "memory.which": ["[att|[det] om] {about}", "(allt|alltihop) {all=true}"],
  },
  replies: {
    "memory.add.meant": "komma ihåg [att {text:turned}|något]",
    "memory.list.meant": "berätta vad jag minns[ om {about:turned}]",
    "memory.forget.meant": "glömma [det jag minns om {about:turned}|{all}allt jag minns|något jag minns]",
    "memory.text": "{text:turned}[{ended}|.]",
    "memory.add.text": "Vad ska jag komma ihåg?",
    "memory.added": "Jag ska komma ihåg att {:memory.text}",
    "memory.added.undo": "Ångrat. Det kommer jag inte att minnas.",
    "memory.already": "Det minns jag redan.",
    "memory.none": "Jag har inga minnen. För att ge mig ett säger du: kom ihåg att, och sedan vad det gäller.",
    "memory.nothing": "Jag minns inget om {about:turned}.",
    "memory.noMore": "Det är allt jag minns.",
    "memory.gone": "Det är redan glömt.",
    "memory.one": "Jag minns att {:memory.text}",
    "memory.list":
      "[Jag minns {count:memories}. ]{memories:memory.text:sentences}[ Säg fortsätt, så läser jag {more} till.]",
    "memory.which": "Vad ska jag glömma?",
    "memory.closest": "Det närmaste jag har är att {:memory.text} Ska jag glömma det?",
    "memory.forgot.confirm": "Ska jag glömma att {text:turned}?",
    "memory.forgot": "Nu har jag glömt att {:memory.text}",
    "memory.forgot.undo": "Ångrat. Nu minns jag det igen.",
    "memory.forgotMany.confirm":
      "[{memories:memory.text:sentences} Ska jag glömma dessa {count:memories}?|Ska jag glömma alla {count:memories} om {about:turned}?|Ska jag glömma allt jag minns, {count:memories}?]",
    "memory.forgotMany": "Jag har glömt {count:memories}.",
    "memory.forgotMany.undo": "Ångrat. Nu minns jag {count:memories} igen.",
  },
  nouns: { memories: { one: "# sak", other: "# saker" } },
};
