/** Writes the checksum and the Raspberry Pi Imager manifest beside an image and its .xz. */
import { createHash } from "node:crypto";
import { createReadStream, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pipeline } from "node:stream/promises";
import { pathToFileURL } from "node:url";
import project from "../package.json" with { type: "json" };

async function sha256Of(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

const image = process.argv[2]!;
const packed = `${image}.xz`;
const packedSha256 = await sha256Of(packed);
const devices = [5, 4].map((model) => ({ name: `Raspberry Pi ${model}`, tags: [`pi${model}-64bit`] }));
const entry = {
  name: `Skillet ${project.version}`,
  description: project.description,
  icon: "",
  url: process.env.SKILLET_IMAGE_URL || pathToFileURL(packed).href,
  release_date: new Date().toISOString().slice(0, 10),
  extract_size: statSync(image).size,
  extract_sha256: await sha256Of(image),
  image_download_size: statSync(packed).size,
  image_download_sha256: packedSha256,
  devices: devices.flatMap(({ tags }) => tags),
  // Wi-Fi is set up from a phone, so Imager has nothing to customise.
  init_format: "none",
};
writeFileSync(`${packed}.sha256`, `${packedSha256}  ${basename(packed)}\n`);
writeFileSync(
  image.replace(/\.img$/, ".rpi-imager-manifest"),
  `${JSON.stringify({ imager: { devices }, os_list: [entry] }, null, 2)}\n`,
);
