import { messageOf } from "../../core/fault.ts";
import { NetworkFailure } from "../../core/network.ts";
import type { Finding } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";

/** MQTT 3.1.1's answers to a bad login, and to one that is not allowed in. */
const LOGIN_REFUSED: unknown[] = [4, 5];

/** Why a connection to the broker at `host` failed, and what the owner can do about it. */
export function troubleOf(error: unknown, host: string): Omit<Finding, "part"> {
  if (error instanceof ConsentNeeded || (error instanceof NetworkFailure && error.reason === "forbidden")) {
    const detail = `${host} is outside the home network, so it was not contacted.`;
    return { status: "warn", detail, mend: "To allow it, run `skillet config set consent.mqtt always`." };
  }
  const fail = (detail: string, mend: string) => ({ status: "fail" as const, detail, mend });
  const cause = error instanceof NetworkFailure ? (error.cause ?? new Error("no answer")) : error;
  const { code, path } = cause as NodeJS.ErrnoException;
  const why = messageOf(cause) || code;
  if (path) return fail(`The certificate file cannot be read (${why}).`, "Correct `mqtt.caFile`.");
  if (LOGIN_REFUSED.includes(code))
    return fail(`${host} refused the login.`, "Check the user name and password: `mqtt.username` and `mqtt.password`.");
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID")
    return fail(`The certificate of ${host} is for another name (${why}).`, "Use that name in `mqtt.url`.");
  if (/CERT|SIGNATURE/.test(String(code)))
    return fail(
      `The certificate of ${host} is not trusted (${why}).`,
      "Set `mqtt.caFile` to the certificate of the authority that signed it, and check the date on this machine.",
    );
  if (error instanceof NetworkFailure && !/SSL|EPROTO|ECONNRESET/.test(String(code)))
    return fail(
      `${host} cannot be reached (${why}).`,
      "Start the broker and have it listen on the network, or correct the address with `skillet config set mqtt.url`.",
    );
  return fail(
    `${host} takes connections, but does not answer as that kind of broker.`,
    "Check the port and scheme of `mqtt.url`: usually mqtt:// on 1883 and mqtts:// on 8883.",
  );
}
