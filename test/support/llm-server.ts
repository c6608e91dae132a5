/**
 * A scripted language model server on loopback.
 *
 *   const server = await llmServer({ kind: "ollama" });   // or "openai", "lmstudio", "llamacpp"
 *   onTestFinished(server.close);
 *   server.script("Paris.", [{ call: "timer_start", args: { seconds: 60 } }], (chat) => `You said ${chat.said}`);
 *   kitchen({ settings: server.settings, wires: systemWires });
 *
 * Each chat takes the next answer of the script, and after that the option `answer`. An answer is one step, a list of
 * them, or a function of the chat that gives either. The steps:
 *
 *   "text"                     one piece of text; `words("a b c")` gives a piece a word
 *   { think: "..." }           reasoning, in the field that this kind of server uses
 *   { call: NAME, args }       a tool call; `args` as a string is sent as it is
 *   { waitMs: 300 }            a real delay; nothing is sent before the first output, not even the head
 *   () => promise              is called and awaited: a gate, or a way to note the time
 *   { stall: true }            silence until the client leaves
 *   { status: 503, error }     an HTTP error, as the first step
 *   { error: "..." }           an error amid the stream
 *   { cut: true }              ends as if at the token limit
 *   { drop: true }             breaks the connection
 *   { raw: "..." }             these very bytes; { end: true } then ends the body with no last line
 *
 * `server.chats` holds { body, messages, tools (names), said (the last message), headers, ended, closed }, where
 * `ended` resolves when the request is over, and `closed` is then true if the client left early. `server.chat(n)`
 * waits for the nth, from 0. Requests for one token only warm the model: they go to `server.primings`, and take no
 * answer. `server.requests` holds "METHOD /path" of everything.
 *
 * Options: `models` ([{ name, tools, loaded, embedding, cloud, bytes, context, gpuShare }], changeable later as
 * `server.models`), `key`, `port`, `routes` (the only paths served), `split` (bytes => pieces, each sent by itself).
 */
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setImmediate as settle, setTimeout as sleep } from "node:timers/promises";
import { listings, ollamaWire, openAiWire } from "./llm-wire.ts";

export const words = (text) => text.split(/(?= )/);

export async function llmServer(options = {}) {
  const { kind = "ollama", answer = "All right.", key, port = 0, routes, split } = options;
  const answers = [];
  const arrivals = new EventEmitter().setMaxListeners(0);
  const reply = (response, status, body) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));

  async function play(steps, wire, response, chat) {
    async function send(text) {
      if (!response.headersSent) response.writeHead(200, { "content-type": wire.type });
      if (!split) return response.write(text);
      for (const piece of split(Buffer.from(text))) {
        response.write(piece);
        await settle();
      }
    }
    let cut = false;
    for (const step of steps) {
      if (response.destroyed) return;
      if (typeof step === "function") await step();
      else if (step.waitMs) await sleep(step.waitMs, undefined, { ref: false });
      else if (step.stall) return;
      else if (step.status) return reply(response, step.status, wire.error(step.error ?? "failed"));
      else if (step.cut) cut = true;
      else if (step.end) return response.end();
      else if (step.drop) {
        chat.dropped = true;
        await settle();
        return response.socket.end();
      } else await send(step.raw ?? wire.step(step));
      if (step.error) return response.end();
    }
    await send(wire.end(cut));
    response.end();
  }

  async function converse(request, response, wire) {
    const body = await json(request);
    const { messages } = body;
    const tools = (body.tools ?? []).map((tool) => tool.function.name);
    const chat = { body, messages, tools, said: messages.at(-1)?.content, headers: request.headers, closed: false };
    chat.ended = once(response, "close").then(() => {
      chat.closed = !response.writableEnded && !chat.dropped;
    });
    const priming = (body.options?.num_predict ?? body.max_tokens) === 1;
    (priming ? server.primings : server.chats).push(chat);
    arrivals.emit("chat");
    const model = server.models.find(({ name }) => [body.model, `${body.model}:latest`].includes(name));
    if (!model) return reply(response, 404, wire.error(`model '${body.model}' not found`));
    if (tools.length && model.tools === false && kind !== "lmstudio")
      return reply(response, 400, wire.error(`${model.name} does not support tools`));
    model.loaded = true;
    const next = priming ? ["Hi", { cut: true }] : (answers.shift() ?? answer);
    await play([typeof next === "function" ? await next(chat) : next].flat(), wire, response, chat);
  }

  async function serve(request, response) {
    const path = request.url;
    server.requests.push(`${request.method} ${path}`);
    if (routes && !routes.includes(path)) return response.writeHead(404).end("404 page not found");
    if (key && request.headers.authorization !== `Bearer ${key}`) return reply(response, 401, { error: "bad key" });
    if (path === "/v1/chat/completions") return converse(request, response, openAiWire(kind));
    if (path === "/api/chat" && kind === "ollama") return converse(request, response, ollamaWire());
    const listing = listings[kind][path]?.(server.models, request.method === "POST" && (await json(request)));
    // LM Studio answers an unknown route with 200.
    reply(response, listing || kind === "lmstudio" ? 200 : 404, listing ?? { error: "Unexpected endpoint" });
  }

  const http = createServer({ noDelay: true }, serve);
  await once(http.listen(port, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${http.address().port}`;
  const models = (options.models ?? [{ name: "scripted" }]).map((model) => ({ ...model }));
  const server = {
    url,
    port: http.address().port,
    settings: { "llm.url": url, "llm.model": models[0]?.name },
    models,
    chats: [],
    primings: [],
    requests: [],
    script: (...more) => void answers.push(...more),
    async chat(index = 0) {
      while (!server.chats[index]) await once(arrivals, "chat");
      return server.chats[index];
    },
    async close() {
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
    },
  };
  return server;
}
