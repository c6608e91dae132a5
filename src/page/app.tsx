import type { ComponentType, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { session } from "./api.ts";
import { Kitchen } from "./kitchen/kitchen.tsx";
import { Orb } from "./kitchen/orb.tsx";
import { link, speaker } from "./live.ts";
import { notice } from "./notices.ts";
import { Pairing } from "./pairing.tsx";
import { More, Navigation } from "./parts/navigation.tsx";
import { Overlays, Ringing } from "./parts/overlays.tsx";
import { currentPlace, currentView } from "./route.ts";
import { words } from "./words/index.ts";

const VIEWS: Record<string, () => Promise<ComponentType>> = {
  lists: async () => (await import("./views/lists.tsx")).Lists,
  notes: async () => (await import("./views/notes.tsx")).Notes,
  schedule: async () => (await import("./views/schedule.tsx")).Schedule,
  recipes: async () => (await import("./views/recipes.tsx")).Recipes,
  music: async () => (await import("./views/music.tsx")).Music,
  home: async () => (await import("./views/home.tsx")).Home,
  files: async () => (await import("./views/files.tsx")).Files,
  history: async () => (await import("./views/history.tsx")).History,
  settings: async () => (await import("./settings/settings.tsx")).Settings,
  more: async () => More,
};

function Lazy({ name }: { name: string }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ View?: ComponentType }>();
  useEffect(() => {
    VIEWS[name]!().then(
      (View) => setLoaded({ View }),
      () => setLoaded({}),
    );
  }, [name]);
  if (!loaded) return null;
  if (loaded.View) return <loaded.View />;
  // After an update, the files that this page knew of are gone.
  return (
    <div class="door">
      <h1>{words.value.trouble.viewMissing}</h1>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {words.value.trouble.reload}
      </button>
    </div>
  );
}

function Shell(): JSX.Element {
  const t = words.value;
  const name = Object.hasOwn(VIEWS, currentView()) ? currentView() : "";
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    main.current!.focus({ preventScroll: true });
    notice.value = undefined;
    document.title = name ? `${t.nav[name as keyof typeof t.nav]} · Skillet` : "Skillet";
  }, [name, t]);
  useEffect(() => main.current!.scrollTo(0, 0), [name, currentPlace()]);
  return (
    <div class="shell" data-link={link.value}>
      <Navigation current={name} />
      <header class="banners">
        <div role="status">{link.value === "down" && <p class="offline">{t.trouble.offline}</p>}</div>
        <Ringing />
      </header>
      <main ref={main} tabIndex={-1}>
        {name ? <Lazy key={name} name={name} /> : <Kitchen />}
      </main>
      <Overlays />
    </div>
  );
}

export function App(): JSX.Element | null {
  if (session.value?.access === "none") return <Pairing />;
  if (speaker.value) return <Shell />;
  if (link.value === "opening") return null;
  return (
    <main class="door">
      <Orb state="offline" />
      <h1>{words.value.kitchen.states.offline}</h1>
      <p role="status">{words.value.trouble.away}</p>
    </main>
  );
}
