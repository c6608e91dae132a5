import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { type Sending, unpacked } from "./exchange.ts";

export interface Answered {
  url: URL;
  outside: boolean;
  status: number;
  body: IncomingMessage;
}

const BODILESS = [204, 205, 304];

export async function sendingOf(request: Request): Promise<Sending> {
  const { method } = request;
  const headers = Object.fromEntries(request.headers);
  if (!request.body) return { method, headers };
  const body = await request.bytes();
  return { method, headers: { ...headers, "content-length": String(body.length) }, body };
}

export function responseOf({ url, status, body }: Answered): Response {
  const headers = Object.entries(body.headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  if (BODILESS.includes(status)) body.resume();
  const response = new Response(BODILESS.includes(status) ? null : Readable.toWeb(unpacked(body)), { status, headers });
  return Object.defineProperty(response, "url", { value: url.href });
}
