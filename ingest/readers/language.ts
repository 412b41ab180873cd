import { detectLanguage } from '../../src/language/languages.js';

/** A file is taken to be in one language if this share of its first documents are. */
const SAMPLE = 50;
const AGREEMENT = 0.9;

/** Guesses the languages of one file's documents. A short one says little by itself, and guessing is slower than reading. */
export function languageGuesser(): (text: string) => string {
  const guesses: string[] = [];
  let settled: string | undefined;
  return (text) => {
    if (settled) return settled;
    const guess = detectLanguage(text);
    if (guesses.length < SAMPLE && guesses.push(guess) === SAMPLE) {
      settled = guesses.find((lang) => guesses.filter((other) => other === lang).length >= AGREEMENT * SAMPLE);
    }
    return guess;
  };
}
