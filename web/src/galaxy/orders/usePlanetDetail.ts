import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Planet } from '../../api/types.js';
import { useGalaxy } from '../GalaxyContext.js';

/** Asks the server what can be built and demolished on a planet. */
export function usePlanetDetail({ id, status, buildings, project, queue }: Planet) {
  const { session, galaxy } = useGalaxy();
  const { free } = galaxy.factions[galaxy.you].materials;
  return useQuery({
    // The key lists all that the options depend on, so they are fetched again only on a change.
    queryKey: ['options', galaxy.id, id, status, buildings, project?.id, queue, free],
    queryFn: () => session.planetDetail(id),
    placeholderData: keepPreviousData,
  });
}
