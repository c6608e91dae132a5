import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: { microphone: "[din] (mikrofon|mikrofonen|mick|micken|mikrofonerna)" },
  sentences: {
    "microphone.mute": [
      "((<stäng>|<slå>) av|muta|tysta) <microphone>",
      "<microphone> av",
      "sluta lyssna [på (mig|oss)]",
    ],
    "system.unmute": [
      "((<sätt>|<slå>) på|aktivera) <microphone> [igen]",
      "<microphone> på [igen]",
      "börja lyssna [igen]",
    ],
  },
  examples: {
    "microphone.mute": lines(`
      jag vill ha micken avstängd
      koppla bort mikrofonen
      håll för öronen
      sluta tjuvlyssna på vårt samtal
      inaktivera mikrofonen`),
    "system.unmute": lines(`
      jag vill ha micken påslagen
      öppna öronen igen
      koppla in mikrofonen igen
      nu får du lyssna på oss igen
      återaktivera mikrofonen`),
  },
  replies: {
    "microphone.mute.meant": "stänga av mikrofonen",
    "system.unmute.meant": "sätta på mikrofonen",
    "microphone.off":
      "Mikrofonen är av. Timrar ringer ändå. För att sätta på den igen, [{button}tryck på mikrofonknappen|använd min webbsida].",
    "microphone.off.undo": "Ångrat. Mikrofonen är på.",
    "microphone.alreadyOff": "Mikrofonen är redan av.",
    "microphone.on": "Mikrofonen är på.",
    "microphone.on.undo": "Ångrat. Mikrofonen är av.",
    "microphone.alreadyOn": "Mikrofonen är redan på.",
    "microphone.held": "Mikrofonen stängdes av på högtalaren, så bara dess egen knapp eller brytare kan sätta på den.",
    "hardware.muted": "Mikrofonen är av.",
    "hardware.deaf": "Jag hör inget just nu. Kolla att mikrofonen sitter i.",
    "hardware.setupOffered": "Släpp nu för att starta installationen.",
    "hardware.warning":
      "Släpp nu, annars raderar jag alla dina listor, anteckningar och inställningar och går tillbaka till fabriksläget.",
    "hardware.spared": "Inget raderades.",
  },
};
