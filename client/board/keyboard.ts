/**
 * The key that was meant. Where a key's own character is no symbol, as on a Russian keyboard or for a French one's
 * digits, its place on the keyboard stands in.
 */
export function meantKey({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (key.length > 1) return key;
  const typed = key.toLowerCase();
  if (/[a-z0-9]/.test(typed)) return typed;
  const place = /\p{L}/u.test(typed) ? /^(?:Key|Digit)(.)$/ : /^(?:Digit)(.)$/;
  return place.exec(code)?.[1]?.toLowerCase() ?? typed;
}
