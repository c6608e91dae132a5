import { isUtf8 } from "node:buffer";
import type { Nearby } from "../../core/wifi.ts";
import type { Run } from "./run.ts";

/** NetworkManager's numbers. */
export const STATES = { unmanaged: 10, disconnected: 30, gettingAddress: 70, connected: 100 };

export interface Device {
  name: string;
  type: string;
  state: number;
  profile: string;
  address: string | undefined;
}

export interface Profile {
  uuid: string;
  /** It is joined whenever it is in reach. */
  automatic: boolean;
  name: string;
}

const rowsOf = (listing: string): string[][] => listing.split("\n").map((row) => row.split(":"));

export async function devices(run: Run): Promise<Device[]> {
  const fields = "GENERAL.DEVICE,GENERAL.TYPE,GENERAL.STATE,GENERAL.CONNECTION,IP4.ADDRESS";
  const listing = await run("nmcli", ["--terse", "--fields", fields, "device", "show"]);
  return listing
    .split(/^(?=GENERAL\.DEVICE:)/m)
    .map((block) => {
      const field = (name: string): string => new RegExp(`^GENERAL\\.${name}:(.*)`, "m").exec(block)?.[1] ?? "";
      return {
        name: field("DEVICE"),
        type: field("TYPE"),
        state: Number.parseInt(field("STATE"), 10),
        profile: field("CONNECTION"),
        // A machine gives itself one from 169.254 when no router answers.
        address: /^IP4\.ADDRESS\[\d+\]:(?!169\.254\.)([\d.]+)/m.exec(block)?.[1],
      };
    })
    .filter(({ state }) => state > STATES.unmanaged);
}

export async function wifiProfiles(run: Run): Promise<Profile[]> {
  const listing = await run("nmcli", ["--terse", "--fields", "UUID,TYPE,AUTOCONNECT,NAME", "connection", "show"]);
  return rowsOf(listing)
    .filter(([, type]) => type === "802-11-wireless")
    .map(([uuid, , automatic, ...name]) => ({ uuid: uuid!, automatic: automatic === "yes", name: name.join(":") }));
}

function securityOf(flags: string): Nearby["security"] {
  if (/802\.1X|WEP/.test(flags)) return "unsupported";
  if (/WPA[12]/.test(flags)) return "wpa";
  if (flags.includes("WPA3")) return "wpa3";
  return /OWE(?!-TM)/.test(flags) ? "owe" : "open";
}

/** Each name once. They are read as hexadecimal, which no character in them can upset. */
export async function nearby(run: Run, device: string): Promise<Nearby[]> {
  const list = ["device", "wifi", "list", "ifname", device, "--rescan", "yes"];
  const listing = await run("nmcli", ["--terse", "--fields", "SSID-HEX,SIGNAL,SECURITY", ...list]);
  const found = rowsOf(listing)
    .flatMap(([hex = "", signal, flags = ""]) => {
      const name = Buffer.from(hex, "hex");
      // Any other name could not be given to nmcli.
      const usable = name.length > 0 && isUtf8(name) && !name.includes(0);
      return usable ? [{ ssid: name.toString(), signal: Number(signal) || 0, security: securityOf(flags) }] : [];
    })
    .sort((a, b) => b.signal - a.signal);
  return [...Map.groupBy(found, ({ ssid }) => ssid).values()].map(([strongest]) => strongest!);
}
