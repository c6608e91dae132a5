import { z } from "zod";
import type { Ability, DeviceState, Reading, Wish } from "../../core/home.ts";
import { fromHs, shade } from "./colour.ts";
import { clamp, either, given, keysOf, numberOf, reciprocal, sayable } from "./source.ts";
import type { Message, TopicDevice, Topics } from "./topics.ts";

const MAX_CONFIG_BYTES = 32_000;
const [RELAY, LIGHT, SHUTTER] = [1, 2, 3];
const MIREDS = [153, 500] as const;
const READINGS: Record<string, Reading> = {
  Temperature: "temperature",
  Humidity: "humidity",
  CarbonDioxide: "co2",
  Illuminance: "illuminance",
  Power: "power",
};

const configSchema = z.object({
  dn: z.string(),
  fn: z.array(z.string().nullable()),
  t: z.string(),
  ft: z.string(),
  tp: z.array(z.string()).min(3),
  hn: z.string().default(""),
  mac: z.string(),
  onln: z.string().default("Online"),
  ofln: z.string().default("Offline"),
  state: z.array(z.string()).min(2).default(["OFF", "ON"]),
  rl: z.array(z.number()).max(32),
  lt_st: z.number().default(0),
  so: z.record(z.string(), z.number()).default({}),
});
type Config = z.infer<typeof configSchema>;
type Json = Record<string, unknown>;

function readingsIn(sensors: unknown): DeviceState {
  const values = Object.values(sensors ?? {}).flatMap((sensor) => Object.entries(sensor ?? {}));
  return given(
    Object.fromEntries(
      values.flatMap(([name, value]) => (Object.hasOwn(READINGS, name) ? [[READINGS[name], numberOf(value)]] : [])),
    ),
  );
}

function devicesOf(config: Config, sensed: Reading[]): TopicDevice[] {
  const { dn, fn, mac, rl, lt_st: lightType } = config;
  const parts: Record<string, string> = { topic: config.t, hostname: config.hn, id: mac.slice(-6) };
  const [command, status, telemetry] = config.tp.map((prefix) =>
    config.ft.replace(/%(prefix|topic|hostname|id)%/g, (_, part: string) => parts[part] ?? prefix).replace(/\/?$/, "/"),
  );
  const [off, on] = config.state as [string, string];
  const shared = {
    hardware: mac,
    echoes: true,
    presence: [{ topic: `${telemetry}LWT`, read: (payload: string) => either(payload, config.onln, config.ofln) }],
  };
  const readers = (read: (json: Json) => DeviceState, topics: string[]) =>
    topics.map((topic) => ({ topic, read: (payload: string) => read(JSON.parse(payload)) }));
  const sensorTopics = [`${telemetry}SENSOR`, `${status}STATUS10`];
  const askSensors: Message[] = [[`${command}STATUS`, "10"]];
  const isAlone = rl.filter(Boolean).length === 1;

  function nameOf(index: number, number: number): string {
    const own = fn[index];
    return sayable(own && !/^Tasmota\d*$/.test(own) ? own : isAlone || number === 0 ? dn : `${dn} ${number}`);
  }

  function relay(index: number): TopicDevice {
    const n = index + 1;
    const type = rl.indexOf(LIGHT) === index ? lightType : 0;
    const abilities = keysOf<Ability & Reading>({
      on: true,
      brightness: type > 0,
      kelvin: type === 2 || type === 5,
      colour: type > 2,
    });
    function read(json: Json): DeviceState {
      const state = given({ on: either(json[`POWER${n}`] ?? (isAlone || n === 1 ? json.POWER : undefined), on, off) });
      if (!type) return state;
      const colour = fromHs(String(json.HSBColor).split(","));
      const kelvin = numberOf(json.CT) ? reciprocal(Number(json.CT)) : undefined;
      return {
        ...state,
        ...given({ brightness: numberOf(json.Dimmer) }),
        ...shade(colour, kelvin, !!kelvin && !colour?.saturation),
      };
    }
    const write = (wish: Wish): Message[] =>
      Object.entries(
        given({
          HSBColor: wish.colour && `${Math.round(wish.colour.hue)},${Math.round(wish.colour.saturation)}`,
          CT: wish.kelvin && clamp(reciprocal(wish.kelvin), ...MIREDS),
          Dimmer: wish.brightness && Math.round(wish.brightness),
          [`Power${n}`]: wish.on === undefined ? undefined : wish.on ? "ON" : "OFF",
        }),
      ).map(([name, value]) => [`${command}${name}`, String(value)]);
    return {
      ...shared,
      description: {
        id: `tasmota:${mac}:${n}`,
        name: nameOf(index, n),
        kind: rl[index] === LIGHT || config.so["30"] ? "light" : "switch",
        can: abilities,
        reports: abilities,
        ranges: { kelvin: [reciprocal(MIREDS[1]), reciprocal(MIREDS[0])] },
      },
      readers: readers(read, [`${status}RESULT`, `${telemetry}STATE`]),
      write,
      poll: [[`${command}STATE`, ""]],
    };
  }

  /** Each takes two relays. */
  function shutter(index: number, n: number): TopicDevice {
    function read(json: Json): DeviceState {
      const { Position, Direction } = (((json.StatusSNS ?? json) as Json)[`Shutter${n}`] ?? {}) as Json;
      const position = numberOf(Position);
      return position === undefined ? {} : { position, open: position > 0, moving: !!Direction };
    }
    return {
      ...shared,
      description: {
        id: `tasmota:${mac}:${index + 1}`,
        name: nameOf(index, n > 1 ? n : 0),
        kind: "cover",
        can: ["open", "position", "halt"],
        reports: ["open", "position", "moving"],
      },
      readers: readers(read, [`${status}RESULT`, ...sensorTopics]),
      echoes: false,
      write: ({ halt, open, position }) => [
        halt
          ? [`${command}ShutterStop${n}`, ""]
          : [`${command}ShutterPosition${n}`, String(position ?? (open ? 100 : 0))],
      ],
      poll: askSensors,
    };
  }

  const sensor: TopicDevice = {
    ...shared,
    description: { id: `tasmota:${mac}:sensor`, name: sayable(dn), kind: "sensor", can: [], reports: sensed },
    readers: readers((json) => readingsIn(json.StatusSNS ?? json), sensorTopics),
    write: () => [],
    poll: askSensors,
  };
  const shutters = rl.flatMap((type, index) => (type === SHUTTER ? index : [])).filter((_, n) => n % 2 === 0);
  return [
    ...rl.flatMap((type, index) => (type === RELAY || type === LIGHT ? relay(index) : [])),
    ...shutters.map((index, n) => shutter(index, n + 1)),
    ...(sensed.length ? [sensor] : []),
  ];
}

export function followTasmota(topics: Topics): void {
  const known = new Map<string, { config?: Config; sensed?: Reading[] }>();
  topics.follow("tasmota/discovery/+/+", MAX_CONFIG_BYTES, (topic, payload) => {
    const [, , mac = "", part] = topic.split("/");
    const entry = { ...known.get(mac) };
    if (part === "config") entry.config = payload ? configSchema.parse(JSON.parse(payload)) : undefined;
    if (part === "sensors") entry.sensed = Object.keys(readingsIn(JSON.parse(payload || "{}").sn)) as Reading[];
    if (entry.config || entry.sensed?.length) known.set(mac, entry);
    else known.delete(mac);
    topics.announce(`tasmota/discovery/${mac}`, entry.config ? devicesOf(entry.config, entry.sensed ?? []) : []);
  });
}
