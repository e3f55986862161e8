/** JSON in the browser's storage. Where storage is blocked or full, values last until the page is closed. */
class Store {
  readonly unsaved = new Map<string, unknown>();

  constructor(private readonly storage: () => Storage) {}

  get<Value>(key: string): Value | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key) as Value;
    try {
      return JSON.parse(this.storage().getItem(`pegrace:${key}`) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** `undefined` removes the key. */
  set(key: string, value: unknown): void {
    try {
      if (value === undefined) this.storage().removeItem(`pegrace:${key}`);
      else this.storage().setItem(`pegrace:${key}`, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }
}

export const browserStore = new Store(() => localStorage);
export const tabStore = new Store(() => sessionStorage);
