/** Wakes subscribers when a change to their topic is committed. They read the change themselves. */
export class Signals {
  private readonly subscribers = new Map<string, Set<() => void>>();

  /** @returns the function that unsubscribes */
  subscribe(topic: string, wake: () => void): () => void {
    const wakes = this.subscribers.get(topic) ?? new Set();
    this.subscribers.set(topic, wakes.add(wake));
    return () => {
      if (wakes.delete(wake) && wakes.size === 0) this.subscribers.delete(topic);
    };
  }

  count(topic: string): number {
    return this.subscribers.get(topic)?.size ?? 0;
  }

  /** Wakes the subscribers of `topics`, or else all. */
  publish(topics: Iterable<string> = this.subscribers.keys()): void {
    for (const topic of topics) this.subscribers.get(topic)?.forEach((wake) => wake());
  }
}
