import type { Request } from 'express';

/** The part of Express's route table that its type declarations leave out. */
interface Layer {
  match(path: string): boolean;
  route?: { methods: Record<string, boolean> };
}

/** The methods for which the API has a route at the request's path. */
export function allowedMethods({ app, path }: Request): string[] {
  const methods = (app.router.stack as unknown as Layer[])
    .flatMap((layer) => (layer.route && layer.match(path) ? Object.keys(layer.route.methods) : []))
    .flatMap((method) => (method === 'get' ? ['GET', 'HEAD'] : method.toUpperCase()));
  return [...new Set(methods)].sort();
}
