/** Each card, and its name for a screen reader. There are enough for the largest board. */
export const PICTURES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "🦊": "fox",
    "🐙": "octopus",
    "🍋": "lemon",
    "🌵": "cactus",
    "🦉": "owl",
    "🍉": "watermelon",
    "🐳": "whale",
    "🌻": "sunflower",
    "🐞": "ladybird",
    "🎸": "guitar",
    "🦋": "butterfly",
    "🍇": "grapes",
    "🐢": "turtle",
    "🍄": "mushroom",
    "🚀": "rocket",
    "🐝": "bee",
    "🌙": "moon",
    "🎈": "balloon",
  }),
);
