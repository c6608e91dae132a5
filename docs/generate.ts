import { writeFileSync } from "node:fs";
import manifest from "../package.json" with { type: "json" };
import { defaultSettings, settingKeys, settingTable, shownSetting } from "../src/core/settings.ts";
import { skills } from "../src/skills/index.ts";
import { openApiOf } from "../src/surfaces/web/openapi.ts";
import { loadPack } from "../src/wiring/household.ts";

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

export const referenceFile = new URL("reference.md", import.meta.url);

export async function reference(): Promise<string> {
  const defaults = defaultSettings();
  const examples = Object.assign({}, ...(await loadPack(defaults.language)).skills.map((skill) => skill.examples));
  const actions = skills
    .flatMap((skill) => skill.actions)
    .map(({ id, description, risk, slots, tool }) => [
      `\`${id}\``,
      description,
      tool ? `${risk}, tool` : risk,
      Object.entries(slots)
        .map(([name, slot]) => (slot.required ? `**${name}**` : name))
        .join(", "),
      examples[id]?.[0] ?? "",
    ]);
  const settings = settingKeys.map((key) => {
    const value = key === "timeZone" ? "" : shownSetting(defaults[key]);
    const { description, restart } = settingTable[key];
    return [`\`${key}\``, value && `\`${value}\``, description, restart ? "yes" : ""];
  });
  return `# Actions and settings

\`npm run docs\` writes this page from the declarations in the source.

## Actions

A slot in bold is asked for when it is missing. A \`read\` stores nothing, a \`change\` can be undone, and a \`confirm\` needs a yes first. A \`tool\` is offered to the language model.

${table(["Id", "What it does", "Risk", "Slots", "One way to ask"], actions)}

## Settings

${table(["Key", "Default", "Meaning", "Needs a restart"], settings)}
`;
}

export const openApiFile = new URL("openapi.json", import.meta.url);
export const openApi = (): string => `${JSON.stringify(openApiOf(skills, manifest.version), null, 2)}\n`;

if (import.meta.main) {
  writeFileSync(referenceFile, await reference());
  writeFileSync(openApiFile, openApi());
}
