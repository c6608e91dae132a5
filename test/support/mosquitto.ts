import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { connectAsync, type IClientOptions, type MqttClient } from "mqtt";

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin` };

interface MosquittoOptions {
  login?: { username: string; password: string };
  tls?: boolean;
  websockets?: boolean;
  persistent?: boolean;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/**
 * A real Mosquitto on a free loopback port, running. `stop`, `start` and `restart` keep the port, and lose the retained
 * messages unless it is `persistent`. `close` ends it for good, with every client that `client` gave.
 */
export async function startMosquitto({ login, tls, websockets, persistent }: MosquittoOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), "skillet-mosquitto-"));
  const inFolder = (name: string) => join(folder, name);
  const port = await freePort();
  const lines = [`user ${userInfo().username}`, `allow_anonymous ${!login}`, "log_dest stderr"];
  if (persistent) lines.push("persistence true", `persistence_location ${folder}/`);
  if (login) {
    execFileSync("mosquitto_passwd", ["-c", "-b", inFolder("logins"), login.username, login.password], { env });
    lines.push(`password_file ${inFolder("logins")}`);
  }
  // Mosquitto does not start with WebSockets alone.
  if (websockets) lines.push(`listener ${await freePort()} 127.0.0.1`);
  lines.push(`listener ${port} 127.0.0.1`);
  if (websockets) lines.push("protocol websockets", "socket_domain ipv4");
  const caFile = tls ? inFolder("certificate.pem") : undefined;
  if (caFile) {
    const request = "req -x509 -nodes -newkey rsa:2048 -days 2 -subj /CN=broker -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...request.split(" "), "-keyout", inFolder("key.pem"), "-out", caFile], {
      stdio: "ignore",
    });
    lines.push(`certfile ${caFile}`, `keyfile ${inFolder("key.pem")}`);
  }
  writeFileSync(inFolder("mosquitto.conf"), `${lines.join("\n")}\n`);

  const url = `${websockets ? "ws" : "mqtt"}${tls ? "s" : ""}://127.0.0.1:${port}`;
  const clients: MqttClient[] = [];
  let child: ChildProcess | undefined;
  const kill = () => child?.kill();
  process.on("exit", kill);

  async function start() {
    const started = spawn("mosquitto", ["-c", inFolder("mosquitto.conf")], {
      env,
      stdio: ["ignore", "ignore", "pipe"],
    });
    child = started;
    let said = "";
    await new Promise<void>((resolve, reject) => {
      started.on("error", reject).on("exit", () => reject(new Error(`Mosquitto did not start: ${said}`)));
      started.stderr.on("data", (text) => {
        said = (said + text).slice(-2000);
        if (/version \S+ running/.test(said)) resolve();
      });
    });
  }

  async function stop() {
    const stopping = child;
    child = undefined;
    if (stopping?.kill()) await once(stopping, "exit");
  }

  await start();
  return {
    url,
    port,
    caFile,
    start,
    stop,
    restart: () => stop().then(start),
    /** Another device on the broker: a client of the `mqtt` package, which reconnects by itself. */
    async client(options: IClientOptions = {}) {
      const client = await connectAsync(url, { ...login, rejectUnauthorized: false, reconnectPeriod: 50, ...options });
      client.on("error", () => {});
      clients.push(client);
      return client;
    },
    async close() {
      for (const client of clients) client.end(true);
      await stop();
      process.off("exit", kill);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
