// The words that a typed one may be a slip for.

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz')
const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']
const SOUND_ALIKE = ['aeiouy', 'ckq', 'csz', 'gj', 'mn']
/** Any other letter in its place makes too many real words of one this short: "wiped" is no slip for "piped". */
const SHORT_WORD = 5

function keyOf(letter: string): { row: number; column: number } {
  const row = KEY_ROWS.findIndex((keys) => keys.includes(letter))
  return { row, column: KEY_ROWS[row]?.indexOf(letter) ?? NaN }
}

/** Each row of keys is set half a key further right than the one above it. */
function areNeighbours(a: string, b: string): boolean {
  const [one, other] = [keyOf(a), keyOf(b)]
  const rows = other.row - one.row
  return Math.abs(rows) <= 1 && Math.abs(other.column - one.column + rows / 2) <= 1
}

function isMistakenFor(typed: string, meant: string): boolean {
  return areNeighbours(typed, meant) || SOUND_ALIKE.some((group) => group.includes(typed) && group.includes(meant))
}

/** With two letters swapped, or one dropped, added or changed. */
export function slipsFor(word: string): string[] {
  const spellings = Array.from({ length: word.length + 1 }, (_, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at)]
    const changes = LETTERS.filter((letter) => word.length > SHORT_WORD || isMistakenFor(tail.charAt(0), letter))
    const tails = [
      tail.charAt(1) + tail.charAt(0) + tail.slice(2),
      tail.slice(1),
      ...LETTERS.map((letter) => letter + tail),
      ...changes.map((letter) => letter + tail.slice(1)),
    ]
    return tails.map((edited) => head + edited)
  })
  return [...new Set(spellings.flat())].filter((spelling) => spelling !== word)
}
