/** The name that this browser's owner last typed for a race or a challenge. */
import { browserStore } from "./store.ts";

export function ownName(): string {
  return browserStore.get<string>("name") ?? "";
}

export function keepOwnName(name: string): void {
  browserStore.set("name", name.trim() || undefined);
}
