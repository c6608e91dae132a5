import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { reference, referenceFile } from "../docs/generate.ts";

it("the reference page is as `npm run docs` would write it", async () => {
  expect(readFileSync(referenceFile, "utf8")).toBe(await reference());
});
