/** The part of an OpenAPI document that a node's `$ref` names, or else the node itself. */
export const follow = (document, node) =>
  node?.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((parent, key) => parent[key], document)
    : node;
