import type { Shelf } from "../core/shelf.ts";
import type { Part, PartOptions } from "./part.ts";

export function openShelf(_options: PartOptions): Part<Shelf> {
  return { port: {} as Shelf };
}
