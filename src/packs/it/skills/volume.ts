import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs } from "../verbs.ts";

export const text: SkillText = {
  rules: {
    volume: "[il|l'|il tuo] (volume [della (musica|radio)]|audio|suono)",
    volumeOf: "(<volume>|[la] (musica|radio|voce))",
    volumeLevel: `([livello] {level} [su dieci]|{percent} <percent>|(massimo|palla|manetta) {level=10}|metà {level=5}|minimo {level=1})`,
    volumeBy: "(<bit>|di {by} [<percent>|tacche|livelli|punti]|di una tacca|(molto|di molto|parecchio) {by=3})",
    volumeWay: `((${verbs("alzare, aumentare, pompare")}|tira su) {step=1}|(${verbs("abbassare, diminuire, ridurre, calare")}|tira giù) {step=-1})`,
    volumeLouder: "<bit> (più (forte|alto|alta) {step=1}|(più (piano|basso|bassa)|meno forte) {step=-1})",
  },
  sentences: {
    "volume.set": lines(`
      <volumeWay> (<volumeBy> [<volumeOf>]|<volumeOf> <volumeBy>) [che (non sento [niente]|è troppo (alto|alta|basso|bassa|forte))]
      (volume (su {step=1}|giù {step=-1})|((più|su [con]|su col) {step=1}|(meno|giù [con]|giù col) {step=-1}) [il] volume)
      [parla|parlare|parli|[metti|mettere] [<volumeOf>]|fai] <volumeLouder>
      ((non (ti|si) sente|non [ti] sento) [niente|bene|nulla]|[<volumeOf>] [è] troppo (basso|bassa|piano)) {step=1} [alza [un po'] [<volume>]]
      [<volumeOf>] [è] troppo (alto|alta|forte) {step=-1} [abbassa [un po'] [<volume>]]
      [<put>|${verbs("cambiare, alzare, abbassare, aumentare, diminuire, ridurre")}] <volume> [a|al|all'|su|sul] <volumeLevel>
      (<put>|${verbs("alzare, abbassare")}) ((a|al) <volumeLevel> <volume>|la (musica|radio) (a|al) <volumeLevel>)
      (${verbs("alzare, abbassare")} (a|al) <volumeLevel>|massimo volume {level=10}|a tutto volume {level=10})
      ([${verbs("mettere, attivare")}|mettiti] [<volume>] [in|il|su] (muto|silenzioso)|${verbs("silenziare, mutare")} [<volumeOf>|tutto]|silenziati|${verbs("togliere, disattivare, spegnere, levare, azzerare")} <volume>) {mute=true}
      (${verbs("riattivare, rimettere, attivare, riaccendere, ripristinare")} <volume>|${verbs("togliere, disattivare, levare")} il (muto|silenzioso)) {mute=false}
      ((a quanto (è|sta)|qual è|com'è|quant'è|quanto è [alto]) [impostato] il [livello del] volume [attuale]|(a|che) [che] volume (è|sei|siamo|hai)|il volume a quanto (è|sta))`),
  },
  followOns: {
    volume: { "volume.set": ["(ancora [un po']|di più|un altro po')", "(<recount>|mettilo) [a|al] <volumeLevel>"] },
  },
  examples: {
    "volume.set": lines(`
      si sente a malapena
      così mi assordi
      dai una spinta al volume
      preferirei che parlassi sottovoce
      fai scendere il volume a tre
      ridammi l'audio
      la musica deve essere più bassa
      spara il volume più in alto
      fai meno rumore`),
  },
  fragments: {
    "volume.set": lines(`
      (a|al|volume|livello) <volumeLevel>
      di {by}
      (alza|alzalo|alzala|aumenta|spinta|salire|più (forte|alto|alta|in alto)|troppo (basso|bassa|piano)|malapena|non (sento|si sente|ti sento)) {step=1}
      (abbassa|abbassalo|abbassala|diminuisci|scendere|più (piano|basso|bassa)|troppo (alto|alta|forte)|sottovoce|assordi|meno) {step=-1}
      (muto|silenzia) {mute=true}
      (ridammi|riattiva) {mute=false}`),
  },
  replies: {
    "volume.set.meant": "[mettere il volume a {level}|cambiare il volume]",
    "volume.changed": "[{muted}Audio spento. I timer suoneranno lo stesso.|Volume {level}.]{:volume.capped}",
    "volume.changed.undo": "Annullato. Il volume è di nuovo a {before}.",
    "volume.is": "[{muted}L'audio è spento.|Il volume è a {level} su 10.]{:volume.capped}",
    "volume.atEnd": "[{muted}L'audio è spento.|Il volume è già a {level}.]{:volume.capped}",
    "volume.capped": "[ Le ore di silenzio per ora lo tengono a {cap}.]",
    "volume.range": "Il volume va da 0 a 10.",
  },
};
