/** Makes a line of some JSON. U+2028 and U+2029 are escaped, since some readers end a line there. */
export const asLine = (json: string): string =>
  `${json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;

export const jsonLine = (value: object): string => asLine(JSON.stringify(value));
