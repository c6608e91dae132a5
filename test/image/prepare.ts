import { execFileSync } from "node:child_process";
import { generateKeyPairSync, pbkdf2Sync } from "node:crypto";
import { cpSync, mkdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodePcm } from "../../src/adapters/audio/pcm.ts";
import { signBundle } from "../../src/adapters/update/bundle.ts";
import { speech } from "../support/speech.ts";

export const CARD_BYTES = 8 * 2 ** 30;
export const HOME_WIFI = { ssid: 'Café "A&B" \\ x', password: ' pâté "&" \\ 123' };

/** A release that migrates the database past what the one before can open, and then fails. */
const BAD_RELEASE = `#!/bin/sh
exec /usr/lib/skillet/release/bin/node24 -e '
  const database = new (require("node:sqlite").DatabaseSync)(process.env.SKILLET_STATE + "/skillet.db");
  database.exec("DROP TABLE IF EXISTS records; PRAGMA user_version = 99");
  console.log("The bad release has dropped the records");
  process.exit(1)'
`;

const GOOD_RELEASE = `#!/bin/sh
echo "The good release is starting" >&2
exec /usr/lib/skillet/release/bin/skillet "$@"
`;

/** For wpa_supplicant. */
export const wifiConfig = ({ ssid, password }, more = "") =>
  `network={\nssid=${Buffer.from(ssid).toString("hex")}\npsk=${pbkdf2Sync(password, ssid, 4096, 32, "sha1").toString("hex")}\n${more}}\n`;

/** Flashes the image onto a card, and makes a second disk with the test's own files. */
export async function prepare(image, folder) {
  rmSync(folder, { recursive: true, force: true });
  const [rig, card, release] = ["rig", "card.img", "release"].map((name) => join(folder, name));
  cpSync(join(import.meta.dirname, "rig"), rig, { recursive: true });
  execFileSync("sh", [
    "-c",
    image.endsWith(".xz") ? 'xz -dc -T0 "$0" >"$1"' : 'cp --sparse=always "$0" "$1"',
    image,
    card,
  ]);
  truncateSync(card, CARD_BYTES);

  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  mkdirSync(join(release, "bin"), { recursive: true });
  function update(version, program) {
    writeFileSync(join(release, "bin/skillet"), program, { mode: 0o755 });
    return signBundle(execFileSync("tar", ["-cz", "-C", release, "."]), version, "arm64", privateKey);
  }
  // A microphone that gives exact zeros counts as dead.
  const said = (await speech(5, "real-jarvis", 0.3, "pasta-timer", 6)).map(
    (sample) => sample + (Math.random() - 0.5) / 2000,
  );
  const files = {
    "update-key.pem": publicKey.export({ type: "spki", format: "pem" }),
    "bad.skillet-update": update("999.0.0", BAD_RELEASE),
    "good.skillet-update": update("998.0.0", GOOD_RELEASE),
    "router.conf": wifiConfig(
      HOME_WIFI,
      "mode=2\nfrequency=2412\nkey_mgmt=WPA-PSK\nproto=RSN\npairwise=CCMP\ngroup=CCMP\n",
    ),
    "command.raw": encodePcm(said),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(rig, name), content);
  execFileSync("mke2fs", ["-q", "-t", "ext4", "-L", "rig", "-d", rig, join(folder, "rig.img"), "16M"], {
    stdio: "ignore",
  });
}
