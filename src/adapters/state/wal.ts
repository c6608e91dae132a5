// The layout is that of https://sqlite.org/fileformat2.html#the_write_ahead_log
export const PAGE_BYTES = 4096;
const HEAD_BYTES = 32;
const FRAME_HEAD_BYTES = 24;
const FRAME_BYTES = FRAME_HEAD_BYTES + PAGE_BYTES;

export interface Wal {
  /** The newest sound copy of each page that was committed, by its number. */
  pages: Map<number, Buffer>;
  /** It holds changes that SQLite would drop without a word, as it stops at the first frame that is not sound. */
  damaged: boolean;
}

/** Whether the checksum of `parts`, carried on from `seed`, is the one that is stored. */
function addsUp(seed: Buffer, parts: Buffer[], stored: Buffer): boolean {
  let [first, second] = [seed.readInt32BE(0), seed.readInt32BE(4)];
  for (const part of parts) {
    for (let at = 0; at < part.length; at += 8) {
      first = (first + part.readInt32LE(at) + second) | 0;
      second = (second + part.readInt32LE(at + 4) + first) | 0;
    }
  }
  return first === stored.readInt32BE(0) && second === stored.readInt32BE(4);
}

/** A power cut can tear the last transaction, which was never acknowledged. Anything more is damage. */
export function readWal(bytes: Buffer): Wal {
  const pages = new Map<number, Buffer>();
  if (bytes.length < HEAD_BYTES + FRAME_BYTES) return { pages, damaged: false };
  const headSound = bytes.readInt32BE(0) !== 0 && addsUp(Buffer.alloc(8), [bytes.subarray(0, 24)], bytes.subarray(24));
  // Frames with another salt are left over from before the log was begun again.
  const salt = bytes.subarray(headSound ? 16 : HEAD_BYTES + 8).subarray(0, 8);
  let pending: [number, Buffer][] = [];
  let broken = false;
  let commitsSince = 0;
  for (let at = HEAD_BYTES, seed = bytes.subarray(24); at + FRAME_BYTES <= bytes.length; at += FRAME_BYTES) {
    const [head, page] = [
      bytes.subarray(at, at + FRAME_HEAD_BYTES),
      bytes.subarray(at + FRAME_HEAD_BYTES, at + FRAME_BYTES),
    ];
    const ours = salt.equals(head.subarray(8, 16));
    if (ours && addsUp(seed, [head.subarray(0, 8), page], head.subarray(16)))
      pending.push([head.readUInt32BE(0), page]);
    else broken = true;
    seed = head.subarray(16);
    if (!ours || !head.readUInt32BE(4)) continue;
    for (const [number, committed] of pending) pages.set(number, committed);
    pending = [];
    if (broken) commitsSince++;
  }
  return { pages, damaged: !headSound || commitsSince > 1 };
}
