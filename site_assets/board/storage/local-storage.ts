// localStorage, for code that carries on when it is blocked or full.

export class LocalStorage {
  /** Even finding the storage throws where it is blocked. */
  constructor(private readonly find: () => Storage = () => localStorage) {}

  get works(): boolean {
    return this.attempt((storage) => storage.length >= 0, false);
  }

  get(key: string): string | null {
    return this.attempt((storage) => storage.getItem(key), null);
  }

  /** Returns whether the text was stored. */
  set(key: string, text: string): boolean {
    return this.attempt((storage) => {
      storage.setItem(key, text);
      return true;
    }, false);
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(key), undefined);
  }

  keys(prefix: string): string[] {
    return this.attempt(Object.keys, []).filter((key) => key.startsWith(prefix));
  }

  private attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
    try {
      return use(this.find());
    } catch {
      return otherwise;
    }
  }
}
