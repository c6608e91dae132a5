export const PLAYLIST_FILE = /\.(m3u8?|pls|xspf|wpl|zpl|asx)$/i;
const MAX_DEPTH = 512;

/** VLC's and Icecast's XSPF, and Windows Media Player's WPL and ASX. */
async function entriesInXml(xml: string): Promise<string[]> {
  const { Parser } = await import("htmlparser2");
  const entries: string[] = [];
  let [text, inTrack] = ["", false];
  let depth = 0;
  const handler = {
    onopentag(name: string, { src, href }: Record<string, string>): void {
      text = "";
      // The parser's time grows with the square of the depth.
      if (++depth > MAX_DEPTH) parser.pause();
      inTrack ||= name === "track";
      if (name === "media" || name === "ref") entries.push(src ?? href ?? "");
    },
    ontext(more: string): void {
      text += more;
    },
    onclosetag(name: string): void {
      depth--;
      if (name !== "location" || !inTrack) return;
      // Any others are the same track somewhere else.
      entries.push(text);
      inTrack = false;
    },
  };
  const parser = new Parser(handler, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true });
  parser.end(xml);
  return entries;
}

/** The paths or addresses in a playlist, as they are written and in order. */
export async function playlistEntries(playlist: string): Promise<string[]> {
  const text = playlist.trimStart();
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const entries = text.startsWith("<")
    ? await entriesInXml(text)
    : /^\[playlist\]/i.test(text)
      ? lines.map((line) => /^File\d+\s*=(.*)/i.exec(line)?.[1] ?? "")
      : lines.filter((line) => !line.startsWith("#"));
  // Windows' "Copy as path" adds the quotes.
  return entries.map((entry) => entry.trim().replace(/^"(.*)"$/, "$1")).filter(Boolean);
}
