// Given in answer to a request for it, a password has no name beside it. Only the request tells what it is.
import type { Fragment } from '../fragment.ts'
import type { Task } from '../history/session.ts'
import { findNeedles, type Needle } from '../text/match.ts'
import { mergeRanges, type TextRange } from '../text/range.ts'
import { textsBetweenSecrets } from './mask.ts'
import { fieldAsks, fieldMayAsk, replyAsks, type Field } from './requests.ts'
import { looksLikePassword } from './values.ts'

/** What the person typed into a form. */
export interface TypedAnswer extends Field {
  readonly text: string
}

/** In characters. The answer to a request is short. */
const LONGEST_ANSWER = 200
/** Unlike a word that only begins as the password does. */
const PART_OF_PASSWORD = /^(?=.*[^A-Za-z]).{4}/
const ONE_WORD = /^[!-~]{6,}$/
const DECLINES = /^(?:continue|cancel|nevermind|proceed|unknown|forgot|thanks)\W*$/i
/** As in `admin/…`, `pw=…` and `(…)`. A mark that may end the sentence is left off. */
const PARTS = /[^\s"'`/:=()\u007F-\uFFFF]{5,}[^\s"'`/:=().,;!?\u007F-\uFFFF]/g
const LEAD_IN = /^(?:it(?: is|['’]s)|try|是|试试)[ :：]?|[.。]$/gi
/** Unlike `us-east-1`, `smtp2.yaml` and `PROJ-1234`. */
const MIXED = /[a-z].*[A-Z]|[A-Z].*[a-z]|[^\w.-]/

/** As in `root abc123456`. */
const ACCOUNT_AND_WORD = /^(?!(?:use|check|skip|see|run) )[\w.@-]+ +[a-z\d]+$/

/** Among other words it must look the part. */
function passwordsIn(answer: string): string[] {
  const rest = answer.replace(LEAD_IN, '')
  const isAlone = ONE_WORD.test(rest)
  const parts = (answer.match(PARTS) ?? []).filter((word) => isAlone || ACCOUNT_AND_WORD.test(rest) || MIXED.test(word))
  return [...(isAlone ? [rest] : []), ...parts].filter(looksLikePassword)
}

/** A word that has stood in the open before is the name of a host or an account. */
function isInOpen(word: string, earlier: readonly Fragment[]): boolean {
  return earlier.some((one) => one.text.includes(word) && textsBetweenSecrets(one).some((text) => text.includes(word)))
}

const isOneWord = (answer: string): boolean => ONE_WORD.test(answer) && !DECLINES.test(answer)

/** A field that asks for nothing else leaves less doubt than a message does, so even a plain word is known again. */
function passwordsTyped(answer: TypedAnswer): Needle[] {
  const { text } = answer
  if (text.length > LONGEST_ANSWER) return []
  const isAsked = fieldAsks(answer)
  const words = isAsked || fieldMayAsk(answer) ? passwordsIn(text) : []
  const isPlain = isAsked && isOneWord(text) && !words.includes(text)
  return [...words.map((word) => ({ text: word })), ...(isPlain ? [{ text, edge: 'both' as const }] : [])]
}

/** Finds the passwords that were handed over in one session. It reads the fragments first, and in their order. */
export class HandedOver {
  readonly #known = new Map<string, Needle>()
  readonly #earlier: Fragment[] = []
  #reply = ''

  /**
   * Marks each password in the person's answer, and wherever it comes again. A message of one word is marked whatever
   * it looks like, but there alone, since it may be an ordinary word. `typed` are the answers that the fragment holds.
   */
  inFragment(fragment: Fragment, typed: readonly TypedAnswer[] = []): Fragment {
    const { source, text, linksAt } = fragment
    const isAnswer = source === 'user' && text.length <= LONGEST_ANSWER && replyAsks(this.#reply)
    if (source === 'assistant') this.#reply = text.slice(0, linksAt)
    for (const word of isAnswer ? passwordsIn(text) : []) this.#learn({ text: word })
    for (const password of typed.flatMap(passwordsTyped)) this.#learn(password)
    const isWhole = isAnswer && isOneWord(text.trim()) && this.#isSecret(text.trim())
    const handedOver = isWhole ? [{ start: 0, end: text.length }] : this.#find(text)
    const marked = handedOver.length > 0 ? { ...fragment, handedOver } : fragment
    this.#earlier.push(marked)
    return marked
  }

  inTask(task: Task): Task {
    const handedOver = this.#find(task.text)
    return handedOver.length > 0 ? { ...task, handedOver } : task
  }

  /** A title is cut to length, perhaps within a password. */
  inTitle(title: string): TextRange[] {
    const start = title.search(/(?<![!-~])[!-~]+$/)
    const last = start < 0 ? '' : title.slice(start)
    const isCut = PART_OF_PASSWORD.test(last) && [...this.#known.keys()].some((word) => word.startsWith(last))
    return mergeRanges([...this.#find(title), ...(isCut ? [{ start, end: title.length }] : [])])
  }

  #find(text: string): TextRange[] {
    return findNeedles(text, [...this.#known.values()])
  }

  #isSecret(word: string): boolean {
    return this.#known.has(word) || !isInOpen(word, this.#earlier)
  }

  #learn(password: Needle): void {
    if (!this.#isSecret(password.text)) return
    // A form's result is JSON, which escapes quotes and backslashes.
    for (const text of [password.text, JSON.stringify(password.text).slice(1, -1)])
      this.#known.set(text, { ...password, text })
  }
}
