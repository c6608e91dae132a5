import { address, consent, fullPath, number, oneOf, orNone, setting, text } from "./kinds.ts";

const folder = fullPath("/var/lib/skillet/parakeet");
const server = (port: number) =>
  address(/^tcp$/, `tcp://box.local:${port}`).refine(
    (url) => url === undefined || URL.parse(url)?.hostname,
    `must be an address like tcp://box.local:${port}`,
  );

export const speechSettings = {
  "wake.model": setting("A folder with a sherpa-onnx keyword model, to hear the wake phrases with", folder, true),
  "hearing.secondOpinion": setting(
    "When the larger speech model checks a command: often, seldom, or auto to go by the machine's speed",
    oneOf("auto", "often", "seldom"),
    true,
  ),
  "hearing.url": setting("A Wyoming server that writes down whatever is no plain command", server(10300), true),
  "hearing.model": setting("A folder with a sherpa-onnx recogniser, for the same work", folder, true),
  "hearing.patience": setting("Seconds to wait for either, for a short request", number(0.2, 5).default(1.5)),
  "voice.url": setting("A Wyoming server that speaks the replies", server(10200), true),
  "voice.serverVoice": setting("One of that server's voices. Its default, unless set", orNone(text.max(100)), true),
  "voice.patience": setting("Seconds to wait for that server, for a short clause", number(0.2, 5).default(1)),
  "consent.wyoming": consent("send requests and replies to a speech server outside the home"),
};
