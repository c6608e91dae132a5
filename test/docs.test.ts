import { existsSync, globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, it, onTestFinished } from "vitest";
import { TOPICS } from "../docs/generate/actions.ts";
import { familyOf } from "../docs/generate/table.ts";
import { generatedPages } from "../docs/generate.ts";
import { settingKeys } from "../src/core/settings.ts";
import { skills } from "../src/skills/index.ts";
import { skillet } from "./support/cli.ts";

const root = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(root, path), "utf8");
const filesLike = (...patterns) =>
  globSync(patterns, { cwd: root, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)));

const markdown = new MarkdownIt({ html: true });
const pages = new Map(
  filesLike("*.md", "{docs,hardware,test}/**/*.md").map((path) => [path, markdown.render(read(path))]),
);
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** As GitHub makes them. */
const anchorsOf = (path) =>
  found(pages.get(path) ?? "", /<h\d>(.*?)<\/h\d>/g).map((heading) =>
    heading
      .toLowerCase()
      .replace(/<.*?>|&\w+;|[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function resolves(target) {
  const [path, anchor] = target.split("#");
  return existsSync(join(root, path)) && (anchor === undefined || anchorsOf(path).includes(anchor));
}

const links = [...pages].flatMap(([page, html]) =>
  found(html, /<(?:a href|img src)="(?!\w+:)(.*?)"/g).map((link) => ({
    page,
    target: link.startsWith("#") ? page + link : join(dirname(page), link),
  })),
);

it("the generated pages are as `npm run docs` would write them", async () => {
  for (const { file, text } of await generatedPages()) expect(readFileSync(file, "utf8")).toBe(text);
});

it("every relative link and anchor resolves", () => {
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ target }) => !resolves(target))).toEqual([]);
});

it("every page of the manual is in the README's index", () => {
  const indexed = links.filter(({ page }) => page === "README.md").map(({ target }) => target.split("#")[0]);
  expect([...pages.keys()].filter((page) => page.startsWith("docs/") && !indexed.includes(page))).toEqual([]);
});

it("every page that the source names is there", () => {
  const named = filesLike("{bench,bin,firmware,image,src,systemd,train}/**/*", "test/**/*.ts").flatMap((file) =>
    found(read(file), /(?<![\w/])(docs\/[\w/-]+\.md(?:#[\w-]+)?)/g).map((target) => ({ file, target })),
  );
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter(({ target }) => !resolves(target))).toEqual([]);
});

it("every setting, action and source file that the manual names is there", () => {
  const ids = [...settingKeys, ...skills.flatMap((skill) => skill.actions).map(({ id }) => id)];
  const families = new Set(ids.map(familyOf));
  const isGone = (word) =>
    /^(src|bench|test|image|firmware|systemd|train)\/[a-z\d./-]+$/.test(word)
      ? !resolves(word)
      : /^\w+\.(?!json$|md$|ts$)\w+$/.test(word) && families.has(familyOf(word)) && !ids.includes(word);
  // The guide to adding a skill names the files and actions that its reader is about to write.
  const words = [...pages]
    .filter(([page]) => page !== "docs/skills.md")
    .flatMap(([page, html]) =>
      found(html, /<code.*?>(.*?)<\/code>/gs).flatMap((code) => code.split(/[\s=]/).map((word) => ({ page, word }))),
    );
  expect(words.filter(({ word }) => isGone(word))).toEqual([]);
});

it("the plain requests in things to say go to actions of their topic", async () => {
  const state = mkdtempSync(join(tmpdir(), "skillet-docs-"));
  onTestFinished(() => rmSync(state, { recursive: true }));
  const listed = TOPICS.flatMap(({ title, plain }) => plain.map((text) => [text, title]));
  const { rows } = await skillet(state, "understand", { input: listed.map(([text]) => text).join("\n") });
  const topicOf = ({ id }) => (TOPICS.find(({ keys }) => keys.includes(familyOf(id))) ?? TOPICS.at(-1)).title;
  expect(rows().map(({ text, actions }) => [text, ...actions.map(topicOf)])).toEqual(listed);
});
