import { serve } from "../../src/workers/serve.ts";

const never = new Promise<never>(() => {});

serve<unknown, unknown>(async (start, send) => {
  if (start === "bad model") throw new Error("the model file is not ONNX");
  if (start === "slow") await never;
  return async (message) => {
    if (message === "throw") throw new Error("a bug");
    if (message === "stall") await never;
    if (message === "spin") for (;;);
    send(message);
  };
});
