import type { JSX } from "preact";
import type { OpenRecipe } from "../../core/web.ts";
import { act } from "../act.ts";
import { lengthOf } from "../format.ts";
import { Button, FilePicker } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { useView } from "../use-fetched.ts";
import { words } from "../words/index.ts";
import { DeleteFile } from "./delete-file.tsx";
import { useUploads } from "./uploads.tsx";
import { Adder, Empty, useBrowsing, View } from "./view.tsx";

const FACTORS = [0.5, 1, 2, 3];

function Open({ recipe, step, factor, scaled, isKept }: OpenRecipe & { isKept: boolean }): JSX.Element {
  const { recipes: t, common } = words.value;
  const { title, time, oven, ingredients, steps, notes } = recipe;
  const facts = [
    factor === 1 && recipe.yield && t.yields(recipe.yield),
    typeof time === "number" ? lengthOf(time) : time,
    oven,
  ];
  const sectionOf = (lines: typeof steps, n: number) =>
    lines[n]!.section !== lines[n - 1]?.section && <span class="eyebrow">{lines[n]!.section}</span>;
  return (
    <article class="card padded stack">
      <div class="view-head">
        <div>
          <h2>{title}</h2>
          <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <select
          aria-label={t.scale}
          class="narrow"
          value={factor}
          onChange={(event) => act("recipe.scale", { factor: Number(event.currentTarget.value) })}
        >
          {[...new Set([...FACTORS, factor])].map((each) => (
            <option key={each} value={each}>
              {t.times(each)}
            </option>
          ))}
        </select>
      </div>
      <div class="recipe">
        <ul class="ingredients" aria-label={t.ingredients}>
          {scaled.ingredients.map((text, n) => (
            <li key={`${n} ${text}`}>
              {sectionOf(ingredients, n)}
              {text}
            </li>
          ))}
        </ul>
        <ol class="method" aria-label={t.method}>
          {scaled.steps.map((text, n) => (
            <li key={`${n} ${text}`}>
              {sectionOf(steps, n)}
              <button
                type="button"
                aria-current={n + 1 === step ? "step" : undefined}
                onClick={() => act("recipe.step", { number: n + 1 }, "quiet")}
              >
                <b>{common.number(n + 1)}</b>
                {text}
              </button>
            </li>
          ))}
        </ol>
      </div>
      {notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
      <div class="buttons">
        <Button icon="list" label={t.shop} onClick={() => act("recipe.shop")} />
        {!isKept && <Button icon="book" label={t.save} onClick={() => act("recipe.save", {}, "told")} />}
        <Button icon="close" label={t.close} onClick={() => act("recipe.close")} />
      </div>
    </article>
  );
}

export function Recipes(): JSX.Element {
  const { nav, recipes: t } = words.value;
  const [files, open] = [useView("recipes"), useView("recipe")];
  const { send, report } = useUploads("recipes", "recipeBytes");
  const { shown, search, rest } = useBrowsing(files ?? [], ({ title }) => title);
  async function cook(file: string): Promise<void> {
    if (await act("recipe.open", { file }, "quiet")) document.querySelector("main")?.scrollTo(0, 0);
  }
  return (
    <View
      title={nav.recipes}
      tools={<FilePicker multiple label={t.upload} accept=".md,.markdown,.txt" onFiles={send} />}
    >
      {report}
      {open && <Open {...open} isKept={!files || files.some(({ title }) => title === open.recipe.title)} />}
      <Adder label={t.fromWeb} most={2000} onAdd={(url) => act("recipe.open", { url, typed: true }, "quiet")} />
      {search}
      {files?.length === 0 && !open && <Empty icon="book" title={t.empty} hint={t.hint} say={t.say} />}
      <ul class="cards">
        {shown.map(({ file, title }) => (
          <li key={file} class="card filed">
            <button type="button" class="entry grow" onClick={() => cook(file)}>
              <Icon name="book" />
              <span class="grow headline">{title}</span>
            </button>
            <DeleteFile from="recipes" file={file} title={title} />
          </li>
        ))}
      </ul>
      {rest}
    </View>
  );
}
