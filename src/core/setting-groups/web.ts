import { z } from "zod";
import { commaList, flag, number, setting, typedAs } from "./kinds.ts";
import { onRaspberryPi } from "./workspace.ts";

const onAppliance = Boolean(process.env.SKILLET_APPLIANCE);
/** Only the appliance's service may take the usual ports. */
const PORTS = onAppliance ? { http: 80, https: 443 } : { http: 8420, https: 8443 };

const hostName = z
  .string()
  .toLowerCase()
  .max(100)
  .regex(/^[a-z\d-]+(\.[a-z\d-]+)*$/, "must be names like kitchen.lan, with no scheme or port");

export const webSettings = {
  "web.lan": setting(
    "Serve the web page to the home network. Unless set, only on a Raspberry Pi",
    flag.default(() => onAppliance || onRaspberryPi()),
    true,
  ),
  "web.port": setting("The web page's port. 0 takes any free one", number(0, 65535, true).default(PORTS.http), true),
  "web.httpsPort": setting("Its port for HTTPS, with web.lan", number(0, 65535, true).default(PORTS.https), true),
  "web.names": setting(
    "Host names by which the page is reached, besides this machine's own",
    typedAs(commaList, z.array(hostName).max(10).default([])),
  ),
  "web.historyMinutes": setting(
    "How long the page can show a past turn. They are kept in memory only",
    number(0, 1440, true).default(15),
  ),
};
