import type { Disc, Size } from './Chart.js';
import { placeLabels } from './placeLabels.js';

export interface Label {
  id: string;
  disc: Disc;
  name: string;
  note: string;
}

const MAX_LETTERS = 18;
const NAME = { font: 'bold 14px "Space Grotesk Variable", sans-serif', height: 18 };
const NOTE = { font: '12px "Space Grotesk Variable", sans-serif', height: 16 };

const ruler = document.createElement('canvas').getContext('2d');

function widthOf(text: string, font: string): number {
  if (!ruler) return text.length * 9;
  ruler.font = font;
  return ruler.measureText(text).width + 8;
}

function formsOf({ id, name: fullName, note }: Label) {
  const letters = Array.from(fullName);
  const name =
    letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join('')}…` : fullName;
  const brief = { id, name, note: '', width: widthOf(name, NAME.font), height: NAME.height };
  const width = Math.max(brief.width, widthOf(note, NOTE.font));
  return [{ ...brief, note, width, height: NAME.height + NOTE.height }, brief];
}

interface Props {
  labels: Label[];
  obstacles: Disc[];
  window: Size;
  onPick: (id: string) => void;
}

export function Labels({ labels, obstacles, window, onPick }: Props) {
  const wishes = labels.map((label) => ({ disc: label.disc, forms: formsOf(label) }));
  return placeLabels(wishes, obstacles, window).map(({ id, name, note, left, top, width }) => (
    <g
      key={id}
      className="label"
      transform={`translate(${left + width / 2} ${top})`}
      onClick={() => onPick(id)}
    >
      <text y={14} style={{ font: NAME.font }}>
        {name}
      </text>
      <text y={30} style={{ font: NOTE.font }} className="note">
        {note}
      </text>
    </g>
  ));
}
