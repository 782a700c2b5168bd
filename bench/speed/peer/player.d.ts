export function joinMatch(url: string): Promise<{ move(): Promise<void>; close(): void }>;
