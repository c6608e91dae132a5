import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

const FLAGS = { undefined: /^$|OWE-TM/, owe: /OWE/, "wpa-psk": /WPA[12]/, sae: /WPA3/ };

/** What NetworkManager holds, and the routers around it. A router is `{ssid, flags, password, hidden, off, noDhcp}`. */
export const airOf = (given = {}) => ({ routers: [], profiles: [], radio: "on", cable: false, calls: [], ...given });

export const hotspotOf = (air) =>
  air.profiles.find(({ uuid, "wifi.mode": mode }) => uuid === air.active && mode === "ap");

const routerOf = ({ routers }, profile) =>
  routers.find(
    ({ ssid, off, hidden }) => ssid === profile.ssid && !off && (!hidden || profile["wifi.hidden"] === "yes"),
  );

const pairsOf = (words) => Object.fromEntries(words.flatMap((word, n) => (n % 2 ? [] : [[word, words[n + 1]]])));

/** As nmcli reads its password file: it trims the value, and then takes backslashes as escapes. */
function passwordIn(path) {
  const [, value] = /^802-11-wireless-security\.psk:(.*)$/m.exec(readFileSync(path, "latin1")) ?? [];
  const bytes = value
    ?.trim()
    .replace(/\\([0-7]{3}|.)/g, (_, what) => (what[2] ? String.fromCharCode(Number.parseInt(what, 8)) : what));
  return bytes && Buffer.from(bytes, "latin1").toString();
}

function deviceListing(air) {
  const active = air.profiles.find(({ uuid }) => uuid === air.active);
  const block = (name, type, state, profile = "", address = "") =>
    `GENERAL.DEVICE:${name}\nGENERAL.TYPE:${type}\nGENERAL.STATE:${state}\nGENERAL.CONNECTION:${profile}\n${address && `IP4.ADDRESS[1]:${address}/24\n`}`;
  const wifi = active
    ? ["100 (connected)", active["con-name"], hotspotOf(air) ? "192.0.2.1" : "192.168.1.57"]
    : [
        air.profiles.some(({ uuid }) => uuid === air.stuck?.uuid)
          ? air.stuck.state
          : air.radio === "on"
            ? "30 (disconnected)"
            : "20 (unavailable)",
      ];
  return [
    block("lo", "loopback", "100 (connected (externally))", "lo", "127.0.0.1"),
    block(
      "eth0",
      "ethernet",
      ...(air.cable ? ["100 (connected)", "Wired connection 1", "192.168.1.20"] : ["20 (unavailable)"]),
    ),
    ...(air.radio ? [block("wlan0", "wifi", ...wifi)] : []),
  ].join("\n");
}

async function bringUp(air, profile, wait, seconds) {
  air.active = undefined;
  if (profile["wifi.mode"] !== "ap") {
    const router = routerOf(air, profile);
    const complaint =
      (!router || !FLAGS[profile["wifi-sec.key-mgmt"]].test(router.flags)
        ? "The Wi-Fi network could not be found"
        : "") ||
      (router.password !== profile.password && "Secrets were required, but not provided") ||
      (router.noDhcp && "IP configuration could not be reserved (no available address, timeout, etc.)");
    if (complaint && router && seconds) {
      // A password file answers each request for a new key, and DHCP is given 45 s, so the wait runs out first.
      await wait(1000 * seconds);
      air.stuck = {
        uuid: profile.uuid,
        state: router.password === profile.password ? "70 (connecting)" : "50 (connecting)",
      };
      throw new Error(`Error: Timeout expired (${seconds} seconds)`);
    }
    await wait(complaint ? 27_000 : 3000);
    if (complaint) throw new Error(`Error: Connection activation failed: ${complaint}`);
  } else if (air.noHotspot) throw new Error("Error: Connection activation failed: 802.1X supplicant took too long");
  air.active = profile.uuid;
}

/** It joins nothing by itself, like a NetworkManager that has given up, so only Skillet's own tries count. */
export async function nmcli(air, args, wait = async () => {}) {
  air.calls.push(args);
  if (air.stopped) throw new Error("Error: NetworkManager is not running.");
  const joined = air.profiles.find(({ uuid }) => uuid === air.active);
  if (!joined || (!hotspotOf(air) && !routerOf(air, joined))) air.active = undefined;
  const [object, verb, ...rest] = args.slice(args.findIndex((word) => /^(device|connection|radio)$/.test(word)));
  const named = () => air.profiles.find((profile) => profile[rest[0] === "id" ? "con-name" : "uuid"] === rest[1]);
  switch (`${object} ${verb}`) {
    case "radio wifi":
      air.radio = "on";
      return "";
    case "device show":
      return deviceListing(air);
    case "device wifi":
      await wait(5000);
      return (hotspotOf(air) ? [] : air.routers)
        .filter(({ off }) => !off)
        .map(
          ({ ssid, hidden, signal = 70, flags }) =>
            `${Buffer.from(hidden ? "" : ssid).toString("hex")}:${signal}:${flags}\n`,
        )
        .join("");
    case "connection show":
      return air.profiles
        .map((each) => `${each.uuid}:802-11-wireless:${each.autoconnect}:${each["con-name"]}\n`)
        .join("");
    case "connection add":
      air.profiles.push({ uuid: randomUUID(), ...pairsOf(rest) });
      return "";
    case "connection modify":
      Object.assign(named(), pairsOf(rest.slice(2).map((word) => word.replace(/^connection\.(?=autoconnect$)/, ""))));
      return "";
    case "connection delete":
      air.profiles = air.profiles.filter(({ uuid }) => !rest.includes(uuid));
      return "";
    case "connection up": {
      if (rest[2] === "passwd-file") named().password = passwordIn(rest[3]);
      const trying = bringUp(air, named(), wait, air.givesUp ? 0 : Number(args[1]));
      if (args[1] === "0") trying.catch(() => {});
      else await trying;
      return "";
    }
    default:
      throw new Error(`Error: unknown command ${object} ${verb}`);
  }
}

// As a program, it takes the file that holds the air first.
if (import.meta.main) {
  const [path, ...args] = process.argv.slice(2);
  const air = JSON.parse(readFileSync(path, "utf8"));
  await nmcli(air, args).then(
    (output) => process.stdout.write(output),
    ({ message }) => {
      process.stderr.write(message);
      process.exitCode = 4;
    },
  );
  writeFileSync(path, JSON.stringify(air));
}
