/** Passes a body on, and throws as soon as it is longer than `maxBytes`. */
export async function* atMost(
  maxBytes: number,
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  tooBig: () => Error,
): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw tooBig();
    yield chunk;
  }
}
