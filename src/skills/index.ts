import type { Skill } from "../core/skill.ts";
import { alarm } from "./alarm.ts";
import { announce } from "./announce.ts";
import { briefing } from "./briefing.ts";
import { calendar } from "./calendar.ts";
import { chat } from "./chat.ts";
import { clock } from "./clock.ts";
import { command } from "./command.ts";
import { home } from "./home.ts";
import { job } from "./job.ts";
import { kitchen } from "./kitchen.ts";
import { list } from "./list.ts";
import { math } from "./math.ts";
import { memory } from "./memory.ts";
import { microphone } from "./microphone.ts";
import { music } from "./music.ts";
import { note } from "./note.ts";
import { recipe } from "./recipe.ts";
import { reminder } from "./reminder.ts";
import { search } from "./search.ts";
import { setup } from "./setup.ts";
import { talk } from "./talk.ts";
import { telegram } from "./telegram.ts";
import { timer } from "./timer.ts";
import { volume } from "./volume.ts";
import { weather } from "./weather.ts";
import { workspace } from "./workspace.ts";

/** Where two sentences fit equally well, the earlier skill wins. */
export const skills: Skill[] = [
  talk,
  chat,
  timer,
  alarm,
  reminder,
  clock,
  list,
  note,
  kitchen,
  math,
  volume,
  microphone,
  weather,
  home,
  music,
  recipe,
  memory,
  search,
  calendar,
  briefing,
  workspace,
  job,
  command,
  announce,
  telegram,
  setup,
];
