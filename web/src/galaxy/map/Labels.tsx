import type { Size } from '../../ui/useSize.js';
import type { Disc } from './MapLayout.js';
import { placeLabels } from './placeLabels.js';

interface Label {
  id: string;
  disc: Disc;
  name: string;
  note: string;
  /** A second note, for a place that is out of sight. */
  lastSeen?: string;
}

const MAX_LETTERS = 18;
const FAMILY = '"Space Grotesk Variable", sans-serif';
const NAME = { font: `bold 14px ${FAMILY}`, height: 18 };
const SMALL_NAME = { font: `bold 11px ${FAMILY}`, height: 15 };
const NOTE = { font: `12px ${FAMILY}`, height: 16 };
/** In a window narrower or lower than this, every label is a name in small type. */
const MIN_SIZE_FOR_NOTES = 420;

const textMeasurer = document.createElement('canvas').getContext('2d');

function widthOf(text: string, font: string): number {
  if (!textMeasurer) return text.length * 9;
  textMeasurer.font = font;
  return textMeasurer.measureText(text).width + 5;
}

function formsOf({ id, name: fullName, note, lastSeen }: Label, roomy: boolean) {
  const letters = Array.from(fullName);
  const name =
    letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join('')}…` : fullName;
  const formIn = (type: typeof NAME) => ({
    id,
    name,
    notes: [] as string[],
    ...type,
    width: widthOf(name, type.font),
  });
  if (!roomy) return [formIn(SMALL_NAME)];
  const brief = formIn(NAME);
  const withNotes = (notes: string[]) => ({
    ...brief,
    notes,
    width: Math.max(brief.width, ...notes.map((text) => widthOf(text, NOTE.font))),
    height: NAME.height + notes.length * NOTE.height,
  });
  const fullest = lastSeen ? [withNotes([note, lastSeen])] : [];
  return [...fullest, withNotes([lastSeen ?? note]), brief, formIn(SMALL_NAME)];
}

interface Props {
  labels: Label[];
  obstacles: Disc[];
  window: Size;
  onPick: (id: string) => void;
}

export function Labels({ labels, obstacles, window, onPick }: Props) {
  const roomy = Math.min(window.width, window.height) >= MIN_SIZE_FOR_NOTES;
  const candidates = labels.map((label) => ({ disc: label.disc, forms: formsOf(label, roomy) }));
  return placeLabels(candidates, obstacles, window).map(
    ({ id, name, notes, font, left, top, width }) => (
      <g
        key={id}
        className="label"
        transform={`translate(${left + width / 2} ${top})`}
        onClick={() => onPick(id)}
      >
        <text y="1em" style={{ font }}>
          {name}
        </text>
        {notes.map((note, line) => (
          <text key={note} y={30 + line * NOTE.height} style={{ font: NOTE.font }} className="note">
            {note}
          </text>
        ))}
      </g>
    ),
  );
}
