import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { recipeReplies } from "./recipe/replies.ts";

type Sentences = Record<string, string[]>;

/** These mean something else, or nothing, unless a recipe is open. */
const steps = lines(`
  vad var det [förra|sista] steget [nu igen] {move=0}
  [klart|klar] (nästa|vad (kommer|händer|gör (jag|vi)) (sen|sedan|nu|härnäst)|och (sen|sedan) [då]|sen då) {move=1}
  (föregående|förra|backa|[gå] tillbaka) {move=-1}
  (börja om|[ta det] från början|börja laga) {number=1}`);
const scalings = lines(`
  <recipeTimes> (det|allt|alltihop)
  <gör> hälften [så mycket] {factor=0.5}
  (skala [om|upp|ner]|räkna om|<ändra>) [det] (till|för) {wanted} <recipePeople>
  (<ta>|multiplicera) allt (gånger|med) {factor}
  (skala [om]|räkna om) <recipeThis> från {serves} [<recipePeople>] till {wanted} [<recipePeople>]
  vi (är|blir) {wanted} [<recipePeople>]`);
const whileOpen: Sentences = {
  "recipe.step": steps,
  "recipe.timer": ["(<starta>|<sätt> [på|igång]) (timern|en timer (på|för) det)", "<ta> tid på det"],
  "recipe.ingredients": ["vad (behöver (jag|vi)|behövs) [till det]", "vad är det i [den|det]"],
  "recipe.detail": lines(`
    (vilken (temperatur|värme)|hur många grader|hur varmt) [ska det vara|var det] {about=heat}
    hur länge [då|ska (den|det|de|dom|jag) <recipeCook>] {about=time}
    hur länge [ska (den|det|de|dom) (stå|vara)] i ugnen {about=ovenTime}
    hur länge ska (den|det|de|dom) gräddas {about=ovenTime}
    hur lång tid tar det [att laga|totalt] {about=totalTime}
    (hur många (portioner|personer) [blir det|är det [för]]|hur många räcker det till) {about=yield}
    [finns det] några tips {about=notes}
    vad lagar (jag|vi)`),
  "recipe.scale": scalings,
};

/** These are the recipe's only right after it has spoken. */
const afterRecipe: Sentences = {
  ...whileOpen,
  "recipe.step": [
    "(fortsätt|vidare|klar|klart|färdig|jag är (klar|redo)|börja|nu kör vi) {move=1}",
    "(igen|läs det igen) {move=0}",
    ...steps,
  ],
  "recipe.scale": [
    "(<gör>|jag vill ha) {count} stycken",
    "(för|till) {wanted} <recipePeople>",
    "som det står {factor=1}",
    ...scalings,
  ],
  "recipe.shop": ["<putOn> (dem|dom|allt|alltihop) <onto> <goodsList> [<recipeExcept>]"],
  "recipe.save": ["spara det [som {name:anyTitle}]"],
  "recipe.close": ["<stäng> det"],
};
const afterAmount = { ...afterRecipe, "recipe.amount": ["och {ingredient:dish} [då]"] };

export const text: SkillText = {
  rules: {
    recipeThis: "[det här|det där|vårt|mitt] (receptet|recept)",
    recipeNamed:
      "([mitt|vårt] {name:anyTitle} (recept|receptet)|(receptet|(mitt|vårt) recept) (på|för|till|som heter) {name:anyTitle})",
    recipePeople: "(personer|portioner|pers|stycken|person|gäster)",
    recipeFor: "(för|till) {serves} <recipePeople>",
    recipeNeeds:
      "(behöver (jag|vi)|behövs [det]|ska (jag|vi) (ha|ta) [i]|(ska|skulle) det vara [i]|ska i|var det|står det|är det) [(i|till) <recipeThis>]",
    recipeTimes:
      "((dubbla|dubblera|fördubbla) {factor=2}|tredubbla {factor=3}|fyrdubbla {factor=4}|halvera {factor=0.5})",
    recipeAll:
      "([alla|de här] (ingredienserna|ingredienser) [(till|från|i) <recipeThis>]|allt (till|från|i) <recipeThis>)",
    recipeExcept: "(utom|förutom|men inte) {except}",
    recipeRead: "(<läs> [upp]|<säg>|<ta>|vad (är|var)|(<gå>|hoppa) [vidare|tillbaka] till|tillbaka till|vidare till)",
    recipeCook: "(koka|sjuda|puttra|steka|stekas|vila|jäsa|svalna|stå|knåda|vispa|röra|vänta)",
    recipeFind:
      "(<ge> mig|hitta|visa [mig]|leta (upp|fram)|<ta> fram|hämta|<läs> [upp]|ha|jag behöver|har (du|vi|jag)|finns det|vad är)",
  },
  sentences: {
    "recipe.open": lines(`
      (<öppna>|ladda|<ta> fram) <recipeNamed> [<recipeFor>]
      <öppna> ett recept
      (<öppna>|hämta|importera) receptet (på|från) {url} {typed=true}
      <putOn> [alla] ingredienserna till {name:anyTitle} <onto> <goodsList>`),
    "recipe.list": lines(`
      ((vilka|hur många) [{name:dish}] recept (har (jag|vi) [sparat|sparade]|finns [det]|är sparade)|vad har (jag|vi) för recept)
      <showMe> [alla] (mina|våra) [sparade] recept`),
    "recipe.save": [
      "spara <recipeThis> [som {name:anyTitle}]",
      "<lägg> till (det|<recipeThis>) bland (mina|våra) recept",
    ],
    "recipe.close": [
      "(<stäng> [ner]|avsluta|<avbryt>|lämna) <recipeThis>",
      "(jag|vi) (är (klar|klara) med <recipeThis>|har lagat (klart|färdigt))",
    ],
    "recipe.step": lines(`
      [<recipeRead>] (nästa (steg|moment) {move=1}|(föregående|förra) (steg|steget) {move=-1}|{position} steget) [igen|i receptet]
      [<recipeRead>|upprepa] steg [nummer] {number} [igen]
      (hoppa över [det här] steget {move=1}|(backa|[<gå>] tillbaka) ett steg {move=-1})
      (upprepa [det här] steget|(<läs> [upp]|<säg>|<ta>) [det här] steget igen|<läs> om steget) {move=0}
      (var var (jag|vi) [någonstans]|var är (jag|vi) i receptet|vilket steg (är|var) (jag|vi) på|(tillbaka till|<fortsätt> [med]|<läs> [upp]) receptet) {lost=true}
      (börja [om] med receptet|<läs> [upp] (stegen|instruktionerna)) {number=1}`),
    "recipe.detail": lines(`
      ([vilken|vad är] (ugnstemperatur|ugnstemperaturen)|(vilken temperatur|hur många grader|hur varm|vad) ska ugnen (stå på|vara [på]|ha)|(vad|hur många grader) ska jag (sätta|ställa) ugnen på) {about=heat}
      hur många [personer|portioner] (är <recipeThis> (för|på)|räcker <recipeThis> till|ger <recipeThis>) {about=yield}
      <läs> [upp] tipsen i receptet {about=notes}
      (vilket recept är (det här|öppet)|hur många steg (är det|finns det) [kvar])`),
    "recipe.timer": [
      "(<starta>|<sätt>) (den timern|(en timer|timern) (för|på) [det här] steget)",
      "<starta> båda timrarna {all=true}",
    ],
    "recipe.ingredients": lines(`
      [<showMe>|upprepa|vilka (är|var)|vad är] (ingredienserna|ingredienser|ingredienslistan) [igen|(i|till) <recipeThis>]
      (vilka ingredienser (behöver (jag|vi)|behövs|är det|ska jag ha)|vad (är det|behöver (jag|vi)) för ingredienser)
      [<läs> [upp]] (resten av ingredienserna|fler ingredienser) {rest=true}`),
    "recipe.amount": ["hur (mycket|många) {ingredient:dish} [<recipeNeeds>] [nu igen]"],
    "recipe.scale": lines(`
      <recipeTimes> (<recipeThis>|mängderna|satsen|ingredienserna)
      (<gör> [om]|skala [om|upp|ner]|räkna om|<ändra>|anpassa) <recipeThis> [(för|till) {wanted} [<recipePeople>]|gånger {factor}]
      <gör> [en] (dubbel {factor=2}|(trippel|tredubbel) {factor=3}|halv {factor=0.5}) sats
      [<gå>] tillbaka till (originalreceptet|de ursprungliga mängderna) {factor=1}`),
    "recipe.shop": [
      "<putOn> <recipeAll> [<recipeExcept>] <onto> <goodsList>",
      "<putOn> <recipeAll> <onto> <goodsList> <recipeExcept>",
    ],
  },
  followOns: {
    recipe: afterRecipe,
    recipeAmount: afterAmount,
    recipeMeasure: {
      ...afterAmount,
      "kitchen.convert": ["[och|<whatIs> det] <inUnit> [då]", "hur många {to} (är|blir) det"],
    },
    recipeListing: {
      ...afterRecipe,
      "recipe.step": ["börja [laga] {number=1}"],
      "recipe.ingredients": lines(`
        [ja] (nästa [ingrediens]|mer|fortsätt|vidare|vad mer)
        [<läs> [upp]] resten {rest=true}
        (igen|läs dem igen) {again=true}`),
    },
    recipeTitles: { "recipe.open": ["(<öppna>|<gör>|laga|baka) {name:anyTitle}"] },
    recipeOpen: {
      ...whileOpen,
      "recipe.amount": lines(`
        hur (mycket|många) {ingredient} [<recipeNeeds>] [nu igen] [i {to}]
        hur många {to} {ingredient} [<recipeNeeds>]
        (ska det vara|är det|behövs det) {ingredient} i [det|den|<recipeThis>]`),
      "recipe.ingredients": [
        "(vad behöver (jag|vi)|[<läs> [upp]] ingredienserna) till {section}",
        ...whileOpen["recipe.ingredients"]!,
      ],
    },
    recipeWanted: {
      "recipe.open": lines(`
        [<recipeFind>] [ett|något|nåt|mitt|vårt] [bra] ((recept|receptet) (på|för|till) {name:anyTitle}|{name:anyTitle} (recept|receptet)) [<recipeFor>]
        (föreslå|hitta på) ett [nytt] recept (på|med) {name:anyTitle} [<recipeFor>] {suggest=true}
        ((<öppna>|importera|<recipeFind>) <recipeThis> [på|från|här]|laga [det här]|[här är ett] recept)`),
    },
    recipeHinted: {
      "recipe.open": lines(`
        ([hjälp mig [att]|(jag|vi) ska|nu ska vi] (göra|laga|baka|öppna)|hur (gör|lagar|bakar) (man|jag)|nu (gör|lagar|bakar) vi|(jag|vi) (gör|lagar|bakar)) {name:anyTitle} [<recipeFor>]
        (vad behöver (jag|vi|man)|vilka ingredienser behövs|[<läs> [upp]] ingredienserna) (till|för att göra|i) {name:anyTitle} {read=true}`),
    },
  },
  examples: {
    "recipe.open": lines(`
      öppna den sparade filen med kladdkaka i vår mapp
      plocka fram mormors kalops ur samlingen
      byt till moussakan i min samling
      öppna min sparade tiramisu
      ladda sconesen som vi sparade`),
    "recipe.list": lines(`
      vad finns i vår receptmapp
      läs titlarna i min receptmapp
      hur stor är vår receptsamling
      är receptmappen tom
      räkna mina sparade recept`),
    "recipe.save": lines(`
      behåll det här receptet till nästa gång
      lägg det här receptet i mappen
      jag vill ha kvar det här receptet
      bokmärk receptet vi håller på med
      spara en kopia av det öppna receptet`),
    "recipe.close": lines(`
      lägg undan det här receptet
      vi är färdiga med det här receptet
      gå ur receptet
      jag behöver inte ha receptet öppet längre
      lämna receptläget`),
    "recipe.step": lines(`
      okej det är gjort, på till nästa steg
      ta mig ett steg bakåt
      läs det steget en gång till
      jag har tappat bort mig i receptet
      jag är redo för nästa instruktion
      vad ska jag göra i nästa steg`),
    "recipe.detail": lines(`
      kolla värmen i det öppna receptet
      står det någon temperatur i receptet
      hur många portioner är receptet skrivet för
      vad heter receptet som är öppet
      vilken total tid anger receptet`),
    "recipe.timer": lines(`
      ta tid på det här steget
      räkna ner det som står i steget
      få igång stegets timer
      kör timern från receptet
      sätt den tid som steget anger`),
    "recipe.ingredients": lines(`
      dra receptets ingredienslista
      läs upp allt som ingår i receptet
      ta ingredienslistan en gång till
      läs de återstående ingredienserna
      ropa upp ingredienserna medan jag plockar fram dem`),
    "recipe.amount": lines(`
      hur mycket smör sa du att det skulle vara
      vilken mängd buljong anges
      hur mycket mjöl stod det nu igen
      hur många lökar läste du upp
      kolla i ingredienslistan hur mycket jäst det är`),
    "recipe.scale": lines(`
      gör dubbelt så mycket av receptet
      dra ner receptet till hälften
      jag vill ha dubbel sats av det här
      dryga ut receptet så det räcker till åtta
      ställ tillbaka receptets mängder till det vanliga`),
    "recipe.shop": lines(`
      gör en inköpslista av ingredienserna
      kopiera de här ingredienserna till handlingslistan
      alla de här ingredienserna måste köpas
      få in ingredienserna på listan
      för över hela ingredienslistan till inköpslistan`),
  },
  fragments: {
    "recipe.open": ["(öppna|ladda|fram|byt till|sparade) {name:anyTitle}", "<recipeFor>"],
    "recipe.step": [
      "steg [nummer] {number}",
      "{position} steget",
      "(nästa|vidare) {move=1}",
      "(förra|föregående|ett steg bakåt) {move=-1}",
      "(tappat bort|vilket steg) {lost=true}",
    ],
    "recipe.detail": [
      "(temperatur|värmen|ugnen) {about=heat}",
      "(portioner|räcker) {about=yield}",
      "(total tid {about=totalTime}|hur länge {about=time})",
      "tips {about=notes}",
    ],
    "recipe.ingredients": ["(återstående|resten) {rest=true}"],
    "recipe.amount": ["(hur mycket|hur många|mängd) {ingredient}", "{ingredient:dish}"],
    "recipe.scale": [
      "<recipeTimes>",
      "(dubbelt|dubbel) {factor=2}",
      "hälften {factor=0.5}",
      "vanliga {factor=1}",
      "(för|till) {wanted} [<recipePeople>]",
      "{factor} gånger",
    ],
    "recipe.shop": ["<onto> <goodsList>", "<recipeExcept>"],
    "recipe.save": ["som {name:anyTitle}"],
  },
  answers: {
    "recipe.open.name": ["[receptet på] {name:anyTitle} [receptet]"],
    "recipe.open.which": ["[det|den] {position}", "[det med] {which:anyTitle}"],
    "recipe.timer.seconds": ["[på|i] {seconds:looseDuration}", "den {position}", "(båda|alla) {all=true}"],
    "recipe.amount.ingredient": ["{ingredient}"],
    "recipe.scale.wanted": ["[för|till] {wanted} [<recipePeople>]", "<recipeTimes> [det]"],
    "recipe.scale.serves": ["[[det är] för] {serves} [<recipePeople>]"],
  },
  replies: recipeReplies,
  nouns: {
    recipeCount: { one: "# recept", other: "# recept" },
    recipeIngredients: { one: "# ingrediens", other: "# ingredienser" },
    recipeSteps: { one: "# steg", other: "# steg" },
  },
};
