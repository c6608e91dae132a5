import type { ItemWords } from "../../core/pack-words/items.ts";
import { list } from "../writing.ts";
import { dishesAndJobs, groceries } from "./groceries.ts";

export const items: ItemWords = {
  aisles: Object.fromEntries(Object.entries(groceries).map(([aisle, things]) => [aisle, list(things)])),
  others: list(dishesAndJobs),
  aisleMarkers: {
    frozen: "frozen",
    canned: "pantry",
    tinned: "pantry",
    dried: "pantry",
    pickled: "pantry",
    can: "pantry",
    tin: "pantry",
  },
  articles: list("a, an, the, some, more, my, our, also, any, another"),
  joiners: list("and, &, plus"),
  notFirst:
    list(`out, away, every, to, on, from, off, of, in, it, that, this, these, those, them, everything, all, something, anything,
    nothing, me, i, we, you, there, what, not, no, yes, for, item, items, things, stuff`),
  standalone: list(`milk, bread, butter, flour, sugar, rice, salt, pasta, cereal, coffee, tea, yogurt, toast, bacon,
      ham, lettuce, spinach, broccoli, juice, water, beer, wine, oil, soap, jam, ketchup, toothpaste, shampoo`),
  pluralEndings: ["s"],
  containers: list(`bag bags, bar bars, block blocks, bottle bottles, box boxes, bulb bulbs, bunch bunches, can cans,
    carton cartons, case cases, clove cloves, crate crates, head heads, jar jars, jug jugs, loaf loaves, pack packs,
    package packages, packet packets, pair pairs, piece pieces, pot pots, punnet punnets, roll rolls, sachet sachets,
    slice slices, tin tins, tray trays, tub tubs, tube tubes`).map((forms) => forms.split(" ") as [string, string]),
  taskVerbs:
    list(`answer, arrange, ask, bake, book, bring, brush, buy, call, cancel, change, charge, check, clean, clear,
    collect, cook, cut, defrost, descale, do, drop, dry, dust, email, empty, feed, file, fill, find, finish, fix, fold,
    get, go, hang, hoover, iron, load, look, mail, make, mend, mop, move, mow, order, organise, organize, pack, paint,
    pay, phone, pick, plan, plant, polish, post, practise, practice, prepare, print, put, rake, read, renew, repair,
    replace, return, ring, rinse, schedule, scrub, sell, send, set, sign, sort, study, sweep, take, text, tidy, trim,
    unload, unpack, update, vacuum, visit, walk, wash, water, weed, wipe, wrap, write`),
  cooking:
    list(`stir, mix, whisk, beat, fold, knead, blend, blitz, toss, combine, season, taste, cook, simmer, boil, fry, saute,
    bake, roast, grill, heat, reduce, cover, leave, let, bring, pour, drain, serve, shake, melt, dissolve, marinate, chill, well,
    gently, slowly, thoroughly, vigorously, briefly, gradually, generously, constantly, together, through, until, thick, thin,
    pan, saucepan, pot, wok, bowl, mixture, batter`),
  pronouns: list("it, them, him, her"),
  listNames: {
    shopping: list("shopping, grocery, groceries, food shopping, grocery shopping, supermarket"),
    todo: list("to do, todo, to dos, todos, task, tasks, chore, chores, job, jobs, errand, errands, things to do"),
  },
  listWords: ["list"],
  notLists: list(`reminders, alarms, notes, note, play, playlist, song, songs, music, track, tracks, contact, contacts,
    lists, whole, entire, complete, full, first, last, ingredient, ingredients, waiting, mailing`),
};
