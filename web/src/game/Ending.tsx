import type { ReactNode } from 'react';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { Glyph, type IconName } from '../ui/Icon.js';

export interface Outcome {
  verdict: 'Victory' | 'Defeat' | 'Draw' | 'Stopped';
  /** Shown instead of the verdict to a spectator, or when both sides have forfeited. */
  title?: string;
  reason: string;
  figures: Record<string, string>;
  next: { label: string; href: string };
}

const VERDICT_ICONS: Record<Outcome['verdict'], IconName> = {
  Victory: 'capital',
  Defeat: 'flag',
  Draw: 'battle',
  Stopped: 'pause',
};

/** A longer title, as a name can make it, is set in smaller letters. */
const MAX_LARGE_TITLE = 24;

interface Props {
  outcome: Outcome;
  onReplay: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function Ending({ outcome, onReplay, onClose, children }: Props) {
  const { verdict, title = verdict, reason, figures, next } = outcome;
  return (
    <Dialog title={title} shape="ending" onClose={onClose}>
      {/* Focus starts here, so that a key still held from the game cannot press a button. */}
      <div className={`verdict ${verdict.toLowerCase()}`} tabIndex={-1} data-first>
        <svg viewBox="-50 -50 100 100" aria-hidden>
          <circle className="rays" r={43} pathLength={72} />
          <circle r={32} />
          <Glyph name={VERDICT_ICONS[verdict]} size={36} />
        </svg>
        <strong aria-hidden className={title.length > MAX_LARGE_TITLE ? 'long' : undefined}>
          {title}
        </strong>
        <p>{reason}</p>
      </div>
      <dl className="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {children}
      <div className="row">
        <a className="button primary" href={next.href}>
          {next.label}
        </a>
        <Button icon="replay" onClick={onReplay}>
          Watch the replay
        </Button>
      </div>
    </Dialog>
  );
}
