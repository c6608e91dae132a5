import type { Line } from "../../core/line.ts";
import type { Hotspot } from "../../core/wifi.ts";
import type { Saying, State } from "./machine.ts";

export interface Circumstances {
  state: State;
  hotspot: Hotspot;
  host: string;
  /** Of the latest join. */
  ssid: string | undefined;
  phrase: string;
}

/** In groups, with a pause after each for typing. */
const dictated = (digits: string): string =>
  digits
    .match(/\d{4}$|\d{1,3}/g)!
    .map((group) => [...group].join(", "))
    .join(". ");

export function lineOf(saying: Saying, { state, hotspot, host, ssid, phrase }: Circumstances): Line {
  const link = state.sight?.link;
  const [name, number] = host.replace(/\.local$/, "").split(/-(?=\d+$)/);
  const [a, b, c, d] = link?.address.split(".").map((part) => [...part].join(" ")) ?? [];
  const data = {
    hotspot: hotspot.name,
    digits: dictated(hotspot.password),
    ssid,
    reason: state.failure,
    cable: link?.kind === "cable",
    place: { name, number, a, b, c, d },
    fresh: !state.worked,
    phrase,
  };
  return { key: `setup.${saying}`, data };
}
