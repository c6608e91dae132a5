import type { Broker } from "../core/broker.ts";
import type { Neighbours } from "../core/neighbours.ts";
import type { Part, PartOptions } from "./part.ts";

export function openNeighbours(_options: PartOptions, _broker: Broker): Part<Neighbours> {
  return { port: {} as Neighbours };
}
