/** The browser remembers every seat it has held; each tab knows which of them it is playing. */
import { browserStore, tabStore } from "./store.ts";

const MAX_REMEMBERED = 200;

export interface HeldSeat {
  code: string;
  token: string;
  /** Null for the host of a class. */
  name: string | null;
}

export interface RememberedSeat extends HeldSeat {
  usedAt: number;
}

/** The latest first. */
export function rememberedSeats(): RememberedSeat[] {
  return browserStore.get<RememberedSeat[]>("seats") ?? [];
}

export function seatInTab(code: string): HeldSeat | undefined {
  return tabStore.get(`seat:${code}`);
}

export function takeSeat({ code, token, name }: HeldSeat): void {
  tabStore.set(`seat:${code}`, { code, token, name });
  const seats = [
    { code, token, name, usedAt: Date.now() },
    ...rememberedSeats().filter((seat) => seat.token !== token),
  ];
  for (const old of seats.splice(MAX_REMEMBERED)) browserStore.set(workKey(old), undefined);
  browserStore.set("seats", seats);
}

export function forgetSeat(seat: HeldSeat): void {
  if (seatInTab(seat.code)?.token === seat.token) tabStore.set(`seat:${seat.code}`, undefined);
  browserStore.set(workKey(seat), undefined);
  browserStore.set(
    "seats",
    rememberedSeats().filter(({ token }) => token !== seat.token),
  );
}

/** Where a seat's half-made guess and notes are kept. */
export function workKey({ token }: HeldSeat): string {
  return `work:${token}`;
}
