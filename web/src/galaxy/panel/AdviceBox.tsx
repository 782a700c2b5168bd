import { useState } from 'react';
import { Button } from '../../ui/Button.js';
import { useGalaxy } from '../GalaxyContext.js';
import { adviceFor } from './advice.js';

export function AdviceBox() {
  const { session, galaxy, canOrder, go, openOrder } = useGalaxy();
  const [wanted, setWanted] = useState(true);
  if (!canOrder || !wanted) return null;

  const { text, action } = adviceFor(galaxy, session.rules);
  return (
    <section className="advice advice-box" aria-label="Advice">
      <p>{text}</p>
      <Button icon="close" label="Hide advice" look="quiet" onClick={() => setWanted(false)} />
      {action && (
        <Button
          onClick={() => {
            go({ level: 'planet', id: action.planetId });
            openOrder(action.draft ?? null);
          }}
        >
          {action.label}
        </Button>
      )}
    </section>
  );
}
