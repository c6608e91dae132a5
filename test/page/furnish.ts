import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const RAGU = `# Weeknight ragù

Serves 4

## Ingredients

- 2 tbsp olive oil
- 1 onion, finely chopped
- 2 carrots, grated
- 500 g minced beef
- 400 g chopped tomatoes
- 400 g rigatoni

## Method

1. Soften the onion and carrots in the oil for 8 minutes.
2. Turn up the heat and brown the beef.
3. Add the tomatoes and simmer gently for 25 minutes, stirring now and then.
4. Boil the rigatoni for 11 minutes.
5. Toss it all together with a ladle of the pasta water.
`;

/** A tagged file of silence. */
export function song(path, title, artist, album = "") {
  const tags = Object.entries({ title, artist, album }).flatMap(([tag, value]) => ["-metadata", `${tag}=${value}`]);
  execFileSync("ffmpeg", [..."-v error -y -f lavfi -i anullsrc=r=8000:cl=mono -t 240".split(" "), ...tags, path]);
  return path;
}

const REQUESTS = [
  "add lemons, basil, six eggs, parmesan and sourdough to the shopping list",
  "add two tins of tomatoes, olive oil and washing-up liquid to the shopping list",
  "add descale the kettle to my to-do list",
  "make a note that the oven runs ten degrees hot",
  "make a note that the spare key is behind the flour tin",
  "remember that we don't eat peanuts",
  "set an alarm for 6:45 am on weekdays",
  "remind me tomorrow at 8 am to defrost the fish",
  "remind me every Tuesday at 7 pm to put the bins out",
];

/** Something for every view to show. */
export async function furnish({ url, state, api, act }) {
  for (const text of REQUESTS) await api("POST", "ask", { text });
  for (const name of ["recipes", "workspace"]) mkdirSync(join(state, name), { recursive: true });
  writeFileSync(join(state, "recipes/ragu.md"), RAGU);
  writeFileSync(join(state, "workspace/menu.md"), "# Saturday\n\n- Leek soup\n- Ragù\n- Lemon tart\n");
  await act("radio.save", { name: "Kitchen Jazz", url: `${url}/jazz` });
  await act("recipe.open", { file: "ragu.md" });
  await act("recipe.step", { number: 3 });
}
