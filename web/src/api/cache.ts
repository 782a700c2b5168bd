import { QueryClient } from '@tanstack/react-query';

/** Retrying is `persistentFetch`'s job, and a server on localhost answers while "offline" too. */
export const cache = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});
