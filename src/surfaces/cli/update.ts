import type { Command } from "commander";
import { Fault } from "../../core/fault.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Invocation, Services } from "./services.ts";
import { print, prompt, tell } from "./terminal.ts";

async function agree(address: string): Promise<void> {
  if (!process.stdin.isTTY) throw new Fault("Nothing was contacted. To agree, run this again with --yes.");
  const answer = await prompt(`${new URL(address).host} is or leads outside the home. Download from it? [y/N] `);
  if (!/^y(es)?$/i.test(answer.trim())) throw new Fault("Nothing was contacted.");
}

export function addUpdateCommand(program: Command, services: Services, invocation: () => Invocation): void {
  program
    .command("update")
    .description("install a signed update, and go back if it does not work")
    .argument("<file or url>")
    .option("--yes", "agree to contacting an address outside the home without being asked")
    .action(async (source: string, { yes = false }) => {
      const update = (agreed: boolean): Promise<string> => services.update(invocation(), source, agreed, tell);
      print(
        await update(yes).catch((error: unknown) => {
          if (!(error instanceof ConsentNeeded)) throw error;
          return agree(source).then(() => update(true));
        }),
      );
    });
}
