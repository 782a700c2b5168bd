/** Every icon is one stroked path on a grid of 24. */
const ICONS = {
  aid: 'M12 20 4.5 12.5a4.6 4.6 0 0 1 7.5-5.3 4.6 4.6 0 0 1 7.5 5.3Z',
  battle: 'M4 4l14 14M20 4 6 18M14 20l6-6M4 14l6 6M18 18l2.5 2.5M6 18l-2.5 2.5',
  bell: 'M5 17h14l-2-3V10a5 5 0 0 0-10 0v4ZM10 20.5h4',
  build: 'M4 20l9-9M10 6l3-3 8 8-3 3Z',
  capital: 'M4 18h16l1-11-5.5 4.5L12 5l-3.5 6.5L3 7Z',
  check: 'M5 12.5l4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  defence: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6Z',
  down: 'M6 9l6 6 6-6',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  factory: 'M3 20V10l6 4v-4l6 4V4h5v16Z',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.1',
  left: 'M15 6l-6 6 6 6',
  lock: 'M5 11h14v9H5ZM8 11V8a4 4 0 0 1 8 0v3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  mine: 'M7 4h10l4 6-9 10-9-10ZM3 10h18',
  minus: 'M5 12h14',
  'next-mark': 'M3 12h8M8 8.5l3.5 3.5L8 15.5M18 8l4 4-4 4-4-4Z',
  pause: 'M8 5v14M16 5v14',
  pencil: 'M4 20l1-5L16 4l4 4L9 19Z',
  person: 'M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 21c1-7 15-7 16 0',
  play: 'M7 4.5 19 12 7 19.5Z',
  plus: 'M5 12h14M12 5v14',
  'previous-mark': 'M21 12h-8M16 8.5 12.5 12l3.5 3.5M6 8l4 4-4 4-4-4Z',
  rebellion: 'M13 3c1 5 6 7 6 12a7 6 0 0 1-14 0c0-3 2-4 3-7l2 3c2-2 3-4 3-8Z',
  replay: 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5',
  right: 'M9 6l6 6-6 6',
  ship: 'M21 12 4 19l4-7-4-7Z',
  skip: 'M4 6l7 6-7 6ZM13 6l7 6-7 6Z',
  step: 'M6 5l9 7-9 7ZM19 5v14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  up: 'M6 15l6-6 6 6',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  warning: 'M12 4l9.5 16h-19ZM12 10v4.5M12 17.4v.1',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={ICONS[name]} />
    </svg>
  );
}

/** An icon inside a drawing, centred on the origin. */
export function Glyph({ name, size }: { name: IconName; size: number }) {
  return (
    <path className="glyph" d={ICONS[name]} transform={`scale(${size / 24}) translate(-12 -12)`} />
  );
}
