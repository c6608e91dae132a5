/**
 * A real Ollama with a very small real model. `npm test` runs this file first: it takes Ollama from the PATH, or else
 * from conda-forge, and has it convert the model to GGUF. Both are kept in Skillet's cache.
 */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { defaultShelf } from "../../src/adapters/models/manifest.ts";
import { ensureModel } from "../../src/adapters/models/models.ts";

export const MODEL = "smollm2-135m";

/** By Hugging Face, under the Apache 2.0 licence. */
const SOURCE = {
  source: "HuggingFaceTB/SmolLM2-135M-Instruct",
  revision: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
  files: [
    ["config.json", 861, "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a"],
    ["model.safetensors", 269_060_552, "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c"],
    ["special_tokens_map.json", 655, "2b7379f3ae813529281a5c602bc5a11c1d4e0a99107aaa597fe936c1e813ca52"],
    ["tokenizer.json", 2_104_556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"],
    ["tokenizer_config.json", 3764, "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df"],
  ].map(([path, bytes, sha256]) => ({ path, bytes, sha256 })),
};

/** Ollama's default is a thread for each core of the host, which crawls in a container or beside other tests. */
const MODELFILE = "FROM .\nPARAMETER num_thread 1\n";

const home = join(defaultShelf().cache, "test-ollama");
const installed = join(home, "conda/bin/ollama");
/** The converted model. It is there only once the set-up has finished. */
export const GGUF = join(home, `${MODEL}.gguf`);

const runs = (program) => spawnSync("sh", ["-c", 'command -v "$0"', program]).status === 0;
const findOllama = () => [installed, "ollama"].find(runs);

export const hasOllama = () => existsSync(GGUF) && findOllama() !== undefined;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** On a port and with a home of its own, so that an Ollama of the developer's is left alone. */
export async function startOllama(given) {
  const port = given ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    OLLAMA_HOST: url,
    OLLAMA_MODELS: join(home, "models"),
    OLLAMA_NO_CLOUD: "1",
    OLLAMA_NOPRUNE: "1",
  };
  // In a group of its own, so that the process that runs the model ends with it.
  const child = spawn(findOllama(), ["serve"], { env, stdio: "ignore", detached: true });
  const gone = once(child, "exit");
  const alive = () => child.exitCode === null && child.signalCode === null;
  const killGroup = () => alive() && process.kill(-child.pid, "SIGKILL");
  process.once("exit", killGroup);
  while (!(await fetch(`${url}/api/version`).catch(() => undefined))?.ok) {
    if (!alive()) throw new Error("Ollama ended as it started");
    await sleep(50);
  }
  async function kill() {
    killGroup();
    await gone;
  }
  return { url, port, env, kill };
}

async function setUp() {
  mkdirSync(home, { recursive: true });
  if (!findOllama()) {
    const conda = ["micromamba", "mamba", "conda"].find(runs);
    if (!conda) throw new Error("there is no ollama on the PATH, and no micromamba, mamba or conda to install it with");
    console.error("Installing Ollama for the tests");
    rmSync(join(home, "conda"), { recursive: true, force: true });
    const where = ["-p", join(home, "conda"), "--override-channels", "-c", "conda-forge"];
    execFileSync(conda, ["create", "-y", "-q", ...where, "ollama=0.24.0=cpu*"], {
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
  if (existsSync(GGUF)) return;
  const folder = await ensureModel(MODEL, { shelf: { ...defaultShelf(), models: { [MODEL]: SOURCE } } });
  writeFileSync(join(folder, "Modelfile"), MODELFILE);
  const { env, kill } = await startOllama();
  try {
    execFileSync(findOllama(), ["create", MODEL], { cwd: folder, env, stdio: "pipe" });
  } finally {
    await kill();
  }
  const blobs = readdirSync(join(home, "models/blobs")).map((name) => join(home, "models/blobs", name));
  // The converted model is the largest, as it holds the tokeniser too.
  rmSync(GGUF, { force: true });
  symlinkSync(blobs.toSorted((a, b) => statSync(b).size - statSync(a).size)[0], GGUF);
  rmSync(folder, { recursive: true });
}

if (import.meta.main)
  await setUp().catch((error) =>
    console.error(`The tests with a real language model will be skipped: ${error.message}`),
  );
