// People write `Redis缓存` where the agent writes `Redis 缓存`, and the reverse.

const JOINT = /(?<=[\w%+#/)]) ?(?=\p{sc=Han})|(?<=\p{sc=Han}) ?(?=[-.~/@$#(]{0,2}\w)/u
/** Each piece doubles the spacings. A text of more is taken to keep to one habit. */
const MOST_PIECES = 5

/** A folded text with and without a space wherever Chinese meets a Latin letter or a digit. */
export function spacingsOf(folded: string): string[] {
  const pieces = folded.split(JOINT)
  const spacings =
    pieces.length > MOST_PIECES
      ? [folded, pieces.join(''), pieces.join(' ')]
      : pieces.reduce(
          (heads, piece) => heads.flatMap((head) => (head ? [head + piece, `${head} ${piece}`] : piece)),
          [''],
        )
  return [...new Set(spacings)]
}
