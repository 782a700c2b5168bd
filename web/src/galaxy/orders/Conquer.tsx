import type { Fleet, Planet } from '../../api/types.js';
import { Dialog } from '../../ui/Dialog.js';
import { Form } from '../../ui/Form.js';
import { count } from '../../ui/words.js';
import { FleetOrderForecast } from '../forecast/FleetOrderForecast.js';
import { useGalaxy } from '../GalaxyContext.js';
import { fleetName } from '../selectors.js';

interface Props {
  fleet: Fleet;
  planet: Planet;
  onClose: () => void;
}

export function Conquer({ fleet, planet, onClose }: Props) {
  const { session } = useGalaxy();
  const order = { type: 'conquer', fleetId: fleet.id } as const;
  return (
    <Dialog title={`Conquer ${planet.name}`} onClose={onClose}>
      <Form submit="Conquer" action={() => session.order(order)} onDone={onClose}>
        <p className="dim" tabIndex={-1} data-first>
          {fleetName(fleet)} attacks with {count(fleet.ships.length, 'ship')}.
        </p>
        <FleetOrderForecast order={order} ships={fleet.ships} goal={planet} />
      </Form>
    </Dialog>
  );
}
