import type { Practice } from "../../core/pack.ts";
import { lines, list } from "../writing.ts";

const PLACES = list("Lissabon, Japan, Göteborg, Umeå, Nairobi, Toronto");

const strays = lines(`
  hur länge ska man koka ett ägg
  hur lång tid tar det att koka potatis
  hur länge håller mjölk i kylen
  hur länge ska kyckling vara i ugnen
  vad kan jag använda i stället för grädde
  vad ska vi äta i kväll
  vad passar till lax
  vilket vin passar till lamm
  vilken innertemperatur ska fläskfilé ha
  kan man frysa in ost
  varför blir såsen grynig
  hur många kalorier är det i en banan
  hur mycket protein är det i ägg
  vad är skillnaden mellan bakpulver och bikarbonat
  vad betyder al dente
  hur får man bort rödvinsfläckar
  hur slipar man en kniv
  är det farligt att äta rå potatis
  tål hundar choklad
  vem är Sveriges statsminister
  vem skrev Pippi Långstrump
  vem vann matchen i går
  vad heter huvudstaden i Australien
  hur högt är Kebnekaise
  hur långt är det till månen
  hur många bor i Norge
  hur gammal är kungen
  när slutade andra världskriget
  när går nästa buss
  när stänger Systembolaget
  när börjar filmen
  vad kostar en liter bensin
  vad står dollarn i
  vad går det på tv i kväll
  vad heter sked på engelska
  hur stavas restaurang
  översätt god morgon till spanska
  berätta ett skämt
  berätta en saga
  berätta om vikingarna
  skriv en dikt om hösten
  sjung en sång
  ge mig ett middagstips
  ge mig ett bra boktips
  ska vi spela ett spel
  spela schack med mig
  det spelar ingen roll
  vi spelar fotboll på lördag
  han spelar gitarr i ett band
  ring mamma
  ring efter en taxi
  skicka ett sms till pappa
  beställ en pizza
  boka ett bord för två
  boka en flygresa till Rom
  swisha hundra kronor till grannen
  ta en bild
  öppna kameran
  stäng munnen när du tuggar
  starta bilen
  vad heter du
  hur mår du
  vem är du
  hur länge kokar man pasta
  hur länge steker man lax
  hur länge gräddar man bröd
  hur länge ska ris koka
  hur länge brukar man koka ägg
  hur länge ska man låta te dra
  hur lång tid tar det att göra ris
  när är potatis färdigkokt
  hur vet man när kyckling är klar
  jag behöver en kopp kaffe nu
  jag måste ta en paus
  nu tar jag en paus
  vi behöver en paus från allt
  ta bort kärnorna ur äpplet
  ta bort grytan från plattan
  kan du rekommendera en serie
  vi behöver vila lite
  vi behöver en ny soffa någon gång
  vem sjunger i kören
  vem spelar i finalen
  vem är bäst i klassen
  är du en robot
  vad tycker du om katter
  jag älskar dig
  du är rolig
  jag är så trött i dag
  jag är hungrig
  jag har ont i huvudet
  jag ska gå och lägga mig
  jag kommer hem klockan sex
  jag var uppe klockan fem i morse
  jag köpte en ny jacka i går
  jag tycker om musik
  jag gillar pasta
  jag tror att det ordnar sig
  jag vet inte vad jag ska ha till middag
  jag satte en timer i går
  jag glömde att släcka i går
  jag såg en älg i skogen
  vi ses i morgon
  vi åt pizza i fredags
  vi åker till landet i helgen
  vi borde måla om köket
  vi måste prata om semestern
  vi hade fint väder på semestern
  det var en bra film
  det regnade hela semestern
  det tog tio minuter att gå dit
  det luktar gott här
  det här smakar konstigt
  det var gott med kaffe
  det blir nog bra
  maten är klar
  nu är det mat
  kom och ät
  kom hit en stund
  kan du skicka saltet
  kan du räcka mig smöret
  kan du duka bordet
  kan du hämta barnen i dag
  kan någon släppa ut katten
  vill du ha mer kaffe
  vill du ha mjölk i teet
  har du sett mina nycklar
  har du gjort läxorna
  har du borstat tänderna
  var är min telefon
  var la du fjärrkontrollen
  hur var det i skolan
  hur gick det på jobbet
  vad gjorde ni i helgen
  vad sa läraren
  ta på dig skorna
  ta ut soporna
  ta det lugnt
  ta en kaka till
  sätt dig ner
  sätt på dig mössan
  ställ in mjölken i kylen
  ställ tallrikarna på bordet
  lägg dig nu
  lägg ner telefonen
  lägg osten på mackan
  häll i mjölken och rör om
  tillsätt mjölet lite i taget
  stek löken i fem minuter
  låt degen vila i en halvtimme
  vispa grädden hårt
  sluta bråka med din bror
  städa ditt rum
  mormor ställde alltid en äggklocka
  timern på spisen är trasig
  min väckarklocka är gammal
  larmet gick hos grannen
  lampan i hallen var dyr
  den listan var lång
  hon påminner om sin mamma
  den här låten påminner mig om sommaren
  musiken på festen var bra
  klockan jag fick är fin
  tiden går så fort
  mjölken var sur
  äggen ligger i kylen
  pastan blev perfekt
  barnen sover redan
  hunden behöver gå ut
  grannen har köpt ny bil
  bussen var sen igen
  mötet tog två timmar
  en stor latte med havremjölk tack
  två kaffe och en kanelbulle
  ska jag sätta en timer för riset
  varför ringde larmet
  hur fungerar en timer
  vem uppfann glödlampan
  varför regnar det
  hur bildas snö
  ja det tror jag
  nej men så roligt
  jaha så säger du
  det var en gång en liten flicka som bodde i skogen
  han gick långsamt ner mot sjön och satte sig på bryggan`);

export const practice: Practice = {
  named: {
    name: list("pasta, ris, ägg, kyckling, lax, te, bröd, kakan, soppan, potatisen, pizzan, bullarna, nudlar"),
    items:
      list(`mjölk, citroner, kaffe, mjöl, lök och vitlök, smör, folie, soppåsar, päron, skinka, oliver, toapapper, apelsinjuice,
      champinjoner, ost, linser, diskmedel, falukorv, socker`),
    text: list(`ringa banken, vattna blommorna, gå ut med hunden, ta ut soporna, titta till steken, ringa mormor, hänga tvätten,
      ta min medicin, betala elräkningen, flytta bilen, tina färsen, hämta paketet`),
    about: list("pannan, bilen, parkeringen, portkoden"),
    list: list("camping, fest, pack, present"),
    place: PLACES,
    home: PLACES,
    query: list("jazz, Abba, Håkan Hellström, Robyn, blues, Sommartider, Mozart, reggae"),
  },
  others:
    list(`tio minuter, fyrtio sekunder, en timme, två minuter, en halvtimme, en kvart, fem, tre, tjugo, åttio, andra, sista,
    klockan sju, halv sju, i morgon, på fredag, i kväll, varje morgon, om en timme, på söndag klockan tolv, kl 8, två deciliter,
    en matsked, 200 gram, uns, gram, celsius, 350 fahrenheit, milliliter, sex gånger sju, tio procent av nittio, 84 delat med 4,
    lamporna, lampan, ljuset, taklampan, fläkten, persiennerna, värmen, ytterdörren, sovrummet, hallen, köket, blå`),
  strays,
  courtesies: ["okej", "tack"],
};
