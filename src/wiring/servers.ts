import { systemClock } from "../adapters/clock.ts";
import { createNetwork } from "../adapters/network/network.ts";
import { systemWires, type Wires } from "../adapters/network/wires.ts";
import { messageOf } from "../core/fault.ts";
import { type Errand, NetworkFailure } from "../core/network.ts";
import type { Finding } from "../core/ports.ts";
import { ConsentNeeded } from "../core/reach.ts";
import type { Settings } from "../core/settings.ts";

const SERVERS = { llm: "language model server", mqtt: "MQTT broker" };

type Server = keyof typeof SERVERS;

const networkFor = (settings: Settings, wires: Wires) =>
  createNetwork({ settings: () => settings, clock: systemClock, wires });

/** Nobody is asked, so a server outside the home needs `always`. */
function errandTo(service: Server): Errand {
  return { service, question: { key: service, data: {} }, consented: [], signal: new AbortController().signal };
}

/** Whether using the server would need a consent that has been neither given nor refused. */
export async function needsConsent(server: Server, settings: Settings, wires = systemWires): Promise<boolean> {
  const address = settings[`${server}.url`];
  if (!address) return false;
  return networkFor(settings, wires)
    .allow(address, errandTo(server))
    .then(
      () => false,
      (error: unknown) => error instanceof ConsentNeeded,
    );
}

export async function checkServer(server: Server, settings: Settings, wires = systemWires): Promise<Finding> {
  const [part, address] = [SERVERS[server], settings[`${server}.url`]];
  if (!address) return { part, status: "ok", detail: "None is set, and none is needed." };
  const { host } = new URL(address);
  try {
    await networkFor(settings, wires).knock(address, errandTo(server));
    return { part, status: "ok", detail: `${host} takes connections.` };
  } catch (error) {
    if (!(error instanceof NetworkFailure) || error.reason === "forbidden") {
      const detail = `${host} is outside the home network, so it was not contacted.`;
      return {
        part,
        status: "warn",
        detail,
        mend: `To allow it, run \`skillet config set consent.${server} always\`.`,
      };
    }
    return {
      part,
      status: "fail",
      detail: `${host} cannot be reached (${(error.cause && messageOf(error.cause)) || "no answer"}).`,
      mend: `Start the server and have it listen on the network, or correct the address with \`skillet config set ${server}.url\`.`,
    };
  }
}
