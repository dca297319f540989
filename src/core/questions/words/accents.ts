// Folding keeps accents, so a question that has them, or lacks them, must seek the other spelling itself.

/** By plain letter, the forms that it most often takes. */
const ACCENTED: Readonly<Record<string, string>> = {
  a: 'áàâäãå',
  c: 'ç',
  e: 'éèêë',
  i: 'íîï',
  n: 'ñ',
  o: 'óôöø',
  u: 'úü',
}
/** Unicode does not take these apart. */
const WHOLE_LETTERS: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' }
const LATIN_BEYOND_ASCII = /[\u00DF-\u024F\u1E00-\u1EFF]/g
const PLAIN_WORD = /^[a-z]{3,12}$/

/** For folded text. Marks in other scripts make other letters, and stay. */
export function withoutAccents(folded: string): string {
  return folded.replace(
    LATIN_BEYOND_ASCII,
    (letter) => WHOLE_LETTERS[letter] ?? letter.normalize('NFD').replace(/\p{M}/gu, ''),
  )
}

/** A plain folded word with an accent on any one of its letters. */
export function withOneAccent(word: string): string[] {
  if (!PLAIN_WORD.test(word)) return []
  return Array.from(word).flatMap((letter, at) =>
    Array.from(ACCENTED[letter] ?? '', (accented) => word.slice(0, at) + accented + word.slice(at + 1)),
  )
}
