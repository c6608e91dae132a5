const FRONT_MATTER = /^\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/s;

/** A Markdown file's front matter, and the rest. Its lines end in line feeds. */
export function splitFrontMatter(text: string): [yaml: string, body: string] {
  const [whole = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  return [yaml, text.slice(whole.length)];
}

/** Obsidian's comments, embeds and links, which Markdown would leave as they are. */
export const withoutWiki = (text: string): string =>
  text
    .replace(/%%.*?%%|!\[\[[^\][\n]*\]\]/gs, "")
    .replace(/\[\[([^\][\n]*)\]\]/g, (_, link: string) => link.split("|").at(-1)!.split("/").at(-1)!.replace("#", " "));
