import { QueryClient } from '@tanstack/react-query';

/**
 * Queries do not retry, because the API client does. They also run while the browser is offline,
 * because a server on localhost still responds then. A response is dropped once no page shows it.
 */
export const cache = new QueryClient({
  defaultOptions: {
    queries: { retry: false, gcTime: 0, networkMode: 'always', refetchOnWindowFocus: false },
  },
});
