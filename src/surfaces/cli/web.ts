import type { Command } from "commander";
import { Fault } from "../../core/fault.ts";
import type { AccessAnswer, AccessRequest } from "../../core/web.ts";
import type { Invocation, Services } from "./services.ts";
import { print, printJson, tell } from "./terminal.ts";

type Access = (request: AccessRequest) => Promise<AccessAnswer>;

async function pair(access: Access, json: boolean): Promise<void> {
  const pairing = (await access({ to: "pair" })).pairing!;
  if (json) return printJson(pairing);
  print(pairing.code);
  const { addresses, expiresInSeconds } = pairing;
  if (addresses.length) tell(`Open ${addresses.join(" or ")}, and enter it within ${expiresInSeconds / 60} minutes.`);
  else tell("The page is for this machine only. For others, run `skillet config set web.lan true` and restart it.");
}

async function list(access: Access, json: boolean): Promise<void> {
  const { clients } = await access({ to: "list" });
  if (json) return printJson(clients);
  if (!clients.length) tell("No browser is paired, and there is no token.");
  for (const { id, kind, name, seenMs } of clients) {
    const used = seenMs ? `last used ${new Date(seenMs).toLocaleDateString("sv")}` : "never used";
    print(`${String(id).padEnd(6)}${kind.padEnd(9)}${name} (${used})`);
  }
}

async function revoke(access: Access, which: string): Promise<void> {
  const { clients } = await access({ to: "list" });
  const byId = clients.find(({ id }) => String(id) === which);
  const [client, namesake] = byId ? [byId] : clients.filter(({ name }) => name.toLowerCase() === which.toLowerCase());
  if (!client || namesake)
    throw new Fault(
      `${client ? "More than one" : "Nothing"} is called "${which}". See skillet web clients for the ids.`,
    );
  await access({ to: "revoke", id: client.id });
  print(`Revoked ${client.name}.`);
}

export function addWebCommands(program: Command, services: Services, invocation: () => Invocation): void {
  const access: Access = (request) => services.withOwner(invocation(), (owner) => owner.access(request));
  const web = program.command("web").description("let browsers and scripts use the web page");
  web
    .command("pair")
    .description("print a code that pairs a browser")
    .option("--json", "as JSON")
    .action(({ json = false }) => pair(access, json));
  web
    .command("token <name...>")
    .description("make a token for a script, and print it this once")
    .action(async (words: string[]) => print((await access({ to: "addToken", name: words.join(" ") })).token!.token));
  web
    .command("clients")
    .description("print the paired browsers and the tokens")
    .option("--json", "as JSON")
    .action(({ json = false }) => list(access, json));
  web
    .command("revoke <name...>")
    .description("shut a browser or a token out, by its name or id")
    .action((words: string[]) => revoke(access, words.join(" ")));
}
