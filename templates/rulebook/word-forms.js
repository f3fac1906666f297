// Tells whether two words are forms of one, such as "bombs" and "bombing". They come without capitals or accents.

/** @type {Partial<Record<string, string>>} */
const ENDINGS = {
  en: "s es ed ing e er est ly",
  nl: "s en n e t de den te ten d je jes tje tjes",
  de: "s es e en n er ern em t st et te ten",
  fr: "s x e es er ez ent ons ee ees ant al aux",
  es: "s es a as o os e an en ar er ir ado ada ados adas",
  pt: "s es a as o os e am em ar er ir ao oes",
  it: "a e i o are ere ire ano ato ata he hi",
};
const language = document.documentElement.lang.split("-")[0].toLowerCase();
const endings = ENDINGS[language]?.split(" ");

/**
 * In any other language, the last letter or two may be an ending.
 * @param {string} word
 */
function endingsOf(word) {
  if (endings) return endings.filter((ending) => word.endsWith(ending) && word.length - ending.length >= 3);
  return [1, 2, 3]
    .filter((length) => word.length - length >= Math.min(length + 2, 4))
    .map((length) => word.slice(-length));
}

/**
 * An ending may double a letter or soften it: "stopped", "wolves", and the Dutch "kaarten", "stenen" and "huizen".
 * @param {string} word
 */
function stems(word) {
  /** @param {string} stem */
  const even = (stem) => stem.replace(/(.)\1/g, "$1").replace(/v$/, "f").replace(/z$/, "s");
  const cut = endingsOf(word).map((ending) => word.slice(0, -ending.length));
  const irregular = language === "en" ? [word.replace(/ie[sd]$/, "y").replace(/^dice$/, "die")] : [];
  return [word, ...cut, ...irregular].map(even);
}

/**
 * @param {string} word
 * @param {string} other
 */
// biome-ignore lint/correctness/noUnusedVariables: search.js calls it, as the page has these files as one script.
function isFormOf(word, other) {
  const own = stems(word);
  return stems(other).some((stem) => own.includes(stem));
}
