import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    jobOne: "(the|that|my|your) background (job|task)",
    jobThink: "think (hard|carefully|deeply|long and hard) about",
    jobBack: "[and|then] (get back to me|report back|let me know|tell me) [later|when you're done|when it's ready]",
    jobVerb: `work (out|on)|figure out|think|plan|write|draft|research|come up with|compare|design|prepare|put together
      |analyse|analyze|translate|explain|brainstorm|draw up|invent|suggest|compose|(make|create|give) [me] (a|an)`,
    // Matched by the skill, like `wsRequest`. A `task` begins with a `jobVerb`.
    jobRequest: `((in the background|as a background (job|task)|take your time and) {about:task} [<jobBack>]
        |{about:task} (in the background [<jobBack>]|[and|then] (get back to me|report back) [later|when you're done])
        |(<jobThink>|(start|run) a background (job|task) [to|about|for]) {about} [<jobBack>]) [<wsSave>] [please] {do=job.start}
      |(read [me|out] the [result (of|for|about) [the]]|what did you (come up with|work out) (for|about|on)) {about} [job|result] {do=job.result}
      |(cancel|stop) the {about} (job|task) {do=job.cancel}`,
  },
  sentences: {
    "job.start": ["<jobThink> {about} [<jobBack>]", "in the background (work out|figure out) {about}"],
    "job.status": [
      "(how's|how is) (<jobOne>|the job) (going|coming along)",
      "(is (<jobOne>|the job) (done|finished|ready) [yet]|what are you working on|[background] job status|are there any background jobs)",
    ],
    "job.cancel": ["(cancel|stop|abandon) (<jobOne>|(the|that) job|all [the] [background] jobs {all=true})"],
    "job.result": [
      "((read [me|out]|tell me) the result [of (<jobOne>|the job)]|what did you come up with)",
      "save the (result|change) {save=true}",
    ],
  },
  followOns: { resultBegun: { "job.result": ["<wsGoOn>"] } },
  examples: {
    "job.start": lines(`
      mull over how to seat twelve guests and report back later
      no hurry, ponder a menu for the party in the background
      I have a long job for you to do in the background
      take as long as you need to think through the kitchen layout
      give this a really deep think and come back to me
      use the big model to think this over
      go away and think through a revision timetable
      begin a background job
      chew on a budget for the trip and report back
      have a long think and tell me when you've finished`),
    "job.status": lines(`
      are you still working on that background task
      have you finished thinking about it yet
      any progress on the background job
      how far along is that long job
      is anything running in the background
      what's the state of your background work
      are you done with the job I gave you
      which background jobs are waiting
      give me an update on the background task
      still thinking about what I asked`),
    "job.cancel": lines(`
      don't bother finishing the background job
      call off the background task
      give up on that long job
      abort the background work
      you can drop the job I gave you
      scrap the background job
      quit working on that background task
      I no longer need that background job
      kill the job that's running in the background
      end your background work`),
    "job.result": lines(`
      let me hear what the background job found
      what was the outcome of that background task
      give me the answer you worked out in the background
      go through the finished job for me
      what did your long think come to
      I'm ready to hear the background result
      read back the finished background work
      what conclusion did you reach in the background
      share the output of the background job
      what answer did the background job give`),
  },
  fragments: { "job.start": ["(mull over|ponder|think through|chew on) {about} [<jobBack>|in the background]"] },
  answers: { "job.start.about": ["{about}"] },
  replies: {
    "job.start.meant": "work on [{about}|something] in the background",
    "job.status.meant": "say how the background job is going",
    "job.cancel.meant": "cancel the background job",
    "job.result.meant": "[{save}save|read] the result of the background job",
    "job.start.about": "What should I work on?",
    "job.title":
      '[{think}"{about}"|{edit}the change to {file}|{compose}the file {file}|the summary of {file}|the summary]',
    "job.set": "I'll work on {:job.title}[ after the {ahead:otherJobs}], and report back.",
    "job.set.undo": "Undone. I've dropped that job.",
    "job.handedOver": "That's taking a while, so I'll do it in the background and report back.",
    "job.unattended": "I've kept {:job.title} as a job, but no speaker is running. It will start when one does.",
    "job.full": "There are already {most} jobs waiting. Cancel one first.",
    "job.ready":
      "I've finished {:job.title}. [{text}|{forFile}To write it to a file, say: save the result.|To hear it, say: read the result.]",
    "job.failed": "I couldn't finish {:job.title}.",
    "job.broke": "Something went wrong.",
    "job.none": "There are no background jobs.",
    "job.working": "I'm working on {:job.title}[, with {more:otherJobs} waiting].",
    "job.stalled": "No speaker is running, so I haven't got to {:job.title}[ or the {more:otherJobs}].",
    "job.noneGoing": "There's no background job[ about {about}] to cancel.",
    "job.cancelled": "Cancelled {:job.title}.",
    "job.cancelled.undo": "Undone. That job is back.",
    "job.cancelledAll.confirm": "Cancel all {count} background jobs?",
    "job.cancelledAll": "Cancelled {count} background jobs.",
    "job.cancelledAll.undo": "Undone. Those jobs are back.",
    "job.notYet": "I haven't finished {:job.title} yet.",
    "job.noResult": "I have no result from a background job[ about {about}].",
  },
  nouns: { otherJobs: { one: "# other job", other: "# other jobs" } },
};
