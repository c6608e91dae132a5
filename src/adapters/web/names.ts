import { hostname, networkInterfaces } from "node:os";
import { isHomeAddress } from "../network/home.ts";

/** What routers and mDNS put after a machine's name. */
export const HOME_DOMAINS = ["local", "lan", "home", "home.arpa", "internal", "localdomain"];

/** The first is the one that mDNS answers for. */
export function ownNames(): string[] {
  const whole = hostname().toLowerCase();
  const [short = whole] = whole.split(".");
  return [...new Set([...HOME_DOMAINS.map((domain) => `${short}.${domain}`), short, whole, "skillet.local"])];
}

/** IPv4 only, which is all that it listens on: an IPv6 address can often be reached from the internet. */
export function ownAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && isHomeAddress(address))
    .map(({ address }) => address);
}
