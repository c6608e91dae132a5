import { expect, test } from "vitest";
import { loadPack } from "../../src/wiring/household.ts";
import { HOUSE, simulateZigbee } from "../support/devices.ts";
import { connectedHome } from "../support/devices-home.ts";

const CASA = {
  "Luce cucina": HOUSE["Big Bertha"],
  "Lampada del comodino": HOUSE["Big Bertha"],
  "Luce bagno": HOUSE["Bedroom light"],
  Gelsomina: HOUSE["Big Bertha"],
  "Tapparella soggiorno": HOUSE["Living room shutter"],
  "Sensore cameretta": HOUSE["Nursery sensor"],
};

test("devices with Italian names are found, with their noun first or with none", async () => {
  const home = await connectedHome({ pack: await loadPack("it"), settings: { language: "it" } });
  const bridge = await simulateZigbee(home.client, CASA);
  for (const name of Object.keys(CASA)) await bridge.report(name, {}, true);
  await home.publish("test/flush", "");
  await home.found();
  const talk = {
    "accendi la luce": "Ho acceso luce cucina.",
    "la luce del bagno è accesa?": "Sì. Stato di luce bagno: acceso.",
    "spegni le luci in bagno": "Ho spento luce bagno.",
    "accendi la lampada del comodino": "Ho acceso lampada del comodino.",
    "metti Gelsomina al trenta per cento": "Ho impostato gelsomina su 30 per cento.",
    "apri le tapparelle del salotto": "Ho aperto tapparella soggiorno.",
    "quanti gradi ci sono in cameretta": "Sensore cameretta segna 22,9 gradi.",
    "spegni tutte le luci": "Ho spento le luci di tutta la casa.",
  };
  const replies = {};
  for (const request of Object.keys(talk)) replies[request] = (await home.ask(request)).reply;
  expect(replies).toEqual(talk);
});
