import { z } from "zod";
import type { Action } from "../../core/action.ts";
import type { Skill } from "../../core/skill.ts";
import { slotTypes } from "../../core/slots.ts";
import type { ViewName } from "../../core/web.ts";
import { STATUSES } from "../refusal.ts";
import { callsBody, decisionBody, fileBody, textBody } from "./bodies.ts";
import { conversationName, permits } from "./conversations.ts";

const VIEWS = Object.keys({
  timers: 0,
  lists: 0,
  notes: 0,
  memories: 0,
  alarms: 0,
  reminders: 0,
  playing: 0,
  stations: 0,
  recipes: 0,
  recipe: 0,
  files: 0,
  devices: 0,
  chats: 0,
} satisfies Record<ViewName, 0>);

const data = z.record(z.string(), z.unknown());
const answer = z.object({
  id: z.int().describe("The `turn` of a decision on it"),
  ok: z.boolean().describe("Something was carried out, all of it succeeded, and no question is open"),
  text: z.string(),
  reply: z.string(),
  route: z.string(),
  actions: z.array(z.object({ id: z.string(), slots: data, ok: z.boolean() })),
  asks: z.boolean(),
  decisions: z.array(decisionBody.shape.decision).describe("If there are any, it waits for one at /api/ask"),
  preview: z.object({ title: z.string(), text: z.string() }).optional(),
  undoable: z.int().optional().describe("If it changed something, the `id` for the action `undo`"),
  data: z.array(data).describe("The values behind each line of the reply"),
});
const refusal = z.object({
  error: z.enum(Object.keys(STATUSES)),
  message: z.string(),
  retryAfterSeconds: z.int().optional(),
});

function schemaOf(schema: z.ZodType): object {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return rest;
}

const ref = (kind: string, name: string): object => ({ $ref: `#/components/${kind}/${name}` });
const json = (schema: object): object => ({ content: { "application/json": { schema } } });
const query = (name: string, required = true): object => ({ name, in: "query", required, schema: { type: "string" } });
const FILE = { required: true, content: { "application/octet-stream": {} } };
const ANSWERED = { parameters: [ref("parameters", "conversation")], gives: ref("responses", "answer") };
const giving = (description: string): object => ({ gives: { description, ...json({}) } });

function operation(
  operationId: string,
  summary: string,
  { gives, ...more }: { gives?: object; [key: string]: unknown },
): object {
  return { operationId, summary, ...more, responses: { 200: gives, default: ref("responses", "refusal") } };
}

function operationOf({ id, description, risk, slots }: Action, skill: string): object {
  const declared = Object.entries(slots);
  const required = declared.filter(([, slot]) => slot.required).map(([name]) => name);
  const properties = Object.fromEntries(declared.map(([name, { type }]) => [name, ref("schemas", type)]));
  const requestBody = json({ type: "object", properties, required, additionalProperties: false });
  return operation(id, description, { tags: [skill], "x-risk": risk, requestBody, ...ANSWERED });
}

/** All that a token can do. */
export function openApiOf(skills: Skill[], version: string): object {
  const actions = skills.flatMap(({ name, actions }) =>
    actions
      .filter(({ id }) => permits({ access: "token" }, { id, slots: {} }))
      .map((action) => [`/api/actions/${action.id}`, { post: operationOf(action, name) }]),
  );
  const used = new Set<string>(
    skills.flatMap(({ actions }) => actions.flatMap(({ slots }) => Object.values(slots).map(({ type }) => type))),
  );
  const upload = (id: string, summary: string): object =>
    operation(id, summary, { parameters: [query("name")], requestBody: FILE, ...giving("Its `file` and `title`") });
  return {
    openapi: "3.1.0",
    info: {
      title: "Skillet",
      version,
      description: "The HTTP API of a Skillet speaker. See docs/integrations/api.md.",
    },
    servers: [{ url: "/" }],
    security: [{ token: [] }],
    paths: {
      "/api/ask": {
        post: operation("ask", "Put a request in words or as calls, or answer a question", {
          requestBody: json(schemaOf(z.union([textBody, callsBody, decisionBody]))),
          ...ANSWERED,
        }),
      },
      "/api/recordings": { post: operation("hear", "Put a recorded request", { requestBody: FILE, ...ANSWERED }) },
      "/api/speech": {
        post: operation("speak", "Get text in the speaker's voice", {
          requestBody: json(schemaOf(textBody)),
          gives: { description: "The speech", content: { "audio/wav": {} } },
        }),
      },
      "/api/views/{name}": {
        get: operation("view", "Get what is stored, with the ids that actions take", {
          parameters: [{ name: "name", in: "path", required: true, schema: { type: "string", enum: VIEWS } }],
          ...giving("As `Views` in src/core/web/views.ts"),
        }),
      },
      "/api/music": {
        get: operation("findMusic", "Search the music", {
          parameters: [query("query", false)],
          ...giving("The `tracks`"),
        }),
        post: upload("addMusic", "Add a music file"),
      },
      "/api/recipes": { post: upload("addRecipe", "Add a recipe in Markdown or plain text") },
      "/api/files": {
        get: operation("readFile", "Read a workspace file", { parameters: [query("path")], ...giving("Its `text`") }),
        post: operation("writeFile", "Offer a new file or version, which waits for a yes", {
          requestBody: json(schemaOf(fileBody)),
          ...ANSWERED,
        }),
      },
      ...Object.fromEntries(actions),
    },
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer", description: "From `skillet web token NAME`" } },
      parameters: { conversation: { name: "X-Conversation", in: "header", schema: schemaOf(conversationName) } },
      responses: {
        answer: { description: "What came of it", ...json(schemaOf(answer)) },
        refusal: { description: "Why it was refused", ...json(schemaOf(refusal)) },
      },
      schemas: Object.fromEntries(
        Object.entries(slotTypes).flatMap(([name, type]) => (used.has(name) ? [[name, schemaOf(type)]] : [])),
      ),
    },
  };
}
