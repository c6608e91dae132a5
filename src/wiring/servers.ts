import { systemClock } from "../adapters/clock.ts";
import { createNetwork } from "../adapters/network/network.ts";
import { systemWires } from "../adapters/network/wires.ts";
import { ConsentNeeded } from "../core/reach.ts";
import type { Settings } from "../core/settings.ts";

/** Whether using the server would need a consent that has been neither given nor refused. */
export async function needsConsent(service: "llm" | "mqtt", settings: Settings, wires = systemWires): Promise<boolean> {
  const address = settings[`${service}.url`];
  if (!address) return false;
  const errand = { service, question: { key: service, data: {} }, consented: [], signal: new AbortController().signal };
  return createNetwork({ settings: () => settings, clock: systemClock, wires })
    .allow(address, errand)
    .then(
      () => false,
      (error: unknown) => error instanceof ConsentNeeded,
    );
}
