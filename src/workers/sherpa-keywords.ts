import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import sherpa from "sherpa-onnx-node";
import { SAMPLE_RATE } from "../core/audio.ts";
import type { Keyword, KeywordSetup, Scan } from "../core/engines.ts";
import { Fault } from "../core/fault.ts";
import { keywordLines } from "../speech/sherpa/keyword-lines.ts";
import { sherpaModelIn } from "../speech/sherpa/model-folder.ts";
import { serve } from "./serve.ts";

serve<Scan, Keyword, KeywordSetup & { folder: string }>(async ({ folder, phrases, sensitivity }, send) => {
  const { kind, streaming, tokens, config } = await sherpaModelIn(folder, "");
  if (kind !== "transducer" || !streaming) throw new Fault(`${folder} has a ${kind} model that cannot spot keywords`);
  const own = await readFile(join(dirname(tokens), "keywords.txt"), "utf8").catch(() => "");
  const keywordsBuf = keywordLines(phrases, await readFile(tokens, "utf8"), own);
  const spotter = new sherpa.KeywordSpotter({
    modelConfig: config,
    keywordsBuf,
    keywordsBufSize: Buffer.byteLength(keywordsBuf),
    // The middle sensitivity gives sherpa-onnx's own default.
    keywordsThreshold: 0.45 - 0.4 * sensitivity,
  });
  const stream = spotter.createStream();
  return ({ samples, atSample }) => {
    stream.acceptWaveform({ samples: samples.slice(), sampleRate: SAMPLE_RATE });
    while (spotter.isReady(stream)) {
      spotter.decode(stream);
      const { keyword, timestamps } = spotter.getResult(stream);
      if (!keyword) continue;
      spotter.reset(stream);
      send({ phrase: phrases[Number(keyword)]!, atSample, spanSeconds: timestamps.at(-1)! - timestamps[0]! });
    }
  };
});
