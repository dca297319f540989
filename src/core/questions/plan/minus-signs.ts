// Tells a word with a minus that is part of the sentence from one that is excluded.
import { followsCommand } from '../../query/flags.ts'
import type { TextRange } from '../../text/range.ts'

/** "What does -race do?", "the -dev suffix", 加了 -race 参数. */
const BEFORE_FLAG = /(?:\b(?:the|what(?: does| is|'s)|why does)|加[了上]) $/i
const AFTER_FLAG = /^ (?:(?:flag|option|suffix|prefix)\b|参数|选项|[前后]缀|是(?:什么|啥|干))/i
/** "Why did we add" lacks an object, unlike "what did we add". */
const LACKS_OBJECT = /^\s*(?:(?:why|how|when) )?did (?:we|i|you) (?:add|use|choose|remove|enable|fix) (?:-\S+ or )?$/i
const OPEN_PREPOSITION = /\b(?:(?:crash|fail)(?:e?s|ed)? with|not found for) $/i
/** A shell's error line, a vendor's CSS, a compiler's flag and a number. */
const KNOWN_BY_SHAPE =
  /^-(?:(?:ba|z)?sh:|W(?:error(?:=.*)?|extra|pedantic|no-.+)|O[0-3]|f(?:PI[CE]|no-.+)|inf|Infinity)$/

export function isSpokenOf(text: string, { start, end }: TextRange): boolean {
  const before = text.slice(0, start)
  return (
    KNOWN_BY_SHAPE.test(text.slice(start, end)) ||
    followsCommand(text, start) ||
    [BEFORE_FLAG, LACKS_OBJECT, OPEN_PREPOSITION].some((wording) => wording.test(before)) ||
    AFTER_FLAG.test(text.slice(end))
  )
}
