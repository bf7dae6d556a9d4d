const en = {
  pages: "Pages",
  contents: "Contents",
  play: "Play",
  games: { backgammon: "Backgammon", nardy: "Long nardy" },
  kinds: { rules: "Rules", guide: "First game" },
  language: "English",
  builder: "Put a board like these in your own page",
};

const ru: typeof en = {
  pages: "Страницы",
  contents: "Содержание",
  play: "Игра",
  games: { backgammon: "Короткие", nardy: "Длинные" },
  kinds: { rules: "Правила", guide: "Урок" },
  language: "Русский",
  builder: "Вставьте такую доску на свою страницу",
};

export const WORDS = { en, ru };
