import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { Glyph, type IconName } from '../ui/Icon.js';

export interface Outcome {
  verdict: 'Victory' | 'Defeat' | 'Draw';
  reason: string;
  figures: Record<string, string>;
  next: { label: string; href: string };
}

const SEALS: Record<Outcome['verdict'], IconName> = {
  Victory: 'capital',
  Defeat: 'flag',
  Draw: 'battle',
};

interface Props {
  outcome: Outcome;
  onReplay: () => void;
  onClose: () => void;
}

export function Ending({ outcome: { verdict, reason, figures, next }, onReplay, onClose }: Props) {
  return (
    <Dialog title={verdict} shape="ending" onClose={onClose}>
      {/* Focus starts here, so that a key still being pressed in play sets off no button. */}
      <div className={`verdict ${verdict.toLowerCase()}`} tabIndex={-1} data-first>
        <svg viewBox="-50 -50 100 100" aria-hidden>
          <circle className="rays" r={43} pathLength={72} />
          <circle r={32} />
          <Glyph name={SEALS[verdict]} size={36} />
        </svg>
        <strong aria-hidden>{verdict}</strong>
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
