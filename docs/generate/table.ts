export const code = (text: string): string => text && `\`${text}\``;

export const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

/** Each item goes under the first heading that names its key, and the rest under the last. Empty headings are dropped. */
export function grouped<Heading extends { keys: string[] }, Item>(
  headings: Heading[],
  items: Item[],
  keyOf: (item: Item) => string,
): [Heading, Item[]][] {
  const headingOf = (item: Item) => headings.find(({ keys }) => keys.includes(keyOf(item))) ?? headings.at(-1);
  return headings
    .map((heading): [Heading, Item[]] => [heading, items.filter((item) => headingOf(item) === heading)])
    .filter(([, members]) => members.length > 0);
}

/** The `timer` of `timer.start`, or the `wake` of `wake.phrases`. */
export const familyOf = (id: string): string => id.split(".")[0]!;
