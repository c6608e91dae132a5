import { expect } from "vitest";
import { kitchen } from "./kitchen.ts";

/** Plays lines of the form "request > reply". A line with no ">" is only said. */
export async function converse(script, home = kitchen()) {
  for (const line of script.trim().split("\n")) {
    const [request, expected] = line.split(" > ").map((side) => side.trim());
    const reply = await home.reply(request);
    if (expected !== undefined) expect(reply, request).toBe(expected);
  }
  return home;
}
