import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { networkManager } from "../../src/adapters/wifi/network-manager.ts";
import { runnerOn } from "../../src/adapters/wifi/run.ts";
import { memoryLog } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";
import { scratchFolder } from "../support/scratch.ts";
import { airOf, nmcli } from "./fake-nmcli.ts";

const wifiIn = (air) => networkManager((_, args) => nmcli(air, args), manualClock(), memoryLog());
const credentialsOf = ({ ssid, password = "", hidden = false }, security = "wpa") => ({
  ssid,
  password,
  hidden,
  security,
});

test("R48: a name and password with spaces, quotes, ampersands and accents reach the program unchanged", async () => {
  const folder = scratchFolder();
  const router = { ssid: `--ask Café "A&B": \\ $(x)'`, flags: "WPA2", password: ` -p\\101 "é" & 'x'; #\\ ` };
  const fake = fileURLToPath(new URL("fake-nmcli.ts", import.meta.url));
  writeFileSync(`${folder}/air.json`, JSON.stringify(airOf({ routers: [router] })));
  writeFileSync(`${folder}/nmcli`, `#!/bin/sh\nexec "${process.execPath}" "${fake}" "${folder}/air.json" "$@"\n`, {
    mode: 0o700,
  });
  vi.stubEnv("RUNTIME_DIRECTORY", folder);
  const wifi = networkManager(runnerOn(folder, new AbortController().signal), manualClock(), memoryLog());
  expect(await wifi.join(credentialsOf({ ...router, password: router.password.trim() }))).toBe("password");
  expect(await wifi.join(credentialsOf(router))).toBeUndefined();
  vi.unstubAllEnvs();
  const { profiles, calls } = JSON.parse(readFileSync(`${folder}/air.json`, "utf8"));
  expect(profiles).toMatchObject([{ ssid: router.ssid, password: router.password }]);
  expect(calls.flat().filter((word) => word.includes("101 "))).toEqual([]);
  expect(readdirSync(folder).sort()).toEqual(["air.json", "nmcli"]);
});

test("R48: any name is listed as it is, and any password is stored as it is", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 });
  const stored = fc.asyncProperty(text, text, async (ssid, password) => {
    const air = airOf({ routers: [{ ssid, password, flags: "WPA3" }] });
    const [found] = await wifiIn(air).scan();
    expect(await wifiIn(air).join({ ...found, password, hidden: false })).toBeUndefined();
    expect(air.profiles).toMatchObject([{ ssid, password }]);
  });
  return fc.assert(stored, { seed: 48, numRuns: 60 });
});

test("a scan gives each name once, strongest first, with its kind of security", async () => {
  const kinds = [
    ["WPA2 WPA3", "wpa"],
    ["WPA3", "wpa3"],
    ["", "open"],
    ["OWE", "owe"],
    ["OWE-TM", "open"],
    ["WPA2 802.1X", "unsupported"],
    ["WEP", "unsupported"],
  ];
  const routers = kinds.map(([flags], n) => ({ ssid: `net ${n}`, flags, signal: 90 - n }));
  const others = [
    { ssid: "net 0", flags: "WPA2", signal: 5 },
    { ssid: "secret", flags: "WPA2", hidden: true },
    { ssid: "\0\0", flags: "" },
  ];
  const found = await wifiIn(airOf({ routers: [...others, ...routers] })).scan();
  expect(found).toEqual(kinds.map(([, security], n) => ({ ssid: `net ${n}`, signal: 90 - n, security })));
});

test("open and hidden networks are joined, a new password replaces the old, and a wrong one does not", async () => {
  const [open, hidden] = [
    { ssid: "cafe", flags: "" },
    { ssid: "attic", flags: "WPA2", password: "first one", hidden: true },
  ];
  const air = airOf({ routers: [open, hidden], givesUp: true });
  const wifi = wifiIn(air);
  await wifi.join(credentialsOf(open, "open"));
  await wifi.join(credentialsOf(hidden));
  hidden.password = "second one";
  await wifi.join(credentialsOf(hidden));
  expect(await wifi.join(credentialsOf({ ...hidden, password: "third one" }))).toBe("password");
  expect(air.profiles.map(({ ssid, password }) => [ssid, password])).toEqual([
    ["cafe", undefined],
    ["attic", "second one"],
  ]);
});
