import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const PASSWORD = "abcd-efgh-ijkl-mnöp";
const MAX_USERS = 50;

/** A real Radicale on loopback. Each `account` is a new user with the calendars that it names. */
export async function startRadicale() {
  const folder = mkdtempSync(join(tmpdir(), "skillet-radicale-"));
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const users = join(folder, "users");
  writeFileSync(users, Array.from({ length: MAX_USERS }, (_, n) => `user${n}:${PASSWORD}\n`).join(""));
  const options = {
    config: "",
    "logging-level": "info",
    "server-hosts": `127.0.0.1:${port}`,
    "storage-filesystem-folder": join(folder, "data"),
    "auth-type": "htpasswd",
    "auth-htpasswd-filename": users,
    "auth-htpasswd-encryption": "plain",
    "auth-delay": "0",
  };
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  const child = spawn("radicale", flags, { stdio: ["ignore", "ignore", "pipe"] });
  await new Promise((resolve, reject) => {
    let said = "";
    child.stderr.on("data", (text) => {
      said += text;
      if (said.includes("server ready")) resolve();
    });
    child.on("error", reject).on("close", () => reject(new Error(`Radicale ended: ${said}`)));
  });
  const url = `http://127.0.0.1:${port}/`;
  let made = 0;

  async function account(calendars = { family: "Family" }) {
    const user = `user${made++}`;
    const authorization = `Basic ${Buffer.from(`${user}:${PASSWORD}`).toString("base64")}`;
    async function send(method, path, body) {
      const response = await fetch(`${url}${user}/${path}`, { method, body, headers: { authorization } });
      if (!response.ok) throw new Error(`Radicale answered ${response.status} to ${method} ${path}`);
      return response.text();
    }
    for (const [path, name] of Object.entries(calendars)) {
      const set = `<set xmlns="DAV:"><prop><displayname>${name}</displayname></prop></set>`;
      await send("MKCALENDAR", `${path}/`, `<mkcalendar xmlns="urn:ietf:params:xml:ns:caldav">${set}</mkcalendar>`);
    }
    return { user, send, settings: { "calendar.url": url, "calendar.user": user, "calendar.password": PASSWORD } };
  }

  async function stop() {
    child.kill("SIGKILL");
    await once(child, "close");
    rmSync(folder, { recursive: true, force: true });
  }
  return { url, port, account, stop };
}
