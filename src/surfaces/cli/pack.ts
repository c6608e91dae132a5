import type { Command } from "commander";
import type { Invocation, Services } from "./services.ts";
import { print } from "./terminal.ts";

export function addPackCommands(program: Command, services: Services, invocation: () => Invocation): void {
  program
    .command("pack")
    .description("work on a language pack")
    .command("check")
    .description("say what a pack lacks, and where it clashes with itself")
    .argument("[language]", "the one in the settings if left out")
    .action(async (given: string | undefined) => {
      const { parseSetting } = await import("../../core/settings.ts");
      const language = (given ? parseSetting("language", given) : await services.settings(invocation())).language!;
      const { problems, untranslated } = await services.checkPack(language);
      for (const skill of untranslated) print(`To translate: src/packs/en/skills/${skill}.ts`);
      for (const problem of problems) print(problem);
      print(
        problems.length
          ? `Problems in the pack ${language}: ${problems.length}.`
          : `The pack ${language} has no problems.`,
      );
      if (problems.length) process.exitCode = 1;
    });
}
