import { useState } from 'react';
import { Button } from '../../ui/Button.js';
import { useBridge } from '../useBridge.js';
import { adviceFor } from './advice.js';

export function Coach() {
  const { galaxy, commanding, go, compose } = useBridge();
  const [wanted, setWanted] = useState(true);
  if (!commanding || !wanted) return null;

  const { text, action } = adviceFor(galaxy);
  return (
    <section className="advice coach" aria-label="Advice">
      <p>{text}</p>
      <Button icon="close" label="Hide advice" look="quiet" onClick={() => setWanted(false)} />
      {action && (
        <Button
          onClick={() => {
            go({ level: 'planet', id: action.planetId });
            compose(action.draft ?? null);
          }}
        >
          {action.label}
        </Button>
      )}
    </section>
  );
}
