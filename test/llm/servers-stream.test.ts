import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { reasoningFilter } from "../../src/adapters/llm/reasoning.ts";
import { llmPart, scripted, TIMER_TOOL, textOf } from "./servers-support.ts";

async function talking(options, settings) {
  const server = await scripted(options);
  return { server, llm: llmPart({ ...server.settings, ...settings }) };
}

const call = { id: "a1", name: "timer_start", arguments: { seconds: 60 } };
const history = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "A minute, please" },
  { role: "assistant", content: "", calls: [call, { ...call, id: "a2", arguments: '{"seco' }] },
  { role: "tool", content: "Started.", call },
];

describe.each(["ollama", "openai", "lmstudio", "llamacpp"])("%s", (kind) => {
  it("gives text and tool calls whole and no reasoning, wherever the bytes are split", async () => {
    let sizes = [1];
    function* split(bytes) {
      for (let at = 0, turn = 0; at < bytes.length; at += sizes[turn++ % sizes.length])
        yield bytes.subarray(at, at + sizes[turn % sizes.length]);
    }
    const { server, llm } = await talking({ kind, split });
    const text = fc.string({ unit: fc.constantFrom(...'aé🍳 \n\r"\\{}:\u2028'), maxLength: 8 });
    const args = fc.record({ name: text, seconds: fc.nat() }, { noNullPrototype: true });
    const gaps = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
    const property = fc.asyncProperty(
      fc.array(text, { maxLength: 4 }),
      fc.array(args, { maxLength: 3 }),
      gaps,
      async (texts, calls, chosen) => {
        sizes = chosen;
        server.script([{ think: "Hm." }, ...texts, ...calls.map((each) => ({ call: "timer_start", args: each }))]);
        const pieces = await llm.pieces({ tools: [TIMER_TOOL] });
        expect(textOf(pieces)).toBe(texts.join(""));
        expect(pieces.flatMap((piece) => piece.call ?? [])).toEqual(
          calls.map((each, index) => ({ id: `call_${index}`, name: "timer_start", arguments: each })),
        );
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 25, examples: [[["é🍳"], [{ name: "🍳", seconds: 1 }], [1]]] });
  });

  it("R37 asks to keep the model loaded, with thinking off, and sends nothing but the chat once it is known", async () => {
    const { server, llm } = await talking({ kind });
    await llm.text();
    server.requests.length = 0;
    await llm.text();
    expect(server.requests).toEqual([kind === "ollama" ? "POST /api/chat" : "POST /v1/chat/completions"]);
    expect(server.chats[1].body).toMatchObject(
      kind === "ollama"
        ? { keep_alive: 86_400, think: false, options: { num_ctx: 8192, num_predict: 50 } }
        : { ttl: 86_400, chat_template_kwargs: { enable_thinking: false }, max_tokens: 50 },
    );
  });
});

describe.each(["ollama", "openai"])("%s", (kind) => {
  it("passes on each piece as it comes, and closes the request on abort or when the reader leaves", async () => {
    const { server, llm } = await talking({ kind, answer: ["One,", { stall: true }] });
    const stop = new AbortController();
    for await (const _ of llm.chat({ signal: stop.signal })) stop.abort();
    for await (const _ of llm.chat()) break;
    await Promise.all(server.chats.map(({ ended }) => ended));
    expect(server.chats.map(({ closed }) => closed)).toEqual([true, true]);
  });

  it("R37 waits 50 s for a cold model, but not for ever, and less once the answer has begun", async () => {
    const { server, llm } = await talking({ kind });
    const loaded = Promise.withResolvers();
    server.script([() => loaded.promise, "Ready."], { stall: true }, ["One,", { stall: true }]);
    const wait = async (seconds) => {
      for (let second = 0; second < seconds; second++) await llm.clock.advance(1000);
    };
    const cold = llm.text();
    await server.chat(0);
    await wait(50);
    loaded.resolve();
    expect(await cold).toBe("Ready.");

    const never = llm.trouble();
    await server.chat(1);
    await wait(120);
    expect(await never).toBe("slow");

    const pieces = llm.chat();
    await pieces.next();
    await wait(100);
    const silent = pieces.next().catch((error) => error.reason);
    await wait(30);
    expect(await silent).toBe("slow");
    await server.chats[2].ended;
    expect(server.chats[2].closed).toBe(true);
  });

  it.each([
    [{ status: 404, error: "model 'x' not found" }, "noModel"],
    [{ status: 401 }, "refused"],
    [{ status: 429 }, "busy"],
    [{ status: 503 }, "busy"],
    [{ status: 502 }, "unreachable"],
    [{ status: 500, error: "error parsing tool call" }, "broke"],
    [["One,", { error: "out of memory" }], "broke"],
    [["One,", { drop: true }], "broke"],
    [["One,", { end: true }], "broke"],
    [{ raw: "data: <html>\n\n" }, "broke"],
  ])("%j is the trouble %s, and the next chat works", async (answer, reason) => {
    const { server, llm } = await talking({ kind });
    server.script(answer);
    expect(await llm.trouble({ tools: [TIMER_TOOL] })).toBe(reason);
    expect(await llm.text({ tools: [TIMER_TOOL] })).toBe("All right.");
    expect(server.chats.map(({ tools }) => tools.length)).toEqual([1, 1]);
  });

  it("gives up on a line with no end, and cuts an answer with none", async () => {
    const { server, llm } = await talking({ kind });
    server.script(
      [{ raw: `data: ${"x".repeat(1_100_000)}` }, { stall: true }],
      [...Array(30).fill("x".repeat(10_000)), { stall: true }],
    );
    expect(await llm.trouble()).toBe("broke");
    expect((await llm.pieces()).slice(21)).toEqual([{ type: "cut" }]);
  });

  it("marks an answer that ran into the limit, and passes on JSON in the text as text", async () => {
    const { llm } = await talking({ kind, answer: ['{"name":"timer_start"} [', { cut: true }] });
    const pieces = await llm.pieces();
    expect([textOf(pieces), pieces.at(-1)]).toEqual(['{"name":"timer_start"} [', { type: "cut" }]);
  });

  it("gives arguments that are not JSON as a string, and none as an empty object", async () => {
    const { llm } = await talking({ kind, answer: [{ call: "a", args: "{oops" }, { call: "b" }] });
    expect((await llm.pieces()).map((piece) => piece.call.arguments)).toEqual(["{oops", {}]);
  });

  it("sends calls, results and a schema in the server's own form", async () => {
    const { server, llm } = await talking({ kind });
    const schema = { type: "object" };
    await llm.text({ messages: history, schema });
    const [{ messages, body }] = server.chats;
    expect(messages[2].tool_calls.map((each) => each.function.arguments)).toEqual(
      kind === "ollama" ? [{ seconds: 60 }, {}] : ['{"seconds":60}', "{}"],
    );
    expect(messages[3]).toMatchObject({ role: "tool", content: "Started.", tool_call_id: "a1" });
    expect(body.format ?? body.response_format.json_schema.schema).toEqual(schema);
  });

  it("goes on without tools for a model that has none, and is refused only once", async () => {
    const { server, llm } = await talking({ kind, models: [{ name: "tiny", tools: false }] });
    for (const _ of [1, 2]) expect(await llm.text({ messages: history, tools: [TIMER_TOOL] })).toBe("All right.");
    expect(server.chats.map(({ tools }) => tools.length)).toEqual([1, 0, 0]);
    expect(server.chats[2].messages).toEqual([history[0], { role: "user", content: "A minute, please\n\nStarted." }]);
  });

  it("asks gpt-oss to think little, and leaves room for a model that thinks anyway", async () => {
    const { server, llm } = await talking({
      kind,
      models: [{ name: "gpt-oss:20b" }, { name: "stubborn" }],
      answer: [{ think: "Hm" }, "Yes."],
    });
    await llm.text();
    llm.set("llm.model", "stubborn");
    await llm.text();
    await llm.text();
    expect(server.chats[0].body.think ?? server.chats[0].body.reasoning_effort).toBe("low");
    expect(server.chats.map(({ body }) => body.max_tokens ?? body.options.num_predict)).toEqual([1074, 50, 1074]);
  });
});

it("leaves out the fields that a strict server does not know", async () => {
  const answer = ({ body }) =>
    body.ttl ? { status: 400, error: "Unrecognized request argument supplied: ttl" } : "Yes.";
  const { server, llm } = await talking({ kind: "openai", answer });
  expect([await llm.text(), await llm.text()]).toEqual(["Yes.", "Yes."]);
  expect(server.chats).toHaveLength(3);
});

it.each([
  [
    "interleaved",
    [
      [0, "a", "one", '{"n":'],
      [1, "b", "two", '{"n":'],
      [0, null, null, "1}"],
      [1, null, null, "2}"],
    ],
  ],
  [
    "with no index",
    [
      [undefined, "a", "one", '{"n":'],
      [undefined, null, null, "1}"],
      [undefined, "b", "two", { n: 2 }],
    ],
  ],
])("joins the fragments of calls that come %s", async (_, fragments) => {
  const events = fragments.map(([index, id, name, part]) => {
    const delta = { tool_calls: [{ index, id, function: { name, arguments: part } }] };
    return { raw: `data: ${JSON.stringify({ choices: [{ delta }] })}\r\n\r\n` };
  });
  const { llm } = await talking({ kind: "openai", answer: [...events, { raw: "data: [DONE]\n\n" }, { end: true }] });
  expect((await llm.pieces()).map((piece) => piece.call)).toEqual([
    { id: "a", name: "one", arguments: { n: 1 } },
    { id: "b", name: "two", arguments: { n: 2 } },
  ]);
});

it.each([
  ["<think>\nThe user <b>wants</b> eggs.\n</think>\n\nSix minutes.", "Six minutes."],
  ["[THINK]eggs[/THINK]Six <think>or so</think>minutes.", "Six minutes."],
  ["<|channel|>analysis<|message|>Eggs.<|end|><|start|>assistant<|channel|>final<|message|>Six.", "Six."],
  ["<|channel>thought\nEggs.<channel|>Six.", "Six."],
  ["</think>\nSix.", "Six."],
  ["Six.<think>never closed</thi", "Six."],
  ["  if (a < b[T]) <thin> <th", "  if (a < b[T]) <thin> <th"],
])("reasoning in tags is left out of %j, wherever it is split", (text, shown) => {
  for (let size = 1; size <= text.length; size++) {
    const filter = reasoningFilter();
    const pieces = text.match(new RegExp(`.{1,${size}}`, "gs")).map(filter.push);
    expect(pieces.join("") + filter.end()).toBe(shown);
  }
});
