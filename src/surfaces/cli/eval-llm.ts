import type { Trial, TrialResult } from "../../core/trial.ts";
import { print, printJson } from "./terminal.ts";

const KINDS: Record<Trial["kind"], string> = {
  tool: "Acts with the right tool",
  lookup: "Looks up, and changes nothing",
  restraint: "Asks or declines when it should",
  answer: "Knows the answer",
};

const score = (results: TrialResult[]): string =>
  `${results.filter(({ passed }) => passed).length} of ${results.length}`;

export async function evalLlm(trials: AsyncIterable<TrialResult>, json: boolean): Promise<void> {
  const results: TrialResult[] = [];
  for await (const result of trials) {
    results.push(result);
    const { passed, request, got } = result;
    if (json) printJson(result);
    else print(passed ? `PASS ${request}` : `FAIL ${request}\n     ${JSON.stringify(got.slice(0, 200))}`);
  }
  if (json) return;
  const times = results.flatMap(({ firstMs }) => (Number.isNaN(firstMs) ? [] : firstMs)).sort((a, b) => a - b);
  const rows = [
    ...Object.entries(KINDS).map(([kind, label]) => [label, score(results.filter((each) => each.kind === kind))]),
    ["Claims of success with no call", results.filter(({ falseClaim }) => falseClaim).length],
    ["Median time to a clause or call", `${times[times.length >> 1] ?? "-"} ms`],
    ["In all", score(results)],
  ];
  print(`\n${rows.map(([label, value]) => `${String(label).padEnd(34)}${value}`).join("\n")}`);
}
