import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';

interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

interface Options<Item> {
  /** How long until the pages that are shown are read again, or false for never. */
  refreshMs?: (pages: Page<Item>[]) => number | false;
  /** Shows the last key's items while those of a new key load. */
  keepsItems?: boolean;
  /** Shows the same rows again when the player comes back. The key must then name the player. */
  outlivesPage?: boolean;
}

/** Reads a list of the API page by page, and again whenever the player returns to the window. */
export function usePages<Item>(
  key: unknown[],
  read: (cursor?: string) => Promise<Page<Item>>,
  { refreshMs, keepsItems, outlivesPage }: Options<Item> = {},
) {
  const { data, error, hasNextPage, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey: key,
    queryFn: ({ pageParam }) => read(pageParam || undefined),
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepsItems ? keepPreviousData : undefined,
    gcTime: outlivesPage ? Infinity : 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => refreshMs?.(state.data?.pages ?? []) ?? false,
  });
  const items = data?.pages.flatMap((page) => page.items);
  return { items, error, refetch, loadMore: hasNextPage ? fetchNextPage : undefined };
}
