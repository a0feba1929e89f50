// localStorage, for code that carries on when it is blocked or full.

function attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

export function storageWorks(): boolean {
  return attempt((storage) => storage.length >= 0, false);
}

export function stored(key: string): string | null {
  return attempt((storage) => storage.getItem(key), null);
}

/** Returns whether the text was stored. */
export function store(key: string, text: string): boolean {
  return attempt((storage) => {
    storage.setItem(key, text);
    return true;
  }, false);
}

export function forget(key: string): void {
  attempt((storage) => storage.removeItem(key), undefined);
}

export function storedKeys(prefix: string): string[] {
  return attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix)), []);
}
