/** Days, in the page's language and the reader's time zone. */
import { LOCALE } from "../../shared/messages/locale.ts";

export function shortDay(time: string): string {
  return new Date(time).toLocaleDateString(LOCALE, { day: "numeric", month: "short" });
}

export function longDay(time: string): string {
  return new Date(time).toLocaleDateString(LOCALE, { dateStyle: "long" });
}
