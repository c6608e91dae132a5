import type { JSX } from "preact";
import { linkTo } from "../route.ts";
import { words } from "../words/index.ts";
import { Icon } from "./icon.tsx";

/** A phone has room for the first four. The rest are under "more". */
const PLACES = [
  ["", "pot"],
  ["lists", "list"],
  ["schedule", "bell"],
  ["recipes", "book"],
  ["notes", "note"],
  ["music", "music"],
  ["home", "house"],
  ["files", "folder"],
  ["history", "history"],
  ["settings", "sliders"],
] as const;
const ON_A_PHONE = 4;

export function Navigation({ current }: { current: string }): JSX.Element {
  const t = words.value.nav;
  const isUnderMore = !PLACES.slice(0, ON_A_PHONE).some(([view]) => view === current);
  return (
    <nav class="nav" aria-label={t.label}>
      {PLACES.map(([view, icon], n) => (
        <a
          key={view}
          href={linkTo(view)}
          class={n < ON_A_PHONE ? "" : "roomy"}
          aria-current={view === current ? "page" : undefined}
        >
          <Icon name={icon} />
          {t[view || "kitchen"]}
        </a>
      ))}
      <a href={linkTo("more")} class="cramped" aria-current={isUnderMore ? "page" : undefined}>
        <Icon name="more" />
        {t.more}
      </a>
    </nav>
  );
}

export function More(): JSX.Element {
  const t = words.value.nav;
  return (
    <div class="view">
      <h1>{t.more}</h1>
      <div class="tiles">
        {PLACES.slice(ON_A_PHONE).map(([view, icon]) => (
          <a key={view} class="card tile" href={linkTo(view)}>
            <Icon name={icon} />
            {t[view || "kitchen"]}
          </a>
        ))}
      </div>
    </div>
  );
}
