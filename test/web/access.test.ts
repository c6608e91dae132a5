import { X509Certificate } from "node:crypto";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { expect, it, vi } from "vitest";
import { ensureCertificates } from "../../src/adapters/web/certificates.ts";
import { scratchFolder } from "../support/scratch.ts";
import { clientOf, webSpeaker } from "../support/web.ts";

const DAY_MS = 86_400_000;
const codeIn = ({ said }) => said.at(-1).text.replace(/\D/g, "").slice(0, 6);
const otherThan = (code) => (code === "000000" ? "000001" : "000000");

it("pairs a phone by the code that is said aloud, which works once and is in no event", async () => {
  const home = await webSpeaker();
  const phone = home.stranger();
  const passedOn = [];
  home.web.hub.onEvent((event) => passedOn.push(event));
  const watcher = await home.script().open();
  expect((await phone.get("/api/session")).body).toMatchObject({ access: "none", addresses: [] });
  expect((await phone.post("/api/pairing")).body).toEqual({ digits: 6, expiresInSeconds: 300, audible: true });
  await home.clock.advance(3000);
  const code = codeIn(home);

  const { headers, body } = await phone.post("/api/pairing/answer", { code: code.replace(/.../, "$& "), name: "iPad" });
  expect(body.access).toBe("paired");
  expect(headers["set-cookie"][0]).toMatch(/HttpOnly; SameSite=Strict/);
  expect((await phone.ask({ text: "add milk" })).ok).toBe(true);
  expect((await home.stranger().post("/api/pairing/answer", { code })).status).toBe(409);
  await watcher.next("turn");
  expect(JSON.stringify([passedOn, watcher.events])).not.toContain("code is");
  const token = /=([^;]+)/.exec(headers["set-cookie"][0])[1];
  expect(JSON.stringify([[...home.store.read("web clients")], home.exported()])).not.toContain(token);
});

it("refuses an unpaired browser everything but the way to pair", async () => {
  const home = await webSpeaker();
  const phone = home.stranger();
  const table = readFileSync(new URL("../../src/core/web.ts", import.meta.url), "utf8");
  // The setup routes exist only on the appliance, and have tests of their own.
  const routes = [...table.matchAll(/\* (scripts|owner) +([A-Z]+) +(?!\/api\/setup)(\S+)/g)];
  expect(routes.length).toBeGreaterThan(25);
  const script = home.script();
  for (const [, who, method, path] of routes) {
    expect([path, (await phone.send(method, path)).status]).toEqual([path, 401]);
    if (who === "owner") expect([path, (await script.send(method, path)).status]).toEqual([path, 403]);
  }
  await expect(phone.open()).rejects.toThrow("401");
  await expect(script.open("/api/listen")).rejects.toThrow("403");
  expect((await home.local.get("/api/clients", { authorization: "Bearer wrong" })).status).toBe(401);
});

it("can be made neither to nag nor to be guessed at, and the owner still gets in", async () => {
  const home = await webSpeaker();
  const phone = home.stranger();
  for (let n = 0; n < 120; n++) {
    await phone.post("/api/pairing");
    await home.clock.advance(n < 60 ? 5000 : 600_000);
  }
  expect(home.said).toHaveLength(8);

  await home.clock.advance(DAY_MS);
  const statuses = [];
  while ((await phone.post("/api/pairing")).status === 200) {
    await home.clock.advance(30_000);
    const code = codeIn(home);
    for (let n = 0; n < 5; n++)
      statuses.push((await phone.post("/api/pairing/answer", { code: otherThan(code) })).status);
    expect((await phone.post("/api/pairing/answer", { code })).status).toBe(409);
  }
  expect(statuses).toHaveLength(15);
  expect((await phone.post("/api/pairing")).body).toMatchObject({
    error: "busy",
    retryAfterSeconds: expect.any(Number),
  });
  expect((await (await home.phone()).get("/api/session")).body.access).toBe("paired");
});

it("lets a code run out", async () => {
  const home = await webSpeaker();
  const { code } = (await home.local.post("/api/clients/code")).body;
  await home.clock.advance(301_000);
  expect((await home.stranger().post("/api/pairing/answer", { code })).body.error).toBe("stale");
});

it("closes the connections of a browser that is revoked", async () => {
  const home = await webSpeaker();
  const phone = await home.phone();
  const sockets = [await phone.open(), await phone.open("/api/listen")];
  const [client] = (await home.local.get("/api/clients")).body;
  expect(Object.keys(client).sort()).toEqual(["addedMs", "id", "kind", "name", "seenMs"]);
  await home.local.send("DELETE", `/api/clients/${client.id}`);
  expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([4401, 4401]);
  expect((await phone.get("/api/views/lists")).status).toBe(401);
});

it.each([
  [{ "x-forwarded-for": "192.168.1.7" }, 401],
  [{ forwarded: "for=192.168.1.7" }, 401],
  [{ host: "skillet.local" }, 401],
  [{ host: "kitchen.example" }, 401],
  [{ host: "rebound.example" }, 403],
  [{ origin: "http://other.example" }, 403],
  [{ origin: "http://127.0.0.1:1" }, 403],
  [{ origin: "null" }, 403],
  [{ "sec-fetch-site": "same-site" }, 403],
])("does not take %o for the owner", async (headers, status) => {
  const { local } = await webSpeaker({ settings: { "web.names": ["kitchen.example"] } });
  expect((await local.post("/api/ask", { text: "add milk" }, headers)).status).toBe(status);
  await expect(local.open("/api/live", headers)).rejects.toThrow(String(status));
});

it("serves the page compressed, under a strict policy, and nothing beside it", async () => {
  const { folder, stranger } = await webSpeaker();
  const phone = stranger();
  expect((await phone.get("/")).body.message).toContain("not been built");
  mkdirSync(join(folder, "page/assets"), { recursive: true });
  const files = {
    "page/index.html": "<p>",
    "page/assets/a.js": "1",
    "page/assets/a.js.br": brotliCompressSync("1"),
    "x.txt": "x",
  };
  for (const [path, content] of Object.entries(files)) writeFileSync(join(folder, path), content);

  const page = await phone.get("/lists/shopping", { "sec-fetch-site": "cross-site" });
  expect([String(page.bytes), page.headers["cache-control"]]).toEqual(["<p>", "no-cache"]);
  expect(page.headers["content-security-policy"]).toMatch(/^default-src 'self'(?!.*unsafe)/);
  expect((await phone.get("/assets/a.js", { "accept-encoding": "br" })).headers).toMatchObject({
    "content-encoding": "br",
    "cache-control": expect.stringContaining("immutable"),
  });
  for (const path of ["/../x.txt", "/%2e%2e/x.txt", "/assets/..%2f..%2fx.txt", "/assets/b.js", "/api/nothing", "/%zz"])
    expect([400, 403, 404]).toContain((await phone.get(path)).status);
});

it("takes the next port if its own is taken, and says so", async () => {
  const first = await webSpeaker();
  const second = await webSpeaker({ settings: { "web.port": Number(new URL(first.url).port) } });
  expect((await second.local.get("/api/session")).body.access).toBe("local");
  expect(second.url).not.toBe(first.url);
  expect(second.log.lines.join()).toContain("is taken");
});

it("serves HTTPS that is trusted once its authority is, and renews it when the clock jumps", async () => {
  const home = await webSpeaker({ settings: { "web.lan": true } });
  const authority = new X509Certificate((await home.stranger().get("/certificate.crt")).bytes);
  const { https } = (await home.stranger().get("/api/session")).body;
  expect(https.fingerprint).toBe(authority.fingerprint256);
  const options = { ca: String(authority), localAddress: "127.0.0.2", servername: "skillet.local" };
  const phone = clientOf(https.url, options);

  home.clock.jump(Date.now() + 1000 * DAY_MS - home.clock.wallMs());
  await home.clock.advance(30_000);
  await vi.waitFor(() => expect(phone.get("/api/session")).rejects.toThrow("not yet valid"));
  home.clock.jump(-1000 * DAY_MS);
  await home.clock.advance(30_000);
  await vi.waitFor(() => phone.get("/api/session"));

  const { headers } = await phone.post("/api/pairing/answer", { code: home.web.access({ to: "pair" }).pairing.code });
  expect(headers["set-cookie"][0]).toMatch(/^__Host-.*Secure/);
  await (await phone.open()).next("snapshot");
});

it("keeps its authority, which vouches for home names only, and remakes a leaf that no longer fits", async () => {
  const folder = scratchFolder();
  const ensure = (names, days = 0) => ensureCertificates(folder, names, Date.now() + days * DAY_MS);
  const first = await ensure(["a.local", "bank.example"]);
  expect(new X509Certificate(first.leaf.cert).subjectAltName).toBe("DNS:a.local");
  expect((await ensure(["a.local"], 10)).leaf).toEqual(first.leaf);
  expect((await ensure(["a.local"], 70)).leaf).not.toEqual(first.leaf);
  writeFileSync(join(folder, "web-certificate.pem"), "damaged");
  const moved = await ensure(["a.local", "192.168.1.9"]);
  expect(new X509Certificate(moved.leaf.cert).checkIP("192.168.1.9")).toBeTruthy();
  expect(moved.authority.fingerprint256).toBe(first.authority.fingerprint256);
  const criticalNameConstraints = "0603551d1e0101ff";
  expect(first.authority.raw.toString("hex")).toContain(criticalNameConstraints);
  for (const file of ["web-authority.pem", "web-certificate.pem"])
    expect(statSync(join(folder, file)).mode & 0o777).toBe(0o600);
});
