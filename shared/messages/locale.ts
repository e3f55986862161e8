/** The browser's build replaces this file for each language. The server and the terminal stay English. */

/** For every `Intl` and `toLocale…` call. */
export const LOCALE: string = "en-GB";

export const DIRECTION: string = "ltr";

/** Each language that the page is built in, under its own name. */
export const LANGUAGES: Readonly<Record<string, string>> = { en: "English" };
