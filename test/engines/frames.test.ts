import * as fc from "fast-check";
import { expect, test } from "vitest";
import { eventsIn, frameOf } from "../../src/adapters/wyoming/frames.ts";
import { Fault } from "../../src/core/fault.ts";

const SEEDED = { seed: 9, numRuns: 300 };
const read = (...chunks) => Array.fromAsync(eventsIn(chunks.map((chunk) => Buffer.from(chunk))));
const event = fc.record({
  type: fc.string(),
  data: fc.record({ text: fc.string({ unit: "grapheme" }) }),
  payload: fc.uint8Array().map((bytes) => Buffer.from(bytes)),
});

function cut(bytes, places) {
  const cuts = [0, ...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b)];
  return cuts.map((from, n) => bytes.subarray(from, cuts[n + 1]));
}

test("events come back whole, wherever the stream is cut", () =>
  fc.assert(
    fc.asyncProperty(fc.array(event), fc.array(fc.nat()), async (events, places) => {
      expect(await read(...cut(Buffer.concat(events.map(frameOf)), places))).toEqual(events);
    }),
    SEEDED,
  ));

test("a damaged stream gives events or a Fault, and nothing else", () =>
  fc.assert(
    fc.asyncProperty(fc.array(event), fc.array(fc.tuple(fc.nat(), fc.nat(255))), async (events, damage) => {
      const bytes = Buffer.concat(events.map(frameOf));
      for (const [place, byte] of damage) bytes[place % bytes.length] = byte;
      const outcome = await read(bytes).catch((error) => error);
      expect(Array.isArray(outcome) || outcome instanceof Fault).toBe(true);
    }),
    SEEDED,
  ));

test("the second part's data is merged over the header's", async () => {
  const [{ data }] = await read('{"type":"a","data":{"x":1,"y":1},"data_length":7,"payload_length":null}\n{"y":2}');
  expect(data).toEqual({ x: 1, y: 2 });
});

test.each([
  ["another protocol", "HTTP/1.1 400 Bad Request\r\n"],
  ["a huge payload", '{"type":"a","payload_length":4000000000}\n'],
  ["a negative length", '{"type":"a","data_length":-1}\n'],
  ["a line with no end", "x".repeat(1_000_001)],
])("%s is refused at once", (_, bytes) => expect(read(bytes)).rejects.toThrow("not the Wyoming protocol"));
