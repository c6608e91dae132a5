import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseSetting } from "../../src/core/settings.ts";
import { openPrograms } from "../../src/wiring/programs.ts";
import { memoryLog } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";
import { scratchFolder } from "../support/scratch.ts";
import { SPEAKING_MS } from "../support/speaker.ts";
import { desk, until } from "./desk.ts";

const node = (script, ...args) => ({ program: process.execPath, args: ["-e", script, ...args] });
const having = (commands, more) => desk({ settings: parseSetting("commands", commands), ...more });
const backup = { phrases: ["Back up the photos", "scene 2"], program: "true", reply: "Backed up." };

describe("an owner's command", () => {
  test("is set as JSON5, and a bad one is refused with its reason", () => {
    expect(parseSetting("commands", "{phrases: 'go home', program: 'true',}").commands).toMatchObject([
      { phrases: ["go home"], seconds: 30 },
    ]);
    expect(() => parseSetting("commands", "[{phrases")).toThrow(/must be a list like/);
    expect(() => parseSetting("commands", [{ ...backup, program: "ls -l" }])).toThrow(/go in args/);
    expect(() => parseSetting("commands", [{ ...backup, shell: true }])).toThrow(/has no shell/);
    expect(() => parseSetting("commands", [backup, backup])).toThrow(/share a phrase/);
  });

  test.each(["back up the photos", "Jarvis, could you please backup the photos? Thanks", "scene two"])(
    "runs on %j",
    async (text) => {
      expect(await having([backup]).reply(text)).toBe("Backed up.");
    },
  );

  test.each(["back up my photo", "pack up the photos", "back the photos up"])("is offered on %j", async (text) => {
    expect(await having([backup]).agree(text)).toBe("Did you mean: Back up the photos? Backed up.");
  });

  test.each(["don't back up the photos", "back up the photos; touch x", "did you back up the photos"])(
    "does not run on %j",
    async (text) => {
      expect((await having([backup]).ask(text)).actions.map(({ id }) => id)).not.toContain("command.run");
    },
  );

  test("cannot take the place of stop, undo, yes or no", async () => {
    const phrases = ["stop", "yes", "No thanks", "undo that", "please stop"];
    const { ask } = having([{ phrases, program: "true" }]);
    for (const text of phrases) expect((await ask(text)).actions.map(({ id }) => id)).not.toContain("command.run");
  });

  test("gets its arguments as they are, and nothing of the request or the speaker's environment", async () => {
    const path = join(scratchFolder(), "seen");
    const script = "fs.writeFileSync(process.argv[1], JSON.stringify([process.argv.slice(2), process.env]))";
    const { reply } = having([{ phrases: "run it all", ...node(script, path, "$(id); *"), confirm: true }]);
    expect(await reply("please run it all")).toBe('Run "run it all"?');
    expect(existsSync(path)).toBe(false);
    await reply("yes");
    const [args, env] = JSON.parse(readFileSync(path, "utf8"));
    expect(args).toEqual(["$(id); *"]);
    expect(JSON.stringify(env)).not.toMatch(/VITEST|run it all/);
    expect(await reply("undo that")).toMatch(/can't be taken back/);
  });

  test("is answered by how it ended, and doctor finds what cannot run", async () => {
    const plain = join(scratchFolder(), "plain");
    writeFileSync(plain, "");
    const { reply, parts } = having([
      { phrases: "disk check", program: "printf", args: ["\u001b[31m40 GB\n\nfree."], sayOutput: true },
      { phrases: "bad one", program: "false", reply: "All good." },
      { phrases: "lost one", program: "/no/such/program" },
      { phrases: "plain one", program: plain },
    ]);
    expect(await reply("disk check")).toBe("40 GB free.");
    expect(await reply("bad one")).toBe('The command "bad one" failed with code 1.');
    expect(await reply("lost one")).toMatch(/can't find the program/);
    expect(await reply("plain one")).toMatch(/couldn't start/);
    expect((await parts.examine("programs")).map(({ status }) => status).slice(0, 4)).toEqual([
      "ok",
      "ok",
      "fail",
      "fail",
    ]);
  });

  test("that is slow reports back, runs once at a time, and is stopped at its limit", async () => {
    const path = join(scratchFolder(), "pid");
    const slow = node("fs.writeFileSync(process.argv[1], String(process.pid)); setTimeout(() => {}, 20000)", path);
    const { reply, clock, said } = having([{ phrases: "long one", ...slow, seconds: 90 }], { running: true });
    const asking = reply("long one");
    await until(() => existsSync(path) && readFileSync(path, "utf8"));
    await clock.advance(5000);
    expect(await asking).toMatch(/will tell you how it ends/);
    expect(await reply("long one")).toMatch(/still running/);
    await clock.advance(90_000);
    expect(said[0].text).toMatch(/past its time limit/);
    await until(() => !existsSync(`/proc/${readFileSync(path, "utf8")}`));
  });
});

describe("restart and shut down", () => {
  /** The real part around a fake systemctl. */
  function machine({ permitted = true, allowed = true } = {}) {
    const clock = manualClock();
    const orders = [];
    const part = openPrograms({ clock, log: memoryLog() }, async (verb) => {
      orders.push({ verb, heard: home.said.at(-1)?.finished });
      return permitted;
    });
    const home = desk({ clock, settings: { "system.power": allowed }, world: { programs: part.port } });
    return { ...home, orders, attend: () => part.attend(home.hub) };
  }

  test.each([
    ["restart", "reboot"],
    ["shut down", "poweroff"],
  ])("%s mentions timers, and waits for a yes and for its reply", async (text, verb) => {
    const { turn, wake, hear, clock, said, orders, attend } = machine();
    attend();
    await turn("set a timer for 5 minutes");
    await wake();
    await hear(text);
    await clock.advance(SPEAKING_MS);
    expect(said.at(-1).text).toMatch(/^You have a timer running.*\?$/);
    expect(orders).toEqual([]);
    await hear("yes");
    await clock.advance(SPEAKING_MS + 1000);
    expect(orders).toEqual([{ verb, heard: true }]);
  });

  test("the question expires", async () => {
    const { reply, clock, orders } = machine();
    await reply("shut down");
    await clock.advance(120_000);
    await reply("yes");
    expect(orders).toEqual([]);
  });

  test("a refusal is told, with a speaker running or not", async () => {
    const { agree, attend, clock, said } = machine({ permitted: false });
    expect(await agree("reboot")).toMatch(/didn't let me restart/);
    attend();
    await agree("reboot");
    await clock.advance(2000);
    expect(said[0].text).toMatch(/didn't let me restart/);
  });

  test("where the setting is off, it does not even ask", async () => {
    expect(await machine({ allowed: false }).ask("shut down")).toMatchObject({
      decisions: [],
      reply: expect.stringContaining("system.power"),
    });
  });

  test.each([
    "restart the timer",
    "restart the song",
    "shut up",
    "shut down the music",
    "shut down the alarm now",
    "restart the dishwasher",
    "don't shut down",
  ])("%j is something else", async (text) => expect((await machine().ask(text)).reply).not.toMatch(/the speaker/));
});
