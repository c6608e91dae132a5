import { hash, randomBytes } from "node:crypto";
import { type Collection, createDraft, edit, type Store, type Stored } from "../../core/draft.ts";
import type { Clock } from "../../core/ports.ts";
import { oneLine } from "../../core/recipes.ts";
import { MAX_NAME_LENGTH } from "../../core/slots.ts";
import type { AccessAnswer, AccessRequest, Client, NewToken, PairingCode } from "../../core/web.ts";
import { Refused } from "../refusal.ts";

const MAX_CLIENTS = 100;
/** To spare the card. */
const SEEN_EVERY_MS = 86_400_000;

type Record = Omit<Client, "id"> & { hash: string };
export const clientRecords: Collection<Record> = { name: "web clients" };

/** Paired browsers and scripts. Only the hash of each token is stored. */
export interface Clients {
  all(): Client[];
  add(kind: Client["kind"], name: string): NewToken;
  holderOf(kind: Client["kind"], token: string): Client | undefined;
  revoke(id: number): void;
}

const hashOf = (token: string): string => hash("sha256", token);
const shown = ({ hash: _, ...client }: Stored<Record>): Client => client;

export function clientsIn(store: Store, clock: Clock): Clients {
  const records = (): Stored<Record>[] => createDraft(store).all(clientRecords);

  return {
    all: () => records().map(shown),
    add(kind, given) {
      const name = oneLine(given);
      if (!name || name.length > MAX_NAME_LENGTH)
        throw new Refused("invalid", `A name needs from 1 to ${MAX_NAME_LENGTH} characters.`);
      if (records().length >= MAX_CLIENTS)
        throw new Refused("full", `There are ${MAX_CLIENTS} browsers and tokens already. Revoke one first.`);
      const token = `skillet_${randomBytes(32).toString("base64url")}`;
      const record = edit(store, (data) =>
        data.add(clientRecords, { kind, name, addedMs: clock.wallMs(), hash: hashOf(token) }),
      );
      return { ...shown(record), token };
    },
    holderOf(kind, token) {
      const wanted = hashOf(token);
      const record = records().find((each) => each.kind === kind && each.hash === wanted);
      try {
        if (record && Math.abs(clock.wallMs() - (record.seenMs ?? 0)) > SEEN_EVERY_MS)
          edit(store, (data) => data.put(clientRecords, { ...record, seenMs: clock.wallMs() }));
      } catch {
        // A full disk must not lock the owner out.
      }
      return record && shown(record);
    },
    revoke(id) {
      if (!records().some((each) => each.id === id))
        throw new Refused("missing", `No browser or token has the id ${id}.`);
      edit(store, (data) => data.remove(clientRecords, id));
    },
  };
}

/** With no `offer`, no speaker is running. */
export function administer(request: AccessRequest, clients: Clients, offer?: () => PairingCode): AccessAnswer {
  if (request.to === "pair" && !offer) throw new Refused("missing", "No speaker is running. Start it, and try again.");
  const before = clients.all();
  if (request.to === "revoke") clients.revoke(request.id);
  return {
    clients: before,
    pairing: request.to === "pair" ? offer?.() : undefined,
    token: request.to === "addToken" ? clients.add("token", request.name) : undefined,
  };
}
