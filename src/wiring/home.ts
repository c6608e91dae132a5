import type { Broker } from "../core/broker.ts";
import type { Home } from "../core/home.ts";
import type { Part, PartOptions } from "./part.ts";

export function openHome(_options: PartOptions, _broker: Broker): Part<Home> {
  return { port: {} as Home };
}
