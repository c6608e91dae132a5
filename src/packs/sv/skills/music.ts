import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    musicPlay: "(<spela> [upp]|börja spela|lyssna på|[få] höra)",
    musicOn: "(<sätt> (på|igång|i gång)|<slå> på|<starta>|<dra> (på|igång)|<kör> [igång]|<släng> på)",
    musicPutOn: "(<musicPlay>|<musicOn>|ha|få)",
    musicSong: "(låt|låten|sång|sången|spår|spåret)",
    musicSongs: "(musik|låtar|sånger)",
    musicThis: "[den [här|där]|denna|det här]",
    musicIt: "(<musicThis> (musik|musiken|låten|sången|radio|radion|kanalen|albumet|skivan|spellistan|uppspelningen))",
    musicWhat: `([lite] {query}
      |(låten|sången) [som heter] {query:anyTitle} {kind=song}
      |(albumet|skivan) [som heter] {query:anyTitle} {kind=album}
      |(artisten|bandet|gruppen|([lite|en|någon|några] (<musicSongs>|låt)|något|nåt|någonting|allt) (av|med|från)) {query:anyTitle} {kind=artist}
      |([min|vår] {query} (spellista|spellistan)|[min|vår] (spellista|spellistan|mappen) [som heter] {query:anyTitle}) {kind=playlist}
      |[lite] {query} <musicSongs>)`,
    musicAny: "([lite|min|all min|någon|nån] <musicSongs>|en låt|något|nåt|någonting|vad som helst)",
    musicStation: "(kanal|kanalen|radiokanal|radiokanalen|station|stationen|radiostation|radiostationen)",
    musicP:
      "(p 1 {query=P1}|p ett {query=P1}|p (2|två) {query=P2}|p (3|tre) {query=P3}|p (4|fyra) ({query=P4}|stockholm {query=P4 Stockholm}|göteborg {query=P4 Göteborg}|malmöhus {query=P4 Malmöhus}))",
  },
  sentences: {
    "music.play": lines(`
      <musicPutOn> <musicAny>
      <musicOn> musiken
      [lite] musik [på]
      <musicPlay> <musicWhat> [(blandat|i slumpad ordning|på shuffle) {shuffle=true}|på repeat {repeat=all}]
      <musicOn> (lite {query}|{query} <musicSongs>|([lite] <musicSongs>|något|nåt|en låt) (av|med) {query} {kind=artist}|låten {query:anyTitle} {kind=song}|(albumet|skivan) {query:anyTitle} {kind=album}|[min] (spellista|spellistan) {query:anyTitle} {kind=playlist})
      har du (något|nåt|någon musik|några låtar) (av|med) {query:anyTitle} {kind=artist}
      (shuffla|slumpa) (<musicWhat>|<musicAny>|allt) {shuffle=true}
      ((blanda|slumpa|shuffla) (låtarna|musiken|spellistan|kön)|(<slå>|<sätt>) på (shuffle|blandning)|shuffle [på]) {shuffle=true}
      ((<stäng>|<slå>) av (shuffle|blandning|blandningen)|sluta blanda låtarna|shuffle av) {shuffle=false}
      ((upprepa|repetera|loopa) <musicThis> låten|(<sätt>|<spela>) <musicThis> låten på repeat) {repeat=song}
      ((upprepa|repetera|loopa) (albumet|spellistan|kön)|(<slå>|<sätt>) på (repeat|upprepning)) {repeat=all}
      ((<stäng>|<slå>) av (repeat|upprepning|upprepningen)|sluta upprepa) {repeat=off}
      <spela> <musicWhat> (härnäst|efter den här [låten]) {placing=next}
      (köa <musicWhat>|<lägg> [till] <musicWhat> (i|på) kön) {placing=last}
      (<musicPutOn> [lite] (radio|radion)|radio på|på med radion) {kind=station}
      (<musicPutOn>|(<byt>|<slå> över) till) [radio|sveriges radio] (<musicP>|{query:evidentStation}) [på radion] {kind=station}
      (<musicPlay>|<musicOn>|(<byt>|<slå> över) till) (<musicStation> {query:station}|{query:station} på radion) {kind=station}
      (ratta in|<musicOn> radion på) {query:station} {kind=station}`),
    "music.pause": ["(<pausa>|paus) [<musicIt>|den] [en stund|lite|ett tag|ett ögonblick]", "<sätt> <musicIt> på paus"],
    "music.resume": lines(`
      (återuppta [<musicIt>]|<fortsätt> ([att] spela [<musicIt>]|[med] <musicIt>)|<spela> vidare)
      (spela|play|(<musicOn>|<spela>) (musiken|radion) igen)`),
    "music.next": lines(`
      nästa [<musicSong>|kanal]
      (hoppa över|skippa) [<musicThis> <musicSong>|den [här|där]]
      (<spela>|<ta>|<kör>|<sätt> på|höra|ha|(hoppa|<gå>|<byt>|spola) [vidare|fram] till) nästa [<musicSong>|kanal]
      (<byt> (låt|låten|sång|kanal|spår)|[<spela>|<ta>|<byt> till] en annan (låt|kanal)|<spela> (något|nåt) annat)
      hoppa (fram|över) {count} (låtar|spår)
      (<spela>|(hoppa|<gå>) till) spår [nummer] {track}
      (spola|hoppa) (fram|framåt) {seconds}
      spola (fram|framåt) {seconds=30}`),
    "music.previous": lines(`
      [<spela>|<ta>|<sätt> på|höra|[<gå>|hoppa] tillbaka till|(<gå>|hoppa|backa|<byt>) till] [den] (förra|föregående) (<musicSong>|kanalen) [igen]
      (föregående|(backa|(<gå>|hoppa) (tillbaka|bakåt)|tillbaka) en låt|<spela> låten innan)
      (backa|(<gå>|hoppa) tillbaka) {count} (låtar|spår)
      ((<spela>|<starta>|börja) om <musicThis> låten|(<spela>|<ta>) <musicThis> låten (igen|från början|en gång till)|<spela> den igen) {count=0}
      ((spola|hoppa) (tillbaka|bakåt)|backa) {seconds}
      spola (tillbaka|bakåt) {seconds=15}`),
    "music.stop": lines(`
      (<stoppa>|stopp|avsluta|<avbryt>|<stäng> [av]|<slå> av|tysta|av med) <musicIt>
      (sluta spela [<musicIt>]|(musik|musiken|radio|radion) av|ingen mer musik|(<töm>|<rensa>) kön)`),
    "music.status": lines(`
      vad (spelas|spelar du|är det som spelas|är det du spelar|lyssnar (jag|vi) på|går på radion) [just nu|för (låt|musik|något)]
      (vad är (det [här|där]|detta) för|vilken) (låt|musik|artist|kanal|skiva|sång) [är (det [här|där]|detta)] [[som] spelas|spelar du|du spelar] [just nu]
      vilket (album|band) är (det [här]|detta)
      vad heter <musicThis> (låten|sången|artisten|bandet|albumet|skivan|kanalen) [som spelas]
      vem (sjunger|spelar|har gjort|är det som (sjunger|spelar)) [den här [låten]|det här|låten]
      (vad är nästa låt|vilken låt (är|kommer) (härnäst|sen)|vad ligger i kön) {upcoming=true}`),
    "radio.save": lines(`
      (spara|kom ihåg) <musicThis> <musicStation> [som {name:station}]
      (spara|<lägg> till) <musicStation> {name:station} med adressen {url}`),
    "radio.list": lines(`
      (<showMe>|vilka är) [mina|våra] [sparade] (kanaler|radiokanaler|radiostationer|stationer)
      vilka (kanaler|radiokanaler|radiostationer) (har (jag|vi|du) [sparat|sparade]|är sparade|finns [det])`),
    "radio.forget": lines(`
      (<glöm>|<ta> bort|<radera>) <musicThis> <musicStation> [{name:station}]
      <ta> bort {name:station} från mina [sparade] (kanaler|radiokanaler)
      <glöm> {name:evidentStation}`),
  },
  followOns: {
    music: {
      "music.play": ["(prova|testa|leta på|sök på) radion {kind=station}"],
      "music.previous": ["(backa|[gå] tillbaka)"],
      "music.status": ["vad kommer (sen|härnäst) {upcoming=true}"],
      "music.resume": ["(<fortsätt>|<spela> den)"],
      "radio.save": ["spara den [som {name:station}]"],
    },
  },
  answers: { "music.play.station": ["[spela] {query:station}"] },
  examples: {
    "music.play": lines(`
      jag är sugen på lite Monica Zetterlund
      vi kör lite bakgrundsmusik
      jag känner för reggae
      leta upp låten Sommartider och spela den
      få igång min middagsspellista
      lite jazz vore trevligt
      kan vi få lite musik här i köket
      jag skulle gärna ha radion på
      sätt på Veronica Maggio
      sätt på Kent`),
    "music.pause": lines(`
      håll musiken ett ögonblick
      pausa det som spelas
      ta en paus i musiken
      pausa skivan medan jag pratar i telefon
      tryck på paus`),
    "music.resume": lines(`
      kör vidare med skivan
      ta tillbaka musiken
      fortsätt låten där den var
      tryck på play
      fortsätt med det jag lyssnade på`),
    "music.next": lines(`
      jag gillar inte den här låten
      inte den här, hoppa över den
      ge mig en ny låt
      jag är trött på den här låten
      vidare till nästa i spellistan`),
    "music.previous": lines(`
      gå tillbaka till låten före
      jag vill ha den förra låten en gång till
      ett spår bakåt
      spela den som var nyss
      ta låten som just tog slut`),
    "music.stop": lines(`
      nu räcker det med musik
      bryt musiken
      jag har lyssnat klart
      jag vill inte ha radion på längre
      inga fler låtar
      få tyst på musiken`),
    "music.status": lines(`
      vem är sångaren
      vilken skiva är den här från
      berätta vad vi lyssnar på
      vet du vad låten heter
      vilken kanal står radion på
      vad är det för låt som går nu`),
    "radio.save": lines(`
      behåll den här kanalen till senare
      gör den här kanalen till favorit
      lägg kanalen bland mina favoriter
      spara radiokanalen som spelas
      jag vill komma ihåg den här stationen`),
    "radio.list": lines(`
      vilka favoritkanaler finns det
      vad har jag sparat för kanaler
      har jag några sparade radiokanaler
      hur många kanaler är sparade
      ge mig listan över radiokanaler`),
    "radio.forget": lines(`
      plocka bort den här kanalen ur favoriterna
      jag vill inte ha den här kanalen sparad
      sudda den sparade radiokanalen
      släng den här stationen från favoriterna
      stryk kanalen ur mina sparade`),
  },
  fragments: {
    "music.play": lines(`
      (<musicPlay>|<musicOn>|sugen på|känner för) <musicWhat>
      lite {query} vore
      {query} (spellista|spellistan) {kind=playlist}
      (radio|radion|kanal|kanalen) {kind=station}
      (blandat|shuffle|slumpa) {shuffle=true}`),
    "music.next": ["{count} (låtar|spår)", "spår [nummer] {track}"],
    "music.previous": ["{count} (låtar|spår)"],
    "music.status": ["(nästa|härnäst) {upcoming=true}"],
    "radio.save": ["som {name:station}"],
    "radio.forget": ["som heter {name:station}"],
  },
  replies: {
    "music.play.meant": "spela [{query}|{kind:music.any}|lite musik]",
    "music.pause.meant": "pausa musiken",
    "music.resume.meant": "fortsätta spela",
    "music.next.meant": "hoppa framåt",
    "music.previous.meant": "backa i musiken",
    "music.stop.meant": "stänga av musiken",
    "music.status.meant": "säga vad som spelas",
    "radio.save.meant": "spara den här kanalen",
    "radio.list.meant": "räkna upp dina kanaler",
    "radio.forget.meant": "glömma [{name}|den här kanalen]",
    "music.any": "lite musik",
    "music.any.station": "radio",
    "music.track": "{title}[ med {artist}]",
    "music.found": "[{album}albumet {name}|{playlist}spellistan {name}|{name}|din musik][ med {artist}]",
    "music.playing": "Jag spelar {:music.found}[{shuffled} i blandad ordning].[ {muted}Ljudet är av.]",
    "music.queued": "[{next}Härnäst spelar jag {:music.found}.|Jag la {:music.found} i kön.]",
    "music.queued.undo": "Ångrat. Jag tog {:music.found} ur kön.",
    "music.queueFull": "Kön är full, med {most} låtar.",
    "music.shuffle": "Blandning är [{on}på|av].",
    "music.repeat": "{repeat:music.repeat}",
    "music.repeat.off": "Upprepning är av.",
    "music.repeat.song": "Jag upprepar den här låten.",
    "music.repeat.all": "Jag upprepar hela kön.",
    "music.noSpeaker": "Ingen högtalare är igång, så det går inte att spela. Starta en med: skillet run.",
    "music.empty": "Det finns ingen musik i musikmappen än. Du kan kopiera dit lite, eller be om en radiokanal.",
    "music.missing": "Jag hittade inte {query} i din musik. För att leta efter en kanal säger du: prova radion.",
    "music.indexing": "Jag läser fortfarande musikmappen[ och har inte hittat {query} än]. Försök igen om en stund.",
    "music.nothing": "Det är inget som spelas.",
    "music.nothingPaused": "Det finns inget att fortsätta med.",
    "music.last": "Det här är sista låten i kön.",
    "music.noTrack": "Kön har bara {count:songs}.",
    "music.live": "Det går inte med direktsänd radio.",
    "music.status": "[{paused}Pausat på|Det här är] {:music.track}[, från albumet {album}].",
    "music.upcoming": "Härnäst kommer {:music.track}.",
    "music.noDecoder": "Jag behöver ffmpeg för att spela musik, och det är inte installerat.",
    "music.noSound": "Jag fick inget ljud ur det.",
    "music.segmented": "Den kanalen sänder med HLS, som jag inte kan spela.",
    "music.overtaken": "",
    "radio.status":
      "[{lost}Jag ansluter till {name} igen|{paused}Pausat på {name}|Det här är {title}, på {name}|Det här är {name}].",
    "radio.which": "Vilken kanal[: {names:or}]?",
    "radio.notFound": "Jag hittade ingen kanal för {query}.",
    "radio.noOther": "Det finns ingen annan sparad kanal.",
    "radio.notOn": "Ingen kanal spelas.",
    "radio.saved": "Jag sparade {name}.",
    "radio.saved.undo": "Ångrat. {name} är inte sparad längre.",
    "radio.already": "Den kanalen är redan sparad som {name}.",
    "radio.taken": "En annan kanal är redan sparad som {name}.",
    "radio.badAddress": "En kanal behöver en adress som börjar med http eller https.",
    "radio.full": "Det finns redan {most} kanaler. Ta bort en först.",
    "radio.list": "Du har {count:stations}: {names}[, och {more} till].",
    "radio.none": "Du har inga sparade kanaler. Medan en spelas kan du säga: spara den här kanalen.",
    "radio.forgot": "Jag tog bort {name}.",
    "radio.forgot.undo": "Ångrat. {name} är sparad igen.",
    "radio.unsaved": "{name} är inte en av dina sparade kanaler.",
    "radio.inSettings": "{name} står i inställningen radio.stations och måste tas bort där.",
    "consent.directory":
      "För att hitta kanalen skickar jag orden {query} till Radio Browser på internet. Går det bra: ja, nej, alltid eller aldrig?",
    "consent.radio":
      "För att spela {name} ansluter jag till {host}, som då ser din internetadress. Går det bra: ja, nej, alltid eller aldrig?",
  },
  nouns: { songs: { one: "# låt", other: "# låtar" }, stations: { one: "# kanal", other: "# kanaler" } },
};
