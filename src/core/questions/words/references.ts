// Versions, tickets and commits, each of which people write in several ways.
import type { TextRange } from '../../text/range.ts'
import { isWordBoundary } from '../../text/words.ts'
import { partsOf } from './compound-names.ts'
import { isKeyword, wholeWords, type Word } from './word.ts'

const LABELS = ['pr', 'mr', 'issue', 'ticket']
const LABELLED_TICKET = new RegExp(
  String.raw`(?<![\w./-])(?:${LABELS.join('|')}|pull request)(?: ?#(?=\d)|[ -]?(?=\d\d))(?=\d+(?![\w-]|\.\d))`,
  'gi',
)
/** What else stands before a ticket's number, in a link or in full. */
const OTHER_LEADS = ['pull/', 'issues/', 'requests/', 'request ', '工单', '工单 ']

const OPENING_TICKET = new RegExp(String.raw`^(?:${LABELLED_TICKET.source}|#)\d+`, 'i')
const TICKET = /^#(\d+)$/
const VERSION = /^v?(\d+(?:\.\d+)+)$/
const NAME_AND_VERSION = /^([a-z]{2,})[-@ ]?(v?\d+(?:\.\d+)+)$/
const NAME_AND_NUMBER = /^([a-z]{2,})([-/]?)(\d+)$/
const RECORD = /^(?:(adr-?)0*)?([1-9]\d{0,3})$/
const HASH = /^(?=.*\d)(?=.*[a-f])[\da-f]{7,64}$/
/** The lengths to which git and its hosts shorten a hash. */
const SHORT_HASHES = [7, 8, 9, 10, 11, 12]

const UNIT =
  /^ ?(?:[%×倍万亿天]|秒(?!杀)|毫秒|分钟|小时|(?:[mnμ]?s|sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|[kmgt]i?b|[kmg]hz|million)\b)/
const UNIT_LENGTH = 12

/** Turns "PR877", "PR #877" and "issue 877" into `#877`. */
export function withPlainTickets(question: string): string {
  return question.replace(LABELLED_TICKET, ' #')
}

/** The ticket that a text opens with, as it is written there. */
export const openingTicket = (text: string): string | undefined => OPENING_TICKET.exec(text)?.[0]

/** The ways to write a product with its version, if the folded text is one: `python3.12`, "python 3.12". */
export function withEachJoint(text: string): string[] {
  const [, product, version] = NAME_AND_VERSION.exec(text) ?? []
  return product && version ? ['', ' ', '-', '@'].map((joint) => product + joint + version) : []
}

/** Two keywords, so that the ticket outranks "412 tests pass", and `gh pr view 412` is still found. */
function ticketWords(number: string): Word[] {
  const joined = LABELS.map((label) => label + number)
  const apart = [...LABELS.flatMap((label) => [`${label} `, `${label}-`]), ...OTHER_LEADS, '#']
  return [
    { text: `#${number}`, kind: 'name', otherForms: wholeWords([...joined, ...apart.map((lead) => lead + number)]) },
    { text: number, kind: 'name', otherForms: wholeWords(joined) },
  ]
}

function versionWord(text: string): Word {
  const other = text.startsWith('v') ? text.slice(1) : `v${text}`
  return { text, kind: 'name', otherForms: wholeWords([other]) }
}

/** Whether a keyword can only be a version. Without its v, 2.4 may be meant as a measurement. */
export const isSurelyVersion = (text: string): boolean => text.startsWith('v') && VERSION.test(text)

/** Whether a hit in a folded text is a bare number with a unit: "2.4 GB", but not 2.4 天气组件. */
export function isMeasurement(folded: string, { start, end }: TextRange): boolean {
  const unit = UNIT.exec(folded.slice(end, end + UNIT_LENGTH))?.[0]
  return folded[start] !== 'v' && unit !== undefined && isWordBoundary(folded, end + unit.length)
}

/** Undefined if the folded text is none of these. */
export function referenceWords(text: string): Word[] | undefined {
  const [, ticket] = TICKET.exec(text) ?? []
  if (ticket) return ticketWords(ticket)
  if (VERSION.test(text)) return [versionWord(text)]
  if (HASH.test(text)) {
    const shorter = SHORT_HASHES.filter((length) => length < text.length).map((length) => text.slice(0, length))
    return [{ text, kind: 'name', otherForms: [...wholeWords(shorter), { text, edge: 'start' }] }]
  }
  const [, product, version] = NAME_AND_VERSION.exec(text) ?? []
  if (product && version) return [{ text: product, kind: 'name' }, versionWord(version)]
  // The 256 of `sha256` says nothing by itself, so the two must stay side by side.
  const [, name, joint, number] = NAME_AND_NUMBER.exec(text) ?? []
  if (!name || !number) return undefined
  const others = ['', ' ', '-', '/', ' v'].filter((other) => other !== joint).map((other) => name + other + number)
  return [{ text, kind: 'name', otherForms: wholeWords(others) }, ...partsOf(text)]
}

/** Decision records are numbered with any count of leading zeros, so "ADR 3" also seeks 0003. */
export function withRecordNumbers(words: readonly Word[]): Word[] {
  return words.map((word, at) => {
    const [, label, number] = RECORD.exec(word.text) ?? []
    if (!number || (!label && words[at - 1]?.text !== 'adr') || !isKeyword(word)) return word
    const leads = label ? ['adr', 'adr ', 'adr-', 'adr/'] : ['']
    const padded = [1, 2, 3, 4].flatMap((width) => leads.map((lead) => lead + number.padStart(width, '0')))
    return { ...word, otherForms: wholeWords(padded) }
  })
}
