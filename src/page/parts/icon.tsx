import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  pot: "M4.5 11h15v6a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3zM2 13.5h2.5m15 0H22M9.5 7.5c-1.5-1.5 1.5-2.5 0-4M14.5 7.5c-1.5-1.5 1.5-2.5 0-4",
  list: "m3.5 6 1.5 1.5L8 4.5M3.5 12.5 5 14l3-3M12 6h8.5M12 12.5h8.5M12 19h8.5M5.5 19h.01",
  note: "M5 4h14v11l-5 5H5zM14 20v-5h5M8.5 8.5h7M8.5 12h4",
  bell: "M6 16v-5a6 6 0 0 1 12 0v5l1.5 2h-15zM10 21h4M12 3v2",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5zm0 0v13",
  music: "M9 18V6l11-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0zM20 16a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0z",
  house: "m3 11 9-7.5 9 7.5M5.5 9.5V20H10v-5.5h4V20h4.5V9.5",
  folder: "M3 6h6.5l2 2.5H21V19H3z",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M17 7a2 2 0 1 1-4 0 2 2 0 0 1 4 0zM11 17a2 2 0 1 1-4 0 2 2 0 0 1 4 0z",
  more: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  mic: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  micOff:
    "M9 6a3 3 0 0 1 6 0v4M9 10v1a3 3 0 0 0 4 2.8M5.5 11a6.5 6.5 0 0 0 10.5 5.1M18.5 11q0 1.2-.4 2.3M12 17.5V21M4 4l16 16",
  send: "M12 19V5m-6 6 6-6 6 6",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 15v5h16v-5",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 15v5h16v-5",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  stop: "M6.5 6.5h11v11h-11z",
  next: "M6 6v12l9-6zM18.5 6v12",
  previous: "M18 6v12l-9-6zM5.5 6v12",
  left: "m14.5 5-7 7 7 7",
  right: "m9.5 5 7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "m5 12.5 4.5 4.5L19 7.5",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  bin: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
  warn: "M12 4 2.5 20h19zM12 10v4.5M12 17.2v.1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  shield: "M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6z",
  pulse: "M3 12h4l2.5-7 5 14 2.5-7h4",
  bulb: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 20.5h4",
  plug: "M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4",
  blind: "M3 4h18M5 4v11h14V4M5 9.5h14M12 15v5",
  gauge: "M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0z",
  spark: "M12 3c.7 5.5 3.5 8.3 9 9-5.5.7-8.3 3.5-9 9-.7-5.5-3.5-8.3-9-9 5.5-.7 8.3-3.5 9-9z",
  pin: "M12 21c-4.5-4.5-7-7.8-7-11a7 7 0 0 1 14 0c0 3.2-2.5 6.5-7 11zM14.2 10a2.2 2.2 0 1 1-4.4 0 2.2 2.2 0 0 1 4.4 0z",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  wifi: "M2.5 9a14 14 0 0 1 19 0M5.5 12.5a9.5 9.5 0 0 1 13 0M8.7 16a5 5 0 0 1 6.6 0M12 19.5v.1",
  plane: "M21 4 3 11l6.5 3L18 7l-6 8.5 5.5 4.5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Done({ text }: { text: string }): JSX.Element {
  return (
    <p class="finding ok">
      <Icon name="check" />
      {text}
    </p>
  );
}
