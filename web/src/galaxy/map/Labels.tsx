import type { Size } from '../../ui/useSize.js';
import type { Disc } from './Chart.js';
import { placeLabels } from './placeLabels.js';

export interface Label {
  id: string;
  disc: Disc;
  name: string;
  note: string;
}

const MAX_LETTERS = 18;
const FAMILY = '"Space Grotesk Variable", sans-serif';
const NAME = { font: `bold 14px ${FAMILY}`, height: 18 };
const SMALL_NAME = { font: `bold 11px ${FAMILY}`, height: 15 };
const NOTE = { font: `12px ${FAMILY}`, height: 16 };
/** In a window narrower or lower than this, every label is a name in small type. */
const ROOMY = 420;

const ruler = document.createElement('canvas').getContext('2d');

function widthOf(text: string, font: string): number {
  if (!ruler) return text.length * 9;
  ruler.font = font;
  return ruler.measureText(text).width + 5;
}

function formsOf({ id, name: fullName, note }: Label, roomy: boolean) {
  const letters = Array.from(fullName);
  const name =
    letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join('')}…` : fullName;
  const formIn = (type: typeof NAME) => ({
    id,
    name,
    note: '',
    ...type,
    width: widthOf(name, type.font),
  });
  if (!roomy) return [formIn(SMALL_NAME)];
  const brief = formIn(NAME);
  const width = Math.max(brief.width, widthOf(note, NOTE.font));
  return [{ ...brief, note, width, height: NAME.height + NOTE.height }, brief, formIn(SMALL_NAME)];
}

interface Props {
  labels: Label[];
  obstacles: Disc[];
  window: Size;
  onPick: (id: string) => void;
}

export function Labels({ labels, obstacles, window, onPick }: Props) {
  const roomy = Math.min(window.width, window.height) >= ROOMY;
  const wishes = labels.map((label) => ({ disc: label.disc, forms: formsOf(label, roomy) }));
  return placeLabels(wishes, obstacles, window).map(
    ({ id, name, note, font, left, top, width }) => (
      <g
        key={id}
        className="label"
        transform={`translate(${left + width / 2} ${top})`}
        onClick={() => onPick(id)}
      >
        <text y="1em" style={{ font }}>
          {name}
        </text>
        <text y={30} style={{ font: NOTE.font }} className="note">
          {note}
        </text>
      </g>
    ),
  );
}
