import { failed, type Outcome } from "../../core/action.ts";
import { NetworkFailure } from "../../core/network.ts";

/** Says why a request failed. Any other error is thrown on. */
export function explained(error: unknown): Outcome {
  if (!(error instanceof NetworkFailure)) throw error;
  return failed(`network.${error.reason}`, { service: error.service });
}
