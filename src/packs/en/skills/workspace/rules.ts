const KINDS = `python {kind=py}|markdown {kind=md}|[plain] text {kind=txt}|(javascript|java script) {kind=js}
  |(typescript|type script) {kind=ts}|(json|jason) {kind=json}|html {kind=html}|css {kind=css}|csv {kind=csv}
  |yaml {kind=yaml}|sql {kind=sql}|rust {kind=rs}|java {kind=java}|ruby {kind=rb}|lua {kind=lua}|c {kind=c}
  |(bash|shell) {kind=sh}|pdf {kind=pdf}|word {kind=docx}`;

/**
 * `wsRequest` is matched by the skill itself and not by the grammar, so that typed text stays as it is. Its slots have
 * parsers of their own: `file` has an extension, `notes` one that is not for code, and `name` need have none. `given`
 * is in quotes or after a colon, `passage` is that or else long, and `change` begins with a `wsChangeVerb`.
 */
export const rules: Record<string, string> = {
  wsKind: KINDS,
  wsSign: "(dot|period) {sign=dot}|slash {sign=slash}|(dash|hyphen) {sign=dash}|underscore {sign=underscore}",
  wsEnding: "<wsKind>|(pie|pi) {kind=py}|emdee {kind=md}|jayess {kind=js}",
  wsJoining: `a|an|the|my|our|this|that|it|to|in|into|as|and|then|with|which|for|from|of|on|so|saying|containing|called
    |named|please|thanks|file|folder|inside|about|at|me`,
  wsOddName: "to do|read me|about me",
  wsOpeningRemark: "sure|certainly|of course|okay|absolutely|(here is|here's|heres|here are|below is) (the|a|an|your)",
  wsClosingRemark: `let me know if (you|you'd) (need|want|like|would like) (any|changes|more|anything|me)|i hope (this|that) helps|hope (this|that) helps
    |would you like me to|feel free to (ask|adjust|modify)`,

  // Every `wsRequest` with no typed file name has one of these words.
  wsCue: "file|folder|directory|script|program|module|document|page|<wsSign>|summarise|summarize|summary|sum|gist|tldr",
  wsPlace: "(the|my|our) (workspace|work space) [folder]",
  wsEnd: "[(in|to|into|from) <wsPlace>] [for me] [please] [thanks|thank you]",
  wsNoun: "(<wsKind> (file|script|program|module|document|page)|file)",
  wsIn: "[(in|inside) (the {folder:name} folder|[the] folder {folder:name}|<wsPlace>)]",
  wsNew: `((a|an) [new|empty|blank|new empty] <wsNoun> <wsIn> (called|named) {file:name}
    |[a|an|the] [new|empty|blank] <wsNoun> [called|named] {file:file}|((a|the) [new] file|[new] file (called|named)) {file:name}|[a|an|my] [new|empty] {file:file}) <wsIn>`,
  wsOld:
    "([the|my|our] [file] {file:file}|[the|my] <wsNoun> [called|named] {file:name}|(the|my|our) {file:name} <wsNoun>)",
  wsThat: "(that|it|this|(that|this|the|your) [last] (answer|reply|text|summary|recipe|code)|what you [just] said)",
  wsAs: "(as|to|in|into) ([the] {saveAs:file}|[a|the] [new] file [called|named] {saveAs:name})",
  wsSave: "[and|then|and then] (save|write|put|store) [it|that|this|the (summary|result)] <wsAs>",
  wsMake: "(create|make|write|generate) [me]",
  wsPut: "(write|put|save|store|type)",
  wsSum: "(summarise|summarize|sum up|(give me|write|make) a summary of|what's the gist of|tldr)",
  wsEdit: "(change|edit|modify|update|fix|refactor|rewrite|amend)",
  wsWish: "(a|an|some|me a|me an|me some)",
  wsCode: "[<wsKind>] (code|(script|program) (that|to|which|for))",
  wsLater: "in the background {later=true}",

  wsDraft: `<wsMake> <wsNew> <wsEnd>
    |<wsMake> <wsNew> [saying|that says|containing|with [the] [following] (text|content|contents|words|line|lines)|with this [text]|with|and (write|put) [in it]] {text:given}
    |<wsMake> <wsNew> (saying|that says|containing|with the (text|content|contents|words|line)|with) {text} [in it]
    |<wsMake> <wsNew> and (write|put) ({text}|<wsWish> {about}) (in|into|to) it
    |<wsMake> <wsNew> (that|which|to|for|about|(with|containing|and write) (<wsWish>|code)|listing|explaining|describing) {about}
    |<wsMake> (a|an) [new] [empty] <wsNoun> <wsEnd>
    |<wsPut> (<wsThat>|this text|the following [text]|the text) (as|to|in|into) <wsNew> {text:given}
    |<wsPut> (to|in|into) <wsNew> {text}
    |<wsPut> [the (text|words|line)] {text} (to|in|into|as) <wsNew> <wsEnd>
    |(write|generate|draft|create|make|put) <wsWish> {about} [<wsLater>] ((to|in|into|as|called|named)|[and|then] (save|put|write) it (as|to|in|into)) <wsNew> <wsEnd>
    |(write|generate) [some] <wsCode> {about} ((to|in|into|as)|[and|then] (save|put|write) it (as|to|in|into)) <wsNew> <wsEnd>
    |(write|generate) [some] [<wsKind>] code (to|in|into) <wsNew> [that|to|which|for] {about}
    |<wsPut> <wsThat> [down] ((as|to|in|into) <wsNew>|(to|in|as) a <wsNoun>) {that=true} <wsEnd>
    |(append {text}|(append|add) (<wsThat> {that=true}|{text:given}|the (line|text) {text})) to [the end of] (<wsOld>|(that|the) file) {append=true} <wsEnd>
    |add {text} to [the end of] ([the|my|our] [file] {file:notes}|(the|my|our) {file:name} file|(that|the) file) {append=true} <wsEnd>
    |(append|add) [this|this line|the following] to <wsOld> {text:given} {append=true}
    |<wsEdit> (<wsOld>|(that|the|this) file) ([so that|so|and|by|to] {about}|<wsEnd>) {change=true}
    |in <wsOld> {about:change} {change=true}
    |{about:change} ((in|from) (the {file:name} <wsNoun>|the <wsNoun> [called] {file:name})|(in|from|to) [the|my] [file] {file:file}) {change=true} <wsEnd>`,
  wsChangeVerb: "<wsEdit>|rename|replace|remove|delete|add|make|set|use|increase|raise|lower|correct",
  wsSummary: `<wsSum> (<wsOld>|(this|the|that) file) [<wsSave>|<wsAs>] <wsEnd>
    |<wsSum> (that {that=true}|it {that=true}|this [text]) [<wsSave>] <wsEnd>
    |<wsSum> ({text:given}|(this|the following) [text|note|email|message|article] [for me] {text:passage}) [<wsSave> <wsEnd>]
    |<wsSum> [this|the following] [text] <wsSave> {text:given}
    |(read|open) <wsOld> [and|then|and then] <wsSum> it [<wsSave>] <wsEnd>`,
  wsRequest: `[<wsLater>] (<wsDraft>) [<wsLater>] {do=workspace.draft}
    |[<wsLater>] (<wsSummary>) [<wsLater>] {do=workspace.summarise}
    |<wsPut> the (result|change) (as|to|in|into) ({file:file}|a file (called|named) {file:name}) <wsEnd> {do=job.result}
    |(create|make|add) [a] [new] (folder|directory) [[in <wsPlace>] [called|named] {folder:name}] <wsEnd> {do=workspace.folder}
    |((read [out|back] [me]|open|show [me]|what's in|what is in) (<wsOld>|(that|the) file {that=true}) [out|back|aloud|to me]
      |what does <wsOld> say [about {question}]) <wsEnd> {do=workspace.read}
    |(what's in|what is in|list [the files in]|what files are in) (the {folder:name} folder|[the] folder {folder:name}) <wsEnd> {do=workspace.list}
    |((delete|remove|erase|run|execute|overwrite) ([the] {file:file}|the file [called] {file:name})|(rename|move) [the file] {file:file} to {saveAs:name}) <wsEnd> {do=workspace.keep}`,
};
