// Whether a turn shows that the thing asked about was done, and not only named, planned, denied or tried in vain.
import { isProse, type Fragment } from '../../fragment.ts'
import { fold } from '../../text/fold.ts'
import type { TextRange } from '../../text/range.ts'
import { seeksAnyCommand } from '../asked.ts'
import { actionOf, argumentsIn, commandsIn } from '../commands.ts'
import { holdsAll } from '../matching.ts'
import { askedWords, hasSubject, keywordsOf, withoutBroaderVariants, type Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { sentencesOnSubject } from '../reading/mentions.ts'
import { countTerms } from '../reading/needles.ts'
import { holdsKeyword, rangesOf } from '../reading/places.ts'
import type { ToolShapes } from '../tool-shapes.ts'
import { isIrregularForm } from '../words/word-forms.ts'

const NOT_DONE =
  /\b(?:not?|nothing|never|will|would|should|can|could|once|if|until|to be)\b|n['’]t\b|'ll\b|[没未]|不[会能要]|如果|准备|打算/
/** What stands before a verb that reports, unlike "the deployed bundle". */
const BEFORE_REPORT = /(?:^\W*|\b(?:i|we|['’]ve|have|been|was|were|is|and|then|just|successfully) )$/
const RAN = /(?:^\W*|\b(?:i|we|and|then|just) )(?:re-?)?ran (?:(?:the|all|our|full|whole) )*$/
const EDITED =
  /(?:\b(?:updated|edited|changed|modified) (?:(?:(?!(?:to|for|from|with|on) )\S+ ){1,3}in )?(?:the )?|(?:改|更新|编辑)了 ?)[\w./-]*$/
const CHINESE_BEFORE = /(?:已经?|成功|(?:跑|运行|执行)完?了) ?$|已经?[把将][^,。]*$/
const CHINESE_AFTER = /^ ?(?:了|好了|完成?|成功)(?!成?了?[之以]?后|吗)/
const LONGEST_REPORT = 300

const CAME_TO_NOTHING =
  /(?<!\b(?:0|no) )\b(?:(?:failed|aborted|refused|rejected|declined|denied)(?! [a-z]{3,}s\b)|timed out|could(?: not|n't)|did(?: not|n't) (?:work|run|finish|succeed|go through))\b|失败|拒绝|[没未]能|没有?成功/
const OF_LAST_COMMAND = /^(?:that|it|the command|you) (?:was )?$|^(?:命令|执行){1,2}被?$/
/** A closing message often sums up a failure and its cure. */
const RECOVERS =
  /\b(?:retr(?:ied|y worked)|succe(?:eded|ssful\w*)|went through|ran it again|works now|(?:is|are|now) (?:now )?(?:live|up(?! to)))\b|重试[后了]|(?<![没未有])成功|已经?上线/
const FAILED = /\b(?:failed|crashed|hung|timed out)\b|(?:失败|崩溃|宕机)了|又(?:失败|崩溃|宕机)/
/** Before a failure, these make it a condition, a question or a message's wording. */
const SUPPOSES = /\b(?:whether|when|once|unless)\b|["“]|是否|是不是/
const BETWEEN_CLAUSES = /[,;:]| but | and /
const TRIES = /^(?:tr(?:y|ied)|attempt|尝?试)/
/** Tests that failed were run all the same. */
const CHECK = /^(?:(?:py|vi)?test|lint|(?:type)?check(?!out)|bench|ci$|e2e|suite)|测试|单测|检查/

/** `vite.config.js` is no `config.js`. */
function namesFile(query: Query, path: string): boolean {
  const parts = path.replace(/[ \\]/g, '/')
  return keywordsOf(query).some((term) => parts.endsWith(`/${query.terms[term]?.text}`))
}

/**
 * Whether it is a call that ran a command with every keyword, one of which says what the command does, or that wrote the
 * file whose last edit is asked for.
 */
export function ranDeed(query: Query, shapes: ToolShapes | undefined, call: Fragment): boolean {
  if (call.source !== 'tool-call' || !shapes) return false
  if (query.seeks === 'last-edit') return argumentsIn(shapes.file, call).some((path) => namesFile(query, fold(path)))
  return commandsIn(shapes.command, call).some(
    (command) => holdsAll(query, countTerms(query, command)) && holdsKeyword(query, { text: actionOf(command) }),
  )
}

function isReported({ seeks }: Query, sentence: string, { start, end }: TextRange): boolean {
  const [before, word] = [sentence.slice(0, start), /^[a-z]+/.exec(sentence.slice(start))?.[0] ?? '']
  if (NOT_DONE.test(before)) return false
  if (seeks === 'last-edit') return EDITED.test(before)
  const isPast = word.endsWith('ed') || isIrregularForm(word)
  if (RAN.test(before) || (isPast && BEFORE_REPORT.test(before))) return true
  return CHINESE_BEFORE.test(before) || CHINESE_AFTER.test(sentence.slice(end))
}

/** Whether the agent says so, with every keyword and one of them in the past tense: "Deployed v3 to production." */
function tellsOfDeed(query: Query, message: Fragment): boolean {
  if (message.source !== 'assistant') return false
  return sentencesOnSubject(query, message)
    .filter((text) => text.length <= LONGEST_REPORT && holdsAll(query, countTerms(query, text)))
    .some((text) => rangesOf(query, { text }, keywordsOf(query)).some((range) => isReported(query, text, range)))
}

/** Whether the agent says that it came to nothing: "The deploy failed", or at the start of a reply "That failed". */
function tellsOfFailure(query: Query, message: Fragment): boolean {
  if (message.source !== 'assistant') return false
  const folded = foldedOf(message)
  const at = folded.search(CAME_TO_NOTHING)
  if (at < 0 || RECOVERS.test(folded.slice(at))) return false
  const clauses = sentencesOnSubject(query, message).flatMap((sentence) => sentence.split(BETWEEN_CLAUSES))
  return (
    OF_LAST_COMMAND.test(folded.slice(0, at)) ||
    clauses.some((text) => CAME_TO_NOTHING.test(text) && holdsKeyword(query, { text }))
  )
}

/** Whether anyone says in one clause that it happened: "The backup failed at 02:00", but not "retry failed backups". */
function tellsOfFault(query: Query, message: Fragment): boolean {
  const isSaid = (clause: string): boolean => {
    const fault = FAILED.exec(clause)
    if (!fault) return false
    const upToFault = clause.slice(0, fault.index + fault[0].length)
    return !SUPPOSES.test(upToFault) && holdsAll(query, countTerms(query, upToFault))
  }
  if (!isProse(message.source)) return false
  return sentencesOnSubject(query, message)
    .filter((sentence) => !NOT_DONE.test(sentence.slice(0, sentence.search(FAILED))))
    .some((sentence) => sentence.split(BETWEEN_CLAUSES).some(isSaid))
}

/** Whether the messages of a turn show it. Of several attempts, the last counts. */
export function showsDeed(asked: Query, shapes: ToolShapes | undefined, messages: readonly Fragment[]): boolean {
  const query = withoutBroaderVariants(asked)
  if (!hasSubject(query)) return seeksAnyCommand(query) && messages.some(({ source }) => source === 'tool-call')
  if (query.seeks === 'last-fault') return messages.some((message) => tellsOfFault(query, message))
  if (messages.some((message) => tellsOfDeed(query, message))) return true
  const lastRun = messages.findLastIndex((message) => ranDeed(query, shapes, message))
  if (lastRun < 0) return false
  const isAttemptEnough = askedWords(query).some((word) => CHECK.test(word) || TRIES.test(word))
  return isAttemptEnough || !messages.slice(lastRun).some((message) => tellsOfFailure(query, message))
}
