import { Command, Option } from "commander";
import { Fault } from "../../core/fault.ts";
import { printFindings, terminalGuide } from "./doctor.ts";
import { evalLlm } from "./eval-llm.ts";
import { invocationOf } from "./invocation.ts";
import { addPackCommands } from "./pack.ts";
import { ask, say, understand } from "./requests.ts";
import { run } from "./run.ts";
import type { Invocation, Pipes, Services } from "./services.ts";
import { addTelegramCommands } from "./telegram.ts";
import { printBackup, printJson, tell } from "./terminal.ts";
import { addUpdateCommand } from "./update.ts";
import { addWebCommands } from "./web.ts";

// The settings' schemas take longer to load than a running speaker takes to answer, so nothing above may import them.
const configuring = (): Promise<typeof import("./config.ts")> => import("./config.ts");

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export async function runCommandLine(services: Services, argv: string[]): Promise<void> {
  const program = new Command("skillet")
    .description("A private kitchen speaker")
    .version(services.version)
    .addOption(
      new Option("--state <dir>", "settings and stored data").env("SKILLET_STATE").default(services.defaultFolder),
    )
    .option("--set <key=value>", "override a setting for this run; may be repeated", collect)
    .option("--now <iso>", "for ask and understand: the time to assume")
    .configureHelp({ showGlobalOptions: true });
  let invocation: Invocation;
  program.hook("preAction", async (_, command) => {
    if (program.opts().now && !["ask", "understand"].includes(command.name())) {
      throw new Fault("--now goes only with ask and understand.");
    }
    invocation = await invocationOf(program.opts(), services);
  });
  const withPipes = (name: string): Command =>
    program
      .command(name)
      .option("--mic <pipe>", "read raw 16 kHz mono 16-bit sound from a pipe")
      .option("--speaker <pipe>", "write raw 16 kHz mono 16-bit sound to a pipe");

  withPipes("run")
    .description("run the speaker")
    .option("--json", "print one event a line")
    .action(({ json = false, ...pipes }) => run(services, invocation, pipes, json));

  program
    .command("ask")
    .description("carry out a typed request, or each line of standard input")
    .argument("[text...]")
    .option("--json", "print the reply and the actions as JSON")
    .action((words: string[], { json = false }) => ask(services, invocation, words, json));

  program
    .command("understand")
    .description("print what each line of standard input would do, and do nothing")
    .option("--audio", "each line is the path of a recording")
    .action(({ audio = false }) => understand(services, invocation, audio));

  program
    .command("export")
    .description("print all stored data, without secrets, as JSON")
    .action(async () => printBackup(await services.withOwner(invocation, (owner) => owner.export())));

  program
    .command("import")
    .description("restore an export, or add lists or notes from text, Markdown, CSV or JSON")
    .argument("[file]", "standard input if left out")
    .addOption(new Option("--list <name>", "put every item on this list").conflicts("notes"))
    .option("--notes", "the entries are notes")
    .addOption(new Option("--format <format>", "if the file's name does not say").choices(["text", "csv", "json"]))
    .option("--encoding <name>", "such as windows-1252", "utf-8")
    .option("--column <heading or number>", "the column that has the items")
    .addOption(new Option("--dates <order>", "how to read 01/02/2027").choices(["dmy", "mdy"]))
    .action(async (file: string | undefined, options) =>
      (await import("./import.ts")).importFile(services, invocation, file, options),
    );

  program
    .command("spot")
    .description("print each wake-up in a recording")
    .argument("<file>")
    .option("--wake <phrase>", "a wake phrase; may be repeated", collect)
    .action(async (file: string, { wake }) => {
      const { parseSetting } = await import("../../core/settings.ts");
      const overrides = { ...invocation.overrides, ...(wake && parseSetting("wake.phrases", wake)) };
      return services.spot({ ...invocation, overrides }, file, (at, phrase) => printJson({ at, phrase }));
    });

  program
    .command("say")
    .description("speak some text")
    .argument("<text...>")
    .option("--speaker <pipe>", "with no speaker running: write raw 16 kHz mono 16-bit sound to a pipe")
    .action((words: string[], pipes: Pipes) => say(services, invocation, pipes, words.join(" ")));

  withPipes("doctor")
    .description("check the microphone, speaker, models and servers")
    .option("--json", "print the findings as JSON")
    .addOption(new Option("--walk", "go through the hardware's bring-up checklist, step by step").conflicts("json"))
    .action(async ({ json = false, walk, ...pipes }) =>
      walk
        ? services.walk(invocation, pipes, terminalGuide())
        : printFindings(await services.examine(invocation, pipes), json),
    );

  program
    .command("eval-llm")
    .description("score the language model on fifty kitchen tasks, and change nothing")
    .option("--json", "print each result as JSON")
    .action(async ({ json = false }) => evalLlm(await services.trials(invocation), json));

  const config = program.command("config").description("show and change settings");
  config
    .command("list")
    .description("print every setting")
    .option("--json", "as JSON")
    .action(async ({ json = false }) => (await configuring()).listSettings(services, invocation, json));
  config
    .command("get <key>")
    .description("print one setting")
    .action(async (key: string) => (await configuring()).getSetting(services, invocation, key));
  config
    .command("set <key> <value...>")
    .description("store a setting; lists are comma-separated")
    .action(async (key: string, words: string[]) =>
      (await configuring()).setSetting(services, invocation, key, words.join(" ")),
    );
  config
    .command("reset <key>")
    .description("put a setting back to its default")
    .action(async (key: string) => (await configuring()).setSetting(services, invocation, key, null));

  addTelegramCommands(program, services, () => invocation);
  addUpdateCommand(program, services, () => invocation);
  addPackCommands(program, services, () => invocation);
  addWebCommands(program, services, () => invocation);

  // As after `| head`: there is nobody left to tell.
  process.stdout.on("error", () => process.exit(1));
  try {
    await program.parseAsync(argv);
  } catch (error) {
    // The system's own refusals name their cause and their file.
    if (!(error instanceof Fault || (error instanceof Error && "syscall" in error))) throw error;
    tell(error.message);
    process.exit(1);
  }
}
