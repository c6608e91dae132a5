import type { Pack } from "../../core/pack.ts";
import { ROOMS } from "./media.ts";

type Mend = NonNullable<Pack["contractions"]>[number];

const END = String.raw`(?!\p{L})`;

/** A device is named "Ytterdörr", and a reply that tells of it says "ytterdörren". */
function definite(nouns: string, ending: string): Mend[] {
  const deeds = "satte på|stängde av|öppnade|stängde|låste|låste upp|höjde|sänkte|ställde|lät";
  return [
    [String.raw`(?<=[Jj]ag (?:${deeds}) (?:\p{L}+ )?\p{L}*)(?:${nouns})(?=\.| på | vara)`, `$&${ending}`],
    [
      String.raw`(?<=^(?:Ja, |Nej, )?\p{L}*)(?:${nouns})(?= (?:är (?:på|av|öppen|stängd|låst|inte låst)\.$|var redan|svarade inte))`,
      `$&${ending}`,
    ],
  ];
}

export const contractions: Mend[] = [
  ["med 1 (minut|timme) emellan", "varje $1"],
  ["Med 1 (minut|timme) emellan", "Varje $1"],
  ["(?<=[Vv]ar)annan(?= år)", "tannat"],
  [String.raw`(?<=[Vv]ar)(?= \d+:[ae] år)`, "t"],
  [String.raw`(?<=(?:från|till|till och med) )på (?=\p{L}+dag${END})`, ""],
  // The room of "kökslampan" is "kök", and a reply says "i köket".
  ...ROOMS.map(([room, stem]): Mend => [`(?<= i )${stem}${END}`, room!]),
  [
    `(?<= )i (?=(?:kontoret|toaletten|balkongen|altanen|uteplatsen|verandan|vinden|övervåningen|nedervåningen)${END})`,
    "på ",
  ],
  ...definite("lampa|bryggare|kokare|värmare", "n"),
  ...definite("dörr|fläkt|belysning|gardin|persienn|garageport|termostat", "en"),
  [String.raw`(?<=(?:[Ff]önster|[Ff]önstret|[Gg]araget?)(?: i \p{L}+)? är )öppen`, "öppet"],
  [String.raw`(?<=(?:[Ff]önster|[Ff]önstret|[Gg]araget?)(?: i \p{L}+)? är )stängd`, "stängt"],
];
