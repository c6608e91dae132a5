import type { Practice } from "../../core/pack.ts";
import { lines, list } from "../writing.ts";

const places = list("Lisbona, Milano, Tokyo, Napoli, Londra, Bergamo");

export const practice: Practice = {
  named: {
    name: list("pasta, riso, uova, pollo, salmone, tè, pane, torta, zuppa, fagioli, patate, biscotti, arrosto"),
    items:
      list(`latte, limoni, caffè, farina, cipolle e aglio, il burro, carta igienica, le pere, prosciutto, olive, funghi, aceto,
      parmigiano, lenticchie, spugne, lo zucchero`),
    text: list(`chiamare la banca, annaffiare le piante, portare fuori il cane, buttare la spazzatura, controllare l'arrosto,
      stendere il bucato, prendere le medicine, pagare la bolletta, spostare la macchina, ritirare il pacco`),
    about: list("caldaia, macchina, parcheggio, idraulico"),
    title: list("dentista, cena con Marta, riunione, palestra"),
    list: list("campeggio, festa, valigia, regali"),
    place: places,
    home: places,
    query: list("jazz, i Beatles, Radio Deejay, Lucio Dalla, blues, Azzurro, Mozart, Mina"),
  },
  others:
    list(`dieci minuti, quaranta secondi, un'ora, due minuti, mezz'ora, cinque, tre, venti, ottanta, secondo, ultima, alle sette,
    alle sei e mezza, domani, venerdì, stasera, ogni mattina, tra un'ora, domenica a mezzogiorno, due tazze, un cucchiaio,
    200 grammi, once, grammi, celsius, 350 fahrenheit, millilitri, sei per sette, il dieci per cento di novanta, 84 diviso 4,
    luci, luce, lampada, ventilatore, tapparelle, riscaldamento, porta, camera, corridoio, blu`),
  courtesies: ["senti", "per favore"],
  // Model-written and model-labelled.
  strays: lines(`
    chi ha inventato la sveglia
    come funziona un timer da cucina
    a cosa serve un timer
    come si imposta una sveglia sul telefono
    come si cancella un promemoria
    mia nonna metteva sempre il timer per le uova
    stamattina non ho sentito la sveglia
    la sveglia di mio fratello suona sempre troppo presto
    ieri ho dimenticato la lista della spesa a casa
    odio fare la spesa il sabato
    che cos'è un tornado
    perché il cielo è blu
    come si forma la pioggia
    che bel tempo che ha fatto ieri
    non ho mai tempo per niente
    il tempo vola quando ci si diverte
    quanto tempo deve cuocere un uovo sodo
    quanti minuti ci vogliono per il riso basmati
    quanto deve lievitare la pizza
    quanto dura il latte aperto in frigo
    a che temperatura si cuoce il pollo
    come si fa la besciamella senza grumi
    cosa posso usare al posto del burro
    posso sostituire lo zucchero con il miele
    che vino va bene con il pesce
    cosa cucino stasera
    dammi un'idea per la cena
    quante calorie ha una banana
    il caffè fa male
    si può congelare la panna
    che differenza c'è tra grana e parmigiano
    da dove viene il pomodoro
    i cani possono mangiare il cioccolato
    come tolgo una macchia di vino
    come si pulisce il forno
    raccontami una barzelletta
    raccontami una storia
    dimmi una curiosità
    facciamo un gioco
    giochiamo a indovinare
    scrivi una poesia sul mare
    cantami tanti auguri
    come stai oggi
    come ti chiami
    quanti anni hai
    sei un robot
    ti piace la musica
    qual è il tuo colore preferito
    chi ha scritto la Divina Commedia
    chi ha vinto il campionato
    qual è la capitale dell'Australia
    quanto è alto il Monte Bianco
    quanti abitanti ha Roma
    quando è finita la seconda guerra mondiale
    quando è nato Leonardo da Vinci
    quanto dista la luna
    quanto costa un biglietto per Parigi
    a che ora chiude il supermercato
    a che ora parte il treno per Firenze
    che ore erano quando sei arrivato
    come si dice grazie in giapponese
    traduci buongiorno in tedesco
    cosa significa resilienza
    spiegami la fotosintesi
    parlami dei romani
    chi era Giuseppe Verdi
    quanti album ha fatto Mina
    chi ha inventato la radio
    qual è la velocità della luce
    la bolletta della luce è arrivata
    quanto consuma una lampadina
    chiama la mamma
    telefona al dottore
    manda un messaggio a Luca
    scrivi una mail al capo
    ordina una pizza
    prenota un tavolo per due
    chiamami un taxi
    compra un biglietto del cinema
    fai un bonifico a Paolo
    quanti soldi ho sul conto
    c'è traffico in tangenziale
    portami alla stazione
    dov'è la farmacia più vicina
    quali sono le notizie di oggi
    che film danno stasera
    consigliami un libro
    trova il mio telefono
    lancia una moneta
    vorrei un cappuccino e un cornetto
    un caffè macchiato per favore
    per me una birra media
    mi passi il sale
    metti la tavola
    metti a posto la tua camera
    metti le scarpe che usciamo
    metti la pasta nell'acqua
    togli i piedi dal divano
    spegni quella sigaretta
    apri la bocca
    chiudi il becco
    alzati che è tardi
    vieni a mangiare
    è pronto in tavola
    hai fatto i compiti
    dove hai messo le chiavi
    lavati le mani
    ci vediamo domani alle otto
    arrivo tra dieci minuti
    sono le persone che contano
    domani vado a Milano
    ieri sera abbiamo mangiato troppo
    ho un gran mal di testa
    sono stanco morto
    oggi è stata una giornata lunga
    la pasta è un po' scotta
    questo sugo è buonissimo
    il latte fa bene alle ossa
    mi piacciono le mele
    mescola bene e lascia riposare
    taglia le cipolle a fettine
    mia sorella ha comprato una macchina nuova
    il gatto dorme sul letto
    secondo me ha ragione lui
    non lo so proprio
    ma che dici
    va bene così
    ne parliamo dopo
    e poi cosa ti ha detto
    la partita è finita due a zero
    il governo ha approvato la legge
    c'era una volta un re
    ti ricordi quella vacanza in Grecia
    mi ricorda la mia infanzia
    ho una memoria pessima
    la nota più alta del pianoforte
    il volume di una sfera come si calcola
    devo imparare a suonare la chitarra
    suona qualcuno alla porta
    quanto manca per arrivare a Bologna in macchina
    che giorno fortunato
    sono in ritardo di venti minuti
    ho letto un articolo sul calendario maya`),
};
