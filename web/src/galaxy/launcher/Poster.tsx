import { hrefOf } from '../../app/routes.js';
import { SystemPicture } from './SystemPicture.js';

export function Poster() {
  return (
    <section className="card poster">
      <div className="poster-art">
        <SystemPicture />
      </div>
      <h2>Galactic war</h2>
      <p className="dim">
        Build fleets, win planets by aid or by force, and take the enemy capital. The campaign
        teaches you as you go.
      </p>
      <div className="row">
        <a className="button primary" href={hrefOf({ page: 'game-launcher', name: 'campaign' })}>
          Play the campaign
        </a>
        <a className="button" href={hrefOf({ page: 'game-launcher', name: 'new-galaxy' })}>
          Set up a galaxy
        </a>
      </div>
    </section>
  );
}
