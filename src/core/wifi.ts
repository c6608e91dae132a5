/**
 * The speaker's own address on its hotspot, as in image/portal. It is from a range for documentation, since some
 * Android phones offer no sign-in when their probe's name leads to a private address.
 */
export const HOTSPOT_ADDRESS = "192.0.2.1";

/** `wpa` is WPA2, alone or beside WPA3. `owe` is encrypted with no password. */
export type Security = "open" | "owe" | "wpa" | "wpa3";

export interface Nearby {
  ssid: string;
  /** From 0 to 100. */
  signal: number;
  /** WEP, and a login for each person, are `unsupported`. */
  security: Security | "unsupported";
}

export interface Credentials {
  ssid: string;
  password: string;
  security: Security;
  hidden: boolean;
}

export interface Hotspot {
  name: string;
  password: string;
}

/** A working connection to a router, whether or not the internet lies behind it. */
export interface Link {
  kind: "cable" | "wifi";
  address: string;
}

export interface Sight {
  link: Link | undefined;
  /** Some Wi-Fi network is saved. */
  known: boolean;
  radio: boolean;
}

/** `address` means that the router let it in, and then gave it none. */
export type JoinFailure = "password" | "notFound" | "address" | "other";

/** One radio, which is either a hotspot or a client. Only one call may be under way. */
export interface Wifi {
  look(): Promise<Sight>;
  /** Strongest first. It finds nothing while the hotspot is open. */
  scan(): Promise<Nearby[]>;
  openHotspot(hotspot: Hotspot): Promise<void>;
  /** Also clears away a join that was cut short. Saved networks are then tried again. */
  closeHotspot(): Promise<void>;
  /** Saves the network only if it works. */
  join(credentials: Credentials): Promise<JoinFailure | undefined>;
  /** Begins a try of a saved network, each in its turn. */
  retry(): Promise<void>;
  /** Removes the networks that Skillet saved, and no others. */
  forget(): Promise<void>;
}

/** What setup needs of the machine besides its radio. */
export interface Host {
  setCountry(code: string): Promise<void>;
  /** Leaves alone a clock that is synchronised. */
  setClock(nowMs: () => number): Promise<void>;
  /** As mDNS has it, such as skillet-2.local for a second speaker. */
  name(): Promise<string>;
}
