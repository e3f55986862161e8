/** Days, in the page's language and the reader's time zone. */
export function shortDay(time: string): string {
  return new Date(time).toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "short" });
}

export function longDay(time: string): string {
  return new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
}
