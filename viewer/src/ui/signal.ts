/** Something that happens, and those who listen for it. */
export class Signal<T = void> {
  readonly #listeners = new Set<(value: T) => void>();

  listen(listener: (value: T) => void): void {
    this.#listeners.add(listener);
  }

  next(): Promise<T> {
    return new Promise((resolve) => {
      const once = (value: T) => {
        this.#listeners.delete(once);
        resolve(value);
      };
      this.listen(once);
    });
  }

  emit(value: T): void {
    for (const listener of this.#listeners) listener(value);
  }
}
