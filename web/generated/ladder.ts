// Generated from sheshbesh.bot by `./build.sh messages`. Do not edit.

/** From the weakest up. */
export const LEVELS = ["pip", "dot", "bolt", "cog", "easy", "fez", "anchor", "medium", "prime", "hard", "expert"] as const;

export type LevelName = (typeof LEVELS)[number];

export const RATINGS = {
  backgammon: {"pip": 960, "dot": 1020, "bolt": 1080, "cog": 1140, "easy": 1200, "fez": 1260, "anchor": 1320, "medium": 1380, "prime": 1440, "hard": 1500, "expert": 1501},
  nardy: {"pip": 880, "dot": 960, "bolt": 1040, "cog": 1120, "easy": 1200, "fez": 1280, "anchor": 1360, "medium": 1440, "prime": 1520, "hard": 1600, "expert": 1601},
  tavla: {"pip": 960, "dot": 1020, "bolt": 1080, "cog": 1140, "easy": 1200, "fez": 1260, "anchor": 1320, "medium": 1380, "prime": 1440, "hard": 1500, "expert": 1501},
  plakoto: {"pip": 1000, "dot": 1050, "bolt": 1100, "cog": 1150, "easy": 1200, "fez": 1250, "anchor": 1300, "medium": 1350, "prime": 1400, "hard": 1450, "expert": 1451},
  fevga: {"pip": 800, "dot": 900, "bolt": 1000, "cog": 1100, "easy": 1200, "fez": 1300, "anchor": 1400, "medium": 1500, "prime": 1600, "hard": 1700, "expert": 1701},
  tavli: {"pip": 920, "dot": 990, "bolt": 1060, "cog": 1130, "easy": 1200, "fez": 1270, "anchor": 1340, "medium": 1410, "prime": 1480, "hard": 1550, "expert": 1551},
};
