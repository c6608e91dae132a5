import type { ItemWords } from "../../core/pack-words/items.ts";
import { list, lists, pairs, plain } from "../writing.ts";

/** Things to buy, by the part of a shop where they are found. Model-written. */
const aisles = lists({
  produce: `aglio, albicocche, ananas, anguria, arance, asparagi, avocado, banane, barbabietole, basilico, bietole, broccoli,
    cachi, carciofi, carote, castagne, cavolfiore, cavolo, cavolo nero, cetrioli, cicoria, ciliegie, cime di rapa, cipolle,
    cipolle rosse, cipollotti, clementine, cocomero, fagiolini, fave, fichi, finocchi, fragole, frutta, funghi, insalata, kiwi,
    lamponi, lattuga, limoni, mandarini, mango, melanzane, mele, melone, menta, mirtilli, patate, peperoncino, peperoni, pere,
    pesche, pomodori, pomodorini, pompelmi, porri, prezzemolo, prugne, radicchio, ravanelli, rosmarino, rucola, salvia,
    scalogno, sedano, spinaci, timo, tofu, uva, verdura, verza, zenzero, zucca, zucchine`,
  bakery: `baguette, brioche, ciabatta, cornetti, crostata, focaccia, grissini, impasto, michette, pancarré, pandoro, pane,
    pane in cassetta, pane integrale, panettone, panini, pasta frolla, pasta sfoglia, piadine, taralli, torta`,
  meat: `affettati, agnello, alici, arrosto, baccalà, bistecche, branzino, bresaola, calamari, carne, carne macinata, coniglio,
    cosce di pollo, costine, cotolette, cozze, gamberi, guanciale, hamburger, macinato, maiale, manzo, merluzzo, mortadella,
    orata, pancetta, pesce, pesce spada, petto di pollo, pollo, polpette, polpo, prosciutto, prosciutto cotto, prosciutto crudo,
    salame, salmone, salmone affumicato, salsicce, speck, spezzatino, tacchino, vitello, vongole, würstel`,
  dairy: `besciamella, burrata, burro, fontina, formaggio, gorgonzola, grana, latte, latte di mandorla, latte di soia,
    latte intero, latte scremato, latte parzialmente scremato, margarina, mascarpone, mozzarella, panna, panna da cucina,
    parmigiano, pecorino, provola, ricotta, scamorza, stracchino, uova, yogurt, yogurt greco`,
  pantry: `acciughe, aceto, aceto balsamico, amido, bicarbonato, biscotti, brodo, cacao, cannella, capperi, caramelle, ceci,
    cereali, cioccolato, cous cous, cracker, dadi, fagioli, farfalle, farina, farina 00, farina integrale, farro, fecola,
    fette biscottate, fusilli, gnocchi, ketchup, lasagne, lenticchie, lievito, lievito di birra, linguine, maionese, mais,
    mandorle, marmellata, merendine, miele, nocciole, noce moscata, noci, nutella, olio, olio d'oliva, olio di oliva,
    olio di semi, olio extravergine, olive, orecchiette, origano, orzo, pangrattato, passata, passata di pomodoro, pasta,
    patatine, pelati, penne, pepe, pesto, pinoli, pistacchi, polenta, ragù, ravioli, rigatoni, riso, sale, sale fino,
    sale grosso, salsa, salsa di soia, savoiardi, semola, senape, spaghetti, sugo, tagliatelle, tonno, tortellini, uvetta,
    vaniglia, zafferano, zucchero, zucchero a velo, zucchero di canna`,
  frozen: "bastoncini di pesce, gelato, ghiaccio, ghiaccioli, minestrone, piselli, pizza, sorbetto, surgelati",
  drinks: `acqua, acqua frizzante, acqua minerale, acqua naturale, amaro, aranciata, birra, caffè, camomilla, chinotto,
    coca cola, grappa, limonata, prosecco, spumante, succo, succo d'arancia, succo di frutta, tè, tisana, vino, vino bianco,
    vino rosso`,
  household: `alluminio, ammorbidente, aspirina, assorbenti, bagnoschiuma, balsamo, batterie, candeggina, candele,
    carta da forno, carta forno, carta igienica, carta da cucina, cerotti, crocchette, dentifricio, deodorante, detersivo,
    detersivo per i piatti, fazzoletti, fiammiferi, fiori, lamette, lampadine, pannolini, pellicola, pile, sacchetti,
    sacchi della spazzatura, sapone, scottex, sgrassatore, shampoo, spazzolino, spugne, stuzzicadenti, tovaglioli`,
});

export const items: ItemWords = {
  aisles,
  others:
    list(`asciugatrice, bollito, brasato, bucato, budino, cena, ciambellone, colazione, compiti, cottura, crema, dolce,
    forno, frittata, lavastoviglie, lavatrice, lievitazione, marinatura, meditazione, minestra, moka, parmigiana, pentola,
    pisolino, pranzo, risotto, studio, tiramisù, uova sode, yoga, zuppa`),
  aisleMarkers: { surgelato: "frozen", surgelata: "frozen", secco: "pantry", scatola: "pantry", lattina: "pantry" },
  articles:
    plain(`il, lo, la, l, i, gli, le, un, uno, una, del, dello, della, dell, dei, degli, delle, di, d, po, qualche,
    anche, pure, ancora, altro, altra, altri, altre, mio, mia`),
  joiners: ["e", "ed", "&"],
  notFirst:
    plain(`a, al, alla, da, dal, dalla, in, nel, nella, su, sul, sulla, per, che, questo, questa, quello, quella, tutto,
    tutti, tutte, qualcosa, niente, nulla, mi, ti, ci, si, non, no, via, fuori, cosa, cose, roba, voce, elemento, ogni`),
  // What describes a thing comes with "di" or is no grocery itself, so one known word after another is a new item.
  standalone: Object.values(aisles).flatMap((names) => plain(names.join().replaceAll(" ", ","))),
  pluralEndings: ["i"],
  containers:
    pairs(`barattolo barattoli, bottiglia bottiglie, busta buste, bustina bustine, cartone cartoni, cassa casse,
    cespo cespi, confezione confezioni, fetta fette, flacone flaconi, lattina lattine, mazzo mazzi, pacchetto pacchetti,
    pacco pacchi, panetto panetti, pezzo pezzi, rotolo rotoli, scatola scatole, scatoletta scatolette, spicchio spicchi,
    testa teste, tubetto tubetti, vaschetta vaschette, vasetto vasetti`),
  taskVerbs:
    plain(`aggiustare, andare, annaffiare, buttare, cambiare, cercare, chiamare, comprare, controllare, cucinare, dare,
    disdire, fare, finire, firmare, innaffiare, inviare, lavare, leggere, mandare, mettere, ordinare, organizzare, pagare,
    passare, portare, prendere, prenotare, preparare, pulire, restituire, rinnovare, riordinare, riparare, ritirare, sbrinare,
    scrivere, sistemare, spedire, stampare, stendere, stirare, studiare, svuotare, tagliare, telefonare`),
  cooking:
    plain(`mescola, mescolare, mescolate, gira, amalgama, impasta, sbatti, frulla, cuoci, cuocere, rosola, soffriggi, inforna,
    copri, lascia, porta, versa, scola, servi, manteca, fai, bene, piano, lentamente, delicatamente, energicamente, finché, padella,
    pentola, tegame, ciotola, composto, impasto, fuoco`),
  pronouns: [],
  listNames: {
    shopping: plain("spesa, la spesa, acquisti, supermercato, cose da comprare"),
    todo: plain("cose da fare, da fare, faccende, commissioni, attività, lavori, to do, todo"),
  },
  listWords: ["lista", "elenco"],
  notLists: plain(
    "promemoria, sveglie, note, canzoni, brani, contatti, liste, ingredienti, attesa, riproduzione, cose",
  ),
};
