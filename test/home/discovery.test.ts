import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileTemplate } from "../../src/adapters/home/jinja.ts";
import { parseSetting } from "../../src/core/settings.ts";
import { simulateZigbee, zigbeeEntry } from "../support/devices.ts";
import { connectedHome, until } from "../support/devices-home.ts";

const topics = { "~": "dev", cmd_t: "~/in/set", stat_t: "~/out" };
const namesOf = (home) => home.port.descriptions().map(({ name }) => name);

// biome-ignore format: tables read better in rows
test.each([
  ["light", { name: "Lamp", ...topics, bri_cmd_t: "~/in/level", bri_stat_t: "~/level", bri_scl: 1000, pl_on: 1, pl_off: 0 },
    "set the lamp to 40 percent", ["dev/in/level 400", "dev/in/set 1"], { "dev/out": "1", "dev/level": "400" }, "Set the lamp to 40 percent."],
  ["light", { name: "Lamp", ...topics, schema: "json", sup_clrm: ["xy", "color_temp"] },
    "make the lamp green", ['dev/in/set {"state":"ON","color":{"x":0.3,"y":0.6}}'],
    { "dev/out": { state: "ON", color_mode: "xy", color: { x: 0.3, y: 0.6 } } }, "Set the lamp to green."],
  ["light", { name: "Lamp", ...topics, schema: "json", sup_clrm: ["color_temp"], clr_temp_k: true, min_k: 3000 },
    "set the lamp to warm white", ['dev/in/set {"state":"ON","color_temp":3000}'], { "dev/out": { state: "ON", color_temp: 3000 } }, "Set the lamp to warm white."],
  ["light", { name: "Lamp", ...topics, schema: "template", cmd_off_tpl: '{"turn":"off"}',
    cmd_on_tpl: '{"turn":"on"{%- if brightness is defined -%} ,"gain":{{ (brightness / 2.55) | round(0) }} {%- endif -%}}',
    stat_tpl: "{% if value_json.ison %}on{% else %}off{% endif %}", bri_tpl: "{{ value_json.gain | float * 2.55 }}" },
    "dim the lamp to 20 percent", ['dev/in/set {"turn":"on","gain":20}'], { "dev/out": { ison: true, gain: 20 } }, "Set the lamp to 20 percent."],
  ["switch", { name: null, dev: { name: "Kettle" }, ...topics, val_tpl: "{{ value_json.relay }}", stat_on: true, stat_off: false, ret: true },
    "turn on the kettle", ["dev/in/set ON"], { "dev/out": { relay: true } }, "Turned on the kettle."],
  ["switch", { name: "Kettle", cmd_t: "dev/in/set" }, "turn on the kettle", ["dev/in/set ON"], {}, "I sent the command to turn on the kettle."],
  ["fan", { name: "Fan", dev: { name: "Ceiling", sa: "Kitchen" }, ...topics, pct_cmd_t: "~/in/speed", pct_stat_t: "~/speed", spd_rng_max: 3 },
    "set the fan to 60 percent", ["dev/in/set ON", "dev/in/speed 2"], { "dev/out": "ON", "dev/speed": "2" }, "Set the ceiling fan to 60 percent."],
  ["cover", { name: "Blind", ...topics, set_pos_t: "~/in/to", pos_t: "~/at", pos_open: 0, pos_clsd: 200 },
    "set the blind to 25 percent", ["dev/in/to 150"], { "dev/at": "150" }, "Set the blind to 25 percent."],
  ["cover", { name: "Blind", ...topics }, "close the blind", ["dev/in/set CLOSE"], { "dev/out": "closing" }, "The blind is closing."],
  ["cover", { name: "Shutter", dev_cla: "garage", ...topics }, "open the shutter", [], {}, expect.stringMatching(/set not to unlock/)],
  ["lock", { name: "Back door", ...topics }, "lock the back door", ["dev/in/set LOCK"], { "dev/out": "LOCKED" }, "Locked the back door."],
  ["climate", { name: "Radiator", temp_cmd_t: "dev/in/t", temp_stat_t: "dev/out", temp_stat_tpl: "{{ value_json['set'] }}" },
    "set the heating to 20.5 degrees", ["dev/in/t 20.5"], { "dev/out": { set: 21 } }, "Set the radiator to 21 degrees."],
])("a discovered %s %#", async (component, config, request, commands, answer, reply) => {
  const home = await connectedHome();
  const heard = await home.device("dev/in/#", () => heard.length === commands.length && answer);
  await home.publish(`homeassistant/${component}/node/thing/config`, config);
  expect(await home.reply(request)).toEqual(reply);
  await until(() => expect(heard).toEqual(commands));
  expect(home.log.lines).toEqual([]);
});

test("a device's components inherit its topics, and go when they are removed", async () => {
  const home = await connectedHome();
  const sensor = (dev_cla) => ({ p: "sensor", dev_cla, uniq_id: dev_cla, val_tpl: `{{ value_json.${dev_cla} }}` });
  const cmps = {
    t: sensor("temperature"),
    h: sensor("humidity"),
    led: { p: "switch", cmd_t: "led", ent_cat: "config" },
  };
  const config = {
    dev: { ids: "a", name: "Probe", sa: "Cellar" },
    o: { name: "probe" },
    stat_t: "probe",
    avty: [{ t: "probe/up" }],
    cmps,
  };
  await home.publish("homeassistant/device/probe/config", config);
  await home.publish("probe", { temperature: 11.25, humidity: 71 });
  expect(await home.reply("what's the humidity in the basement")).toBe("The probe humidity reads 71 percent humidity.");
  expect(namesOf(home)).toEqual(["Probe temperature", "Probe humidity"]);
  await home.publish("homeassistant/device/probe/config", { ...config, cmps: { ...cmps, h: { p: "sensor" } } });
  await home.publish("probe/up", "offline");
  await until(async () => expect(await home.reply("what's the temperature in the cellar")).toMatch(/is offline/));
  expect(namesOf(home)).toEqual(["Probe temperature"]);
  await home.publish("homeassistant/device/probe/config", "");
  await until(() => expect(namesOf(home)).toEqual([]));
});

test("a Zigbee device is found once, and another speaker not at all", async () => {
  const home = await connectedHome();
  const { entries } = await simulateZigbee(home.client, { Lamp: ["bulb", {}] });
  const light = { schema: "json", name: "Lamp", cmd_t: "zigbee2mqtt/Lamp/set" };
  await home.publish("homeassistant/light/a/light/config", {
    ...light,
    uniq_id: `${entries[0].ieee_address}_light_zigbee2mqtt`,
    dev: { sa: "Den" },
  });
  await home.publish("homeassistant/light/b/light/config", { ...light, uniq_id: "7_light_zigbee2mqtt" });
  await home.publish("homeassistant/device/skillet_1/config", {
    origin: { name: "Skillet" },
    components: { mute: { platform: "switch", command_topic: "mute" } },
  });
  expect(await home.found()).toMatchObject([{ id: `zigbee:${entries[0].ieee_address}`, room: "Den" }]);
});

test("malformed and huge payloads are dropped with a line in the log, and the rest is kept", async () => {
  const home = await connectedHome();
  await home.publish("zigbee2mqtt/bridge/devices", [zigbeeEntry("Lamp", "bulb", 1), { friendly_name: 7 }]);
  await home.found();
  for (const [topic, payload] of [
    ["zigbee2mqtt/bridge/devices", "[{secret"],
    ["zigbee2mqtt/bridge/groups", "7"],
    ["zigbee2mqtt/Lamp", "{secret"],
    ["zigbee2mqtt/Lamp", JSON.stringify({ state: "ON", padding: "x".repeat(100_000) })],
    ["homeassistant/switch/a/config", "[]"],
    ["homeassistant/switch/b/config", { cmd_t: "b", stat_t: "#" }],
    ["homeassistant/switch/c/config", { cmd_t: "c", stat_t: "c", val_tpl: "{% for x in value %}{% endfor %}" }],
    ["homeassistant/switch/d/config", { cmd_t: "d", name: "x".repeat(300_000) }],
    ["tasmota/discovery/AABBCCDDEEFF/config", { dn: 1 }],
  ]) {
    home.log.lines.length = 0;
    await home.publish(topic, payload, false);
    await until(() => expect(home.log.lines, topic).toHaveLength(1));
    expect(home.log.lines[0]).not.toContain("secret");
  }
  expect(namesOf(home)).toEqual(["Lamp"]);
  expect(home.port.stateOf(home.port.descriptions()[0].id).state).toEqual({});
});

test("Tasmota's relays, lights, shutters and sensors go by its own topic pattern", async () => {
  const home = await connectedHome();
  const config = {
    t: "t",
    ft: "%topic%/%id%/%prefix%/",
    tp: ["cmnd", "stat", "tele"],
    state: ["OFF", "ON"],
    onln: "Online",
    ofln: "Offline",
  };
  const fn = ["Kettle", "Wall light", "Porch blind", null];
  await home.publish("tasmota/discovery/AABBCCDDEEFF/config", {
    ...config,
    mac: "AABBCCDDEEFF",
    dn: "Pantry",
    fn,
    rl: [1, 2, 3, 3],
    lt_st: 5,
  });
  await home.publish("tasmota/discovery/AABBCCDDEEFF/sensors", { sn: { Time: "", DS18B20: { Temperature: 1 } } });
  const results = {
    STATE: { POWER1: "OFF", POWER2: "OFF", Dimmer: 10 },
    Power1: { POWER1: "ON" },
    Power2: { POWER2: "ON" },
    HSBColor: { POWER2: "ON", HSBColor: "240,100,10", CT: 153 },
    ShutterPosition1: { Shutter1: { Position: 3, Direction: 1 } },
  };
  const heard = await home.device("t/DDEEFF/cmnd/#", (topic) =>
    topic.endsWith("STATUS")
      ? {
          "t/DDEEFF/stat/STATUS10": {
            StatusSNS: { DS18B20: { Temperature: 17.5 }, Shutter1: { Position: 0, Direction: 0 } },
          },
        }
      : { "t/DDEEFF/stat/RESULT": results[topic.split("/").at(-1)] },
  );
  expect(await home.reply("turn on the kettle")).toBe("Turned on the kettle.");
  expect(await home.reply("make the wall light blue")).toBe("Set the wall light to blue.");
  expect(await home.reply("open the porch blind")).toBe("The porch blind is opening.");
  expect(await home.reply("what's the temperature in the pantry")).toBe("The pantry sensor reads 17.5 degrees.");
  expect(heard.filter((line) => !/STAT/.test(line)).map((line) => line.split("/").at(-1))).toEqual([
    "Power1 ON",
    "HSBColor 240,100",
    "Power2 ON",
    "ShutterPosition1 100",
  ]);
  await home.publish("t/DDEEFF/tele/LWT", "Offline");
  await until(async () => expect(await home.reply("is the kettle on")).toBe("The kettle is offline."));
});

test("plain topics are taken up when the setting changes, and a bad one is refused", async () => {
  const home = await connectedHome();
  expect(await home.reply("turn on the sprinklers")).toMatch(/haven't found any devices/);
  const device = { name: "Sprinklers", command: "pump/set", state: "pump", field: "relay.state", on: "1", off: "0" };
  home.household.outside.setSetting("home.devices", JSON.stringify([device]));
  const heard = await home.device("pump/set", (_, payload) => ({ pump: { relay: { state: Number(payload) } } }));
  expect(await home.reply("turn on the sprinklers")).toBe("Turned on the sprinklers.");
  expect(heard).toEqual(["pump/set 1"]);
  for (const typed of ["nonsense", '[{"name":"A"}]', '[{"name":"A","command":"a/#"}]'])
    expect(() => parseSetting("home.devices", typed)).toThrow(/home.devices cannot be/);
});

describe("templates", () => {
  const scope = {
    value: " 21.56 ",
    value_json: { a: { "b c": [1, 2] }, on: true, off: false, word: "Open", none: null },
  };

  test.each([
    ["{{ value | float | round(1) }}", "21.6"],
    ["{{ value_json.a['b c'][1] * 10 + 1 }}", "21"],
    ["{{ value_json.missing | default('x') }} {{ value_json.word | int(5) }}", "x 5"],
    ["{{ 'ON' if value_json.word | lower == 'open' else 'OFF' }}", "ON"],
    ["{{ 1 if value_json.off else 2 if value_json.on else 3 }}", "2"],
    ["{{ value_json.on and 'ON' or 'OFF' }} {{ value_json.off }}", "ON False"],
    [
      "{{ not value_json.word == 'Shut' }} {{ value_json.none is not none }} {{ value_json.index is defined }}",
      "True False False",
    ],
    ["{% if value_json.off %}a{% elif 'on' in value_json %}{% if true %}b{% endif %}{% else %}c{% endif %}", "b"],
    ["{{ value_json.constructor }}{{ value.length }}{{ constructor }}", ""],
  ])("%s", (source, text) => expect(compileTemplate(source)(scope)).toBe(text));

  test.each(["{{ states('x') }}", "{{ value.split(',') }}", "{% set a = 1 %}", "{% if a %}", "{{ a | eval }}"])(
    "%s is refused",
    (source) => expect(() => compileTemplate(source)).toThrow(),
  );

  test("whatever compiles gives text", () => {
    const piece = fc.constantFrom(
      ..."{{ }} {% %} if else endif value value_json . | int ( ) [ ] 1 'a' not is in -".split(" "),
    );
    const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      let render = null;
      try {
        render = compileTemplate(`{{ ${pieces.join(" ")} }}`);
      } catch {
        return;
      }
      expect(render(scope)).toBeTypeOf("string");
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
