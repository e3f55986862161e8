/** Turns a key and its parameters into words. A catalogue maps keys to whole sentences in ICU MessageFormat. */
import { IntlMessageFormat } from "intl-messageformat";

export type Catalogue = Readonly<Record<string, string>>;

/** A list is read out as "a, b and c". */
export type Param = string | number | readonly string[] | Message;

export interface Message<Key extends string = string> {
  key: Key;
  params: Readonly<Record<string, Param>>;
}

/** What follows an opening brace is a parameter if it is one word in lower camel case, as in `{name}` or `{count, plural`. */
type NamesIn<Text extends string> = Text extends `${string}{${infer Rest}`
  ? Word<Before<Before<Rest, "}">, ",">> | NamesIn<Rest>
  : never;
type Before<Text extends string, Mark extends string> = Text extends `${infer Head}${Mark}${string}`
  ? Head
  : Text;
type Word<Text extends string> = Text extends `${string}${" " | "{" | "."}${string}` | Capitalize<Text>
  ? never
  : Text;

/** The arguments that go with a sentence: none, or a value for each of its parameters. */
export type ParamsFor<Text extends string, Value = Param> = [NamesIn<Text>] extends [never]
  ? []
  : [params: Record<NamesIn<Text>, Value>];

export type Speaker<Words extends Catalogue> = <Key extends keyof Words & string>(
  key: Key,
  ...params: ParamsFor<Words[Key]>
) => string;

const LOCALE = "en-GB";

/** A parameter that is itself a message is looked up in the same catalogue. */
export function speaker<Words extends Catalogue>(catalogue: Words): Speaker<Words> {
  const compiled = new Map<string, IntlMessageFormat>();
  function say(key: string, params: Message["params"] = {}): string {
    const format = compiled.get(key) ?? new IntlMessageFormat(catalogue[key] ?? key, LOCALE);
    compiled.set(key, format);
    const values = Object.entries(params).map(([name, value]) => [name, spoken(value)]);
    return String(format.format(Object.fromEntries(values)));
  }
  function spoken(value: Param): string | number {
    if (typeof value !== "object") return value;
    return "key" in value ? say(value.key, value.params) : new Intl.ListFormat(LOCALE).format(value);
  }
  return say as Speaker<Words>;
}
