import { existsSync, readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { z } from "zod";
import { flag, fullPath, jsonList, number, setting, text, typedAs } from "./kinds.ts";

const MAX_COMMANDS = 100;
const SHAPE = 'must be a list like [{phrases: ["back up the photos"], program: "/usr/local/bin/backup"}]';
const BOARD = "/proc/device-tree/model";

const phrase = z
  .string(SHAPE)
  .trim()
  .max(100, "a phrase can have at most 100 letters")
  .regex(/\p{L}/u, "a phrase needs words");

const command = z.strictObject(
  {
    phrases: typedAs(
      (one) => [one],
      z.array(phrase, SHAPE).min(1, SHAPE).max(10, "a command can have at most ten phrases"),
    ),
    program: z
      .string(SHAPE)
      .refine(
        (name) => isAbsolute(name) || /^[^\s/]+$/.test(name),
        "a program is a full path or a bare name, and its arguments go in args",
      ),
    args: z.array(z.string("args must be a list of strings"), "args must be a list of strings").default([]),
    reply: text.optional(),
    confirm: flag.default(false),
    sayOutput: flag.default(false),
    seconds: number(1, 3600).default(30),
  },
  { error: (issue) => (issue.code === "unrecognized_keys" ? `a command has no ${issue.keys.join(" or ")}` : SHAPE) },
);

export type OwnerCommand = z.output<typeof command>;

const commands = z
  .array(command, SHAPE)
  .max(MAX_COMMANDS, `can have at most ${MAX_COMMANDS} commands`)
  .refine((all) => {
    const phrases = all.flatMap((each) => [...new Set(each.phrases.map((one) => one.toLowerCase()))]);
    return new Set(phrases).size === phrases.length;
  }, "two commands cannot share a phrase");

export const onRaspberryPi = (): boolean => existsSync(BOARD) && readFileSync(BOARD, "utf8").startsWith("Raspberry Pi");

export const workspaceSettings = {
  "workspace.folder": setting(
    "Where it reads and writes files. Unless set, the folder named workspace inside the state folder",
    fullPath("/srv/workspace"),
  ),
  commands: setting("Phrases that run a program of yours, as JSON5", typedAs(jsonList, commands).default([])),
  "system.power": setting(
    "Whether it may restart and shut down its machine. Unless set, only on a Raspberry Pi",
    flag.default(onRaspberryPi),
  ),
};
