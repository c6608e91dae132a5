import { once } from "node:events";
import { connect } from "node:net";
import { messageOf } from "../core/fault.ts";
import type { Finding } from "../core/ports.ts";

const PORTS: Record<string, number> = {
  "http:": 80,
  "ws:": 80,
  "https:": 443,
  "wss:": 443,
  "mqtt:": 1883,
  "mqtts:": 8883,
};
const CONNECT_MS = 3000;

/** Whether anything takes connections at the address in a setting. */
export async function checkServer(part: string, key: string, address: string | undefined): Promise<Finding> {
  if (!address) return { part, status: "ok", detail: "None is set, and none is needed." };
  const { hostname, port, protocol, host } = new URL(address);
  const socket = connect(Number(port) || PORTS[protocol]!, hostname.replace(/^\[|\]$/g, ""));
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(CONNECT_MS) });
    return { part, status: "ok", detail: `${host} takes connections.` };
  } catch (error) {
    const { code = messageOf(error) } = error as NodeJS.ErrnoException;
    return {
      part,
      status: "fail",
      detail: `${host} cannot be reached (${code === "ABORT_ERR" ? "no answer" : code}).`,
      mend: `Start the server and have it listen on the network, or correct the address with \`skillet config set ${key}\`.`,
    };
  } finally {
    socket.destroy();
  }
}
