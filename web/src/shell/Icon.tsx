const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2 .7-1.7 1.3-1.7 2.7M12 18.5v.1",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  group: "M12 4a3 3 0 1 0 .01 0M6.5 14a3 3 0 1 0 .01 0M17.5 14a3 3 0 1 0 .01 0",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  erase: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  scales: "M12 4v16M8 20h8M5 7h14M6 7l-3 7h6zM18 7l-3 7h6z",
  people: "M9 5a3.2 3.2 0 1 0 .01 0M3 20a6 5.5 0 0 1 12 0M16 5.3a3.2 3.2 0 0 1 0 5.8M18 15a6 5.5 0 0 1 3 5",
  chat: "M5 5h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8l-4 4v-4H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2",
  ping: "M12 6a6 6 0 1 0 .01 0M12 12v.1M12 2v4M12 18v4M2 12h4M18 12h4",
  book: "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2c2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  flag: "M6 21V4l13 4.5L6 13",
  left: "M9 4L4 9l5 5M4 9h9a6 6 0 0 1 6 6v5",
  right: "M15 4l5 5-5 5M20 9h-9a6 6 0 0 0-6 6v5",
  bolt: "M13 3L5 13.5h6L10 21l9-11h-6z",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  previous: "M7 6v12M18 6l-7 6 7 6",
  next: "M17 6v12M6 6l7 6-7 6",
  replay: "M4 4v5h5M4.5 9a8 8 0 1 1-.3 4.5M12 8v4.5l3 2",
  branch: "M7 21V4M4 7l3-3 3 3M7 17c0-5 10-2 10-10M14 9l3-3 3 3",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  steps: "M7 9c-3.5 0-3 6-1.5 8h3C10 15 10.5 9 7 9M6 21h2M17 3c-3.5 0-3 6-1.5 8h3C20 9 20.5 3 17 3M16 15h2",
  thing: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  grenade: "M11 8a6.5 6.5 0 1 0 .01 0M15 9l2-3M20 3v.1M21 7v.1M16 2.5v.1",
  shown: "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  hidden: "M3 9q9 10 18 0M12 14v4M7 12.5L5 16M17 12.5l2 3.5",
  moon: "M10 3.5A8.5 8.5 0 1 0 20.5 14A8 8 0 0 1 10 3.5",
  wall: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  merge: "M3 6h18v12H3zM12 6v2M12 16v2M9 12h6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  pointer: "M6 3l13 10-7 1-4 7z",
  dusk: "M3 17h18M7 17a5 5 0 0 1 10 0M12 6v2.5M4.5 9.5l1.8 1.8M19.5 9.5l-1.8 1.8M8 21h8",
  flask: "M9 3h6M10 3v6l-5.5 10a1.3 1.3 0 0 0 1.2 2h12.6a1.3 1.3 0 0 0 1.2-2L14 9V3M7.5 15h9",
  bulb: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
  raise: "M12 19V5M6 11l6-6 6 6",
  tree: "M12 21v-4M5 17l4.5-6H7l5-8 5 8h-2.5l4.5 6z",
  house: "M3 11l9-7 9 7M6 9v11h12V9",
  door: "M4 20h16M7 20V4h10v16M14 12v.1",
  layers: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
  ladder: "M8 3v18M16 3v18M8 7h8M8 12h8M8 17h8",
  zone: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M12 4v.1M12 20v.1M4 12v.1M20 12v.1",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.1",
  wheel: "M12 3a9 9 0 1 0 .01 0M12 10a2 2 0 1 0 .01 0M3.5 11H10M14 11h6.5M12 14v7",
  ruler: "M3 16L16 3l5 5L8 21zM8 11l2 2M11 8l2 2",
  menu: "M4 6h16M4 12h16M4 18h16",
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  name: IconName;
  label: string;
  title?: string;
  pressed?: boolean;
  onClick: () => void;
}

export function IconButton({ name, label, title, pressed, onClick }: ButtonProps) {
  return (
    <button type="button" class="icon" aria-label={label} title={title} aria-pressed={pressed} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
}
