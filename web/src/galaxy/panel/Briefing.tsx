import { useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../../api/client.js';
import { useGalaxy } from '../GalaxyContext.js';
import { Section } from './Section.js';

/** Repeats the description of the campaign's stage that is being played. */
export function Briefing() {
  const { session, galaxy } = useGalaxy();
  const { data } = useQuery({
    queryKey: ['briefing', galaxy.stage],
    queryFn: async () => {
      const { stages } = await bodyOf(api.GET('/v1/campaign'));
      return stages.find(({ id }) => id === galaxy.stage)?.description ?? null;
    },
    // A spectator has no token with which to read the campaign.
    enabled: Boolean(galaxy.stage) && !session.live.seat.watching,
    staleTime: Infinity,
    gcTime: Infinity,
  });
  return (
    data && (
      <Section title="Briefing">
        <small>{data}</small>
      </Section>
    )
  );
}
