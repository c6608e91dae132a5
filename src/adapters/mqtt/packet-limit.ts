import { Transform } from "node:stream";

/**
 * Passes MQTT packets on, but for those over the limit, which go by without being held in memory. Hanging up on one
 * would not do: if it is retained, it comes again with every connection.
 */
export function packetLimit(maxBytes: number, dropped: (bytes: number) => void): Transform {
  /** A packet's type, and then its length at seven bits to a byte. */
  let head: number[] = [];
  let bytesLeft = 0;
  let wanted = true;
  return new Transform({
    transform(chunk: Buffer, _, done) {
      const kept: Buffer[] = [];
      for (let at = 0; at < chunk.length; ) {
        if (bytesLeft) {
          const body = chunk.subarray(at, at + bytesLeft);
          if (wanted) kept.push(body);
          at += body.length;
          bytesLeft -= body.length;
          continue;
        }
        const byte = chunk.readUInt8(at++);
        if (head.push(byte) > 5) return done(new Error("it does not speak MQTT"));
        if (head.length === 1 || byte & 0x80) continue;
        bytesLeft = head.slice(1).reduceRight((length, digit) => length * 128 + (digit & 0x7f), 0);
        wanted = bytesLeft <= maxBytes;
        if (wanted) kept.push(Buffer.from(head));
        else dropped(bytesLeft);
        head = [];
      }
      done(null, Buffer.concat(kept));
    },
  });
}
