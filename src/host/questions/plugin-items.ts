// One result of another plugin, as it is searched and ranked beside our own.
import { oneOf } from '../../core/questions/filters.ts'
import type { Item } from '../../core/questions/items.ts'
import { speakerIn } from '../../core/questions/plan/people.ts'
import type { Plan } from '../../core/questions/plan/plan.ts'
import type { Standing } from '../../core/questions/protocol.ts'
import { conclusionsIn } from '../../core/questions/reading/cues.ts'
import { sentencesOnSubject } from '../../core/questions/reading/mentions.ts'
import { shownTo } from '../../core/questions/view.ts'
import { withoutAccents } from '../../core/questions/words/accents.ts'
import { fold } from '../../core/text/fold.ts'
import { holdsNeedle } from '../../core/text/match.ts'
import { clip, oneLine } from '../../core/text/snippet.ts'
import type { SourceResult } from './api.ts'
import type { Inquiry } from './source.ts'

export const TEXT_LENGTH = 100_000
const LABEL_LENGTH = 300
/** A URL is of no use once it is cut, and takes nine characters for a Chinese one. */
const LOCATION_LENGTH = 2_048
/** A name as people write it, unlike a login or an address. */
const WRITTEN_NAME = /^\p{Lu}\p{Ll}+$|^[^@<(]+ [^@<(]+$/u
/** `PAY-103` or `#42`. No more of a location is searched, since its host would match every result. */
const TICKET_KEY = /(?<=^|[/=])[A-Z][A-Z\d]+-\d+(?=\/?$)|^#\d+$/
/** In a team's chat, "agreed" and "let's keep" are mostly about the day's chores. */
const SURELY_DECIDES =
  /\b(?:we|i)(?: have|'ve)? (?:decided|chose|settled on|switched)\b|(?:我们|最[终后]|已经?)(?:决定|敲定|改用)/

/** A chat that decides on the subject stands as a conversation does that decides on it. */
function standingOf({ query }: Plan, kind: NonNullable<SourceResult['kind']>, text: string): Standing {
  const concludes = (sentence: string): boolean => SURELY_DECIDES.test(sentence) && conclusionsIn(sentence).length > 0
  return kind === 'chat' && sentencesOnSubject(query, { text }).some(concludes) ? 'conclusion' : kind
}

/** `ana` is not Diana. But a login runs names together, as `slee` does, and the source may know Samuel as `sam`. */
function isBy(author: string, name: string): boolean {
  const text = withoutAccents(name.replace(/^@/, ''))
  const plain = withoutAccents(fold(author))
  return WRITTEN_NAME.test(author) ? holdsNeedle(plain, { text, edge: 'start' }) : plain.includes(text)
}

/** What all the results of one source have in common for one question. */
interface Reading {
  readonly source: string
  readonly inquiry: Inquiry
  /** With any other question, "bill" would find all that Bill said. */
  readonly asksForSpeaker: boolean
  readonly isSourceName: (name: string) => boolean
}

function itemOf(result: SourceResult, givenOrder: number, reading: Reading): Item {
  const { source, inquiry, asksForSpeaker, isSourceName } = reading
  const { audience } = inquiry.view
  const label = (given: string, length = LABEL_LENGTH): string => clip(oneLine(shownTo(audience, given)), length)
  const location = label(result.location, LOCATION_LENGTH)
  const title = label(result.title ?? '')
  const author = result.author === undefined ? undefined : label(result.author)
  const kind = result.kind ?? 'document'
  const text = clip(shownTo(audience, result.text), TEXT_LENGTH)
  const names = [title, TICKET_KEY.exec(location)?.[0], asksForSpeaker && author]
  // One page or thread may hold an earlier and a later decision.
  const key = `external:${source}:${givenOrder}`
  // The source has seen the filters, and knows its channels and types better than we do.
  const isOfKind = (value: string): true | undefined => oneOf(kind)(value) || undefined
  const isOfSource = (name: string): boolean | undefined => (isSourceName(name) ? name === fold(source) : undefined)
  return {
    key,
    family: key,
    time: result.time,
    author,
    standing: standingOf(inquiry.plan, kind, text),
    settled: 1,
    givenOrder,
    needsNoKeyword: true,
    parts: [{ text: names.filter(Boolean).join(' ') }, { text, leading: true }],
    facets: {
      from: (value) => (author === undefined || value === 'me' ? undefined : isBy(author, value)),
      source: isOfSource,
      in: isOfKind,
      type: (value) => isOfKind(value) ?? isOfSource(value),
      has: () => undefined,
      is: () => undefined,
    },
    cite: (snippet) => ({ title, evidence: { kind: 'external', source, location, snippet } }),
  }
}

export function itemsOf(
  source: string,
  results: readonly SourceResult[],
  inquiry: Inquiry,
  isSourceName: Reading['isSourceName'],
): Item[] {
  const reading = { source, inquiry, isSourceName, asksForSpeaker: speakerIn(inquiry.plan.description) !== undefined }
  return results.map((result, at) => itemOf(result, at, reading))
}
