const KINDS = `python {kind=py}|markdown {kind=md}|text {kind=txt}|javascript {kind=js}|typescript {kind=ts}|json {kind=json}
  |html {kind=html}|css {kind=css}|csv {kind=csv}|yaml {kind=yaml}|sql {kind=sql}|(bash|skal) {kind=sh}|pdf {kind=pdf}|word {kind=docx}`;

/** The skill matches these itself, on words as they were typed, so each compound is spelt out. */
const COMPOUNDS = `(pythonfil|pythonfilen|pythonskript|pythonskriptet|pythonprogram) {kind=py}|(markdownfil|markdownfilen) {kind=md}
  |(textfil|textfilen) {kind=txt}|(javascriptfil|javascriptfilen) {kind=js}|(jsonfil|jsonfilen) {kind=json}
  |(htmlfil|htmlfilen|htmlsida) {kind=html}|(csvfil|csvfilen) {kind=csv}|(bashskript|skalskript) {kind=sh}|pdffil {kind=pdf}|wordfil {kind=docx}`;

export const rules: Record<string, string> = {
  wsKind: KINDS,
  wsCompound: COMPOUNDS,
  wsSign: "punkt {sign=dot}|snedstreck {sign=slash}|(bindestreck|streck) {sign=dash}|understreck {sign=underscore}",
  wsEnding: "<wsKind>|paj {kind=py}",
  wsJoining:
    "en|ett|den|det|min|vår|till|i|som|och|sedan|med|för|från|av|på|så|heter|tack|fil|filen|mapp|mappen|om|där|mig|att",
  wsOddName: "att göra|läs mig|om mig",
  wsOpeningRemark: "visst|självklart|absolut|okej|javisst|här (är|kommer) (en|ett|din|ditt|den|det|koden|texten)",
  wsClosingRemark: "(säg till|hör av dig) om du|[jag] hoppas [att] (det|detta) hjälper|vill du att jag",

  // Every `wsRequest` with no typed file name has one of these words.
  wsCue: "fil|filen|mapp|mappen|skript|program|dokument|<wsCompound>|<wsSign>|sammanfatta|sammanfattning|summera",
  wsPlace: "[min|vår] (arbetsyta|arbetsytan|arbetsmapp|arbetsmappen)",
  wsEnd: "[(i|på|till|från) <wsPlace>] [åt mig] [tack|är du snäll]",
  wsNoun: "(<wsCompound>|<wsKind> (fil|skript|program|dokument)|fil|filen)",
  wsCalled: "(som heter|med namnet|kallad)",
  wsIn: "[i (mappen {folder:name}|<wsPlace>)]",
  wsNew: `((en|ett) [ny|nytt|tom|tomt|ny tom] <wsNoun> <wsIn> <wsCalled> {file:name}|[en|ett] [ny|nytt|tom] <wsNoun> [<wsCalled>] {file:file}
    |filen {file:name}|{file:file}) <wsIn>`,
  wsOld: "([min|vår] [fil|filen] {file:file}|<wsNoun> [<wsCalled>] {file:name})",
  wsThat: "(det [där|här]|detta|[det|ditt] [senaste] (svaret|svar)|texten|sammanfattningen|det du [just|nyss] sa)",
  wsAs: "(som|till|i) ({saveAs:file}|(filen|en [ny] fil <wsCalled>) {saveAs:name})",
  wsSave: "[och] [sedan] (spara|skriv|lägg) [den|det|sammanfattningen|resultatet] <wsAs>",
  wsMake: "(<skapa>|<gör>|<skriv>|generera)",
  wsPut: "(<skriv> [ner|in]|<lägg>|spara)",
  wsSum: "(sammanfatta|summera|(ge mig|skriv|gör) en sammanfattning av)",
  wsEdit: "(<ändra> [i]|redigera|uppdatera|fixa|rätta|skriv om)",
  wsLater: "i bakgrunden {later=true}",

  wsDraft: `<wsMake> <wsNew> <wsEnd>
    |<wsMake> <wsNew> [där det står|som innehåller|med [följande|den här] (text|texten|innehåll|innehållet)|med|och skriv] {text:given}
    |<wsMake> <wsNew> (där det står|som innehåller|med (texten|innehållet|orden|raden)|med) {text}
    |<wsMake> <wsNew> och skriv ({text}|(en|ett) {about}) i den
    |<wsMake> <wsNew> (som|för att|för|om|med (en|ett|kod)) {about}
    |<wsMake> (en|ett) [ny|nytt] [tom|tomt] <wsNoun> <wsEnd>
    |<wsPut> (<wsThat>|följande [text]) (som|till|i) <wsNew> {text:given}
    |<wsPut> (till|i) <wsNew> {text}
    |<wsPut> [texten|orden|raden] {text} (till|i|som) <wsNew> <wsEnd>
    |<wsMake> (en|ett|några|kod som) {about} [<wsLater>] (till|i|[och] spara (den|det) (som|i|till)) <wsNew> <wsEnd>
    |<wsPut> <wsThat> ((som|till|i) <wsNew>|(i|som|till) en <wsNoun>) {that=true} <wsEnd>
    |<lägg> till (<wsThat> {that=true}|{text:given}|(raden|texten) {text}) [sist] i (<wsOld>|filen) {append=true} <wsEnd>
    |<lägg> till {text} [sist] i ([filen] {file:notes}|filen) {append=true} <wsEnd>
    |<lägg> till [det här|följande] i <wsOld> {text:given} {append=true}
    |<wsEdit> (<wsOld>|[den] filen) ([så att|så|och|genom att] {about}|<wsEnd>) {change=true}
    |i <wsOld> {about:change} {change=true}
    |{about:change} (i|från|ur) (<wsNoun> {file:name}|{file:file}) {change=true} <wsEnd>`,
  wsChangeVerb: "<wsEdit>|döp om|byt|ersätt|ta bort|radera|lägg till|gör|sätt|använd|öka|höj|sänk",
  wsSummary: `<wsSum> (<wsOld>|[den [här]] filen) [<wsSave>|<wsAs>] <wsEnd>
    |<wsSum> (det [där] {that=true}|det här|den här texten) [<wsSave>] <wsEnd>
    |<wsSum> ({text:given}|(det här|den här texten|följande [text]) [åt mig] {text:passage}) [<wsSave> <wsEnd>]
    |<wsSum> [det här|följande] [text] <wsSave> {text:given}
    |(läs|öppna) <wsOld> [och] <wsSum> den [<wsSave>] <wsEnd>`,
  wsRequest: `[<wsLater>] (<wsDraft>) [<wsLater>] {do=workspace.draft}
    |[<wsLater>] (<wsSummary>) [<wsLater>] {do=workspace.summarise}
    |<wsPut> (resultatet|ändringen) (som|till|i) ({file:file}|en fil <wsCalled> {file:name}) <wsEnd> {do=job.result}
    |(<skapa>|<gör>) [en] [ny] (mapp|mappen) [[i <wsPlace>] [<wsCalled>] {folder:name}] <wsEnd> {do=workspace.folder}
    |((<läs> [upp]|<öppna>|visa|vad (står|finns) [det] i) (<wsOld>|[den] filen {that=true})
      |vad (säger|står det i) <wsOld> om {question}) <wsEnd> {do=workspace.read}
    |(vad finns [det] i|lista [filerna i]|vilka filer finns i) mappen {folder:name} <wsEnd> {do=workspace.list}
    |((<ta> bort|<radera>|<kör>|skriv över) ({file:file}|filen {file:name})|(döp om|flytta) [filen] {file:file} till {saveAs:name}) <wsEnd> {do=workspace.keep}`,
};
