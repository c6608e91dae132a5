import { hostname } from "node:os";
import type { Host } from "../../core/wifi.ts";
import type { Run } from "./run.ts";

const TIME_SERVICE = "systemd-timesyncd.service";
const AVAHI = ["org.freedesktop.Avahi", "/", "org.freedesktop.Avahi.Server"];

/** The polkit rules in image/portal allow just these. */
export function systemdHost(run: Run): Host {
  const systemctl = (...args: string[]): Promise<string> => run("systemctl", ["--no-ask-password", ...args]);
  return {
    async setCountry(code) {
      await systemctl("start", `skillet-wifi-country@${code}.service`);
    },
    async setClock(nowMs) {
      if ((await run("timedatectl", ["show", "--property=NTPSynchronized", "--value"])).trim() === "yes") return;
      // timedated refuses while that service runs, and its own switch for it would write to the read-only root.
      await systemctl("stop", TIME_SERVICE);
      try {
        await run("timedatectl", ["--no-ask-password", "set-time", `@${Math.round(nowMs() / 1000)}`]);
      } finally {
        await systemctl("start", TIME_SERVICE);
      }
    },
    async name() {
      const answer = await run("busctl", ["call", ...AVAHI, "GetHostNameFqdn"]).catch(() => "");
      return /"(.+)"/.exec(answer)?.[1] ?? `${hostname()}.local`;
    },
  };
}
