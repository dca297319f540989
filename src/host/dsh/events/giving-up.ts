// Whether a request gives up the work on a to-do list, or only interrupts it.
// Stored to-dos depend on these rules, so raise READING with any change.
import { quickFold } from '../../../core/history/quick-fold.ts'

const THE_WORK = '(?:all|it|that|this|everything|your)'
const GIVES_UP = new RegExp(
  [
    String.raw`^\W*(?:(?:ok|okay|no|actually|let['’]s|just)\W+)*(?:forget|scrap|abandon|never ?mind(?! the\b)|start over|(?:drop|cancel|skip) (?:it|that|this|the rest))\b`,
    String.raw`\b(?:(?:revert|undo|roll(?:ing)? back) ${THE_WORK}|roll(?:ing)? ${THE_WORK} back)\b`,
    String.raw`\b(?:change of plans?|switch to (?!the |branch|main\b)|not doing)\b`,
    '算了|(?:全部?|都)(?:回滚|撤销)|不[做要用]了|放弃|重新来|换个(?:方案|思路|做法)',
  ].join('|'),
)
const WANTS_ANOTHER = new RegExp(
  String.raw`\binstead\b(?! of (?!(?:doing )?${THE_WORK}\b))|(?<=^|[\s\p{P}我咱们那就都请想要先再能]|还是|直接|决定|不如|应该|现在|可以|干脆|建议)改用`,
  'u',
)
/** "Blue instead of green" and 页头改用蓝色 say what they change, which may be anything. */
const CHANGES_SOMETHING = /\b(?:instead of|never ?mind)\b|改用/
const ASKS_WHY = /^\W*(?:why|how come)\b(?! not| don)|为(?:什么|啥|何)(?!不)/
/** The starts of English words, and pairs of Chinese characters. */
const PIECES = /\b(?!(?:the|and|for|use|add|with|make)\b)[a-z]{3,5}|\p{sc=Han}(?=(\p{sc=Han}))/gu

function piecesOf(folded: string): string[] {
  return Array.from(folded.matchAll(PIECES), ([piece, next = '']) => piece + next)
}

/** `names` are the folded names of the list's items. */
export function givesUp(request: string, names: readonly string[]): boolean {
  const folded = quickFold(request)
  if (GIVES_UP.test(folded)) return true
  if (ASKS_WHY.test(folded)) return false
  if (WANTS_ANOTHER.test(folded)) return true
  if (!CHANGES_SOMETHING.test(folded)) return false
  const onList = piecesOf(names.join('\n'))
  return piecesOf(folded).some((piece) => onList.includes(piece))
}
