/** The browser remembers every seat it has held; each tab knows which of them it is playing. */
import { MAX_FORMER_TOKENS } from "../../shared/protocol/settings.ts";
import { browserStore, tabStore } from "./store.ts";

const MAX_REMEMBERED = 200;

export interface HeldSeat {
  code: string;
  token: string;
  /** Null for the host of a class. */
  name: string | null;
  /** A student's seat, on a device that may be shared. */
  inClass?: boolean | undefined;
  /** Nothing of this seat may outlast the tab. */
  tabOnly?: true;
}

export interface Story {
  kind: "race" | "practice" | "daily" | "challenge" | "lesson" | "homework";
  title: string | null;
  /** The people who were raced, or the challenger. */
  rivals: string[];
  /** Matches won: by this seat, and by the best of its rivals. */
  wins: [own: number, theirs: number];
}

export interface RememberedSeat extends HeldSeat {
  story?: Story | undefined;
  usedAt: number;
}

/** The latest first. */
export function rememberedSeats(): RememberedSeat[] {
  return browserStore.get<RememberedSeat[]>("seats") ?? [];
}

export function seatInTab(code: string): HeldSeat | undefined {
  return tabStore.get(`seat:${code}`);
}

export function takeSeat({ code, token, name, inClass }: HeldSeat): void {
  tabStore.set(`seat:${code}`, { code, token, name, inClass });
  const story = rememberedSeats().find((seat) => seat.token === token)?.story;
  const seats = [
    { code, token, name, inClass, story, usedAt: Date.now() },
    ...rememberedSeats().filter((seat) => seat.token !== token),
  ];
  for (const old of seats.splice(MAX_REMEMBERED)) browserStore.set(workKey(old), undefined);
  browserStore.set("seats", seats);
}

/** The browser keeps the seat, but this tab will ask who is there before it sits in it again. */
export function standUp(code: string): void {
  tabStore.set(`seat:${code}`, undefined);
}

/** Of every seat that this browser holds or has held in a room, by which the room knows a second go at one round. */
export function tokensHeld(code: string): string[] {
  return [...rememberedSeats(), ...formerSeats()]
    .filter((seat) => seat.code === code && seat.name !== null)
    .map(({ token }) => token)
    .slice(0, MAX_FORMER_TOKENS);
}

function formerSeats(): HeldSeat[] {
  return browserStore.get<HeldSeat[]>("former-seats") ?? [];
}

export function forgetSeat(seat: HeldSeat): void {
  if (seatInTab(seat.code)?.token === seat.token) standUp(seat.code);
  // A forgotten seat leaves no name behind.
  if (seat.name !== null && !seat.tabOnly)
    browserStore.set(
      "former-seats",
      [{ code: seat.code, token: seat.token, name: "" }, ...formerSeats()].slice(0, MAX_FORMER_TOKENS),
    );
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
