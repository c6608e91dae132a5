import { grammarOf } from "../grammar.ts";

const { counted, listed } = grammarOf("en");
const times = (one: string, other: string) => (count: number) => counted(count, { one, other });

export const owner = {
  wake: {
    try: (phrase: string) => (phrase ? `Try “${phrase}”` : "Try it"),
    stop: "Stop trying",
    starting: "Getting ready…",
    say: (phrase: string) => `Say “${phrase}” from where you usually stand.`,
    heard: times("Heard it once", "Heard it # times"),
  },
  telegram: {
    chats: "Paired chats",
    none: "No chat is paired yet.",
    noBot: "Save a bot token above, and then pair your phone.",
    pair: "Pair a phone",
    pairGroup: "Pair a group",
    unpair: "Unpair",
    blocked: "The bot was blocked or removed here",
    agree: "Agree and go on",
    code: "QR code of the pairing link",
    open: "Open in Telegram",
    scan: (until: string) => `Scan this with the phone, and tap Start. It works once, until ${until}.`,
  },
  access: {
    browsers: "Paired browsers",
    noBrowsers: "None yet. A browser on the speaker’s own machine needs no pairing.",
    pair: "Pair a phone or tablet",
    certificate: "Certificate",
    thisOne: "this one",
    goTo: (address: string) =>
      `On the other device, scan this or open ${address}. Choose “I already have a code”, and type:`,
    lanOff:
      "Other devices cannot reach this page until the home network is switched on below. Then this code pairs one:",
    lasts: (length: string) => `It works once, within ${length}.`,
    added: (day: string) => `Added ${day}`,
    seen: (day: string) => `last used ${day}`,
    revoke: "Revoke",
    revokeThing: (name: string) => `Revoke ${name}?`,
    revokeHint: "It loses its access at once.",
    tokens: "Tokens for scripts",
    tokensHint: "A script sends one as a bearer token. The routes are in",
    makeToken: "New token",
    once: "Copy it now. It is not shown again.",
  },
  privacy: {
    title: "What has left the home",
    empty: "Nothing has left your home",
    hint: "Every contact that the speaker makes with a server outside your network is listed here.",
    kinds: {
      lookup: times("# name lookup", "# name lookups"),
      request: times("# request", "# requests"),
      connection: times("# connection", "# connections"),
      relayed: times("# request passed on", "# requests passed on"),
    },
  },
  health: {
    level: "Microphone level",
    noMicrophone: "The speaker has no microphone. With Hands-free on in the kitchen view, it uses this browser’s.",
    checking: "Checking…",
    unchecked: "Not checked",
    again: "Check again",
    verdict: (count: number) =>
      count ? counted(count, { one: "# thing to look at", other: "# things to look at" }) : "All is well",
    statuses: { ok: "working", warn: "warning", fail: "not working" },
  },
  backup: {
    save: "Back up",
    saveHint:
      "One file with your lists, notes, alarms, timers and settings. It has no passwords or tokens, and none of the music, recipe or workspace files.",
    download: "Download a backup",
    restore: "Restore",
    restoreHint: "Adds whatever a backup has and the speaker lacks. Nothing here is deleted or doubled.",
    choose: "Choose a backup",
    added: (count: number) =>
      count
        ? counted(count, { one: "# thing restored.", other: "# things restored." })
        : "The speaker has all of that already.",
    restored: (names: string[]) => `Settings restored: ${listed(names)}.`,
    left: (names: string[]) => `Left as they are set here: ${listed(names)}.`,
    byHand: (names: string[]) => `Not restored, so set these yourself: ${listed(names)}.`,
  },
  update: {
    title: "Update",
    hint: "Only a signed, newer release is taken. If it does not work, the speaker goes back by itself.",
    choose: "Choose an update file",
    taken: (version: string) => `Version ${version} will be installed once nothing is about to ring.`,
  },
};
