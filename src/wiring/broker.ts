import type { Broker } from "../core/broker.ts";
import type { Part, PartOptions } from "./part.ts";

export function openBroker(_options: PartOptions): Part<Broker> {
  return { port: {} as Broker };
}
