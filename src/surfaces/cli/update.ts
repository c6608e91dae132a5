import type { Command } from "commander";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Invocation, Services } from "./services.ts";
import { print, requireConsent, tell } from "./terminal.ts";

export function addUpdateCommand(program: Command, services: Services, invocation: () => Invocation): void {
  program
    .command("update")
    .description("install a signed update, and go back if it does not work")
    .argument("<file or url>")
    .option("--yes", "agree to contacting an address outside the home without being asked")
    .action(async (source: string, { yes = false }) => {
      const update = (agreed: boolean): Promise<string> => services.update(invocation(), source, agreed, tell);
      print(
        await update(yes).catch(async (error: unknown) => {
          if (!(error instanceof ConsentNeeded)) throw error;
          await requireConsent(`${new URL(source).host} is or leads outside the home. Download from it?`);
          return update(true);
        }),
      );
    });
}
