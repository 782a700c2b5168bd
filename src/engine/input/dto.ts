/** A class that describes a request or an answer. */
export type Dto<T extends object = object> = new () => T;
