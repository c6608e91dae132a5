import { LlmFailure } from "../../core/llm.ts";
import { bestOf, listed, type Server } from "./catalogue.ts";
import type { Link } from "./http.ts";

/** Ollama, LM Studio, and llama.cpp's new and old. */
const USUAL_PORTS = "11434,1234,9931,8080";

export function localAddresses(ports = process.env.SKILLET_LLM_PORTS ?? USUAL_PORTS): string[] {
  return ports
    .split(",")
    .map(Number)
    .filter((port) => Number.isInteger(port) && port > 0 && port < 65_536)
    .map((port) => `http://127.0.0.1:${port}`);
}

export const serverAt = async (link: Link, address: string): Promise<Server> =>
  (await import("./identify.ts")).identify(link, address);

/** The first server that has the model, or with none named any model to talk to. Failing that, the first of all. */
export async function findServer(link: Link, addresses: string[], name: string | undefined): Promise<Server> {
  // Most speakers have none and look all day, which a knock does with nothing loaded.
  const looks = addresses.map((address) =>
    link.network
      .knock(address, link.errand)
      .then(() => serverAt(link, address))
      .catch(() => undefined),
  );
  let lacking: Server | undefined;
  for (const look of looks) {
    const server = await look;
    // Anything may be listening on these ports, and what lists no models gets no question.
    if (!server?.models) continue;
    if (name ? listed(server, name) : bestOf(server.models)) return server;
    lacking ??= server;
  }
  if (!lacking) throw new LlmFailure("none");
  return lacking;
}
