import { mkdirSync, readFileSync } from "node:fs";
import { Readable } from "node:stream";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { settingKeys } from "../../src/core/settings.ts";
import { QUESTIONS } from "../../src/core/setup.ts";
import { signaturesOf } from "../../src/core/skill.ts";
import { inputLines, MAX_LINE_LENGTH } from "../../src/surfaces/cli/terminal.ts";
import { STATUSES } from "../../src/surfaces/refusal.ts";
import { readForm } from "../../src/surfaces/setup/form.ts";
import { wishOf } from "../../src/surfaces/telegram/address.ts";
import { clipped } from "../../src/surfaces/telegram/text.ts";
import { house } from "../mqtt/house.ts";
import { webSpeaker } from "../support/web.ts";
import { runs } from "./runs.ts";

const pieces = (...all) => fc.array(fc.oneof(fc.constantFrom(...all), fc.string({ unit: "binary", maxLength: 3 })));
const joined = (...all) => pieces(...all).map((parts) => parts.join(""));
const ODD = [
  ...["", " ", "\0", "a\0.md", "a\0.mp3", "\ud800", "%", "..", "../a.md", "/", ".", "a.md", "a.mp3", "a/b.txt"],
  ...["__proto__", "constructor", "***", "//***@", "shopping", "2027-03-11T07:00:00+01:00", "9999-12-31T23:59:59Z"],
  ...["x".repeat(300), `${"é".repeat(300)}.md`, `${"é".repeat(300)}.mp3`, "x".repeat(3000)],
];
const text = fc.oneof(fc.constantFrom(...ODD), fc.string(), fc.string({ unit: "binary" }));
const number = fc.oneof(fc.integer({ min: -3, max: 12 }), fc.maxSafeInteger(), fc.double());
const value = fc.oneof(text, number, fc.boolean(), fc.array(text), fc.jsonValue({ maxDepth: 2 }));
const someOf = (keys, values = value) =>
  keys.length ? fc.dictionary(fc.constantFrom(...keys), values, { maxKeys: 3 }) : fc.constant({});

describe("parsers", () => {
  it("gives the lines of standard input wherever its chunks end, and never holds a long one", () => {
    const line = joined("é", "🍳", " ", "x".repeat(3000)).map((each) => each.replace(/[\r\n\u2028\u2029]/g, ""));
    const property = fc.asyncProperty(
      fc.array(line, { maxLength: 4 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.integer({ min: 50, max: 5000 }),
      async (lines, ending, size) => {
        const bytes = Buffer.from(lines.map((each) => each + ending).join(""));
        const chunks = Array.from({ length: bytes.length / size + 1 }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        );
        const read = await Array.fromAsync(inputLines(Readable.from(chunks, { objectMode: false })));
        expect(read.map((each) => (each.length > MAX_LINE_LENGTH ? each.length : each))).toEqual(
          lines.map((each) => (each.length > MAX_LINE_LENGTH ? MAX_LINE_LENGTH + 1 : each.trim())),
        );
      },
    );
    return fc.assert(property, runs(50));
  });

  it("takes nothing in a group as a request unless it names the bot or is a command", () => {
    const words = joined("/ask", "/list", "/help", "@", "@pan_bot", "@pan_bot2", " ", ":", "\n- ", "hey, ", "?");
    const property = fc.property(words, fc.constantFrom("private", "group"), (text, type) => {
      const wish = wishOf({ chat: { type }, text }, "pan_bot");
      if (type === "group" && wish) expect(text).toMatch(/^[\s:-]*\/|@pan_bot\b/i);
      if (wish?.kind === "text") expect(wish.text.trim()).not.toBe("");
    });
    return fc.assert(property, runs(500));
  });

  it("clips a label to one line that fits, and never inside a character", () => {
    const property = fc.property(joined("\n", " ", "🍳".repeat(15), "x".repeat(19)), (whole) => {
      const label = clipped(whole, 40);
      expect([label.length <= 40, label.isWellFormed(), /\p{Cc}/u.test(label)]).toEqual([true, true, false]);
    });
    return fc.assert(property, runs(100));
  });

  it("reads a setup form whole or refuses it, and leaves a network's name and password as typed", () => {
    const security = fc.constantFrom("open", "wpa", "wpa3", "wep");
    const wifi = fc.record({ ssid: text, password: text, security, hidden: fc.boolean() });
    const form = fc.record({ wifi, nowMs: fc.constant(Date.UTC(2027, 0)), settings: someOf(QUESTIONS, text) });
    const property = fc.property(fc.oneof(form, value), (body) => {
      const read = readForm(body);
      if ("error" in read) expect(read.message).not.toBe("");
      else expect(read.wifi).toEqual(body.wifi);
    });
    return fc.assert(property, runs(500));
  });
});

it("answers every command over MQTT, and takes any message from another speaker", async () => {
  const { speaker, outsider, delivered, json } = await house();
  const { log } = await speaker("a");
  const ids = fc.constantFrom("timer.start", "list.add", "volume.set", "timer.adjust");
  const call = fc.record({ id: ids, slots: someOf(["seconds", "name", "items", "list", "level"]) });
  const keys = ["standing", "clarityDb", "ticket", "text", "took", "summary", "answer", "entries"];
  const message = someOf(keys).map((fields) => ({ ...fields, from: "b" }));
  const payload = fc.oneof(text, fc.oneof(call, message, value).map(JSON.stringify)).filter(Boolean);
  const commands = ["call", "call", "say", "mute/set", "volume/set"].map((name) => `a/${name}`);
  const kinds = ["claim", "announce", "announced", "summary", "entries", "apart"].map((kind) => `speakers/${kind}`);
  const sent = await fc.sample(fc.tuple(fc.constantFrom(...commands, ...kinds), payload), runs(200));
  for (const [topic, bytes] of sent) await outsider.publishAsync(`skillet/${topic}`, bytes);
  await delivered("a");
  const expected = 1 + sent.filter(([topic]) => commands.includes(topic)).length;
  await expect.poll(() => json("skillet/a/result").length, { timeout: 60_000 }).toBe(expected);
  expect(log.lines.filter((line) => !line.startsWith("Dropped"))).toEqual([]);
});

describe("the web server", () => {
  const contract = readFileSync(new URL("../../src/core/web.ts", import.meta.url), "utf8");
  const routes = Array.from(contract.matchAll(/ (GET|POST|PATCH|DELETE) +(\/[\w/.:]*)/g), (found) => found.slice(1));
  const escaped = (words) => encodeURIComponent(words.toWellFormed());
  const query = someOf(["name", "file", "path", "query"], text).map((pairs) => `?${new URLSearchParams(pairs)}`);
  const fields = ["text", "calls", "decision", "turn", "path", "name", "code", "version"];
  const body = fc.oneof(
    someOf(fields),
    fc.record({ path: text, text }),
    // A real phrase would start a process for its model.
    fc.record({ phrase: text.map((words) => `${words}1`) }),
    value,
    fc.uint8Array(),
    fc.constant(Buffer.from('{"text":')),
  );

  /** It has no network, and no power over the machine. */
  async function fuzz(requestsFor, count) {
    const home = await webSpeaker({ settings: { "system.power": false } });
    const property = fc.asyncProperty(await requestsFor(home), async ([method, path, sent, headers]) => {
      const { status, body: answer } = await home.local.send(method, path, sent, headers);
      expect([status, home.log.lines.filter((line) => /failed|went wrong/.test(line))]).toEqual([
        expect.toSatisfy((code) => code < 500),
        [],
      ]);
      if (status >= 400) expect(STATUSES[answer?.error]).toBe(status);
    });
    await fc.assert(property, runs(count));
    expect((await home.local.get("/api/session")).status).toBe(200);
  }

  it("answers anything at any route with a success or a refusal", () => {
    expect(routes.length).toBeGreaterThan(30);
    const headers = fc.record(
      {
        "content-type": fc.constantFrom("application/json", "text/plain", "a", ";"),
        "x-conversation": fc.constantFrom("a", "", "a b"),
        cookie: fc.constantFrom("skillet=%", "=;"),
      },
      { requiredKeys: [] },
    );
    const part = fc.oneof(text.map(escaped), fc.constantFrom("%", "%zz", "lists", "1", "stop", "voice"));
    const request = fc.tuple(fc.constantFrom(...routes, ["GET", "/:file"]), part, query, body, headers);
    return fuzz(
      () =>
        request.map(([[method, path], name, asked, sent, given]) => [
          method,
          path.replace(/:\w+/, () => name) + asked,
          method === "GET" || method === "DELETE" ? undefined : sent,
          given,
        ]),
      400,
    );
  });

  it("does so for any name of a file", () =>
    fuzz(({ folder }) => {
      for (const name of ["music/d.mp3", "recipes/d.md", "workspace/d.md"])
        mkdirSync(`${folder}/${name}`, { recursive: true });
      const name = fc.tuple(fc.oneof(text, fc.constantFrom("d", "a.md/a", "a.mp3/a")), fc.constantFrom(".mp3", ".md"));
      return name
        .map((parts) => parts.join(""))
        .chain((file) => {
          const asked = `?${new URLSearchParams({ file, name: file, path: file })}`;
          return fc.constantFrom(
            ["POST", `/api/music${asked}`, Buffer.from("no sound")],
            ["POST", `/api/recipes${asked}`, Buffer.from("# Toast")],
            ["POST", "/api/files", { path: file, text: "toast" }],
            ["GET", `/api/files${asked}`],
            ["DELETE", `/api/music${asked}`],
            ["DELETE", `/api/recipes${asked}`],
          );
        });
    }, 150));

  it("does so for any action with any values in its slots", () =>
    fuzz(({ household }) => {
      const calls = Object.entries(signaturesOf(household.skills)).map(([id, slots]) =>
        someOf(Object.keys(slots)).map((given) => ["POST", `/api/actions/${id}`, given]),
      );
      return fc.oneof(...calls);
    }, 300));

  it("does so for any value of any setting", () => {
    const changes = someOf(settingKeys, fc.oneof(text, number, fc.boolean(), fc.constant(null)));
    return fuzz(() => changes.map((each) => ["PATCH", "/api/settings", each]), 100);
  });

  it("does so for a backup with any part of it replaced", () =>
    fuzz(async ({ local }) => {
      for (const text of [
        "add milk",
        "note that the gate sticks",
        "wake me at 7 am every day",
        "set a timer for an hour",
      ])
        await local.ask({ text });
      const backup = { ...(await local.get("/api/backup")).body, settings: { volume: 3, room: "galley" } };
      const placesIn = (thing) =>
        Object.entries(Object(thing) === thing ? thing : {}).flatMap(([key, each]) => [
          [key],
          ...placesIn(each).map((rest) => [key, ...rest]),
        ]);
      return fc.tuple(fc.constantFrom(...placesIn(backup)), value).map(([place, replacement]) => {
        const spoilt = structuredClone(backup);
        place.slice(0, -1).reduce((thing, key) => thing[key], spoilt)[place.at(-1)] = replacement;
        return ["POST", "/api/restore", spoilt];
      });
    }, 100));
});
