import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { spread } from "./figures.ts";
import { inRoom, requestsBy } from "./spoken-turns.ts";

const FIRST_CLAUSE_MS = 300;
/** Forty words a second, as from a mid-sized model on a home GPU. */
const WORD_MS = 25;
const TURNS: [request: string, answer: string][] = [
  ["Why does bread go stale?", "Its starch slowly hardens, and pushes the water out."],
  ["Tell me something about saffron.", "It comes from a crocus, and is picked by hand."],
  ["Who wrote Treasure Island?", "Robert Louis Stevenson wrote it. It came out in 1883."],
  ["What can I use in place of buttermilk?", "Stir a spoonful of lemon juice into a cup of milk, and let it stand."],
  ["Is it safe to freeze cooked rice?", "Yes, if you cool it quickly. Use it within a month."],
  ["How far away is the moon?", "It is about 384,000 kilometres away, on average."],
  ["Suggest a name for a black cat.", "Liquorice would suit it well, or perhaps Soot."],
  ["Which wine goes well with salmon?", "A dry white is the usual choice, though a light red works too."],
  ["Explain what gluten does.", "It makes dough stretchy, so that it can hold gas."],
  ["Where does vanilla come from?", "From the pods of an orchid, mostly grown in Madagascar."],
];

/** The time to the first sound of an answer from a language model server whose first clause takes 300 ms. */
export async function benchConversation(data: string | undefined): Promise<void> {
  let answer = "";
  let onClause = (): void => {};
  const server = createServer(async (request, response) => {
    if (request.url !== "/v1/chat/completions") return void response.writeHead(404).end();
    const { max_tokens: most } = (await json(request)) as { max_tokens: number };
    const send = (content: string): boolean =>
      response.write(`data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`);
    const [clause = "", ...rest] = answer.split(/(?<=\w \w.*[,.].*)(?= )/);
    await sleep(FIRST_CLAUSE_MS);
    if (response.destroyed) return;
    response.writeHead(200, { "content-type": "text/event-stream" });
    send(clause);
    if (most > 1) onClause();
    for (const word of rest) await sleep(WORD_MS).then(() => send(word));
    response.end(`data: ${JSON.stringify({ choices: [{ delta: {}, finish_reason: "stop" }] })}\n\ndata: [DONE]\n\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const requests = await requestsBy(
    data,
    TURNS.map(([request]) => request),
  );

  await inRoom(data, [`llm.url=${url}`, "llm.model=scripted"], async (room) => {
    const stages: Record<string, number[]> = {};
    let answered = 0;
    for (const [n, request] of requests.entries()) {
      let clauseS: number | undefined;
      onClause = () => {
        clauseS = room.nowS();
      };
      // No answer comes twice, as the voice would have it ready.
      answer = `${n < TURNS.length ? "" : "Well "}${TURNS[n % TURNS.length]![1]}`;
      const { startS, endS } = await room.say(request);
      await room.wait("idle", endS, 20);
      await sleep(500);
      const [heard, soundS] = [room.events("heard", startS).at(-1), room.firstSoundS(endS)];
      if (!heard || !soundS || clauseS === undefined) continue;
      answered++;
      const times = {
        "last word to first sound": soundS - endS,
        "  last word to end of turn": heard.atS - endS,
        "  end of turn to first clause": clauseS - heard.atS,
        "  first clause to first sound": soundS - clauseS,
      };
      for (const [stage, seconds] of Object.entries(times)) stages[stage] = [...(stages[stage] ?? []), 1000 * seconds];
    }
    console.log(`${answered} of ${requests.length} requests reached the server and were answered`);
    for (const [stage, times] of Object.entries(stages)) console.log(`${stage.padEnd(30)} ${spread(times)}`);
  }).finally(() => server.close().closeAllConnections());
}
