import { useGalaxy } from '../GalaxyContext.js';
import { Section } from './Section.js';

/** Explains what a sealed or fogged galaxy hides. */
export function VisibilityNote() {
  const { session, secrecy, present } = useGalaxy();
  if (secrecy === 'open' || !present) return null;
  return (
    <Section title={secrecy === 'fog' ? 'Fog and sealed orders' : 'Sealed orders'}>
      <small>
        You see your own orders at once. The enemy learns of them only when the next cycle has run,
        and the same holds for theirs.
      </small>
      {secrecy === 'fog' && (
        <small>
          You see the systems in which you have a planet or a ship, and all within{' '}
          {session.rules.constants.sightRange} of your planets and fleets. Elsewhere, buildings are
          as you last saw them and enemy fleets are hidden. Loyalty and aid are always public.
        </small>
      )}
    </Section>
  );
}
