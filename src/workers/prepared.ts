import { hash, randomUUID } from "node:crypto";
import { globSync, mkdirSync, readFileSync, statfsSync, statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { cpus } from "node:os";
import { basename, dirname, join } from "node:path";
import { env, InferenceSession } from "onnxruntime-node";
import { cacheFolder } from "../core/cache-folder.ts";

/** The cache may share a card with the timers and lists, which come first. */
const LEAST_FREE_BYTES = 1e9;

/**
 * With one thread there is no pool, so nothing spins while the room is quiet, and no model starves another. An arena or
 * a memory pattern would keep for good what the longest input took.
 */
export const FRUGAL: InferenceSession.SessionOptions = {
  intraOpNumThreads: 1,
  interOpNumThreads: 1,
  enableCpuMemArena: false,
  enableMemPattern: false,
  logSeverityLevel: 3,
};
/** For a model whose inputs are all of a size, and which would spend its time asking for the same memory again. */
export const POOLED = { ...FRUGAL, enableCpuMemArena: true };

export interface Recipe {
  /** Tells it from the other graphs that are made of one model. */
  part: string;
  /** The files of the model, all in one folder. */
  files: string[];
  build(): Promise<Uint8Array>;
  options?: InferenceSession.SessionOptions;
}

/** All that a graph depends on but the weights: the code that builds it, and what it is optimised for. */
const toolsKey = hash(
  "sha1",
  [
    env.versions.node,
    cpus()[0]?.model,
    ...globSync(["../speech/{model,voice}/*.ts", "load-{models,piper}.ts"], { cwd: import.meta.dirname })
      .sort()
      .map((name) => readFileSync(join(import.meta.dirname, name), "utf8")),
  ].join(),
);

function hasRoom(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize >= LEAST_FREE_BYTES;
  } catch {
    return false;
  }
}

/** Building and optimising a graph takes most of a start, so the result is kept. Without a cache it is only slower. */
export async function openPrepared({ part, files, build, options = FRUGAL }: Recipe): Promise<InferenceSession> {
  const folder = join(cacheFolder(), "prepared", basename(dirname(files[0]!)), part);
  const stamps = files.map((file) => statSync(file)).map(({ size, mtimeMs }) => [size, mtimeMs]);
  const path = join(folder, `${hash("sha1", toolsKey + stamps)}.onnx`);
  const kept = await InferenceSession.create(path, { ...options, graphOptimizationLevel: "disabled" }).catch(() => {});
  if (kept) return kept;

  // Or what was left of building the graph before this one would add to the peak.
  globalThis.gc?.();
  const graph = await build();
  if (!hasRoom(folder)) return InferenceSession.create(graph, options);
  const draft = join(folder, `${randomUUID()}.onnx`);
  const session = await InferenceSession.create(graph, { ...options, optimizedModelFilePath: draft }).catch(() => {});
  if (session) await keep(draft, path).catch(() => {});
  // Out go older graphs, and what a power cut left half written.
  const stale = globSync("*", { cwd: folder }).filter((name) => name !== basename(path));
  await Promise.allSettled(stale.map((name) => rm(join(folder, name))));
  return session ?? InferenceSession.create(graph, options);
}

async function keep(draft: string, path: string): Promise<void> {
  await using file = await open(draft);
  await file.sync();
  await rename(draft, path);
}
