import { z } from "zod";
import { Fault } from "../../core/fault.ts";

/** Piper's list of voices is the longest JSON, at about 70 kB. */
const MAX_JSON_BYTES = 1_000_000;
const MAX_PAYLOAD_BYTES = 8_000_000;

export interface WyomingEvent {
  type: string;
  data?: Record<string, unknown>;
  payload?: Buffer;
}

const dataSchema = z.record(z.string(), z.unknown());
const headerSchema = z.object({
  type: z.string(),
  data: dataSchema.nullish(),
  data_length: z.int().min(0).max(MAX_JSON_BYTES).nullish(),
  payload_length: z.int().min(0).max(MAX_PAYLOAD_BYTES).nullish(),
});

export const garbled = (): Fault => new Fault("what it sent is not the Wyoming protocol");

function parsed<Value>(schema: z.ZodType<Value>, json: Buffer): Value {
  try {
    return schema.parse(JSON.parse(json.toString()));
  } catch {
    throw garbled();
  }
}

export function frameOf({ type, data = {}, payload = Buffer.alloc(0) }: WyomingEvent): Buffer {
  const json = Buffer.from(JSON.stringify(data));
  const header = JSON.stringify({ type, data_length: json.length, payload_length: payload.length });
  return Buffer.concat([Buffer.from(`${header}\n`), json, payload]);
}

/** A frame is a line of JSON, then as many bytes of more JSON and of payload as that line says. */
export async function* eventsIn(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
): AsyncGenerator<Required<WyomingEvent>> {
  let header: z.output<typeof headerSchema> | undefined;
  let held: Buffer[] = [];
  let heldBytes = 0;
  const bodyBytes = (): number => (header!.data_length ?? 0) + (header!.payload_length ?? 0);

  for await (let chunk of chunks) {
    while (true) {
      const lacking = header ? bodyBytes() - heldBytes : chunk.indexOf("\n") + 1 || Infinity;
      const piece = chunk.subarray(0, lacking);
      chunk = chunk.subarray(piece.length);
      held.push(piece);
      heldBytes += piece.length;
      if (!header && heldBytes > MAX_JSON_BYTES) throw garbled();
      if (piece.length < lacking) break;

      const bytes = Buffer.concat(held);
      [held, heldBytes] = [[], 0];
      if (!header) {
        header = parsed(headerSchema, bytes);
        continue;
      }
      const jsonBytes = header.data_length ?? 0;
      const data = { ...header.data, ...(jsonBytes ? parsed(dataSchema, bytes.subarray(0, jsonBytes)) : {}) };
      yield { type: header.type, data, payload: bytes.subarray(jsonBytes) };
      header = undefined;
    }
  }
}
