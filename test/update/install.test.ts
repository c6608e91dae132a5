import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { signBundle } from "../../src/adapters/update/bundle.ts";
import { installWaiting, undo } from "../../src/adapters/update/install.ts";
import { inboxOf, readRecord, updatedTo, versionInUse } from "../../src/adapters/update/releases.ts";
import { openUpdate, updateFindings } from "../../src/wiring/update.ts";
import { fakeSpeaker } from "../support/speaker.ts";
import { updateSite } from "./site.ts";

/** A speaker whose bad releases migrate the data and then fail. */
function appliance(onStep = () => {}) {
  const place = updateSite();
  const { site, state, stick } = place;
  const database = join(state, "skillet.db");
  writeFileSync(database, "timers and lists");
  const steps = [];
  const bad = () => updatedTo(site) && place.behaviour() === "bad";
  const step = (name, work) => async (folder) => {
    steps.push(name);
    onStep(place);
    work?.(folder);
  };
  const speaker = {
    state,
    whenFree: step("wait"),
    stop: step("stop"),
    start: step("start", () => {
      if (bad())
        for (const name of ["skillet.db", "skillet.db-wal", "settings.json"])
          writeFileSync(join(state, name), "migrated");
    }),
    prove: step("prove", () => {
      if (bad()) throw new Error("It crashed.");
    }),
    adopt: step("adopt", () => {
      throw new Error("It is from a newer Skillet.");
    }),
  };
  const look = () => installWaiting(site, speaker, [join(stick, "*.skillet-update")]);
  async function install(bytes) {
    writeFileSync(inboxOf(site), bytes);
    await look();
    return readRecord(site, "outcome");
  }
  return { ...place, database, speaker, steps, look, install };
}

test("keeps a healthy release and the one before it, and no copy of the data", async () => {
  const { site, bundle, install, steps, database } = appliance();
  for (const version of ["0.2.0", "0.3.0", "0.4.0"])
    expect(await install(bundle(version))).toMatchObject({ result: "installed", version });
  expect(steps.slice(0, 4)).toEqual(["wait", "stop", "start", "prove"]);
  expect(versionInUse(site)).toBe("0.4.0");
  expect(readdirSync(join(site.folder, "releases"))).toEqual(["0.3.0", "0.4.0"]);
  expect(readdirSync(site.folder)).toEqual(["current", "inbox", "outcome.json", "releases"]);
  expect(readFileSync(database, "utf8")).toBe("timers and lists");
});

test.each(["0.1.0", "0.2.0"])(
  "R51: a release that migrates the data and fails gives way to %s, with the data",
  async (previous) => {
    const { site, state, env, bundle, install, steps, database } = appliance();
    if (previous !== site.packaged) await install(bundle(previous));
    await install(bundle("0.3.0", { behaviour: "bad" }));
    expect(versionInUse(site)).toBe(previous);
    expect(steps.slice(-3)).toEqual(["stop", "adopt", "start"]);
    expect(readdirSync(state)).toEqual(["skillet.db"]);
    expect(readFileSync(database, "utf8")).toBe("timers and lists");
    expect(await updateFindings(env)).toMatchObject([
      { status: "warn", detail: expect.stringMatching(/0\.3\.0 failed .* It crashed/) },
    ]);
  },
);

test("R51: after a power cut at any step, the next boot has the old release and its data", async () => {
  const cuts = [];
  const { site, speaker, bundle, install } = appliance(({ top }) => {
    const copy = join(updateSite().top, "cut");
    cpSync(top, copy, { recursive: true, verbatimSymlinks: true });
    cuts.push(copy);
  });
  await install(bundle("0.2.0", { behaviour: "bad" }));
  expect(cuts).toHaveLength(7);
  for (const cut of cuts) {
    const [booted, state] = [{ ...site, folder: join(cut, "updates") }, join(cut, "state")];
    await undo(booted, { ...speaker, state, adopt: async () => {} });
    expect(versionInUse(booted)).toBe("0.1.0");
    expect(readdirSync(state)).toEqual(["skillet.db"]);
    expect(readFileSync(join(state, "skillet.db"), "utf8")).toBe("timers and lists");
  }
});

test("never stops the speaker for a file that is unsigned or does not unpack", async () => {
  const { site, privateKey, install, steps } = appliance();
  for (const bytes of [Buffer.alloc(2000), signBundle(Buffer.from("no archive"), "0.2.0", process.arch, privateKey)]) {
    expect(await install(bytes)).toMatchObject({ result: "refused" });
    expect(existsSync(inboxOf(site))).toBe(false);
  }
  expect(steps).toEqual([]);
});

test("tries each file on a stick once, and passes over old ones", async () => {
  const { site, stick, bundle, look, steps } = appliance();
  writeFileSync(join(stick, "old.skillet-update"), bundle("0.0.1"));
  await look();
  expect(readRecord(site, "outcome")).toBeUndefined();
  writeFileSync(join(stick, "bad.skillet-update"), bundle("0.2.0", { behaviour: "bad" }));
  await look();
  await look();
  expect(steps.filter((step) => step === "prove")).toHaveLength(1);
  writeFileSync(join(stick, "good.skillet-update"), bundle("0.2.1"));
  await look();
  expect(versionInUse(site)).toBe("0.2.1");
});

test("says aloud how it ended, once", async () => {
  const { state, env, bundle, install } = appliance();
  await install(bundle("0.2.0", { behaviour: "bad" }));
  const { hub, clock, log, said } = fakeSpeaker();
  const part = openUpdate({ folder: state, clock: { ...clock, wallMs: Date.now }, log }, env);
  part.attend(hub);
  for (let look = 0; look < 6; look++) await clock.advance(5000);
  part.close();
  expect(said.map(({ text }) => text).join(" ")).toBe(
    "The update to version 0.2.0 didn't work, so I went back to the one before. Your data is safe.",
  );
});
