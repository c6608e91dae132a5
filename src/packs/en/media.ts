import type { MediaWords } from "../../core/pack-words/media.ts";
import { list } from "./list.ts";

const nouns = (general: string, particular: string) => ({ general: list(general), particular: list(particular) });

export const media: MediaWords = {
  notMusic: list(`game, games, quiz, trivia, chess, checkers, cards, poker, bingo, tennis, football, soccer, golf,
    monopoly, scrabble, solitaire, sudoku, tic tac toe, hide and seek, twenty questions, 20 questions, i spy, charades,
    rock paper scissors, dead, fetch, movie, movies, film, video, videos, episode, podcast, podcasts, audiobook, book,
    story, joke, jokes, riddle, poem, fact, news, headlines, weather, forecast, voicemail, voicemails, message, messages,
    email, emails, note, notes, reminder, reminders, list, timer, alarm, recipe, prank, trick, lottery, trailer, show`),
  afterNotMusic: list("with, against, about, at, for, from, to, that"),
  determiners: list("a, an, the, my, our, some, any, another, today's"),
  notInTitle:
    list(`just finished, just played, an alarm, the next, next song, next track, next tune, next one, next on, another song, another track,
    previous song, previous track, that last song, this song, song after, song before, after this, before this, song forward`),
  notTitleStart: list("about, at, for, it, that, outside, around, along, how, whether"),
  minor: list(`the, a, an, and, by, from, of, my, some, any, all, song, songs, track, tracks, tune, tunes, music, album,
    albums, playlist, mix, band, artist, feat, ft, featuring, called, number, random, something, me, s`),
  stationWords: list("radio, fm"),
  decades: {
    1950: list("fifties, 50s, 1950s"),
    1960: list("sixties, 60s, 1960s"),
    1970: list("seventies, 70s, 1970s"),
    1980: list("eighties, 80s, 1980s"),
    1990: list("nineties, 90s, 1990s"),
    2000: list("noughties, 2000s"),
  },
  notTown:
    list(`today, tomorrow, tonight, yesterday, morning, afternoon, evening, night, noon, midnight, weekend, month,
    year, monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april, may, june,
    july, august, september, october, november, december, christmas, summer, winter, autumn, fall, celsius, centigrade,
    fahrenheit, degrees, outside, inside, area, like, going, right, later, currently, near, during, around, weather,
    forecast, oven, fridge, freezer, house, home, work, general, today's, tomorrow's, next, few, chicken, beef, pork`),
  townWords: list("new, of, upon"),
  rooms:
    list(`kitchen, living room, lounge, sitting room, family room, front room, dining room, bedroom, master bedroom,
    main bedroom, guest room, guest bedroom, spare room, kids room, nursery, bathroom, toilet, hall, hallway, landing,
    stairs, office, study, den, garage, garden, yard, porch, patio, balcony, basement, cellar, attic, loft, pantry,
    laundry room, utility room, conservatory, upstairs, downstairs`),
  scenes: list(`movie night, movie time, date night, game night, good morning, good night, bedtime, dinner time,
    party mode, night mode, away mode, holiday mode, vacation mode`),
  colours: list(`red, orange, yellow, green, blue, purple, violet, pink, white, cyan, magenta, turquoise, teal, amber,
    gold, indigo, lime, lavender, light blue, dark blue, light green, dark green`),
  devices: {
    light: nouns(
      "light, lights, lighting",
      "lamp, lamps, bulb, bulbs, light bulb, spotlights, light strip, nightlight, chandelier",
    ),
    switch: nouns(
      "switch, switches",
      `kettle, coffee machine, coffee maker, tv, television, heater, humidifier, dehumidifier, air purifier, sprinkler,
        sprinklers, dishwasher, washing machine, oven, toaster, slow cooker`,
    ),
    plug: nouns("plug, plugs, socket, sockets, outlet, outlets, plug socket, smart plug, smart socket", "power strip"),
    fan: nouns("fan, fans", "extractor, extractor fan, cooker hood, range hood"),
    cover: nouns(
      "cover, covers",
      "blind, blinds, curtain, curtains, shade, shades, shutter, shutters, window blinds, awning, garage door, gate, window, windows",
    ),
    thermostat: nouns("thermostat, heating, heat", "air conditioning, air conditioner, ac, radiator, radiators"),
    lock: nouns("lock, locks, doors", "door, door lock"),
    sensor: nouns("sensor, sensors", "thermometer, detector"),
  },
};
