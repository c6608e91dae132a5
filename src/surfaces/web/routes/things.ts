import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { MAX_RECIPE_BYTES, RecipeFailure } from "../../../core/recipes.ts";
import { MAX_MUSIC_BYTES } from "../../../core/web/ports.ts";
import type { FileText, MusicFound, Refusal, Uploaded, ViewName } from "../../../core/web.ts";
import { MAX_FILE_BYTES, WorkspaceFailure } from "../../../core/workspace.ts";
import { parsed, Refused, tooBig } from "../../refusal.ts";
import { fileBody } from "../bodies.ts";
import type { ConversationOf } from "../conversations.ts";
import type { Desk } from "../desk.ts";
import { SCRIPTS } from "../guard.ts";
import type { Live } from "../live.ts";
import { bytesOf, postRaw } from "./raw.ts";

/** These can be long and follow from the store alone, so they are made once for all pages. */
const KEPT: ViewName[] = ["lists", "notes", "memories"];
const MOST_UPLOADING = 4;
const TROUBLES: Record<string, Refusal["error"]> = {
  missing: "missing",
  tooBig: "tooBig",
  full: "full",
  broke: "trouble",
  unwritable: "trouble",
  unreadable: "trouble",
};

const named = z.object({ name: z.string("is needed, as in ?name=song.mp3").min(1).max(1000) });

const filed = z.object({ file: z.string("is needed, as in ?file=song.mp3").min(1).max(4000) });

export function thingRoutes(app: FastifyInstance, desk: Desk, live: Live, conversationOf: ConversationOf): void {
  const { hub, views } = desk;
  const { outside } = hub.household;
  const kept = new Map<ViewName, string>();
  let uploading = 0;
  hub.onChange((changes) => {
    if (kept.size) for (const name of views.changedBy(changes)) kept.delete(name);
  });

  function explained(error: unknown): never {
    if (!(error instanceof WorkspaceFailure || error instanceof RecipeFailure)) throw error;
    const line =
      error instanceof RecipeFailure
        ? { key: `recipe.${error.reason}`, data: {} }
        : { key: `workspace.trouble.${error.reason}`, data: { path: error.path } };
    throw new Refused(TROUBLES[error.reason] ?? "invalid", hub.worded([line]));
  }

  app.get<{ Params: { name: ViewName } }>("/api/views/:name", SCRIPTS, async ({ params: { name } }, reply) => {
    if (!Object.hasOwn(views.read, name))
      throw new Refused("missing", `The views are: ${Object.keys(views.read).join(", ")}.`);
    if (KEPT.includes(name) && !kept.has(name)) kept.set(name, JSON.stringify(views.read[name]()));
    const json = kept.get(name) ?? JSON.stringify(await Promise.resolve(views.read[name]()).catch(explained));
    return reply.type("application/json").send(json);
  });

  app.get("/api/music", SCRIPTS, async (request): Promise<MusicFound> => {
    const { query } = parsed(z.object({ query: z.string().trim().max(200).optional() }), request.query);
    const {
      found,
      size = 0,
      indexing = false,
    } = (await outside.music?.library.search({ query: query || undefined })) ?? {};
    return {
      size,
      indexing,
      tracks: (found?.tracks ?? []).map(({ title, artist, album, path }) => ({
        title,
        artist,
        album,
        file: desk.musicFile(path),
      })),
    };
  });

  postRaw(app, "/api/music", SCRIPTS, async ({ query, headers, raw }): Promise<Uploaded> => {
    const { name } = parsed(named, query);
    // Node holds the body to this length.
    const bytes = Number(headers["content-length"]);
    if (!bytes) throw new Refused("invalid", "The file is empty, or was sent with no Content-Length.");
    if (bytes > MAX_MUSIC_BYTES) throw tooBig(MAX_MUSIC_BYTES);
    if (uploading >= MOST_UPLOADING) throw new Refused("busy", "Too many files are on their way. Send one at a time.");
    uploading++;
    // The connection must outlast a full disk, to say so.
    const uploaded = await desk
      .addMusic(name, bytes, raw.iterator({ destroyOnReturn: false }))
      .finally(() => uploading--);
    live.changed(["music"]);
    return uploaded;
  });

  postRaw(
    app,
    "/api/recipes",
    { ...SCRIPTS, bodyLimit: MAX_RECIPE_BYTES },
    async ({ query, body }): Promise<Uploaded> => {
      if (!bytesOf(body).length) throw new Refused("invalid", "The file is empty.");
      const { file, title } = await outside.recipes.add(parsed(named, query).name, bytesOf(body)).catch(explained);
      hub.refresh();
      live.changed(["recipes"]);
      return { file, title };
    },
  );

  app.delete("/api/music", async ({ query }, reply) => {
    await desk.removeMusic(parsed(filed, query).file);
    return reply.code(204).send();
  });

  app.delete("/api/recipes", async ({ query }, reply) => {
    if (!(await outside.recipes.remove(parsed(filed, query).file).catch(explained)))
      throw new Refused("missing", "There is no such recipe in the recipe folder.");
    hub.refresh();
    live.changed(["recipes"]);
    return reply.code(204).send();
  });

  app.get("/api/files", SCRIPTS, async ({ query }): Promise<FileText> => {
    const { path } = parsed(z.object({ path: fileBody.shape.path }), query);
    return { path, text: await outside.workspace.read(path).catch(explained) };
  });

  // Escapes make JSON longer than its text.
  app.post("/api/files", { ...SCRIPTS, bodyLimit: 2 * MAX_FILE_BYTES }, async (request, reply) => {
    const conversation = conversationOf(request, reply);
    return conversation.ask({ text: "", calls: await desk.draftFile(parsed(fileBody, request.body)).catch(explained) });
  });
}
