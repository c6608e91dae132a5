import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Form } from "../parts/form.tsx";
import { Icon, type IconName } from "../parts/icon.tsx";
import { linkTo } from "../route.ts";
import { words } from "../words/index.ts";

/** How many rows are drawn at a time, so that thousands stay smooth. */
const BATCH = 60;
/** With fewer things than this, there is nothing to search for. */
const SEARCHABLE = 15;

interface ViewProps {
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function View({ title, tools, children }: ViewProps): JSX.Element {
  return (
    <div class="view">
      <div class="view-head">
        <h1>{title}</h1>
        <div class="buttons">{tools}</div>
      </div>
      {children}
    </div>
  );
}

interface TabsProps {
  view: string;
  current: string;
  tabs: { at: string; label: string; count?: number }[];
}

export function Tabs({ view, current, tabs }: TabsProps): JSX.Element {
  return (
    <div class="tabs">
      {tabs.map(({ at, label, count }) => (
        <a key={at} href={linkTo(view, at)} aria-current={at === current ? "true" : undefined}>
          <span>{label}</span>
          {!!count && <small>{words.value.common.number(count)}</small>}
        </a>
      ))}
    </div>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  /** What somebody could say to fill it. */
  say?: string[];
  hint?: string;
  children?: ComponentChildren;
}

export function Empty({ icon, title, say = [], hint, children }: EmptyProps): JSX.Element {
  const t = words.value.common;
  return (
    <div class="empty">
      <Icon name={icon} />
      <p class="headline">{title}</p>
      {hint && <p class="hint">{hint}</p>}
      {say.length > 0 && <p class="eyebrow">{t.trySaying}</p>}
      {say.map((sentence) => (
        <p key={sentence} class="saying">
          {t.quoted(sentence)}
        </p>
      ))}
      {children}
    </div>
  );
}

export function Adder({
  label,
  most,
  onAdd,
}: {
  label: string;
  most: number;
  onAdd(text: string): Promise<boolean>;
}): JSX.Element {
  return (
    <Form class="adder" onSend={async ({ text = "" }) => !!text.trim() && onAdd(text)}>
      <input name="text" aria-label={label} placeholder={label} maxLength={most} autocomplete="off" />
      <button type="submit" class="round primary" aria-label={words.value.common.add}>
        <Icon name="plus" />
      </button>
    </Form>
  );
}

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The things to draw now, with a search box for above them and a way to the rest for below. */
export function useBrowsing<Thing>(
  things: Thing[],
  textOf: (thing: Thing) => string,
): { shown: Thing[]; search: JSX.Element | false; rest: JSX.Element | false } {
  const t = words.value.common;
  const [query, setQuery] = useState("");
  const [count, setCount] = useState(BATCH);
  const wanted = folded(query.trim());
  const found = wanted ? things.filter((thing) => folded(textOf(thing)).includes(wanted)) : things;
  return {
    shown: found.slice(0, count),
    search: (things.length >= SEARCHABLE || !!query) && (
      <input
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={query}
        onInput={(event) => {
          setQuery(event.currentTarget.value);
          setCount(BATCH);
        }}
      />
    ),
    rest:
      found.length > count ? (
        <Rest key={count} left={found.length - count} onWanted={() => setCount(count + BATCH)} />
      ) : (
        !!wanted && !found.length && <p class="hint">{t.noMatch}</p>
      ),
  };
}

function Rest({ left, onWanted }: { left: number; onWanted(): void }): JSX.Element {
  const edge = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && onWanted());
    observer.observe(edge.current!);
    return () => observer.disconnect();
  }, [onWanted]);
  return (
    <div ref={edge}>
      <Button label={words.value.common.more(left)} onClick={onWanted} />
    </div>
  );
}

/** Keeps the order in which each group first comes. */
export function grouped<Thing>(things: Thing[], groupOf: (thing: Thing) => string): [string, Thing[]][] {
  return [...new Set(things.map(groupOf))].map((group) => [group, things.filter((thing) => groupOf(thing) === group)]);
}
