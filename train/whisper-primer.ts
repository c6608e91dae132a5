/** Writes the speech after which Whisper's silence is worked out: see src/speech/model/whisper.ts. */
import { writeFile } from "node:fs/promises";
import { byEspeak } from "../bench/languages.ts";
import { joined, silence } from "../bench/scenes.ts";
import { WHISPER_PRIMER } from "../src/workers/load-models.ts";

await writeFile(WHISPER_PRIMER, joined([silence(0.2), ...(await byEspeak("en-us", ["Oven timer."]))]));
