import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { expect, test } from "vitest";
import { finishReset, isErasable } from "../../src/adapters/wifi/reset.ts";
import { scratchFolder } from "../support/scratch.ts";
import { appliance, setUpAppliance } from "./appliance.ts";
import { hotspotOf } from "./fake-nmcli.ts";

test("a reset erases the state folder and Skillet's networks, across power cuts, and then setup begins", async () => {
  const { air, folder, setup, system, part, pass, spoken } = await setUpAppliance();
  const { password } = JSON.parse(readFileSync(`${folder}/setup.json`, "utf8")).hotspot;
  const elsewhere = scratchFolder();
  writeFileSync(`${elsewhere}/song.mp3`, "");
  mkdirSync(`${folder}/workspace/deep`, { recursive: true });
  for (const name of ["skillet.db", "web-authority.pem", "workspace/deep/.draft"])
    writeFileSync(`${folder}/${name}`, "ours");
  for (const name of ["music", "workspace/link"]) symlinkSync(elsewhere, `${folder}/${name}`);
  const others = { uuid: "theirs", "con-name": "skillet-wifi-of-the-owner", autoconnect: "no" };
  air.profiles.push(others);

  setup.factoryReset();
  expect(setup.state().phase).toBe("resetting");
  await pass(7);
  expect([system.restarts, spoken()]).toEqual([1, expect.stringContaining("I'm erasing everything")]);
  await part.close();
  // The power fails part of the way through.
  rmSync(`${folder}/skillet.db`);
  finishReset(folder);
  expect([readdirSync(folder), readdirSync(elsewhere)]).toEqual([["factory-reset-wifi"], ["song.mp3"]]);

  // And again before NetworkManager is there. What was stored since must stay.
  writeFileSync(`${folder}/skillet.db`, "new");
  finishReset(folder);
  expect(existsSync(`${folder}/skillet.db`)).toBe(true);

  const device = await appliance({ air, folder, settings: {} });
  await device.untilHotspot();
  expect(air.profiles).toEqual([others, hotspotOf(air)]);
  expect(hotspotOf(air).password).not.toBe(password);
  expect(await device.view()).toMatchObject({ firstRun: true, known: false });
  expect(readdirSync(folder).sort()).toEqual(["settings.json", "settings.json.last", "setup.json", "skillet.db"]);
});

test("nothing is erased with no marker, and a home folder is never taken for Skillet's own", () => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/skillet.db`, "ours");
  finishReset(folder);
  expect(readdirSync(folder)).toEqual(["skillet.db"]);
  expect([folder, homedir(), "/"].map(isErasable)).toEqual([true, false, false]);
});
