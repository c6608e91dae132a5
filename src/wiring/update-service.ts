/** The updater's process. systemd starts it with `install`, or with `undo` before the speaker at boot. */
import { execFileSync } from "node:child_process";
import { systemClock } from "../adapters/clock.ts";
import { remoteOwner } from "../adapters/state/socket.ts";
import { installWaiting, undo } from "../adapters/update/install.ts";
import { serviceSpeaker } from "../adapters/update/service.ts";
import { MAX_IMPORT_BYTES } from "../core/owner.ts";
import { siteOf } from "./update.ts";

const PROGRAM_MS = 120_000;

const site = siteOf();
const state = process.env.SKILLET_STATE!;
const speaker = serviceSpeaker({
  state,
  clock: systemClock,
  owner: remoteOwner(state),
  run: async (program, args, input) =>
    execFileSync(program, args, { input, encoding: "utf8", timeout: PROGRAM_MS, maxBuffer: MAX_IMPORT_BYTES }),
});

if (process.argv[2] === "undo") await undo(site, speaker);
else await installWaiting(site, speaker, ["/boot/firmware/*.skillet-update", "/media/*/*.skillet-update"]);
