import type { Pack } from "../../core/pack.ts";
import { cueTable, list, plain } from "../writing.ts";

export const cues: Pack["cues"] = {
  // "Inte" follows its verb, so it counts wherever it stands, but for these.
  negations: cueTable(
    "inte, aldrig, ej, låt bli, undvik, ingen timer, inget larm, ingen påminnelse",
    `inte glömma, inte glömmer, inte längre, inte att, inte än, inte den här, inte ha, inte det, inte vad, inte meningen, inte påminnelsen,
    inte stå, inte ägg, inte svamp, inte väcka, inte anteckningen, inte festlistan, inte bakgrundsjobbet, ingen timer längre, inget larm i`,
  ),
  questions: cueTable(
    `vem, vems, varför, var, vart, när, vilken, vilket, vilka, vad, hur, är, har, hade, finns, står, blir, ska jag, ska man, bör, borde,
    kan man, måste man, brukar, behöver man, förklara, berätta om, berätta hur, lär mig, jag undrar varför, satte, la, ställde`,
    "vad sägs om, hur vore det, är det möjligt, har du lust, var snäll, är du snäll, var så snäll",
  ),
  plainCorrections: list(
    "nej vänta, vänta nej, jag menar, jag menade, nej förlåt, eller nej, nej förresten, eller förresten, rättare sagt",
  ),
  retractions: list("glöm det, strunt i det, strunt samma, skit samma, låt bli, eller inte"),
  pleasantries: {
    welcome: plain(
      "tack, tack så mycket, tackar, tack ska du ha, tack för hjälpen, tusen tack, okej tack, toppen tack",
    ),
    goodbye: plain("hej då, hejdå, god natt, godnatt, vi ses, vi hörs"),
    hello: plain("hej, hej hej, hejsan, hallå, tjena, god dag, god kväll"),
  },
  qualifiers: plain("före, innan, efter, tills, utom, förutom, minus, mellan, nästa, varje, månad, månader"),
  bounds: plain("till, tills, fram, mellan"),
  exceptions: plain("utom, förutom"),
  idle: list(`vill, ville, behöver, behöva, behövs, önskar, gärna, skulle, kunna, kunde, måste, får, få, låt, låta, ge, göra, gör, ha, ta, håll,
    fixa, ordna, hjälp, hjälpa, möjligt, lust, snäll, snälla, säg, säga, berätta, veta, vet, visa, se, höra, läs, läsa, kolla, titta, tror,
    undrar, tänkte, så, också, även, bara, snabbt, genast, direkt, redan, fortfarande, ännu, än, längre, just, kanske, egentligen, faktiskt,
    ju, väl, nog, liksom, typ, alltså, då, sen, sedan, hej, hallå, förlåt, lite, grann, stund, tag, ögonblick, sak, saker, grej, grejer, hela,
    helt, aktiva, kommande, jävla, dumma, bra, fint, ner, ned, tillbaka, över, eftersom, ungefär, cirka, exakt, stället, istället, klar,
    klart, färdig, nog, mer, mera, ens, sudda, släng, slänga, kasta, slopa, skrota, plocka, bli, blir, vara, varit, kommer, kom, går, gå,
    sätta, ställa, lägga, skriv, skriva, dra, kör, köra, peta, igång, gång, snart, nästan, precis, vänta, hoppsan, oj, åt, mej, våran,
    vårat, nåt, nån, nånting, dags, hemma, förresten, gäller, ligger, spotify, alexa, google, siri`),
};
