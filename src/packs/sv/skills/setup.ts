import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  sentences: {
    "setup.directions": lines(`
      (<ställ> in|konfigurera|installera) [ditt] (wifi|wi-fi|wifit|nätverket)
      hur (installerar jag|ansluter jag till) dig
      (vad (är|har du för) [din] (ip adress|ip|webbadress)|vad är lösenordet till (installationen|ditt wifi))`),
  },
  examples: {
    "setup.directions": lines(`
      på vilken adress ligger din webbsida
      var hittar jag din inställningssida
      upprepa installationsanvisningarna
      är du ansluten till hemnätverket
      jag behöver få in dig på det trådlösa nätverket`),
  },
  replies: {
    "setup.directions.meant": "berätta hur du ansluter till mig",
    "setup.welcome": "Hej, jag heter Skillet. Nu ska vi få igång mig.",
    "setup.join":
      "Anslut mobilen till det wifi som heter {hotspot}. Lösenordet är: {digits}. En gång till: {digits}. Om ingen sida öppnas, gå till 1 9 2 punkt 0 punkt 2 punkt 1.",
    "setup.opening": "Jag öppnar mitt installationsnätverk. Ett ögonblick.",
    "setup.joining": "Jag försöker ansluta till {ssid}. Det kan ta en minut.",
    "setup.failed": "Jag kunde inte ansluta till {ssid}. {reason:setup.reason}",
    "setup.reason.password": "Lösenordet verkar vara fel.",
    "setup.reason.notFound": "Jag hittar det inte härifrån.",
    "setup.reason.address": "Routern släppte in mig men gav mig ingen adress.",
    "setup.reason.other": "Det svarade inte. Kolla lösenordet, eller flytta mig närmare routern.",
    "setup.saved": "Jag har sparat dina svar. För att prata med mig säger du: {phrase}.",
    "setup.place": "{name}[ streck {number}] punkt local, eller {a} punkt {b} punkt {c} punkt {d}",
    "setup.connected": "Jag är ansluten[{cable} med kabel]. Öppna {place:setup.place} på ditt wifi hemma.",
    "setup.unanswered":
      "Hej, jag heter Skillet och är ansluten[{cable} med kabel]. Öppna {place:setup.place} för att göra klart installationen.",
    "setup.closed":
      "Jag har stängt mitt installationsnätverk. För att öppna det igen, håll in min knapp[{fresh}, eller säg: {phrase}, ställ in wifi].",
    "setup.noHotspot":
      "Jag kunde inte öppna mitt installationsnätverk. Starta om mig, eller sätt i en nätverkskabel. Timrar och listor fungerar utan nätverk.",
    "setup.offline":
      "Jag är inte ansluten[{known}, men fortsätter försöka]. Håll in min knapp för att välja wifi, eller sätt i en nätverkskabel.",
    "setup.unavailable": "Jag sköter inte den här datorns nätverk. Kommandot skillet doctor visar var min sida finns.",
    "setup.resetting": "Nu raderar jag allt och börjar om från början.",
    "setup.notResettable": "Jag kan inte återställas härifrån, så jag har inte raderat något.",
    "setup.notReset": "Jag kunde inte skriva till mitt minne, så jag har inte raderat något.",
  },
};
