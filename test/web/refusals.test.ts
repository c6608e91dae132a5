import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { eventsIn, frameOf } from "../../src/adapters/wyoming/frames.ts";
import { fakeInternet } from "../support/internet.ts";
import { webSpeaker } from "../support/web.ts";

it("says what is wrong with a request", async () => {
  const { local } = await webSpeaker();
  const json = { "content-type": "application/json" };
  for (const [request, status, message] of [
    [["POST", "/api/ask", Buffer.from('{"text":'), json], 400, "The body is not valid JSON."],
    [["POST", "/api/ask", Buffer.from("text=hello")], 400, "The body must be JSON, sent as application/json."],
    [["POST", "/api/ask", { text: 5 }], 400, "text: must be given, as text."],
    [["POST", "/api/ask", { text: "x".repeat(2001) }], 400, "text: can have at most 2000 characters."],
    [["POST", "/api/actions/list.add", { items: ["tea", 5] }], 400, /^items\[1\]: /],
    [
      ["POST", "/api/actions/alarm.set", { repeat: { every: "week", interval: 1, weekday: [1] } }],
      400,
      'repeat has no part "weekday".',
    ],
    [["PATCH", "/api/settings", { room: "x".repeat(20_001) }], 400, "room can have at most 20000 characters."],
    [["GET", "/api/views/100%"], 400, "A percent sign is written %25."],
    [["DELETE", "/api/music?file=a%00.mp3"], 404, "There is no such song in the music folder."],
    [["GET", "/api/live"], 400, "That address is for a WebSocket."],
  ]) {
    const answer = await local.send(...request);
    expect(answer.status).toBe(status);
    expect(answer.body.message).toMatch(message);
  }
});

it("refuses a path that is no file of the page", async () => {
  const { local, folder, log } = await webSpeaker();
  mkdirSync(`${folder}/page/a.b`, { recursive: true });
  for (const name of ["page/index.html", "page/index.html.gz", "beside.txt"])
    writeFileSync(`${folder}/${name}`, "text");
  for (const path of ["/..%2fbeside.txt", "/a%00.js", "/a.b", "/a.b/", "/index.html/x.js", `/${"x".repeat(300)}.js`])
    expect([path, (await local.get(path, { "accept-encoding": "gzip" })).body?.error]).toEqual([
      path,
      expect.stringMatching(/missing|invalid/),
    ]);
  const { status } = await local.get("/", { range: "bytes=100-", "accept-encoding": "gzip" });
  expect([status < 500, log.lines]).toEqual([true, []]);
});

it("closes a socket that sends too much at once, and goes on", async () => {
  const { local } = await webSpeaker();
  for (const path of ["/api/live", "/api/listen"]) {
    const { socket, closed } = await local.open(path);
    socket.send(Buffer.alloc(64_001));
    expect([1006, 1009]).toContain(await closed);
  }
  expect((await local.ask({ text: "add milk" })).ok).toBe(true);
});

it("tests a speech server that is saved and waits for a restart", async () => {
  const server = createServer(async (socket) => {
    const asr = [{ name: "scribe", models: [{ name: "small", languages: ["en"] }] }];
    for await (const { type } of eventsIn(socket.on("error", () => {}))) {
      if (type === "describe") socket.end(frameOf({ type: "info", data: { asr } }));
      if (type === "audio-stop") socket.end(frameOf({ type: "transcript", data: { text: "" } }));
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const { wires, ports } = await fakeInternet(undefined, { "box.local": ["192.168.1.9"] });
  ports["box.local"] = server.address().port;
  const { local } = await webSpeaker({ wires });
  const { settings } = (await local.save({ "hearing.url": "tcp://box.local:10300" })).body;
  expect(settings.find(({ key }) => key === "hearing.url")).toMatchObject({ pending: true, test: "hearing" });
  expect((await local.post("/api/tests/hearing")).body).toMatchObject([
    { part: "speech server", status: "ok", detail: expect.stringMatching(/^scribe at tcp:/) },
  ]);
  expect((await local.post("/api/tests/voice")).body).toEqual([]);
});
