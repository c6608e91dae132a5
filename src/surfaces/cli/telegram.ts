import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { Fault } from "../../core/fault.ts";
import type { Data } from "../../core/line.ts";
import type { PairedChat } from "../../core/telegram.ts";
import type { Invocation, Services } from "./services.ts";
import { print, printJson, requireConsent, tell } from "./terminal.ts";

const LOOK_AGAIN_MS = 2000;

interface Result {
  ok: boolean;
  reply: string;
  data: Data;
}

type Act = (id: string, slots?: Data) => Promise<Result>;

interface PairOptions {
  group?: boolean;
  name?: string;
  yes?: boolean;
  wait?: boolean;
  json?: boolean;
}

function succeeded(result: Result): Result {
  if (!result.ok) throw new Fault(result.reply);
  return result;
}

async function chatsOf(act: Act): Promise<{ chats: PairedChat[]; inviting: boolean }> {
  return succeeded(await act("telegram.chats")).data as { chats: PairedChat[]; inviting: boolean };
}

async function pair(act: Act, { group, name, yes, json, wait = process.stdout.isTTY }: PairOptions): Promise<void> {
  let result = await act("telegram.pair", { group, name });
  if (result.data.needsConsent) {
    tell(result.reply);
    if (!yes) await requireConsent("Connect to Telegram?");
    result = await act("telegram.pair", { group, name, agreed: true });
  }
  const { reply, data } = succeeded(result);
  const link = String(data.link);
  const before = wait ? new Set((await chatsOf(act)).chats.map(({ pairedMs }) => pairedMs)) : undefined;
  if (json) printJson({ link, expiresAt: new Date(Number(data.expiresMs)) });
  else {
    const { renderANSI, renderUnicodeCompact } = await import("uqr");
    // Only its own colours make a code dark on light in every terminal.
    process.stdout.write((process.stdout.isTTY ? renderANSI : renderUnicodeCompact)(link, { border: 2 }));
    print(`\n${link}\n${reply}`);
  }
  if (!before) return;

  tell("Waiting for it to be used. Ctrl-C leaves the link working.");
  for (;;) {
    await sleep(LOOK_AGAIN_MS);
    const { chats, inviting } = await chatsOf(act);
    const paired = chats.find(({ pairedMs }) => !before.has(pairedMs));
    if (paired) return tell(`Paired ${paired.name}. The bot answers while the speaker is running.`);
    if (!inviting) throw new Fault("The link was not used in time. Run this again for a new one.");
  }
}

async function listChats(act: Act, json: boolean): Promise<void> {
  const { chats } = await chatsOf(act);
  if (json) return printJson(chats);
  if (!chats.length) tell("No chat is paired. Run: skillet telegram pair");
  for (const { name, group, blocked } of chats) {
    print(`${name}${group ? " (group)" : ""}${blocked ? ", which has blocked or removed the bot" : ""}`);
  }
}

export function addTelegramCommands(program: Command, services: Services, invocation: () => Invocation): void {
  const act: Act = async (id, slots = {}) => {
    const request = { text: "", calls: [{ id, slots }] };
    const { reply, actions, data } = await services.withOwner(invocation(), (owner) => owner.ask(request));
    return { ok: actions[0]?.ok ?? false, reply, data: data.at(-1) ?? {} };
  };
  const telegram = program.command("telegram").description("pair phones and family groups");
  telegram
    .command("pair")
    .description("show a one-time link and QR code that pairs a chat")
    .option("--group", "for a family group")
    .option("--name <name>", "what to call it, in place of its name in Telegram")
    .option("--yes", "agree to contacting Telegram without being asked")
    .option("--wait", "stay until the link is used, as it does in a terminal")
    .option("--json", "print the link as JSON")
    .action((options: PairOptions) => pair(act, options));
  telegram
    .command("chats")
    .description("print the paired chats")
    .option("--json", "as JSON")
    .action(({ json = false }) => listChats(act, json));
  telegram
    .command("unpair <name...>")
    .description("forget a chat")
    .action(async (words: string[]) => print(succeeded(await act("telegram.unpair", { name: words.join(" ") })).reply));
}
