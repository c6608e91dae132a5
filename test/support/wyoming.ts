/** The real wyoming-piper and wyoming library, which the first use installs in Skillet's cache. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { defaultShelf } from "../../src/adapters/models/manifest.ts";
import { eventsIn, frameOf } from "../../src/adapters/wyoming/frames.ts";
import { models } from "./models.ts";

const PACKAGES = ["wyoming-piper==2.5.2", "wyoming==1.11.0"];
const home = join(defaultShelf().cache, "test-wyoming");
const python = join(home, "bin/python");
const installed = join(home, PACKAGES.join());

if (!existsSync(installed)) {
  execFileSync("python3", ["-m", "venv", home]);
  execFileSync(python, ["-m", "pip", "install", "--quiet", "--no-compile", ...PACKAGES]);
  writeFileSync(installed, "");
}

/** A server of our own making, for what the real ones will not do. `answer` gets each event, and `send`. */
export async function scriptedServer(answer) {
  const sockets = new Set();
  const server = createServer(async (socket) => {
    sockets.add(socket.on("error", () => {}));
    const send = (event) => socket.write(Buffer.isBuffer(event) ? event : frameOf(event));
    try {
      for await (const event of eventsIn(socket)) answer(event, send, socket);
    } catch {}
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  function stop() {
    for (const socket of sockets) socket.destroy();
    return new Promise((resolve) => server.close(resolve));
  }
  return { url: `tcp://127.0.0.1:${port}`, port, stop, connections: () => sockets.size };
}

async function startPython(argumentsFor) {
  const { url, port, stop } = await scriptedServer();
  await stop();
  const child = spawn(python, argumentsFor(url), { env: { ...process.env, ORT_DISABLE_TELEMETRY: "1" } });
  const closed = once(child, "close");
  const requests = [];
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  createInterface({ input: child.stdout }).on("line", (line) => requests.push(JSON.parse(line)));
  const listens = (socket) =>
    once(socket, "connect").then(
      () => socket.end(),
      () => false,
    );
  while (!(await listens(connect(port, "127.0.0.1")))) {
    if (child.exitCode !== null) throw new Error(`The Wyoming server ended: ${log}`);
    await sleep(50);
  }
  return { url, requests, stop: () => child.kill("SIGKILL") && closed };
}

/** Given the path of a voice, it downloads nothing. */
export function startPiper() {
  const voice = join(models.voice, "en_US-bryce-medium.onnx");
  const options = ["--voice", voice, "--data-dir", models.voice, "--download-dir", home, "--local-files-only"];
  return startPython((url) => ["-m", "wyoming_piper", "--uri", url, ...options]);
}

export const startListener = (transcript) =>
  startPython((url) => [fileURLToPath(new URL("wyoming-listener.py", import.meta.url)), url, transcript]);
