import { Refusal } from '../api/Refusal.js';
import { sentence } from './words.js';

/** A refusal in words, beside the control that caused it. */
export function Complaint({ error }: { error: Error | null }) {
  if (!error) return null;
  const causes = error instanceof Refusal ? (error.problem.errors ?? []) : [];
  const details = causes.map((cause) => cause.detail).filter((d) => !error.message.includes(d));
  return (
    <p className="complaint" role="alert">
      {[error.message, ...details].map(sentence).join(' ')}
    </p>
  );
}
