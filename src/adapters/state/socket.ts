import { once } from "node:events";
import { chmodSync, closeSync, openSync, rmSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Fault, messageOf } from "../../core/fault.ts";
import { MAX_IMPORT_BYTES, type Owner } from "../../core/owner.ts";

// Importing it would load all of `fetch` too, which takes 50 ms.
const { createServer, request } = process.getBuiltinModule("node:http");

const MAX_REQUEST_BYTES = 256 * 1024;
const ANSWER_MS = 150_000;

/** Nothing listens on the folder's socket, so the request was not received. */
export class NobodyListening extends Error {}

/** A socket's path can have only about a hundred bytes. Linux can reach a deeper folder through its descriptor. */
function socketIn(folder: string): { path: string; release(): void } {
  const descriptor = openSync(folder, "r");
  const near = process.platform === "linux" ? `/proc/self/fd/${descriptor}` : folder;
  return { path: join(near, "socket"), release: () => closeSync(descriptor) };
}

/** Lets other commands reach the holder of the folder's lock. Returns how to stop. */
export async function serveOwner(folder: string, owner: Owner): Promise<() => void> {
  async function answer(incoming: IncomingMessage): Promise<unknown> {
    const method = incoming.url!.slice(1) as keyof Owner;
    if (!Object.hasOwn(owner, method)) throw new Fault(`The running speaker cannot ${method}. Restart it.`);
    // A plain list grows when it is put in the shape of an export.
    const most = method === "import" ? 2 * MAX_IMPORT_BYTES : MAX_REQUEST_BYTES;
    if (!(Number(incoming.headers["content-length"]) <= most))
      throw new Fault(`That is longer than ${most / 1024} KB.`);
    return Reflect.apply(owner[method], owner, (await json(incoming)) as unknown[]);
  }
  const server = createServer((incoming, response) => {
    answer(incoming).then(
      (result) => response.end(JSON.stringify({ result })),
      (error: unknown) => response.end(JSON.stringify({ error: messageOf(error) })),
    );
  });
  const { path, release } = socketIn(folder);
  rmSync(path, { force: true, recursive: true });
  await once(server.listen(path), "listening");
  chmodSync(path, 0o600);
  return () => {
    server.close();
    server.closeIdleConnections();
    release();
  };
}

export function remoteOwner(folder: string): Owner {
  const calling =
    <Result>(method: keyof Owner) =>
    async (...args: unknown[]): Promise<Result> => {
      const { path, release } = socketIn(folder);
      try {
        const signal = AbortSignal.timeout(ANSWER_MS);
        const outgoing = request({ socketPath: path, path: `/${method}`, method: "POST", agent: false, signal });
        const [response] = await once(outgoing.end(JSON.stringify(args)), "response");
        const { result, error } = (await json(response)) as { result: Result; error?: string };
        if (error !== undefined) throw new Fault(error);
        return result;
      } catch (cause) {
        if (cause instanceof Fault) throw cause;
        if (["ENOENT", "ECONNREFUSED"].includes((cause as NodeJS.ErrnoException).code ?? ""))
          throw new NobodyListening();
        throw new Fault(`The speaker on ${folder} did not answer, and may or may not have acted: ${messageOf(cause)}`);
      } finally {
        release();
      }
    };
  return {
    ask: calling("ask"),
    export: calling("export"),
    import: calling("import"),
    set: calling("set"),
    say: calling("say"),
    examine: calling("examine"),
    health: calling("health"),
    rings: calling("rings"),
    access: calling("access"),
  };
}
