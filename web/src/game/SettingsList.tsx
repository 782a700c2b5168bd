import type { Settings } from './settings.js';

export function SettingsList({ settings }: { settings: Settings }) {
  return (
    <dl className="settings">
      {Object.entries(settings).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
