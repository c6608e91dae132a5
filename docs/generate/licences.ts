import models from "../../models/manifest.json" with { type: "json" };
import manifest from "../../package.json" with { type: "json" };
import lock from "../../package-lock.json" with { type: "json" };
import { code, table } from "./table.ts";

/** A licence that so few packages have is unusual enough to name them all. */
const FEW = 3;

export const modelTable = (): string =>
  table(
    ["Model", "From huggingface.co", "Size", "Licence"],
    Object.entries(models).map(([name, { source, files, licence }]) => [
      code(name),
      `[${source}](https://huggingface.co/${source})`,
      `${Math.round(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6)} MB`,
      licence,
    ]),
  );

export function dependencyTable(): string {
  const locked: Record<string, { license?: string; dev?: boolean; link?: boolean }> = lock.packages;
  const namesByLicence = new Map<string, Set<string>>();
  for (const [path, { license = "Not stated", dev, link }] of Object.entries(locked)) {
    if (!path.startsWith("node_modules/") || dev || link) continue;
    const name = path.split("node_modules/").at(-1)!;
    namesByLicence.set(license, (namesByLicence.get(license) ?? new Set()).add(name));
  }
  const isDirect = (name: string, licence: string): boolean =>
    name in manifest.dependencies && locked[`node_modules/${name}`]?.license === licence;
  return table(
    ["Licence", "Packages", "Among them"],
    [...namesByLicence]
      .sort(([, some], [, others]) => others.size - some.size)
      .map(([licence, names]) => [
        licence,
        String(names.size),
        [...names]
          .filter((name) => names.size <= FEW || isDirect(name, licence))
          .sort()
          .join(", "),
      ]),
  );
}
