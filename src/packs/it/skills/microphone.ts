import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs } from "../verbs.ts";

export const text: SkillText = {
  rules: { microphone: "[il] [tuo] microfono" },
  sentences: {
    "microphone.mute": [
      `(${verbs("spegnere, disattivare, silenziare, chiudere, staccare, mutare")} <microphone>|smetti di (ascoltare|ascoltarmi|ascoltarci))`,
    ],
    "system.unmute": [
      `(${verbs("accendere, riaccendere, attivare, riattivare, aprire")} <microphone>|ricomincia ad ascoltare)`,
    ],
  },
  examples: {
    "microphone.mute": lines(`
      voglio il microfono spento
      tappati le orecchie
      ci serve un po' di privacy, via il microfono
      entra in modalità privacy
      il microfono va disabilitato`),
    "system.unmute": lines(`
      voglio il microfono acceso
      riapri le orecchie
      puoi tornare ad ascoltarci
      esci dalla modalità privacy
      ripristina il microfono`),
  },
  replies: {
    "microphone.mute.meant": "spegnere il microfono",
    "system.unmute.meant": "accendere il microfono",
    "microphone.off":
      "Il microfono è spento. I timer suoneranno lo stesso. Per riaccenderlo, [{button}premi il pulsante del microfono|usa la mia pagina web].",
    "microphone.off.undo": "Annullato. Il microfono è acceso.",
    "microphone.alreadyOff": "Il microfono è già spento.",
    "microphone.on": "Il microfono è acceso.",
    "microphone.on.undo": "Annullato. Il microfono è spento.",
    "microphone.alreadyOn": "Il microfono è già acceso.",
    "microphone.held":
      "Il microfono è stato spento sull'altoparlante, quindi si riaccende solo dal suo interruttore o pulsante.",
    "hardware.muted": "Il microfono è spento.",
    "hardware.deaf": "In questo momento non sento. Controlla che il microfono sia collegato.",
    "hardware.setupOffered": "Lascia adesso per iniziare la configurazione.",
    "hardware.warning":
      "Lascia adesso, o cancellerò tutte le liste, le note e le impostazioni, e tornerò allo stato di fabbrica.",
    "hardware.spared": "Non ho cancellato niente.",
  },
};
