import { earlierTokens } from '../api/token.js';
import { Button } from '../ui/Button.js';
import { CopyField } from '../ui/CopyField.js';
import { useStore } from '../ui/Store.js';

/** Lists the tokens that the server has rejected. With `signIn`, each can be tried again. */
export function EarlierTokens({ signIn }: { signIn?: (token: string) => Promise<void> }) {
  const tokens = useStore(earlierTokens);
  if (tokens.length === 0) return null;
  return (
    <>
      <hr />
      <small>
        The server has rejected the tokens below. If that is because it was started on another
        database, they work again once it runs on the old one.
      </small>
      {tokens.map((token, index) => (
        <div key={token} className="stack">
          <CopyField label={`Earlier token ${index + 1}`} text={token} />
          {signIn && <Button action={() => signIn(token)}>Try earlier token {index + 1}</Button>}
        </div>
      ))}
    </>
  );
}
