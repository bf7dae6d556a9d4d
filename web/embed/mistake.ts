/** Something that an author wrote cannot be used. The message is for them, and so is in English, as the docs are. */
export class Mistake extends Error {
  override name = "Mistake";

  constructor(attribute: string, problem: string) {
    super(`${attribute}: ${problem}`);
  }
}

export const quoted = (text: string): string => `'${text.length > 40 ? `${text.slice(0, 40)}…` : text}'`;
