/** The JSON text of an object that changes a little at a time. Only changed fields are written anew. */
export class JsonObject {
  private readonly fields = new Map<string, { value: unknown; json: string }>();

  /** Works as `Object.assign` does. A value that is given must never be changed afterwards. */
  assign(changes: object = {}): this {
    for (const name in changes) {
      const value = (changes as Record<string, unknown>)[name];
      let field = this.fields.get(name);
      if (!field) this.fields.set(name, (field = { value: undefined, json: '' }));
      if (field.value === value) continue;
      field.value = value;
      field.json = value === undefined ? '' : `,"${name}":${JSON.stringify(value)}`;
    }
    return this;
  }

  toString(): string {
    let text = '';
    for (const { json } of this.fields.values()) text += text ? json : json.slice(1);
    return `{${text}}`;
  }
}
