// Whether a message shows that the thing asked about was done, and not only named, planned or denied.
import type { Fragment } from '../../fragment.ts'
import { fold } from '../../text/fold.ts'
import { hasSubject, holdsAll, keywordsOf, type Query } from '../query.ts'
import { countTerms } from '../reading/needles.ts'
import { rangesOf } from '../reading/places.ts'
import type { ToolShapes } from '../tool-shapes.ts'
import { isIrregularForm } from '../words/word-forms.ts'
import { sentencesOnSubject } from './mentions.ts'

const NEXT_ARGUMENT = /\n[a-z_]+: [^]*/
/** A commit's message or a pattern. */
const QUOTED = /"[^"]*"|'[^']*'/g
const BETWEEN_COMMANDS = /&&|[|;\n]/
const ONLY_LOOKS =
  /^\s*(?:cat|cd|echo|find|grep|head|less|ls|rg|sed -n|tail|wc|which|git (?:diff|grep|log|show|status))\b/
const NOT_DONE =
  /\b(?:not|never|will|would|should|can|could|once|if|until|to be)\b|n['’]t\b|'ll\b|[没未]|不[会能要]|如果|准备|打算|之?后再/
const CHINESE_DONE = /已|[了过]|完成|成功/

/** Whether it is a call that ran a command with every keyword, other than to look at something. */
export function ranDeed(query: Query, shapes: ToolShapes | undefined, { source, text }: Fragment): boolean {
  if (source !== 'tool-call') return false
  const commands = (shapes?.command ?? [])
    .flatMap(({ label, shown }) => shown.exec(text)?.[0].slice(label.length) ?? [])
    .flatMap((line) => line.replace(NEXT_ARGUMENT, '').replace(QUOTED, ' ').split(BETWEEN_COMMANDS))
    .filter((command) => !ONLY_LOOKS.test(command))
  return holdsAll(query, countTerms(query, fold(commands.join('\n'))))
}

/** Whether the agent says so, with a keyword in the past tense: "Deployed v3 to production." */
function tellsOfDeed(query: Query, message: Fragment): boolean {
  if (message.source !== 'assistant') return false
  return sentencesOnSubject(query, message).some((sentence) => {
    const words = rangesOf(query, { text: sentence }, keywordsOf(query)).map(
      ({ start }) => /^[a-z]+/.exec(sentence.slice(start))?.[0] ?? '',
    )
    const isPast = CHINESE_DONE.test(sentence) || words.some((word) => word.endsWith('ed') || isIrregularForm(word))
    return isPast && !NOT_DONE.test(sentence)
  })
}

export function isDeed(query: Query, shapes: ToolShapes | undefined, message: Fragment): boolean {
  return hasSubject(query) && (ranDeed(query, shapes, message) || tellsOfDeed(query, message))
}
