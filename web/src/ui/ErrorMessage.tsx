import { type ReactNode, useEffect, useRef } from 'react';
import { sentence } from './words.js';

interface Props {
  error: Error | null;
  /** Shown instead of the error's own message. */
  children?: ReactNode;
}

/** Shows an error beside the control that caused it, and scrolls it into view. */
export function ErrorMessage({ error, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.scrollIntoView({ block: 'nearest' });
  }, [error]);
  if (!error) return null;
  return (
    <div ref={ref} className="error-message" role="alert">
      {children ?? sentence(error.message)}
    </div>
  );
}
