import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { contextOf } from "../../src/assistant/household.ts";
import { parseSetting } from "../../src/core/settings.ts";
import { music } from "../../src/skills/music.ts";
import { fakeInternet, redirect } from "../support/internet.ts";
import { kitchen } from "../support/kitchen.ts";
import { sharedFolder } from "../support/scratch.ts";
import { stereo, writeTone } from "../support/stereo.ts";

const HZ = 450;
const AUDIBLE = 0.005;
const LOGIN = "source:soup";
const folder = sharedFolder();
let port = 0;
let icecast: ChildProcess;
let source: ChildProcess;

const admin = (path) =>
  fetch(`http://127.0.0.1:${port}/admin/${path}`, { headers: { authorization: `Basic ${btoa("admin:soup")}` } });
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

async function goOnAir() {
  const tone = ["-re", "-f", "lavfi", "-i", `sine=${HZ}`, "-b:a", "320k", "-f", "mp3", "-content_type", "audio/mpeg"];
  source = spawn("ffmpeg", [...tone, `icecast://${LOGIN}@127.0.0.1:${port}/live`], { stdio: "ignore" });
  await eventually(async () => expect(await (await admin("listmounts")).text()).toContain("/live"));
}

beforeAll(async () => {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  port = spare.address().port;
  await once(spare.close(), "close");
  writeFileSync(
    join(folder, "icecast.xml"),
    `<icecast>
      <authentication><source-password>soup</source-password><admin-user>admin</admin-user><admin-password>soup</admin-password></authentication>
      <listen-socket><port>${port}</port><bind-address>127.0.0.1</bind-address></listen-socket>
      <mount><mount-name>/live</mount-name><charset>UTF-8</charset></mount>
      <logging><accesslog>-</accesslog><errorlog>-</errorlog></logging>
      ${process.getuid() ? "" : "<security><changeowner><user>nobody</user><group>nogroup</group></changeowner></security>"}
    </icecast>`,
  );
  icecast = spawn("icecast2", ["-c", join(folder, "icecast.xml")], { stdio: "ignore" });
  writeTone(join(folder, "tone.mp3"), HZ, 20);
  await eventually(() => admin("stats"));
  await goOnAir();
});

afterAll(() => {
  source?.kill("SIGKILL");
  icecast?.kill("SIGKILL");
});

/** `air.example` is Icecast as if on the internet, and `/tone` on any other host is a file. */
async function withRadio(stations, answer = (_, response) => response.writeHead(404).end(), settings = {}) {
  const internet = await fakeInternet((url, response) =>
    url.pathname === "/tone" ? response.end(readFileSync(join(folder, "tone.mp3"))) : answer(url, response),
  );
  Object.assign(internet.ports, { "air.example": port, "127.0.0.1": port });
  const home = await stereo({ internet, settings: { "radio.stations": stations, ...settings } });
  async function audible() {
    await home.until(() => home.clock.advance(10).then(() => !home.player.onAir().lost));
    expect(await home.level(HZ)).toBeGreaterThan(AUDIBLE);
  }
  return { ...home, ...internet, audible };
}

test("plays a station at home unasked, tells its titles, and hangs up when paused", async () => {
  const home = await withRadio({ "Soup Radio 4": "http://127.0.0.1/live" });
  expect(await home.reply("play soup radio four")).toBe("Playing Soup Radio 4.");
  await home.audible();
  await admin(`metadata?mount=/live&mode=updinfo&charset=UTF-8&song=${encodeURIComponent("Zoë - It's {name}")}`);
  await home.until(() => home.player.onAir().title);
  expect(await home.reply("what's this?")).toBe("This is Zoë - It's {name}, on Soup Radio 4.");
  expect(await home.reply("rewind")).toBe("I can't do that with live radio.");
  await home.ask("pause");
  await eventually(async () => expect(await (await admin("listmounts")).text()).toMatch(/<listeners>0</));
  await home.ask("resume");
  await home.audible();
});

test("asks before a station outside, reconnects on that yes, and asks again once stopped", async () => {
  const home = await withRadio({ Soup: "http://air.example/live" });
  expect(await home.reply("play the radio")).toMatch(/^To play Soup, I'd connect to air.example/);
  expect(home.sent).toEqual([]);
  expect(await home.reply("yes")).toBe("Playing Soup.");
  source.kill("SIGKILL");
  await home.until(() => home.pass(200).then(() => home.player.onAir().lost));
  expect(await home.reply("what's playing")).toBe("I'm reconnecting to Soup.");
  await goOnAir();
  await home.audible();
  await home.ask("stop");
  expect(await home.reply("resume")).toMatch(/^To play Soup/);
  await home.ask("never");
  expect(await home.reply("play soup")).toMatch(/skillet config set consent.radio ask/);
});

test("follows playlists and redirects past a dead entry, judging each address", async () => {
  const home = await withRadio({ Pot: "http://192.168.1.9/list.pls" }, (url, response) => {
    if (url.pathname === "/list.pls") response.end("[playlist]\r\nFile1=dead\r\nTitle1=x\r\nFile2=moved\r\n");
    else if (url.pathname === "/moved") redirect(response, "/inner.m3u");
    else if (url.pathname === "/inner.m3u") response.end("#EXTM3U\r\n#EXTINF:-1,x\r\nhttp://air.example/live\r\n");
    else response.writeHead(404).end();
  });
  expect(await home.reply("tune in to pot")).toMatch(/connect to air.example/);
  expect(home.sent.join()).not.toMatch(/example|203/);
  expect(await home.reply("yes")).toBe("Playing Pot.");
  await home.audible();
});

test.each([
  ["a.m3u", "http://192.168.1.9/tone", /leads into your home network/],
  ["a.m3u8", "#EXTM3U\n#EXT-X-VERSION:3\n1.ts", /uses HLS/],
  ["a", "ffconcat version 1.0\nfile tone.mp3", /couldn't get any sound/],
])("%s holding %j is refused with the reason, and what played goes on", async (path, body, reason) => {
  const stations = { Good: "http://far.example/tone", Bad: `http://far.example/${path}` };
  const home = await withRadio(stations, (_, response) => response.end(body), { "consent.radio": "always" });
  await home.ask("tune in to good");
  expect(await home.reply("next station")).toMatch(reason);
  expect(await home.level(HZ)).toBeGreaterThan(AUDIBLE);
});

test("a stream that is joined in mid-frame starts on its first few seconds", async () => {
  const home = await withRadio({ Soup: "http://192.168.1.9/late" }, (_, response) =>
    response.write(readFileSync(join(folder, "tone.mp3")).subarray(1001, 31_001)),
  );
  expect(await home.reply("play soup")).toBe("Playing Soup.");
});

test("a stream that stalls is reconnected, and given up after ten minutes", async () => {
  let connections = 0;
  const home = await withRadio({ Soup: "http://192.168.1.9/stall" }, (_, response) =>
    connections++ ? response.writeHead(503).end() : response.write(readFileSync(join(folder, "tone.mp3"))),
  );
  await home.ask("play soup");
  await home.until(() => home.clock.advance(5000).then(() => home.player.now().mode === "stopped"));
  expect(connections).toBeGreaterThan(20);
  expect(await home.reply("what's playing")).toBe("Nothing is playing.");
});

test("finds a station in the directory, past a dead mirror and bad rows, and saves it", async () => {
  const rows = [
    { name: "Segments", url_resolved: "http://far.example/tone", hls: 1 },
    { name: "Sneaky", url_resolved: "http://192.168.1.9/tone", hls: 0 },
    { name: "No address", url_resolved: "" },
    { name: " Polka\tParty ", url_resolved: "http://air.example/live", hls: 0 },
  ];
  let asked = 0;
  const home = await withRadio({}, (url, response) =>
    asked++ ? response.end(JSON.stringify(url.searchParams.has("tag") ? rows : [])) : response.writeHead(502).end(),
  );
  expect(await home.reply("play the radio")).toBe("Which station?");
  expect(await home.reply("polka & more")).toMatch(/send the words polka & more to Radio Browser/);
  expect(home.sent).toEqual([]);
  expect(await home.reply("always")).toMatch(/^To play Polka Party, I'd connect to air.example/);
  expect(await home.reply("yes")).toBe("Playing Polka Party.");
  expect(home.requests.at(-1).searchParams.get("tag")).toBe("polka & more");
  expect(home.sent).not.toContain("connect 192.168.1.9");
  expect(await home.reply("save this station")).toBe("Saved Polka Party.");
  expect(await home.reply("forget this station")).toBe("Forgot Polka Party.");
});

test("stations are saved, listed, forgotten, exported and imported", async () => {
  const home = kitchen({ settings: parseSetting("radio.stations", "Jazz FM=http://a.lan/x?y=1,2, Two=http://b.lan") });
  expect(await home.reply("save the station Soup at http://nas.local:8000/soup.mp3")).toBe("Saved Soup.");
  expect(await home.reply("save the station soup at http://nas.local/other")).toMatch(/^Another station/);
  expect(await home.reply("save the station Pot at file:///music")).toMatch(/needs an address/);
  expect(await home.reply("list my stations")).toBe("You have 3 stations: Jazz FM, Two, and Soup.");
  expect(await home.reply("forget jazz fm")).toMatch(/in the setting radio.stations/);
  expect(await home.reply("forget the station soup")).toBe("Forgot Soup.");
  await home.ask("undo that");
  const { stations } = home.exported();
  expect(stations).toEqual([{ name: "Soup", url: "http://nas.local:8000/soup.mp3" }]);
  const context = contextOf(kitchen().household);
  expect([1, 2].map(() => music.import({ stations }, context).stations)).toEqual([1, 0]);
  expect(() => music.import({ stations: [{ name: "x", url: "file:///x" }] }, context)).toThrow();
});
