import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { rules } from "./workspace/rules.ts";

export const text: SkillText = {
  rules: { ...rules, wsGoOn: "[yes] (go on|carry on|continue|keep (going|reading)|more|[read] the rest)" },
  sentences: {
    "workspace.draft": [
      "(create|make) a [new] [python {kind=py}|markdown {kind=md}|text] file [(called|named) {file}]",
    ],
    "workspace.folder": ["(create|make) a [new] folder [(called|named) {folder}]"],
    "workspace.read": ["(read|open) the file [called] {file}"],
    "workspace.summarise": ["(summarise|summarize) the file [called] {file}"],
    "workspace.list": [
      "(list|show [me]) [all] (the|my) files [in <wsPlace>]",
      "((what's|what is|(what|which) files are) in <wsPlace>|(what|which) files (do (i|we) have|are there)|list (files|<wsPlace>))",
    ],
  },
  followOns: {
    fileBegun: { "workspace.read": ["<wsGoOn>"] },
    filesBegun: { "workspace.list": ["<wsGoOn>"] },
  },
  examples: {
    "workspace.draft": lines(`
      I need a new file in the workspace
      start an empty file named ideas
      set up a blank markdown file for me
      could I have a fresh text file called packing
      begin a new document in my workspace
      put a new file named budget in the workspace
      open up a brand new python file
      I want an empty file called scratch
      get a new text file going
      give me a blank file named draft`),
    "workspace.folder": lines(`
      I need a folder named invoices
      set up a new directory in the workspace
      start a folder for me called drafts
      could I have a fresh folder in my workspace
      put a directory named scripts in the workspace
      I want a subfolder called archive
      get a new folder going
      give me an empty directory named old
      begin a workspace folder called letters
      another folder in the workspace please`),
    "workspace.read": lines(`
      let me hear the file named ideas
      tell me what's written in the file called packing
      what have I got in the file named budget
      go through the file called draft for me
      say the contents of the file named report
      what words are in the file called letter
      recite the file named poem
      bring up the file called minutes
      what's the text inside the file named scratch
      give me the contents of the file called plan`),
    "workspace.summarise": lines(`
      give me the short version of the file called report
      boil down the file named minutes
      what are the main points of the file called letter
      condense the file named draft
      I need a quick summary of the file called plan
      recap the file named meeting
      briefly, what's the file called lease about
      shorten the file named essay to its key points
      I have some text for you to summarise
      outline the file called proposal`),
    "workspace.list": lines(`
      tell me which files I've saved
      what have I got in my workspace
      go through the files in the workspace
      are there any files in the workspace
      name the documents in my workspace
      what files have you written for me
      is my workspace empty
      let me hear the names of my files
      which files exist so far
      give me a listing of the workspace`),
  },
  fragments: {
    "workspace.draft": ["(called|named) {file:name}", "<wsKind>"],
    "workspace.folder": ["(called|named) {folder:name}"],
    "workspace.read": ["file (called|named) {file:name}"],
    "workspace.summarise": ["file (called|named) {file:name}"],
  },
  answers: {
    "workspace.file": ["[call it|name it|it's|[the] file [called]] {file}"],
    "workspace.about": ["{about}"],
    "workspace.passage": ["{text}", "the file [called] {file}"],
    "workspace.folder.folder": ["[call it|name it] {folder}"],
  },
  replies: {
    "workspace.draft.meant": "[{change}change|create] [the file {file}|a file]",
    "workspace.write.meant": "write the file",
    "workspace.folder.meant": "create a folder[ called {folder}]",
    "workspace.summarise.meant": "summarise [the file {file}|a text]",
    "workspace.read.meant": "read [the file {file}|a file]",
    "workspace.list.meant": "list your files",
    "workspace.keep.meant": "delete a file",
    "workspace.name": "What should the file be called?",
    "workspace.which": "Which file?",
    "workspace.how": "What should I change in it?",
    "workspace.what": "What should I summarise? Give me the text, or say: the file, and its name.",
    "workspace.folder.folder": "What should the folder be called?",

    "workspace.written.confirm":
      '[Add "{adds}", and save it as {path}?|{change:workspace.change} Save it as {path}?|{:workspace.fresh}]',
    "workspace.change":
      "The change to {of}[ adds {added:textLines} and removes {removed}| adds {added:textLines}| removes {removed:textLines}].[{partly} The model saw only the parts that seemed to matter.]",
    "workspace.fresh":
      '[There is already a file called {taken}. ][{whole}Write "{opening}" to {path}?|It begins: "{opening}". Write {lines:textLines} to {path}?|Write {lines:textLines} to {path}?|Create the empty file {path}?]',
    "workspace.written": "[{empty}Created|Saved as] {path}.[ I left {taken} as it was.]",
    "workspace.folderMade.confirm": "Create the folder {path}?",
    "workspace.folderMade": "Created the folder {path}.",
    "workspace.draftGone": "I no longer have that draft, so I haven't written anything. Please ask again.",
    "workspace.kept": "I only add files to the workspace. I never delete, rename, overwrite or run one.",
    "workspace.interrupted": "I stopped working on that, and wrote nothing.",
    "workspace.summary": "[A summary of {file}|In short]: {text}",

    "workspace.says": "[There's a newer version, {newest}. ]The file {path} says: {:workspace.page}",
    "workspace.page": "{text}[{ended}|.][{more} Say go on for more.]",
    "workspace.credit": "That's from {path}.",
    "workspace.blank": "The file {path} is empty.",
    "workspace.noMore": "That's all there is.",
    "workspace.empty": "[The folder {folder}|The workspace] is empty.",
    "workspace.entry": "[{folder}the folder ]{name}",
    "workspace.listed":
      "[{first}{:workspace.holder} has|There's also] {entries:workspace.entry}.[ Say go on for the other {more}.][{first}{capped} There are more than I can list.]",
    "workspace.holder": "[The folder {folder}|The workspace]",

    "workspace.trouble.badName":
      "I can't use that name. Keep it short, to letters, digits and dashes, and don't begin it with a dot.",
    "workspace.trouble.badKind":
      "I only handle text and code files, such as txt, md, csv, json, py and js, so not {path}.",
    "workspace.trouble.outside": "That isn't a plain file or folder inside the workspace, so I've left it alone.",
    "workspace.trouble.missing": "I can't find {path} in the workspace.",
    "workspace.trouble.tooBig": "The file {path} is too big. My limit is one megabyte.",
    "workspace.trouble.notText": "I can't read {path}: it isn't UTF-8 text.",
    "workspace.trouble.taken": "There is already something called {path}.",
    "workspace.trouble.full": "The storage is full, so I haven't written {path}.",
    "workspace.trouble.denied": "I'm not allowed to use that part of the workspace.",
    "workspace.trouble.broke": "Something is wrong with the workspace's storage.",
    "workspace.answer.cut":
      "The model's answer was too long and got cut off, so I haven't kept it. Try asking for less.",
    "workspace.answer.empty": "The model gave me nothing, so I haven't written anything.",
    "workspace.answer.misfit": "The model's edits didn't fit the file, twice, so I haven't changed anything.",
    "workspace.answer.unchanged": "The model found nothing to change. Try naming the function or the line.",
    "workspace.answer.nothing": "That file is empty, so there's nothing to summarise.",
  },
  nouns: { textLines: { one: "# line", other: "# lines" } },
};
