/** Usage: main.ts [--image FILE] [CHECK...]. Boots the image under QEMU, and prints how each check went. */
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import project from "../../package.json" with { type: "json" };
import { checks } from "./checks.ts";
import { boot } from "./machine.ts";
import { prepare } from "./prepare.ts";

const { values, positionals } = parseArgs({ options: { image: { type: "string" } }, allowPositionals: true });
const built = `dist/skillet-${project.version}.img`;
const image = values.image ?? (existsSync(built) ? built : `${built}.xz`);
const names = positionals.length ? positionals : Object.keys(checks);
if (!existsSync(image) || names.some((name) => !(name in checks))) {
  console.error(
    existsSync(image)
      ? `The checks are: ${Object.keys(checks).join(", ")}`
      : `There is no ${image}. Run: npm run image`,
  );
  process.exit(2);
}
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const folder = join(tmpdir(), "skillet-test-image");
console.log(`Booting ${image}. Its clock runs many times slower than yours. Its console is in ${folder}/first.log.`);
await prepare(image, folder);
let machine = await boot(folder, "first");
const bootAgain = async () => (machine = await boot(folder, "second"));

let failures = 0;
for (const name of names) {
  const [title, check] = checks[name];
  const beganMs = performance.now();
  const failure = await check(machine, bootAgain).then(
    () => undefined,
    (error) => error,
  );
  console.log(`${failure ? "FAIL" : "pass"}  ${title} (${Math.round((performance.now() - beganMs) / 1000)} s)`);
  if (failure) console.log(failure.message.replace(/^/gm, "      "));
  if (failure) failures++;
}
await machine.cutPower();
process.exit(failures ? 1 : 0);
