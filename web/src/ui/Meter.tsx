/** A bar filled to `share`, from 0 to 1. Without a label, screen readers skip it. */
export function Meter({ share, label }: { share: number; label?: string }) {
  const filled = Math.round(Math.min(1, Math.max(0, share)) * 100);
  const meaning = label && { role: 'progressbar', 'aria-label': label, 'aria-valuenow': filled };
  return (
    <span className="meter" {...meaning}>
      <i style={{ width: `${filled}%` }} />
    </span>
  );
}
