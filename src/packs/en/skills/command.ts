import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: { thisMachine: "(yourself|(the|this) (speaker|system|raspberry pi|pi))" },
  sentences: {
    "system.restart": ["(restart|reboot) [<thisMachine>]"],
    "system.shutdown": [
      "(shut down|shutdown|power down|power off) [<thisMachine>]",
      "(shut <thisMachine> down|(turn|switch|power) yourself off)",
    ],
    "command.list": [
      "(list (my|the) [custom] commands|what are my [custom] commands|(what|which) custom commands (are there|do (i|we) have))",
    ],
  },
  examples: {
    "system.restart": lines(`
      give yourself a reboot
      the speaker needs a reboot
      do a full system reboot
      reboot your operating system
      boot yourself up again
      I think you need rebooting
      perform a reboot of the raspberry pi
      time for a system reboot
      reboot the machine you run on
      power cycle yourself`),
    "system.shutdown": lines(`
      do a full system shutdown
      halt the raspberry pi
      shut your operating system down
      I'm going to unplug you, so shut down safely
      perform a clean shutdown
      power down the machine you run on
      time for a system shutdown
      halt the system
      begin your shutdown
      get ready to be unplugged`),
    "command.list": lines(`
      which custom commands have I set up
      tell me the custom phrases I defined
      name my own custom commands
      have I defined any custom commands
      what custom programs can you run for me
      go through the owner's commands
      which of my scripts can you run
      read out the custom commands
      remind me what custom phrases I configured
      are any custom commands configured`),
  },
  replies: {
    "command.run.meant": "[{phrase}|run a command]",
    "command.list.meant": "list your own commands",
    "command.done.confirm": 'Run "{phrase}"?',
    "command.done": "[{reply} {output}|{reply}|{output}|Done: {phrase}.]",
    "command.failed": 'The command "{phrase}" failed with code {code}.[ It said: {output}]',
    "command.missing": 'I can\'t find the program for "{phrase}".',
    "command.denied": 'I couldn\'t start the program for "{phrase}". It may not be executable.',
    "command.killed": 'The command "{phrase}" was stopped before it finished.',
    "command.late": 'The command "{phrase}" ran past its time limit, so I stopped it.',
    "command.running": 'I\'ve started "{phrase}", and will tell you how it ends.',
    "command.already": 'The command "{phrase}" is still running.',
    "command.unknown": "There's no such command.",
    "command.none": "You haven't set up any commands of your own. They go in the setting called commands.",
    "command.listed": "You can say: {phrases:or}.[ There are {more} more.]",

    "system.restart.meant": "restart the speaker",
    "system.shutdown.meant": "shut the speaker down",
    "system.off": "I'm not set up to restart or shut down this computer. The setting system.power allows it.",
    "system.restart.going.confirm":
      "[You have {timers:runningTimers}, which can't ring until I'm back. ]Restart the speaker?",
    "system.shutdown.going.confirm":
      "[You have {timers:runningTimers}, which won't ring while I'm off. ]Shut the speaker down?",
    "system.restart.going": "I'll restart now.",
    "system.shutdown.going": "I'll shut down now.",
    "system.restart.refused": "The system didn't let me restart, so I'm still on.",
    "system.shutdown.refused": "The system didn't let me shut down, so I'm still on.",
  },
  nouns: { runningTimers: { one: "a timer running", other: "# timers running" } },
};
