import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { clipPath } from "../support/speech.ts";
import { clientOf, webSpeaker } from "../support/web.ts";

it("takes back only the change that an undo names", async () => {
  const { local, phone } = await webSpeaker();
  const items = async () => (await local.view("lists"))[0].items.map(({ text }) => text).sort();
  const { undoable: id } = await local.ask({ text: "add milk" });
  expect((await local.ask({ text: "add milk" })).undoable).toBeUndefined();
  const other = await phone();
  const later = await other.ask({ text: "add eggs" });
  expect(await local.act("undo", { id })).toMatchObject({ ok: false, reply: "It's too late to undo that." });
  expect(await items()).toEqual(["eggs", "milk"]);
  await other.act("undo", { id: later.undoable });
  expect((await other.act("undo", { id: later.undoable })).ok).toBe(false);
  expect(await items()).toEqual(["milk"]);
  expect((await local.act("undo", { id })).undoable).toBeUndefined();
  expect(await items()).toEqual([]);
});

it("hides an address's query, and keeps what it hid for the same server only", async () => {
  const url = "http://me:pw@nas.local/a?key=very$&secret,too";
  const stations = { a: "http://me:one@radio.local/a", b: "http://me:two@radio.local/b" };
  const examine = async () => [{ part: "search", status: "fail", detail: `${url} is down` }];
  const settings = { "search.url": url, "radio.stations": stations };
  const { local, household } = await webSpeaker({ settings, desk: { doctor: examine } });
  for (const path of ["settings", "health", "backup"])
    expect(String((await local.get(`/api/${path}`)).bytes)).not.toMatch(/key=|\/me:/);
  const shown = Object.fromEntries((await local.get("/api/settings")).body.map(({ key, value }) => [key, value]));
  expect(shown["search.url"]).toBe("http://***@nas.local/a?***");

  await local.save({ "search.url": shown["search.url"], "radio.stations": shown["radio.stations"] });
  expect(household.settings()).toMatchObject(settings);
  const { bytes } = await local.get("/api/backup");
  expect((await local.post("/api/restore", bytes)).body.settings).toEqual({ restored: [], left: [], byHand: [] });

  await local.save({ "search.url": "http://***@nas.local/b?***", "radio.stations": "c=http://***@radio.local/b" });
  expect(household.settings()["search.url"]).toBe(url.replace("/a", "/b"));
  expect(household.settings()["radio.stations"]).toEqual({ c: stations.b });
  expect((await local.save({ "search.url": "http://other.local/b?***" })).status).toBe(400);
});

it("deletes songs and recipes from their own folders only, and never for a token", async () => {
  const { local, folder, url, web } = await webSpeaker();
  await local.post("/api/music?name=a.opus", readFileSync(clipPath("rice")));
  await local.post("/api/recipes?name=a.md", Buffer.from("# Toast"));
  const bystanders = ["b.opus", "b.md", "music/cover.jpg"].map((file) => join(folder, file));
  for (const path of bystanders) writeFileSync(path, "");
  const { token } = web.access({ to: "addToken", name: "script" }).token;
  const script = clientOf(url, { headers: { authorization: `Bearer ${token}` } });
  const remove = async (kind, file, client = local) =>
    (await client.send("DELETE", `/api/${kind}?${new URLSearchParams({ file })}`)).status;

  for (const [kind, ending] of Object.entries({ music: "opus", recipes: "md" })) {
    for (const file of [`../b.${ending}`, join(folder, `b.${ending}`), "cover.jpg", ".."])
      expect(await remove(kind, file)).toBe(404);
    expect(await remove(kind, `a.${ending}`, script)).toBe(403);
    expect([await remove(kind, `a.${ending}`), await remove(kind, `a.${ending}`)]).toEqual([204, 404]);
  }
  expect(bystanders.filter(existsSync)).toEqual(bystanders);
  expect([readdirSync(join(folder, "music")), await local.view("recipes")]).toEqual([["cover.jpg"], []]);
});

it("leaves settings that name a folder or a device to the command line", async () => {
  const { local } = await webSpeaker();
  for (const key of ["wake.model", "hearing.model", "lights.device"])
    expect([key, (await local.save({ [key]: "/dev/spidev0.1" })).status]).toEqual([key, 403]);
});

it("takes no update in a clone", async () => {
  const { local } = await webSpeaker();
  expect((await local.get("/api/session")).body.updates).toBe(false);
  expect((await local.post("/api/update", Buffer.from("x"))).status).toBe(404);
});
