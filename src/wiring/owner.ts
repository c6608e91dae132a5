import { lockOrReach } from "../adapters/state/reach.ts";
import type { Owner } from "../core/owner.ts";
import type { Invocation } from "../surfaces/cli/services.ts";

/** The skills and the store are loaded only if no running speaker has them already. */
export function withOwner<Result>(invocation: Invocation, work: (owner: Owner) => Promise<Result>): Promise<Result> {
  const alone = async (): Promise<Result> => work((await import("./brief-owner.ts")).briefOwner(invocation));
  return lockOrReach(invocation.folder, (unlock) => alone().finally(unlock), work);
}
