export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function show(what: string, figure: string, target: string, isMet: boolean): void {
  const columns = [what.padEnd(44), figure.padEnd(28), target.padEnd(16), isMet ? 'met' : 'MISSED'];
  console.log(`  ${columns.join(' ')}`);
}
