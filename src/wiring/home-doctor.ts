import type { Description, Outage } from "../core/home.ts";
import type { Finding } from "../core/ports.ts";

const MENDS: Record<Outage["reason"], [detail: string, mend: string]> = {
  unreachable: ["cannot be reached.", "Start it, or correct `homeAssistant.url`."],
  rejected: ["refused the token.", "Set `homeAssistant.token` to a long-lived access token of an administrator."],
  forbidden: ["is outside the home network.", "To allow it, run `skillet config set consent.homeAssistant always`."],
};

const WHERE_TO_LOOK = {
  broker: ["Home over MQTT", "Check `home.zigbee2mqtt` and `home.discovery`, or list plain topics in `home.devices`."],
  homeAssistant: ["Home Assistant", "Expose some to Assist, under Settings, Voice assistants."],
} as const;

/** A broker that is down has a finding of its own. */
export function homeFindings(
  isUp: Record<Outage["link"], boolean>,
  outages: Outage[],
  found: readonly Description[],
): Finding[] {
  return (["broker", "homeAssistant"] as const).flatMap((link): Finding | [] => {
    const [part, mend] = WHERE_TO_LOOK[link];
    const reason = link === "homeAssistant" && outages.find((outage) => outage.link === link)?.reason;
    if (reason)
      return {
        part,
        status: reason === "forbidden" ? "warn" : "fail",
        detail: `It ${MENDS[reason][0]}`,
        mend: MENDS[reason][1],
      };
    if (!isUp[link]) return [];
    const { length } = found.filter((each) => each.link === link);
    return length
      ? { part, status: "ok", detail: `Devices found: ${length}.` }
      : { part, status: "warn", detail: "No devices were found.", mend };
  });
}
