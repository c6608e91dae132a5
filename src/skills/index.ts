import type { Skill } from "../core/skill.ts";
import { alarm } from "./alarm.ts";
import { clock } from "./clock.ts";
import { home } from "./home.ts";
import { kitchen } from "./kitchen.ts";
import { list } from "./list.ts";
import { math } from "./math.ts";
import { music } from "./music.ts";
import { note } from "./note.ts";
import { reminder } from "./reminder.ts";
import { talk } from "./talk.ts";
import { timer } from "./timer.ts";
import { volume } from "./volume.ts";
import { weather } from "./weather.ts";

/** Where two sentences fit equally well, the earlier skill wins. */
export const skills: Skill[] = [
  talk,
  timer,
  alarm,
  reminder,
  clock,
  list,
  note,
  kitchen,
  math,
  volume,
  weather,
  home,
  music,
];
