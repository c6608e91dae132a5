import { BlockList, isIP, isIPv6 } from "node:net";

/** Loopback, private and link-local ranges. The carriers' 100.64/10 is left out, as it can be the provider's network. */
const HOME_RANGES = [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "127.0.0.0/8",
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "::/127",
  "fc00::/7",
  "fe80::/10",
];

const home = new BlockList();
const familyOf = (address: string) => (isIPv6(address) ? "ipv6" : "ipv4");
for (const [address = "", bits] of HOME_RANGES.map((range) => range.split("/")))
  home.addSubnet(address, Number(bits), familyOf(address));

export function isHomeAddress(address: string): boolean {
  return home.check(address, familyOf(address));
}

/** A name that the internet's DNS does not have, and that a router or the machine itself answers for. */
export function isHomeName(name: string): boolean {
  return /^[^.]+\.?$|\.(local|localhost|localdomain|lan|home|internal|home\.arpa)\.?$/.test(name);
}

/** Without the brackets of an IPv6 address. */
export const hostOf = (url: URL | string): string => new URL(url).hostname.replace(/^\[|\]$/g, "");

/** As far as can be told with no lookup. */
export const seemsHome = (host: string): boolean => (isIP(host) ? isHomeAddress(host) : isHomeName(host));
