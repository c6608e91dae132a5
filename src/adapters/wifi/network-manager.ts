import { hash, randomBytes } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../../core/fault.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { HOTSPOT_ADDRESS, type JoinFailure, type Security, type Wifi } from "../../core/wifi.ts";
import { pause } from "../../core/within.ts";
import { type Device, devices, nearby, type Profile, STATES, wifiProfiles } from "./listings.ts";
import type { Run } from "./run.ts";

const HOTSPOT = "skillet-hotspot";
const OWN = /^skillet-(hotspot|wifi-[\da-f]{8}-[\da-f]{8})$/;
/** NetworkManager gives a router 25 s to answer. What is left of a minute is for opening the hotspot again. */
const JOIN_SECONDS = 32;
const RADIO_WAKES_SECONDS = 10;

const KEY_MANAGEMENT: Record<Security, string | undefined> = {
  open: undefined,
  owe: "owe",
  wpa: "wpa-psk",
  wpa3: "sae",
};

const HOTSPOT_PROPERTIES = {
  "wifi.mode": "ap",
  // Every country allows this channel.
  "wifi.band": "bg",
  "wifi.channel": "6",
  "wifi-sec.key-mgmt": "wpa-psk",
  "wifi-sec.proto": "rsn",
  "wifi-sec.pairwise": "ccmp",
  "wifi-sec.group": "ccmp",
  // Protected management frames break a Raspberry Pi 4's hotspot.
  "wifi-sec.pmf": "disable",
  "wifi-sec.wps-method": "disabled",
  "ipv4.method": "shared",
  "ipv4.addresses": `${HOTSPOT_ADDRESS}/24`,
  "ipv6.method": "disabled",
};

const asArguments = (properties: Record<string, string | undefined>): string[] =>
  Object.entries(properties).flatMap(([name, value]) => (value === undefined ? [] : [name, value]));

/** nmcli trims a password and reads backslashes in it, so every byte is written as an octal escape. */
const escaped = (password: string): string =>
  Array.from(Buffer.from(password), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");

/**
 * Wi-Fi through nmcli. A profile of Skillet's becomes automatic only once it has worked, so one that is not is a
 * hotspot or a try, and can always be cleared away.
 */
export function networkManager(run: Run, clock: Clock, log: Log): Wifi {
  let retries = 0;
  const nmcli = (...args: string[]): Promise<string> => run("nmcli", args);
  const radio = async (): Promise<Device | undefined> => (await devices(run)).find(({ type }) => type === "wifi");
  const saved = async (): Promise<Profile[]> => (await wifiProfiles(run)).filter(({ automatic }) => automatic);

  /** It may begin switched off, and takes a moment to come on. */
  async function readyRadio(): Promise<string> {
    for (let waited = 0; waited <= RADIO_WAKES_SECONDS; waited++) {
      const device = await radio();
      if (!device) break;
      if (device.state >= STATES.disconnected) return device.name;
      if (!waited) await nmcli("radio", "wifi", "on");
      await pause(clock, 1000);
    }
    throw new Error("There is no Wi-Fi radio that works");
  }

  async function remove(chosen: (profile: Profile) => boolean): Promise<void> {
    const own = (await wifiProfiles(run)).filter((profile) => OWN.test(profile.name) && chosen(profile));
    if (own.length) await nmcli("connection", "delete", ...own.flatMap(({ uuid }) => ["uuid", uuid]));
  }
  const clear = (): Promise<void> => remove(({ automatic }) => !automatic);

  async function add(name: string, ssid: string, properties: Record<string, string | undefined>): Promise<void> {
    await clear();
    const save = name === HOTSPOT ? "no" : "yes";
    const basics = { save, type: "wifi", "con-name": name, ifname: await readyRadio(), autoconnect: "no", ssid };
    await nmcli("connection", "add", ...asArguments({ ...basics, ...properties }));
  }

  /** The password goes by a private file, as any user can read a command line. NetworkManager then stores it. */
  async function bringUp(name: string, password: string): Promise<void> {
    const folder = await mkdtemp(join(process.env.RUNTIME_DIRECTORY ?? tmpdir(), "skillet-wifi-"));
    try {
      const file = join(folder, "password");
      await writeFile(file, password && `802-11-wireless-security.psk:${escaped(password)}\n`, { mode: 0o600 });
      await nmcli("--wait", String(JOIN_SECONDS), "connection", "up", "id", name, "passwd-file", file);
    } finally {
      await rm(folder, { recursive: true });
    }
  }

  async function reasonOf(complaint: string): Promise<JoinFailure> {
    if (/secrets/i.test(complaint)) return "password";
    if (/could not be found/.test(complaint)) return "notFound";
    if (/IP configuration/.test(complaint)) return "address";
    const state = (/Timeout expired/.test(complaint) && (await radio())?.state) || STATES.disconnected;
    if (state === STATES.gettingAddress) return "address";
    // Each refused handshake makes NetworkManager ask again, and nmcli give the same password. Nothing else lasts so long.
    if (state > STATES.disconnected && state < STATES.gettingAddress) return "password";
    log.warn(complaint);
    return "other";
  }

  return {
    async look() {
      const [all, known] = await Promise.all([devices(run), saved()]);
      const linked = all.filter(
        ({ state, profile, address }) => state === STATES.connected && profile !== HOTSPOT && address,
      );
      const best = linked.find(({ type }) => type === "ethernet") ?? linked.find(({ type }) => type === "wifi");
      return {
        link: best && { kind: best.type === "wifi" ? "wifi" : "cable", address: best.address! },
        known: known.length > 0,
        radio: all.some(({ type }) => type === "wifi"),
      };
    },
    scan: async () => nearby(run, await readyRadio()),
    async openHotspot({ name, password }) {
      await add(HOTSPOT, name, HOTSPOT_PROPERTIES);
      await bringUp(HOTSPOT, password);
    },
    closeHotspot: clear,
    async join({ ssid, password, security, hidden }) {
      const network = `skillet-wifi-${hash("sha256", ssid).slice(0, 8)}`;
      const name = `${network}-${randomBytes(4).toString("hex")}`;
      try {
        await add(name, ssid, {
          "wifi.hidden": hidden ? "yes" : "no",
          "wifi-sec.key-mgmt": KEY_MANAGEMENT[security],
          // A profile that has no password yet would first ask the router for one.
          "wifi-sec.wps-method": KEY_MANAGEMENT[security] && "disabled",
          // Else a router that does not answer is waited for three times over.
          "connection.auth-retries": "1",
        });
        await bringUp(name, password);
        const lasting = {
          "connection.autoconnect": "yes",
          // For ever.
          "connection.autoconnect-retries": "0",
          "connection.auth-retries": "-1",
        };
        await nmcli("connection", "modify", "id", name, ...asArguments(lasting));
      } catch (error) {
        return reasonOf(messageOf(error)).finally(clear);
      }
      await remove((older) => older.name.startsWith(network) && older.name !== name);
      return undefined;
    },
    async retry() {
      const [device, known] = await Promise.all([radio(), saved()]);
      if (!device || device.state > STATES.disconnected || !known.length) return;
      await readyRadio();
      await nmcli("--wait", "0", "connection", "up", "uuid", known[retries++ % known.length]!.uuid);
    },
    forget: () => remove(() => true),
  };
}
