export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of the reader's languages (tags such as `ru-RU`) that we speak. */
export function pickLanguage(tags: readonly string[]): Language {
  const wanted = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}

let russian: Intl.PluralRules | undefined;

/** The form of a Russian noun after a number: 1 очко, 2 очка, 5 очков. */
export function plural(count: number, one: string, few: string, many: string): string {
  russian ??= new Intl.PluralRules("ru");
  const form = russian.select(count);
  return form === "one" ? one : form === "many" ? many : few;
}
