import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Data } from "../../../core/line.ts";
import { MAX_IMPORT_BYTES } from "../../../core/owner.ts";
import { parseSetting, settingKeys, settingTable } from "../../../core/settings.ts";
import type {
  Departure,
  Finding,
  Imported,
  SettingsSaved,
  UpdateTaken,
  WakeAdvice,
  WakeTrial,
} from "../../../core/web.ts";
import { parsed, Refused } from "../../refusal.ts";
import { whileWanted } from "../conversations.ts";
import type { Desk } from "../desk.ts";
import { masked, scrubbed } from "../secrets.ts";
import { createSettingsDesk, TESTS } from "../settings.ts";
import { bytesOf, postRaw } from "./raw.ts";

const changes = z.record(
  z.string().max(100),
  z.union([z.string(), z.number(), z.boolean(), z.null()], "must be as it would be typed"),
);

const phraseIn = (body: unknown): string =>
  parseSetting("wake.phrases", [parsed(z.object({ phrase: z.string() }), body).phrase])["wake.phrases"]![0]!;

function purposeOf(service: string): string {
  const key = settingKeys.find((each) => each === `consent.${service}`);
  return key
    ? settingTable[key].description.replace(/^Whether it may |: ask, always or never$/g, "")
    : "download a speech model";
}

function exportIn(bytes: Buffer): Data {
  try {
    return z.looseObject({ version: z.number() }).parse(JSON.parse(legacyHookDecode(bytes)));
  } catch {
    throw new Refused("invalid", "That is not a Skillet backup, so nothing was restored.");
  }
}

export function ownerRoutes(app: FastifyInstance, desk: Desk): void {
  const { clock, settings } = desk.hub.household;
  const settingsDesk = createSettingsDesk(desk);
  /** Pages that ask at the same time share one examination, which reads every model. */
  let examining: Promise<Finding[]> | undefined;

  app.get("/api/settings", async () => settingsDesk.views());
  app.patch("/api/settings", async ({ body }): Promise<SettingsSaved> => {
    const cleared = settingsDesk.save(parsed(changes, body));
    return { settings: settingsDesk.views(), cleared };
  });

  app.post<{ Params: { part: string } }>("/api/tests/:part", async ({ params: { part } }): Promise<Finding[]> => {
    if (!Object.values(TESTS).includes(part)) throw new Refused("missing", "There is no such connection.");
    return scrubbed(await desk.examine(part, desk.intendedSettings()), settings());
  });

  app.get("/api/health", async () => {
    examining ??= desk.doctor().finally(() => (examining = undefined));
    return scrubbed(await examining, settings());
  });

  app.post(
    "/api/wake/advice",
    async ({ body }, reply): Promise<WakeAdvice> => ({ advice: await desk.advise(phraseIn(body), whileWanted(reply)) }),
  );
  app.post("/api/wake/trial", async ({ body }): Promise<WakeTrial> => {
    if (settings().muted) throw new Refused("forbidden", "The microphone is muted.");
    return { seconds: await desk.tryWake(phraseIn(body)) };
  });
  app.delete("/api/wake/trial", async (_, reply) => {
    await desk.tryWake(undefined);
    return reply.code(204).send();
  });

  app.get(
    "/api/privacy",
    async (): Promise<Departure[]> => desk.departures().map((each) => ({ ...each, purpose: purposeOf(each.service) })),
  );

  // A restore never sets commands, whose arguments can hold a password.
  const backedUp = (given: object): Data => masked({ ...given, commands: undefined });

  app.get("/api/backup", async (_, reply) => {
    const { settings: given, stations = [], ...rest } = await desk.owner.export();
    const day = new Date(clock.wallMs()).toLocaleDateString("sv", { timeZone: settings().timeZone });
    reply.header("content-disposition", `attachment; filename="skillet-${day}.json"`);
    return { ...rest, settings: backedUp(given as Data), stations: masked(stations) };
  });
  postRaw(app, "/api/restore", { bodyLimit: MAX_IMPORT_BYTES }, async ({ body }): Promise<Imported> => {
    return desk.owner.import(exportIn(bytesOf(body)));
  });

  postRaw(app, "/api/update", {}, async ({ raw }): Promise<UpdateTaken> => {
    if (!desk.offerUpdate) throw new Refused("missing", "Updates are for a Skillet from the package or the image.");
    // The connection must outlast a refusal, to tell of it.
    return desk.offerUpdate(raw.iterator({ destroyOnReturn: false }));
  });
}
