import { generateKeyPairSync } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { offer } from "../../src/adapters/update/offer.ts";
import { inboxOf } from "../../src/adapters/update/releases.ts";
import { Fault } from "../../src/core/fault.ts";
import { ConsentNeeded } from "../../src/core/reach.ts";
import { offerFrom } from "../../src/wiring/update-command.ts";
import { fakeInternet } from "../support/internet.ts";
import { updateSite } from "./site.ts";

const stream = (...chunks) => Readable.from(chunks);
const inbox = (site) => readdirSync(join(site.folder, "inbox"));

test("takes a signed update however it is cut into chunks, and one at a time", async () => {
  const { site, bundle } = updateSite();
  const bytes = bundle("0.10.0");
  for (const cut of [0, 1, 511, 512, 513]) {
    rmSync(inboxOf(site), { force: true });
    expect(await offer({ ...site, packaged: "0.9.0" }, stream(bytes.subarray(0, cut), bytes.subarray(cut)))).toBe(
      "0.10.0",
    );
    expect(readFileSync(inboxOf(site))).toEqual(bytes);
  }
  await expect(offer(site, stream(bundle("0.11.0")))).rejects.toThrow("already under way");
});

test("refuses what it should, says why, and leaves nothing behind", async () => {
  const { site, bundle } = updateSite();
  const good = bundle("0.2.0");
  for (const [bytes, reason] of [
    [bundle("0.2.0", { key: generateKeyPairSync("ed25519").privateKey }), "signed with this speaker's key"],
    [bundle("0.1.0"), "not newer"],
    [bundle("0.0.9"), "not newer"],
    [bundle("0.2.0", { arch: "riscv64" }), "is for riscv64"],
    [good.subarray(0, -1), "damaged or incomplete"],
    [Buffer.concat([good, Buffer.from("more")]), "damaged or incomplete"],
    [Buffer.alloc(0), "not a Skillet update"],
  ]) {
    await expect(offer(site, stream(bytes))).rejects.toThrow(reason);
  }
  rmSync(site.keyPath);
  await expect(offer(site, stream(good))).rejects.toThrow("Updates are off");
  expect(inbox(site)).toEqual([]);
});

test("refuses an update in which any bit has changed", async () => {
  const { site, bundle } = updateSite();
  const good = bundle("0.2.0");
  const changed = fc.asyncProperty(fc.nat(good.length - 1), fc.nat(7), async (at, bit) => {
    const bytes = Buffer.from(good);
    bytes[at] ^= 1 << bit;
    await expect(offer(site, stream(bytes))).rejects.toThrow(Fault);
  });
  await fc.assert(changed, { seed: 1, numRuns: 100 });
});

test("downloads from outside the home only with consent", async () => {
  const { site, state, bundle } = updateSite();
  let requests = 0;
  const { wires } = await fakeInternet((_, response) => {
    requests++;
    response.end(bundle("0.2.0"));
  });
  const fetch = (agreed, overrides = {}) =>
    offerFrom(site, { folder: state, overrides }, "http://example.org/next", agreed, wires);
  await expect(fetch(false)).rejects.toThrow(ConsentNeeded);
  await expect(fetch(true, { "consent.update": "never" })).rejects.toThrow("nothing was contacted");
  expect(requests).toBe(0);
  expect(await fetch(true)).toBe("0.2.0");
  expect(inbox(site)).toEqual(["update"]);
});
