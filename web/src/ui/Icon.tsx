const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Line drawings on a grid of 24. */
const paths = {
  again: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7L19.5 8.5M20 3.5v5.5h-5.5",
  arrow: "M4 12h15M13 6l6 6-6 6",
  back: "M14.5 5l-7 7 7 7",
  book: "M12 6.5C10 4.8 7 4.5 3.5 5v13.5C7 18 10 18.3 12 20c2-1.7 5-2 8.5-1.5V5C17 4.5 14 4.8 12 6.5V20",
  box: "M3.5 5h17v4.5h-17zM5 9.5V20h14V9.5M10 13.5h4",
  calendar: "M4.5 5.5h15V20h-15zM4.5 10h15M8.5 3v4M15.5 3v4",
  chart: "M4 4v16h16M7.5 15l4-5 3 3 5-7",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M4.5 19.5h15",
  earOff: "M7 9.5a5.5 5.5 0 0 1 11 0c0 4-4 4.5-4 8a3.3 3.3 0 0 1-6.5.5M3.5 3.5l17 17",
  eye: `M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5S5 16.5 2.5 12z${circle(12, 12, 2.5)}`,
  eyeOff: "M3 10c2.5 3.5 5.5 5 9 5s6.5-1.5 9-5M12 15v3.5M6.5 13.5l-2 3M17.5 13.5l2 3",
  flag: "M5.5 21V4M5.5 4.5H19l-3 4.5 3 4.5H5.5",
  flip: "M8 20V4M3.5 8.5L8 4l4.5 4.5M16 4v16M11.5 15.5L16 20l4.5-4.5",
  hint: "M9.5 20.5h5M9.5 17v-1.5C7.5 14 6 12.3 6 9.5a6 6 0 0 1 12 0c0 2.8-1.5 4.5-3.5 6V17z",
  history: "M4.5 12a7.5 7.5 0 1 0 2.6-5.7L4.5 8.5M4 4v5h4.5M12.5 8.5v4l2.5 1.5",
  home: "M3.5 11.5L12 4l8.5 7.5M6 10v10h4.5v-5h3v5H18V10",
  info: `${circle(12, 12, 9)}M12 11v5.5M12 7.5h.01`,
  link: "M10 14l4-4M10.5 6.5l1-1a4.95 4.95 0 0 1 7 7l-1 1M13.5 17.5l-1 1a4.95 4.95 0 0 1-7-7l1-1",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.01M4.5 12h.01M4.5 17.5h.01",
  lock: "M5.5 10.5h13V20h-13zM8.5 10.5V7.5a3.5 3.5 0 0 1 7 0v3",
  map: "M3.5 6.5L9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13",
  minus: "M5 12h14",
  next: "M9.5 5l7 7-7 7",
  pause: "M8.5 5v14M15.5 5v14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  people: `${circle(9, 8, 3.5)}M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 14.8c2.2 1 3.5 2.8 3.5 5.2`,
  phone: "M8.5 3h7a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2",
  play: "M7.5 4.5v15L19.5 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8.5V4h10v4.5M7 16.5H4v-8h16v8h-3M7 13.5h10V20H7z",
  scorepad: "M5.5 5h13v16h-13zM9 3v4M15 3v4M9 11.5h6M9 16h4",
  settings: `M4 7h8.5M17.5 7H20M4 17h2.5M11.5 17H20${circle(15, 7, 2.5)}${circle(9, 17, 2.5)}`,
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  soundOff: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  speech:
    "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6L7.5 20v-3.5H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5z",
  speechOff: "M9 5h11v10.5M16 16h-4l-4.5 4v-4H4V6M3 3l18 18",
  star: "M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6L12 17l-5.4 3 1.2-6-4.4-4.2 6-.7z",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  tv: "M3 5h18v12H3zM8.5 20.5h7",
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  up: "M5 15l7-7 7 7",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4.5 19.5h15",
  warning: "M12 3.5L21.5 20h-19zM12 10v4.5M12 17.3h.01",
};

export type IconName = keyof typeof paths;

/** Decoration in the colour of the text around it; that text must carry the meaning. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
