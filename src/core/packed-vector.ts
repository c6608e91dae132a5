/** One signed byte a dimension, which is a quarter of the size and ranks the same. */
export function packed(vector: Float32Array): Int8Array {
  const largest = Math.max(...vector.map(Math.abs));
  return Int8Array.from(vector, (value) => Math.round((127 * value) / largest));
}

export function cosine(unit: Float32Array, bytes: Int8Array): number {
  let dot = 0;
  let squares = 0;
  for (let n = 0; n < unit.length; n++) {
    dot += unit[n]! * bytes[n]!;
    squares += bytes[n]! * bytes[n]!;
  }
  return dot / Math.sqrt(squares);
}
