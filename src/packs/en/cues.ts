import type { Pack } from "../../core/pack.ts";
import { cueTable, list } from "../writing.ts";

export const cues: Pack["cues"] = {
  negations: cueTable(
    `don't, do not, never, not to, no need to, no need for you, shouldn't, should not, mustn't, must not, needn't, need not,
    let's not, better not, rather not, rather you didn't, you not, don't want you to, don't need you to, do not want you to,
    do not need you to, didn't ask, didn't say, didn't tell, didn't want, not asking, avoid, refrain from`,
    `don't forget, do not forget, not to forget, never forget, mustn't forget, don't let, do not let, don't need, do not need,
    don't want, do not want, don't like, do not like, don't have, do not have, don't know, do not know, don't remember,
    don't understand, do not understand, don't care, don't think, don't recognize, don't recognise, don't mind, don't miss,
    don't you, never mind, never heard, don't remind me about, don't remind me to, don't remind me of`,
  ),
  questions: cueTable(
    `who, whose, why, where, when did, when was, when is, when does, when do, when should, when will, which, what, what's, how,
    is, isn't, are, aren't, was, were, did, didn't, does, doesn't, do i, do we, do people, have you, have i, has, should, am i,
    explain, tell me about, tell me how, tell me why, teach me, show me how, i wonder why, i wonder how, i wonder who,
    remind me how, remind me what, remind me what's, remind me who, remind me why, remind me where, remind me which`,
    `how about, what about, why don't you, why not, is it possible, is there any way, is there a way, are you able, what if you,
    what i want, what i need, we're out, we're low, we're running, we're nearly, we're almost, we're short, we're having,
    we're going, we're making, we're cooking, we're eating, we're leaving, we're done`,
  ),
  plainCorrections: list(
    "no wait, wait no, i mean, i meant, no sorry, sorry no, no actually, actually no, or rather, no make that, actually make that, no make it, actually make it",
  ),
  retractions: list("never mind, nevermind, forget it, forget that, don't bother, don't, leave it"),
  pleasantries: {
    welcome: list("thanks, thank you, thanks a lot, thank you very much, cheers, great thanks, okay thanks"),
    goodbye: list("bye, goodbye, good night, goodnight, night night, see you later"),
    hello: list("hello, hi, hello there, good morning, good afternoon, good evening"),
  },
  qualifiers: list(
    `before, after, until, till, except, minus, negative, between, next, every, month, months, year, years,
    utc, gmt, bst, cet, cest, est, edt, cst, cdt, mst, mdt, pst, pdt, aest, ist, eastern, pacific, zone, timezone`,
  ),
  bounds: list("until, till, til, between"),
  exceptions: list("except, apart from, other than, everything but, all but, but the, but my"),
  idle: list(`want, wanna, wants, need, needs, needed, like, love, wish, would, could, can, may, might, must, shall, let, let's,
    lets, gonna, going, go, ahead, get, got, give, make, put, keep, take, turn, try, help, able, possible, way, mind, kindly,
    tell, know, show, see, hear, read, say, ask, look, find, think, guess, suppose, reckon, wondering, wonder, hoping, sure,
    i'd, i'm, i'll, i've, we're, we've, we'd, it's, that's, there's, you're, am, been, being, had, having, as, so, too, also,
    just, quickly, quick, real, really, very, right, away, immediately, already, still, yet, anymore, longer, currently,
    maybe, perhaps, actually, well, oh, hey, hi, hello, yo, alright, yeah, thank, cheers, pls, plz, favor, favour, sorry,
    bit, little, moment, one, ones, thing, things, stuff, item, items, entire, whole, existing, active, upcoming, scheduled,
    damn, darn, stupid, silly, bloody, annoying, good, great, nice, fine, ai, alexa, google, siri, down, back, over, into,
    onto, than, because, since, around, roughly, approximately, exactly, instead, done, enough, forget, remember, more, even,
    eliminate, destroy, terminate, terminated, erase, wipe, drop, ditch, dump, bin, scrap, chuck, throw, toss, kill, nix, axe,
    abort, halt, quit, end, lose, rid, undo, unset, gone, deleted, removed, cancelled, canceled, cleared, created, made,
    change, changed, alter, tweak, correct, fix, amend, rectify, revise, move, moved, different, stick, pop, shove, bung,
    whack, slap, fire, kick, alarms, reminders, alert, alerts, running, paused, resumed, restarted, started, stopped, goes,
    setting, adding, putting, added, ongoing, appreciate, oops, hang, wait, idea, nearly, almost, ready, finished, only, early, late, switch, room, power, used, open, load, fetch, launch, run, pull,
    played, spotify, pandora, itunes, recite, display, through, times, dunno, sometime, thingy, mate, possibly, much, kinda`),
};
