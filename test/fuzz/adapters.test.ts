import { generateKeyPairSync } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { followBroker } from "../../src/adapters/home/broker-sources.ts";
import { compileTemplate } from "../../src/adapters/home/jinja.ts";
import { createRegistry } from "../../src/adapters/home/registry.ts";
import { ask } from "../../src/adapters/llm/ask.ts";
import { withinLimits } from "../../src/adapters/llm/limits.ts";
import { createFilters } from "../../src/adapters/mqtt/filters.ts";
import { openStream } from "../../src/adapters/music/stream.ts";
import { outlineOf, titleOf } from "../../src/adapters/recipes/markdown.ts";
import { recipeAt } from "../../src/adapters/recipes/page.ts";
import { signBundle, verified } from "../../src/adapters/update/bundle.ts";
import { devices, nearby, wifiProfiles } from "../../src/adapters/wifi/listings.ts";
import { eventsIn, frameOf } from "../../src/adapters/wyoming/frames.ts";
import { Fault } from "../../src/core/fault.ts";
import { LlmFailure } from "../../src/core/llm.ts";
import { playlistEntries } from "../../src/core/playlist.ts";
import { RecipeFailure } from "../../src/core/recipes.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { readCalendars } from "../../src/workers/calendar/read.ts";
import { passagesOf } from "../../src/workers/shelf-markdown.ts";
import { vcalendar, vevent } from "../support/ical.ts";
import { manualClock } from "../support/manual-clock.ts";
import { scratchFolder } from "../support/scratch.ts";
import { runs } from "./runs.ts";

const holds = (...property) => fc.assert(fc.asyncProperty(...property), runs(150));
const oneOf = fc.constantFrom;
const many = (arbitrary, maxLength = 8) => fc.array(arbitrary, { maxLength, size: "max" });
/** Text that is mostly made of the pieces that mean something to a parser. */
const soup = (...pieces) =>
  many(fc.oneof({ weight: 6, arbitrary: oneOf(...pieces) }, fc.string({ unit: "binary", maxLength: 3 })), 25).map(
    (all) => all.join(""),
  );
const sizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 });
const junk = fc.oneof(
  oneOf(null, 0, -1, 1e99, "", "x", true, [], [null], { toString: 1 }),
  fc.jsonValue({ maxDepth: 2 }),
);
const only = (kind) => (error) => void expect(error).toBeInstanceOf(kind);

function chunked(bytes, lengths) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
    chunks.push(bytes.subarray(at, at + lengths[chunks.length % lengths.length]));
  return chunks;
}

/** One of the samples, with a few of its values replaced by anything at all. */
const spoilt = (...samples) =>
  fc.tuple(oneOf(...samples), many(fc.tuple(fc.nat(), junk), 3)).map(([sample, changes]) => {
    const copy = structuredClone(sample);
    const placesIn = (value) =>
      value && typeof value === "object"
        ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
        : [];
    const places = placesIn(copy);
    for (const [n, value] of changes) Reflect.set(...places[n % places.length], value);
    return JSON.stringify(copy);
  });

test("a playlist gives back the paths that were written to it, and anything else gives single entries", async () => {
  const paths = many(fc.stringMatching(/^[\w/][\w &é=#/\\:%']{0,20}\.mp3$/));
  const formats = oneOf(
    (all, end) => `#EXTM3U${end}${all.map((path) => `#EXTINF:1,a${end}${path}`).join(end)}`,
    (all, end) => `[playlist]${end}${all.map((path, n) => `File${n}=${path}`).join(end)}`,
    (all, end) => `<smil>${all.map((path) => `<media src="${path.replaceAll("&", "&amp;")}"/>`).join(end)}</smil>`,
  );
  await holds(paths, formats, oneOf("\n", "\r\n", "\r"), async (all, write, end) => {
    expect(await playlistEntries(write(all, end))).toEqual(all);
  });
  await holds(soup("[playlist]", "File1=", "\n", "<", "<track>", "<location>", "</location>", '"', " "), async (text) =>
    (await playlistEntries(text)).every((entry) => entry.length > 0),
  );
});

test("a station's titles come out of its sound, wherever the packets end", () =>
  holds(many(fc.tuple(fc.uint8Array({ minLength: 9, maxLength: 9 }), fc.string())), sizes, async (parts, lengths) => {
    const blocks = parts.flatMap(([sound, title]) => {
      const block = Buffer.alloc(title ? 49 : 1);
      if (title) block.write(`\x03StreamTitle='${title}';`);
      return [sound, block];
    });
    const body = Readable.from(chunked(Buffer.concat(blocks), lengths));
    const headers = { "content-type": "audio/mpeg", "icy-metaint": "9" };
    const titles = [];
    const sound = await buffer(
      await openStream("", { get: async () => ({ headers, body }) }, {}, titles.push.bind(titles)),
    );
    expect(sound).toEqual(Buffer.concat(parts.map(([part]) => part)));
    expect(titles).toHaveLength(parts.filter(([, title]) => title).length);
  }));

test("Wyoming frames come back as they were sent, and anything else is a fault", async () => {
  const event = fc.record({
    type: fc.string(),
    data: fc.record({ text: fc.string({ unit: "grapheme" }) }),
    payload: fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  });
  await holds(many(event), sizes, async (events, lengths) => {
    expect(await Array.fromAsync(eventsIn(chunked(Buffer.concat(events.map(frameOf)), lengths)))).toEqual(events);
  });
  await holds(
    spoilt({ type: "a", data: {}, data_length: 2, payload_length: 1 }),
    soup("{}", "\n", "[]"),
    async (head, rest) => {
      await Array.fromAsync(eventsIn([Buffer.from(`${head}\n${rest}`)])).catch(only(Fault));
    },
  );
});

test("a template is refused, or renders to text from its own values alone", () => {
  const words = [
    "value_json",
    ".a",
    "['b']",
    ".constructor",
    " | int",
    " | round(",
    " | default(",
    ")",
    "(",
    "1",
    "'x'",
  ];
  const expression = soup(...words, " if ", " else ", " is ", "not ", "defined", " in ", " + ", " / ", "[", "]", "-");
  const source = fc.oneof(
    fc
      .tuple(
        oneOf("value_json", "value_json.a"),
        many(
          oneOf(
            ...words.slice(1, 5),
            " | lower",
            " | round(value_json)",
            " | round(200)",
            " | tojson",
            " in value_json",
            " * 2",
          ),
          4,
        ),
      )
      .map((all) => `{{ ${all.flat().join("")} }}`),
    expression.map((text) => `{{ ${text} }}`),
    soup("{% if value_json %}", "{% elif 1 %}", "{% else %}", "{% endif %}", "{{", "}}", "{%-", "-%}", "a"),
  );
  return holds(source, junk, async (text, value_json) => {
    // What a device announces or sends may be refused, which its reader logs.
    const shown = await Promise.try(() => compileTemplate(text)({ value_json })).catch(only(Error));
    expect(shown ?? "").not.toMatch(/native code|\[object/);
  });
});

const state = { state: "ON", brightness: 90, color: { h: 1, s: 2, x: 0.3, y: 0.3 }, color_temp: 300, position: 5 };
const feature = (name) => ({
  type: "binary",
  name,
  property: name,
  access: 7,
  value_on: "ON",
  value_off: "OFF",
  value_max: 254,
});
const topics = {
  name: "Lamp",
  "~": "t",
  stat_t: "~/lamp",
  cmd_t: "~/set",
  avty: [{ t: "~/lamp" }],
  dev: { name: "Hall", sa: "Hall" },
};
const ANNOUNCEMENTS = {
  "homeassistant/light/a/config": spoilt(
    { ...topics, schema: "json", sup_clrm: ["hs", "color_temp"], bri_scl: 100, min_mirs: 150, max_mirs: 500 },
    { ...topics, bri_cmd_t: "~/b", bri_scl: 100, bri_stat_t: "~/lamp", bri_val_tpl: "{{ value_json.brightness }}" },
  ),
  "homeassistant/device/a/config": spoilt({
    ...topics,
    cmps: {
      a: {
        p: "cover",
        pos_t: "~/lamp",
        set_pos_t: "~/p",
        pos_tpl: "{{ value_json.position }}",
        pos_open: 100,
        pos_clsd: 0,
      },
      b: {
        p: "fan",
        pct_cmd_t: "~/p",
        pct_stat_t: "~/lamp",
        pct_val_tpl: "{{ value_json.position }}",
        spd_rng_max: 10,
      },
    },
  }),
  "zigbee2mqtt/bridge/devices": spoilt([
    {
      ieee_address: "0x1",
      friendly_name: "lamp",
      definition: {
        exposes: [{ type: "light", features: ["state", "brightness", "color_temp", "color_xy"].map(feature) }],
      },
    },
  ]),
  "tasmota/discovery/A/config": spoilt({
    dn: "Lamp",
    fn: ["Lamp"],
    t: "t",
    ft: "%prefix%/%topic%/",
    tp: ["cmnd", "stat", "tele"],
    mac: "A",
    rl: [2],
    lt_st: 5,
  }),
};

test.each(Object.entries(ANNOUNCEMENTS))(
  "whatever is sent to %s, no value that is no number is kept or sent",
  (topic, payload) =>
    holds(
      payload,
      spoilt({ ...state, POWER: "ON", Dimmer: 5, CT: 200, HSBColor: "1,2,3" }),
      async (announcement, report) => {
        const [filters, sent, clock, log] = [createFilters(), [], manualClock(), { warn() {} }];
        const broker = {
          subscribe: (filter, listener) => filters.add(filter, listener) ?? (() => filters.remove(filter, listener)),
          publish: (_, text) => sent.push(text) > 0,
          onConnection: () => () => {},
        };
        const registry = createRegistry({ clock, log, onChange() {} });
        const end = followBroker(broker, registry, defaultSettings(), log);
        const messages = [
          [topic, announcement],
          ...["t/lamp", "zigbee2mqtt/lamp", "stat/t/RESULT"].map((to) => [to, report]),
        ];
        for (const [to, text] of messages)
          for (const listener of filters.matching(to)) listener({ topic: to, payload: Buffer.from(text) });
        const numbers = [];
        for (const { id, name, can, ranges } of registry.descriptions()) {
          expect(name).toBeTypeOf("string");
          JSON.stringify([ranges, registry.stateOf(id)], (_, value) =>
            typeof value === "number" ? numbers.push(value) : value,
          );
          const wishes = Object.entries({ brightness: 50, kelvin: 3000, speed: 50, position: 50 });
          for (const [key, value] of wishes) if (can.includes(key)) void registry.command(id, { [key]: value });
        }
        expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
        expect(sent.join()).not.toMatch(/NaN|Infinity|null/);
        end();
        expect([registry.descriptions(), filters.all()]).toEqual([[], []]);
      },
    ),
);

function answerTo(kind, chunks) {
  const network = { fetch: () => async () => new Response(ReadableStream.from(chunks)) };
  const clock = manualClock();
  const target = { server: { kind }, model: { name: "m" }, quirks: {} };
  const engine = { chat: (chat) => ask({ network, clock, errand: {} }, target, chat) };
  return Array.fromAsync(withinLimits(engine, { messages: [], signal: new AbortController().signal }, clock));
}
const WIRES = {
  Ollama: { framed: (json) => `${json}\n`, of: (message) => ({ message }), last: '{"done":true}' },
  "llama.cpp": { framed: (json) => `data: ${json}\n\n`, of: (delta) => ({ choices: [{ delta }] }), last: "[DONE]" },
};

test.each(Object.entries(WIRES))(
  "%s's stream gives its words and no reasoning, or a failure that can be said",
  async (kind, { framed, of, last }) => {
    const bytesOf = (jsons) => Buffer.from([...jsons, last].map(framed).join(""));
    await holds(fc.string(), fc.stringMatching(/^\w[\w é<[]{0,30}$/), sizes, async (thought, words, lengths) => {
      const pieces = `<think>${thought}</think>\n${words}`.match(new RegExp(`.{1,${(lengths[0] % 9) + 1}}`, "gs"));
      const answer = await answerTo(
        kind,
        chunked(bytesOf(pieces.map((content) => JSON.stringify(of({ content })))), lengths),
      );
      expect(answer.map(({ text }) => text).join("")).toBe(words);
    });
    const call = { index: 0, id: "a", function: { name: "f", arguments: "{}" } };
    await holds(
      many(spoilt(of({ content: "a", tool_calls: [call] }), { error: { message: "m" } }), 3),
      async (jsons) => {
        await answerTo(kind, [bytesOf(jsons)]).catch(only(LlmFailure));
      },
    );
  },
);

test("any Markdown gives plain lines, as a recipe and as a note", () => {
  const marks = [
    "---\n",
    "title: ",
    "a: &a [",
    "*a",
    "]",
    "? ",
    "{",
    "\n",
    "\n\n",
    "  - ",
    "1. ",
    "# ",
    "| a |\n|-|\n",
    "**",
    "~~",
  ];
  const body = soup(...marks, "[[", "]]", "%%", "<div>", "> ", "```", "text");
  return holds(
    fc.oneof(
      body,
      fc.tuple(body, body).map(([head, rest]) => `---\n${head}\n---\n${rest}`),
    ),
    async (text) => {
      const { fields, blocks } = outlineOf(text);
      const lines = [
        titleOf(text) ?? "",
        ...fields.flatMap(([, values]) => values),
        ...blocks.flatMap((block) => block.lines ?? []),
      ];
      expect(lines.join("")).not.toMatch(/\p{Cc}|\[object/u);
      expect(passagesOf("a.md", text).every((passage) => passage.text.length > 0)).toBe(true);
    },
  );
});

function recipeIn(html) {
  const network = {
    get: async () => ({ url: new URL("http://food.example"), body: Readable.from([]) }),
    text: async () => html,
  };
  return recipeAt("", {}, network);
}
const jsonLd = (json) => `<script type="application/ld+json">${json}</script>`;
const MICRODATA = '<div itemscope itemtype="https://schema.org/Recipe"><i itemprop="recipeIngredient">egg</i>';

test("a page gives a recipe of plain text, or says that it has none", () => {
  const step = { "@type": "HowToSection", "@id": "s", name: "A", itemListElement: [{ text: "Mix." }, { "@id": "s" }] };
  const recipe = {
    "@type": ["Recipe"],
    name: "Pie",
    totalTime: "PT1H",
    recipeYield: [4],
    recipeIngredient: ["egg", { value: 1 }],
    recipeInstructions: [step],
  };
  const tags = soup('<p itemprop="name">', '<p itemscope itemprop="recipeInstructions text">', "</p>", "<br>", "a");
  return holds(
    fc.oneof(
      spoilt(recipe).map(jsonLd),
      tags.map((rest) => MICRODATA + rest),
    ),
    async (html) => {
      const found = await recipeIn(html).catch(only(RecipeFailure));
      expect(JSON.stringify(found ?? "")).not.toMatch(/\[object/);
    },
  );
});

test.each([
  ["items nested under two names", MICRODATA + '<b itemscope itemprop="recipeInstructions item">'.repeat(400)],
  [
    "deep tags in a value",
    jsonLd(JSON.stringify({ "@type": "Recipe", recipeIngredient: `${"<b>".repeat(20_000)}egg` })),
  ],
  [
    "steps that refer to themselves",
    jsonLd(
      JSON.stringify([
        { "@type": "Recipe", recipeIngredient: "egg", recipeInstructions: Array(900).fill({ "@id": "s" }) },
        { "@type": "HowToStep", "@id": "s", text: "Mix.", item: Array(900).fill({ "@id": "s" }) },
      ]),
    ),
  ],
])("a page with %s is over soon", async (_, html) => {
  const found = await recipeIn(html).catch(only(RecipeFailure));
  expect(found?.steps.length ?? 0).toBeLessThan(1000);
});

test("a calendar's entries are read or counted, and fall in the days that were asked for", () => {
  const time = oneOf(
    "20270310",
    "20270310T090000",
    "20270328T023000Z",
    "16040229",
    "99991231T235959",
    "20271340",
    "2027",
    "",
  );
  const parameter = oneOf("", ";VALUE=DATE", ";TZID=Europe/Rome", ";TZID=?", ";RANGE=THISANDFUTURE", ";VALUE=PERIOD");
  const stamp = (...names) =>
    fc.tuple(oneOf(...names), parameter, time).map(([name, more, at]) => `${name}${more}:${at}`);
  const part = oneOf(
    "INTERVAL=0",
    "INTERVAL=-1",
    "COUNT=3",
    "BYDAY=MO",
    "BYDAY=9XX",
    "BYMONTH=2",
    "BYMONTHDAY=30",
    "BYSETPOS=-1",
    "BYWEEKNO=53",
    "BYYEARDAY=366",
    "UNTIL=x",
  );
  const rule = fc
    .tuple(oneOf("DAILY", "WEEKLY", "MONTHLY", "YEARLY", "X"), many(part, 3))
    .map((all) => `RRULE:FREQ=${all.flat().join(";")}`);
  const line = fc.oneof(
    stamp("DTEND", "EXDATE", "RDATE", "RECURRENCE-ID"),
    rule,
    oneOf("UID:a", "DURATION:P9999999999W", "DURATION:-PT1H", "BEGIN:VALARM"),
  );
  const event = fc.tuple(stamp("DTSTART"), many(line, 3)).map((lines) => vevent(...lines.flat()));
  const days = { first: 20_878, last: 20_908, zone: "Europe/Rome" };
  return holds(many(event, 2), async (parts) => {
    const { events } = await readCalendars({ kind: "feed", bodies: [[Buffer.from(vcalendar(...parts))]], days });
    for (const { startMs, endMs } of events)
      expect([startMs <= endMs, endMs >= days.first * 864e5, startMs < (days.last + 1) * 864e5]).toEqual([
        true,
        true,
        true,
      ]);
  });
});

test("nmcli's listings give back any network's name, and anything else gives no nonsense", async () => {
  await holds(fc.string({ unit: "grapheme", minLength: 1 }), async (ssid) => {
    const found = await nearby(async () => `${Buffer.from(ssid).toString("hex").toUpperCase()}:70:WPA2\n`, "wlan0");
    expect(found).toEqual([{ ssid, signal: 70, security: "wpa" }]);
  });
  await holds(
    soup("GENERAL.DEVICE:", "GENERAL.STATE:", "100", "41", ":", "\n", "802-11-wireless", "--"),
    async (listing) => {
      const run = async () => listing;
      expect((await nearby(run, "wlan0")).every(({ ssid, signal }) => ssid && Number.isFinite(signal))).toBe(true);
      expect((await devices(run)).every(({ state }) => state > 10)).toBe(true);
      expect((await wifiProfiles(run)).every(({ name }) => typeof name === "string")).toBe(true);
    },
  );
});

test("an update passes whole, and with any byte changed, lost or added is refused", () => {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const keyPath = join(scratchFolder(), "key.pem");
  writeFileSync(keyPath, publicKey.export({ type: "spki", format: "pem" }));
  const whole = signBundle(Buffer.alloc(200, 7), "2.0.0", process.arch, privateKey);
  const changes = oneOf(
    (at) => whole.map((byte, n) => (n === at ? byte ^ 1 : byte)),
    (at) => whole.subarray(0, at),
    (at) => Buffer.concat([whole, Buffer.alloc(at + 1)]),
  );
  return holds(changes, fc.nat(whole.length - 1), sizes, async (change, at, lengths) => {
    const passed = (bytes) =>
      Array.fromAsync(verified(chunked(bytes, lengths), { keyPath, version: "1.0.0" }, () => {}));
    expect(Buffer.concat(await passed(whole)).equals(whole)).toBe(true);
    await expect(passed(change(at))).rejects.toBeInstanceOf(Fault);
  });
});
