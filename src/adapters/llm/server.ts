import { type Chat, LlmFailure } from "../../core/llm.ts";
import type { Network } from "../../core/network.ts";
import type { Clock } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Settings } from "../../core/settings.ts";
import { hostOf, seemsHome } from "../network/home.ts";
import type { Quirks } from "./ask.ts";
import { bestOf, cloudOf, listed, type Model, type Server, type Survey } from "./catalogue.ts";
import type { Engine } from "./engine.ts";
import { findServer, serverAt } from "./find.ts";
import type { Link } from "./http.ts";

const QUESTION = "llm.consent";

interface Options {
  settings(): Settings;
  network: Network;
  clock: Clock;
  /** Where to look if `llm.url` is not set. */
  addresses: string[];
}

/** A model on the server at `llm.url`, or on one that is found on this host. */
export function serverEngine({ settings, network, clock, addresses }: Options): Engine {
  const { "llm.url": url, "llm.model": name, "llm.largeModel": largeName, "llm.key": key } = settings();
  const closed = new AbortController();
  const quirks = new Map<string, Quirks>();
  let known: Survey | undefined;
  let chosen: Model | undefined;
  let seen: "unsought" | "never" | "once" = "unsought";

  function linkFor({ consented, signal }: Pick<Chat, "consented" | "signal">): Link {
    const question = { key: QUESTION, data: {} };
    // The key is for the server that was named, and not for whatever listens on a usual port.
    return { network, clock, key: url && key, errand: { service: "llm", question, consented, signal } };
  }
  const unasked = linkFor({ consented: [], signal: closed.signal });

  const named = (server: Server, wanted: string): Model => ({ ...listed(server, wanted), name: wanted });

  /** The choice stands while the server has the model, so that another program's use of it changes nothing. */
  async function choose(link: Link, server: Server): Promise<Model | undefined> {
    const still = chosen?.tools !== false && chosen && listed(server, chosen.name);
    if (still && !cloudOf(still)) return { ...chosen, ...still };
    const { withAbilities } = await import("./identify.ts");
    chosen = bestOf(await Promise.all((server.models ?? []).map((model) => withAbilities(link, server, model))));
    return chosen;
  }

  async function survey(link: Link): Promise<Survey> {
    try {
      const server = url ? await serverAt(link, url) : await findServer(link, addresses, name);
      seen = "once";
      known = { server, model: name ? named(server, name) : await choose(link, server) };
      return known;
    } catch (error) {
      if (link.errand.signal.aborted) throw error;
      known = undefined;
      if (seen === "unsought") seen = "never";
      throw !url && seen === "once" ? new LlmFailure("unreachable") : error;
    }
  }

  /** The server is at home, so the network's own rule does not see this. */
  function requireConsent(host: string, consented: string[]): void {
    const standing = settings()["consent.llm"];
    if (standing === "never") throw new LlmFailure("forbidden");
    if (standing === "ask" && !consented.includes("llm"))
      throw new ConsentNeeded("llm", { key: QUESTION, data: { host } });
  }

  return {
    present: () => url !== undefined || (addresses.length > 0 && seen !== "never"),
    async *chat(chat) {
      const link = linkFor(chat);
      const { server, model: usual } = known?.model ? known : await survey(link);
      const model = chat.large && largeName ? named(server, largeName) : usual;
      if (!model) throw new LlmFailure("noModel");
      const cloud = cloudOf(model);
      if (cloud) requireConsent(cloud, chat.consented);
      const learnt = quirks.get(model.name) ?? {};
      quirks.set(model.name, learnt);
      try {
        const { ask } = await import("./ask.ts");
        const onward = { ...link, errand: { ...link.errand, relayedTo: cloud } };
        yield* ask(onward, { server, model, quirks: learnt, large: model.name !== usual?.name }, chat);
      } catch (error) {
        // It may come back as another kind of server, or with other models.
        if (!chat.signal.aborted && !(error instanceof ConsentNeeded)) known = undefined;
        throw error;
      }
    },
    async look() {
      // A hosted service has nothing to keep warm, and need not hear from the house all day.
      const isHosted = (): boolean => !!url && !seemsHome(hostOf(url)) && !!known && known.model?.loaded === undefined;
      if (isHosted()) return "leave";
      const { server, model } = (await survey(unasked).catch(() => undefined)) ?? {};
      if (!server || !model || cloudOf(model) || isHosted()) return "leave";
      if (server.kind === "Ollama" && server.models && !listed(server, model.name)) return "leave";
      if (model.loaded !== false) return "warm";
      // Loading it now could push out a model that somebody else is using.
      const inUse = server.models?.some(({ name, loaded, chats }) => loaded && chats !== false && name !== largeName);
      return inUse ? "warm" : "cold";
    },
    examine: async () => (await import("./examine.ts")).examineServer(settings(), unasked, survey(unasked)),
    close: () => closed.abort(),
  };
}
