/** `wsRequest` is matched by the skill itself, with the parsers that the English rules describe. */
export const rules: Record<string, string> = {
  wsKind: `python {kind=py}|markdown {kind=md}|[di] testo {kind=txt}|javascript {kind=js}|typescript {kind=ts}|json {kind=json}
    |html {kind=html}|css {kind=css}|csv {kind=csv}|yaml {kind=yaml}|sql {kind=sql}|(bash|shell) {kind=sh}|pdf {kind=pdf}|word {kind=docx}`,
  wsSign: "punto {sign=dot}|(barra|slash) {sign=slash}|trattino {sign=dash}|underscore {sign=underscore}",
  wsEnding: "<wsKind>|emmedi {kind=md}|(pi|pai) {kind=py}",
  wsJoining: `il|lo|la|i|gli|le|un|una|mio|questo|quel|a|al|in|nel|nella|su|sul|come|e|poi|con|che|per|da|dal|di|del|chiamato|chiamata
    |grazie|file|cartella|dentro`,
  wsOddName: "da fare|leggimi",
  wsOpeningRemark: "certo|certamente|va bene|ok|volentieri|ecco (il|la|lo|un|una|a te)",
  wsClosingRemark: "fammi sapere se|spero (che|ti|sia)|vuoi che|se (vuoi|hai bisogno|ti serve) (posso|altro|modifiche)",
  // Every `wsRequest` with no typed file name has one of these words.
  wsCue: "file|cartella|script|programma|documento|<wsSign>|riassumi|riassumimi|riassumere|riassunto",
  wsPlace: "(area|spazio) di lavoro|workspace",
  wsEnd: "[(<in>|<from>) <wsPlace>] [<please>] [grazie]",
  wsNoun: "((file|script|programma|documento) <wsKind>|file|documento)",
  wsNamed: "(chiamato|di nome|col nome|con il nome)",
  wsNew: `((un|il) [nuovo] <wsNoun> [vuoto] (<wsNamed> {file:name}|{file:file})|il file {file:name}|{file:file}) [nella cartella {folder:name}]`,
  wsOld: "([il file] {file:file}|[il] [mio] <wsNoun> [<wsNamed>] {file:name})",
  wsThat: "(questo|quello|(la|questa) (risposta|ricetta)|il (testo|riassunto|codice)|quello che hai [appena] detto)",
  wsAs: "(come|in|su) ({saveAs:file}|un file [<wsNamed>] {saveAs:name})|nel file {saveAs:name}",
  wsSave: "[e|poi|e poi] (salva|salvalo|salvala|scrivilo|mettilo) [il (riassunto|risultato)] <wsAs>",
  wsMake: "(crea|creami|creare|fai|fammi|scrivi|scrivimi|scrivere|genera)",
  wsPut: "(scrivi|scrivere|metti|salva|salvare)",
  wsInto: "((in|come|su) <wsNew>|(nel|sul) file {file:name})",
  wsSum: "(riassumi|riassumimi|riassumere|(fai|fammi|scrivi) un riassunto <of>)",
  wsEdit: "(modifica|modificare|cambia|aggiorna|correggi|sistema|riscrivi)",
  wsLater: "<inBackground> {later=true}",
  wsDraft: `<wsMake> <wsNew> <wsEnd>
    |<wsMake> <wsNew> [con (scritto|il testo|dentro)|che dice|con] {text:given}
    |<wsMake> <wsNew> (con (scritto|il testo)|che dice) {text}
    |<wsMake> <wsNew> (che|per|<on>|con) {about}
    |<wsMake> un [nuovo] <wsNoun> [vuoto] <wsEnd>
    |<wsPut> <wsInto> {text}
    |<wsPut> [il testo] {text} <wsInto> <wsEnd>
    |(<wsMake>|prepara) (un|una|uno) {about} [<wsLater>] [e (salvalo|salvala|mettilo|mettila)] <wsInto> <wsEnd>
    |(<wsPut> <wsThat>|salvalo|salvala) (<wsInto>|in un file) {that=true} <wsEnd>
    |aggiungi (<wsThat> {that=true}|[la riga] {text}) [in fondo] (al file {file:name}|a {file:notes}) {append=true} <wsEnd>
    |<wsEdit> (<wsOld>|(il|quel|questo) file) ([in modo che|e|per] {about}|<wsEnd>) {change=true}
    |(in {file:file}|nel file {file:name}) {about:change} {change=true}
    |{about:change} ((in|da) {file:file}|(nel|dal) file {file:name}) {change=true} <wsEnd>`,
  wsChangeVerb: "<wsEdit>|rinomina|sostituisci|togli|elimina|aggiungi|imposta|usa|aumenta|riduci",
  wsSummary: `<wsSum> (<wsOld>|(il|quel|questo) file) [<wsSave>|<wsAs>] <wsEnd>
    |<wsSum> (quello {that=true}|questo [testo]) [<wsSave>] <wsEnd>
    |<wsSum> ({text:given}|(questo|questa) [testo|messaggio|articolo|mail] {text:passage}) [<wsSave> <wsEnd>]`,
  wsRequest: `[<wsLater>] (<wsDraft>) [<wsLater>] {do=workspace.draft}
    |[<wsLater>] (<wsSummary>) [<wsLater>] {do=workspace.summarise}
    |<wsPut> (il risultato|la modifica) ((come|in) {file:file}|nel file {file:name}) <wsEnd> {do=job.result}
    |(crea|creami|creare|fai|aggiungi) (una|la) [nuova] cartella [[chiamata|di nome] {folder:name}] <wsEnd> {do=workspace.folder}
    |((leggi|leggimi|leggere|apri|mostrami) (<wsOld>|(il|quel) file {that=true})|<what> (dice <wsOld> [<on> {question}]|c'è (in {file:file}|nel file {file:name}))) <wsEnd> {do=workspace.read}
    |(<what> c'è|(quali|che) file ci sono|elenca i file) nella cartella {folder:name} <wsEnd> {do=workspace.list}
    |((elimina|cancella|esegui|sovrascrivi) <wsOld>|(rinomina|sposta) <wsOld> in {saveAs:name}) <wsEnd> {do=workspace.keep}`,
};
