import { useEffect, useRef } from 'react';
import { notify } from '../ui/notices.js';
import { hrefOf, navigate, type Route } from './routes.js';

const NOTICES: Partial<Record<Route['page'], string>> = {
  game: 'Your game is ready. Open it.',
  tournament: 'Your tournament is ready. Open it.',
};

/**
 * Gives a `navigate` to call after a request. If the player has left the component while it
 * waited, the page stays as it is, and a notice links to the result instead.
 */
export function useOpenResult(): typeof navigate {
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  return (route, options) => {
    const text = NOTICES[route.page];
    if (isMounted.current) navigate(route, options);
    else if (text) notify({ text, href: hrefOf(route) });
  };
}
