const STORAGE_KEY = 'starmaze.tab-token';

export const looksLikeToken = (text: string): boolean => /^[!-~]+$/.test(text);

/** Moves `token=…` from the address to this tab's storage, and says whether there was one. */
function takeFromAddress(): boolean {
  const [path = '', search] = location.hash.split('?');
  const query = new URLSearchParams(search);
  const given = query.get('token');
  if (given === null) return false;
  query.delete('token');
  const rest = String(query);
  history.replaceState(null, '', rest ? `${path}?${rest}` : path);
  if (looksLikeToken(given)) sessionStorage.setItem(STORAGE_KEY, given);
  return true;
}

takeFromAddress();
addEventListener('hashchange', (event) => {
  if (!takeFromAddress()) return;
  // The router must not open the new address as the old account.
  event.stopImmediatePropagation();
  location.reload();
});

/**
 * The token with which a link has signed this tab in. Anybody can send a link, so it never affects
 * the tokens that the browser has stored. It changes only with a reload, so that no request or
 * cached response passes from one account to the other.
 */
export const tabToken: string | null = sessionStorage.getItem(STORAGE_KEY);

/** Returns this tab to the browser's own account, if there is one. */
export function forgetTabToken(): void {
  sessionStorage.removeItem(STORAGE_KEY);
  location.reload();
}
