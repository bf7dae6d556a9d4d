/** What stands inside a board's tag, for readers without scripts and for print. */

import type { Language } from "../../board/language.ts";
import { type Attributes, type Options, readOptions } from "../../embed/attributes.ts";
import { describeNotes, describePosition, describeScore } from "../../embed/description.ts";
import { diagramOf } from "../../embed/diagram.ts";
import { WORDS } from "../../embed/live/words.ts";
import { escaped, tag } from "./markup.ts";
import { picture } from "./picture.ts";

export function fallback(attributes: Attributes, language: Language): string {
  const options = readOptions(attributes);
  const { setup } = options;
  const description = [
    describePosition(setup, options, language),
    describeNotes(options, language),
    describeScore(setup, options, language),
  ];
  const paragraph = (name: string, text: string) => text && tag("p", { class: name }, escaped(text));
  return [
    picture(diagramOf(options)),
    paragraph("description", description.filter(Boolean).join(" ")),
    paragraph("solution", solution(options, language)),
  ].join("");
}

function solution({ answer, explanation, plays }: Options, language: Language): string {
  if (!answer) return plays.replaceAll("{", "— ").replaceAll("}", "").replaceAll("|", "·");
  const words = WORDS[language];
  const names: Record<string, string> = { ...words.cubeAnswers, "no move": words.noMove };
  return `${words.solutionIs(answer.split(" | ").map((text) => names[text] ?? text))} ${explanation}`;
}
