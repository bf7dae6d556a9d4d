import { type Language, plural } from "./language.ts";

type Count = (count: number) => string;

const en = {
  board: "Board",
  keys: "Arrow keys move between points. Enter picks a checker up or puts it down.",
  point: (point: number) => `${point}-point`,
  bar: "Bar",
  off: "Borne off",
  empty: "empty",
  light: ((count) => `${count} white`) as Count,
  dark: ((count) => `${count} black`) as Count,
  movable: "can move",
  target: "can be reached",
};

const ru: typeof en = {
  board: "Доска",
  keys: "Стрелки переходят между пунктами. Enter берёт шашку или ставит её.",
  point: (point) => `Пункт ${point}`,
  bar: "Бар",
  off: "Снято",
  empty: "пусто",
  light: (count) => `${count} ${plural(count, "белая", "белые", "белых")}`,
  dark: (count) => `${count} ${plural(count, "чёрная", "чёрные", "чёрных")}`,
  movable: "можно ходить",
  target: "можно поставить",
};

export const WORDS: Record<Language, typeof en> = { en, ru };
