import { hostname, networkInterfaces } from "node:os";
import { isHomeAddress } from "../network/home.ts";

/** What routers and mDNS put after a machine's name. */
const HOME_DOMAINS = ["local", "lan", "home", "home.arpa", "internal", "localdomain"];
/** All that the speaker's authority may vouch for, so that its key cannot be used to pose as a site on the internet. */
export const CERTIFIED_DOMAINS = [...HOME_DOMAINS, "localhost"];

/** The first is the one that mDNS answers for. */
export function ownNames(): string[] {
  const whole = hostname().toLowerCase();
  const [short = whole] = whole.split(".");
  // mDNS renames a machine whose name is taken.
  const renamed = [2, 3, 4, 5].map((n) => `${short}-${n}.local`);
  return [
    ...new Set([...HOME_DOMAINS.map((domain) => `${short}.${domain}`), short, whole, "skillet.local", ...renamed]),
  ];
}

/** IPv4 only, which is all that it listens on: an IPv6 address can often be reached from the internet. */
export function ownAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && isHomeAddress(address))
    .map(({ address }) => address);
}
