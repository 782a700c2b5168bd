import type { ReactNode } from 'react';
import type { BuildOption } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Icon, type IconName } from '../../ui/Icon.js';
import { figure, times } from '../../ui/words.js';

interface Props {
  name: string;
  icon: IconName;
  /** The option is undefined until the server's response arrives. */
  option: BuildOption | undefined;
  /** How many of the item a click orders. */
  amount: number;
  onBuild: () => void;
  children: ReactNode;
}

export function CatalogueRow({ name, icon, option, amount, onBuild, children }: Props) {
  const verb = option && !option.canStart && option.canQueue ? 'Queue' : 'Build';
  // The line above the table already says that the planet is busy, so the rows do not repeat it.
  const obstacle = option?.refusal?.code !== 'planet-busy' && option?.refusal?.detail;
  return (
    <tr>
      <th scope="row">
        <Icon name={icon} /> {name}
        {obstacle && <small>{obstacle}</small>}
      </th>
      <td data-label="materials">{option && figure(option.materials)}</td>
      {children}
      <td data-label="cycles">{option?.cycles ?? '–'}</td>
      <td>
        <Button
          label={`${verb} ${times(amount, name)}`}
          look={option?.canStart ? 'primary' : undefined}
          aria-disabled={option && !option.canStart && !option.canQueue}
          repeatable
          data-first
          onClick={onBuild}
        >
          {amount > 1 ? `${verb} ${amount}` : verb}
        </Button>
      </td>
    </tr>
  );
}
