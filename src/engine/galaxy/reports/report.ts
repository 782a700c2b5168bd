import type { GALAXY_REPORTS } from '../dto/report.dto.js';
import type { Faction } from '../faction.js';

export type GalaxyReportType = keyof typeof GALAXY_REPORTS;
export type GalaxyReportData = {
  [Type in GalaxyReportType]: InstanceType<(typeof GALAXY_REPORTS)[Type]>;
};

/** A report without its text. */
export type Notice<Type extends GalaxyReportType = GalaxyReportType> = {
  [T in Type]: { side: Faction; type: T; data: GalaxyReportData[T] };
}[Type];

export type GalaxyReport = Notice & { text: string };
