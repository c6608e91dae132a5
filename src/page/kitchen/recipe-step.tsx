import type { JSX } from "preact";
import type { OpenRecipe } from "../../core/web.ts";
import { act } from "../act.ts";
import { Button, IconButton } from "../parts/form.tsx";
import { linkTo } from "../route.ts";
import { words } from "../words/index.ts";

export function RecipeStep({ open: { recipe, step, scaled } }: { open: OpenRecipe }): JSX.Element {
  const t = words.value.cooking;
  const total = scaled.steps.length;
  const goTo = (number: number) => () => act("recipe.step", { number }, "quiet");
  return (
    <section class="card cooking" aria-label={recipe.title}>
      <p class="eyebrow">
        <a href={linkTo("recipes")}>{recipe.title}</a>
        {step > 0 && <span>{t.stepOf(step, total)}</span>}
      </p>
      <p class="step">{scaled.steps[step - 1] ?? t.summary(scaled.ingredients.length, total)}</p>
      <div class="buttons">
        <div class="pips grow" aria-hidden="true">
          {scaled.steps.map((text, n) => (
            <i key={`${n} ${text}`} data-done={n < step} />
          ))}
        </div>
        <IconButton icon="left" label={t.previous} disabled={step < 2} onClick={goTo(step - 1)} />
        {step < total ? (
          <IconButton class="primary" icon="right" label={t.next} onClick={goTo(step + 1)} />
        ) : (
          <Button class="primary" icon="check" label={t.finish} onClick={() => act("recipe.close")} />
        )}
      </div>
    </section>
  );
}
