interface Facts {
  /** Names the version of the game that the data shows, as this caller sees it. */
  versionTag?: string;
  /** Whether the request repeated an idempotency key, and so had no effect. */
  isReplay?: boolean;
}

/** A service's data, with the facts about it that HTTP sends as headers. */
export class Result<Data> {
  constructor(
    readonly data: Data,
    readonly facts: Facts = {},
  ) {}

  /** The same facts about other data. */
  with<Other>(data: Other): Result<Other> {
    return new Result(data, this.facts);
  }
}
