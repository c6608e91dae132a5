import type { IncomingMessage } from "node:http";
import { Duplex, pipeline, type Readable, Transform } from "node:stream";

/** Old radio servers answer `ICY 200 OK`, which Node's parser refuses. */
function asHttp(socket: Duplex): Duplex {
  let start: Buffer | undefined = Buffer.alloc(0);
  const readable = new Transform({
    transform(chunk: Buffer, _, done) {
      if (!start) return done(null, chunk);
      const seen = Buffer.concat([start, chunk]);
      start = seen.length < 3 ? seen : undefined;
      done(null, start ? undefined : Buffer.from(seen.toString("latin1").replace(/^ICY/, "HTTP/1.0"), "latin1"));
    },
  });
  pipeline(socket, readable, () => {});
  return Duplex.from({ readable, writable: socket });
}

export interface Sending {
  method?: string;
  headers: Record<string, string>;
  body?: Uint8Array;
}

/** One request on a connection of its own. It resolves with the head of the answer. */
export function exchange(
  url: URL,
  socket: Duplex,
  { method, headers, body }: Sending,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const login = url.username && `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
    const options = {
      method,
      path: url.pathname + url.search,
      auth: login,
      headers: { host: url.host, "user-agent": "Skillet", ...headers, connection: "close" },
      // Radio servers end their header lines as they please, and no connection is shared or reused.
      insecureHTTPParser: true,
      createConnection: () => asHttp(socket),
      signal,
    };
    // An import would also load the whole of Node's `fetch`, which every command would then wait for.
    process
      .getBuiltinModule("node:http")
      .request(options, resolve)
      .on("error", reject)
      // If the server hung up first, the request would never close, and the signal would keep all of it alive.
      .on("response", (answer) => answer.once("close", () => answer.socket.destroy()))
      .on("close", () => socket.destroy())
      .end(body);
  });
}

/** No packed answer is asked for, but some servers and caches send one all the same. */
export function unpacked(answer: IncomingMessage): Readable {
  const packing = answer.headers["content-encoding"] ?? "";
  if (!/^(gzip|deflate|br)$/i.test(packing)) return answer;
  const zlib = process.getBuiltinModule("node:zlib");
  const unpacker = /br/i.test(packing) ? zlib.createBrotliDecompress() : zlib.createUnzip();
  return pipeline(answer, unpacker, () => {});
}
