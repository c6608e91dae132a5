import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { ensureModel } from "../src/adapters/models/models.ts";
import { SAMPLE_RATE } from "../src/core/audio.ts";
import { interpolate } from "../src/core/resample.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { hearRequest } from "../src/speech/hearing/recorded.ts";
import { loadEspeak } from "../src/speech/voice/espeak.ts";
import { levelled } from "../src/speech/wake/levelled.ts";
import { earFolders, earsSetup } from "../src/wiring/ears.ts";
import { loadPack } from "../src/wiring/household.ts";
import { loadListenerParts } from "../src/workers/load-listener.ts";
import { loadPiper } from "../src/workers/load-piper.ts";
import { spread } from "./figures.ts";
import { joined, seeded, silence, withNoise } from "./scenes.ts";
import { inRoom } from "./spoken-turns.ts";
import { hiss, spokenBy } from "./synthetic.ts";

type Foreign = "it" | "sv" | "id";

/** Model-written. The talk is for nobody, and must lead to no action. */
const SENTENCES: Record<Foreign, { commands: string[]; talk: string[] }> = {
  it: {
    commands: [
      "Imposta un timer di dieci minuti.",
      "Che ore sono?",
      "Aggiungi le carote alla lista della spesa.",
      "Quanto manca al timer?",
      "Che giorno è oggi?",
      "Metti un timer di venti minuti per la pasta.",
      "Leggi la lista della spesa.",
      "Alza il volume.",
      "Svegliami domani alle sette.",
      "Annulla il timer.",
    ],
    talk: ["Ieri siamo andati al mercato.", "Mi passi il sale?", "Vorrei un caffè lungo.", "Non lo so davvero."],
  },
  sv: {
    commands: [
      "Sätt en timer på tio minuter.",
      "Vad är klockan?",
      "Lägg till morötter på inköpslistan.",
      "Hur lång tid är det kvar på timern?",
      "Vilken dag är det idag?",
      "Starta en timer på tjugo minuter.",
      "Läs upp inköpslistan.",
      "Höj volymen.",
      "Väck mig klockan sju i morgon.",
      "Avbryt timern.",
    ],
    talk: [
      "Igår gick vi till torget.",
      "Kan du skicka saltet?",
      "Jag tar en stor kaffe.",
      "Det vet jag faktiskt inte.",
    ],
  },
  id: {
    commands: [
      "Pasang timer sepuluh menit.",
      "Jam berapa sekarang?",
      "Tambahkan wortel ke daftar belanja.",
      "Berapa sisa waktu timer?",
      "Hari ini tanggal berapa?",
      "Mulai timer dua puluh menit.",
      "Bacakan daftar belanja.",
      "Naikkan volume.",
      "Bangunkan saya besok jam tujuh.",
      "Batalkan timer.",
    ],
    talk: ["Kemarin kami pergi ke pasar.", "Tolong ambilkan garamnya.", "Saya mau kopi susu.", "Saya tidak tahu."],
  },
};
const SPEED = 0.85;
const SNR_DB = 25;

function forMicrophone(samples: Float32Array, rate: number): Float32Array {
  const stride = rate / SAMPLE_RATE;
  const speech = levelled(interpolate(samples, 0, stride, Math.floor(samples.length / stride)));
  return speech.subarray(0, speech.findLastIndex((sample) => Math.abs(sample) > 0.01) + 1);
}

export async function byEspeak(language: string, sentences: string[]): Promise<Float32Array[]> {
  const { sound, rate } = await loadEspeak(language, SPEED);
  return sentences.map((sentence) => forMicrophone(sound(sentence), rate));
}

/** An English Piper voice reads the language's phonemes, and sounds like a person with a heavy accent. */
export async function withAccent(language: string, sentences: string[]): Promise<Float32Array[]> {
  const path = join(await ensureModel("voice-bryce"), "en_US-bryce-medium.onnx");
  const { piper, config } = await loadPiper(path, { speed: 1, noise: 0 });
  const { phonemes } = await loadEspeak(language, 1);
  const spoken: Float32Array[] = [];
  for (const sentence of sentences) {
    const pieces = await Array.fromAsync(piper(phonemes(sentence)), ({ samples }) => samples);
    spoken.push(forMicrophone(joined(pieces), config.audio.sample_rate));
  }
  return spoken;
}

/** Right means the same calls, slots included, as the sentence gives when it is typed. */
async function benchHearing(language: Foreign): Promise<void> {
  const setup = earsSetup(await earFolders(false, language), await loadPack(language), defaultSettings());
  const parts = await loadListenerParts(setup);
  const callsOf = (text: string): string | undefined =>
    JSON.stringify(parts.language.match(text)?.calls)?.toLowerCase();
  const { commands, talk } = SENTENCES[language];
  const sentences = [...commands.filter(callsOf), ...talk];
  const random = seeded(1);
  for (const [voice, say] of Object.entries({ "eSpeak NG": byEspeak, "Piper, with an accent": withAccent })) {
    const counts = { right: 0, wrong: 0, missed: 0, "talk acted on": 0 };
    const cpuMs: number[] = [];
    for (const [n, speech] of (await say(language, sentences)).entries()) {
      const sound = withNoise(joined([silence(0.4), speech, silence(1)]), hiss(10, random), SNR_DB, random);
      const before = process.cpuUsage();
      const { text } = await hearRequest(parts, [sound]);
      cpuMs.push(process.cpuUsage(before).user / 1000);
      const [meant, heard] = [callsOf(sentences[n]!), callsOf(text)];
      if (meant) counts[heard === meant ? "right" : heard ? "wrong" : "missed"]++;
      else if (heard) counts["talk acted on"]++;
      if (heard !== meant) console.log(`    ${sentences[n]} → ${text}`);
    }
    const tally = Object.entries(counts).map(([name, count]) => `${name} ${count}`);
    console.log(`  ${voice}: ${tally.join(", ")}; processor time ${spread(cpuMs)}`);
  }
}

async function benchReplies(language: Foreign): Promise<void> {
  const [wake] = await spokenBy("john", ["Jarvis,"]);
  const commands = await byEspeak(language, SENTENCES[language].commands);
  await inRoom(undefined, [`language=${language}`], async (room, readyS) => {
    const times: number[] = [];
    for (const command of commands) {
      const { startS, endS } = await room.say(joined([wake!, silence(0.15), command]));
      await room.wait("idle", endS, 15);
      await sleep(500);
      const soundS = room.firstSoundS(startS);
      if (soundS && room.events("action", startS).length) times.push(1000 * (soundS - endS));
    }
    console.log(`  ready after ${readyS.toFixed(1)} s; acted in ${times.length} of ${commands.length} turns`);
    console.log(`  last word to first sound ${spread(times)}`);
  });
}

if (import.meta.main) {
  const program = new Command("npm run bench -- --only languages")
    .argument("[languages...]", "of it, sv and id", Object.keys(SENTENCES))
    .option("--part <name>", "hearing or replies")
    .parse();
  const { part } = program.opts();
  for (const language of program.processedArgs[0] as Foreign[]) {
    console.log(language);
    if (part !== "replies") await benchHearing(language);
    if (part !== "hearing") await benchReplies(language);
  }
}
