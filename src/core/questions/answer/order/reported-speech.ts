// A list of attendees has the name of "what did Priya say?" too, and the authority of meeting notes.
import { fold } from '../../../text/fold.ts'
import { quotedTexts } from '../../evidence.ts'
import { holdsKeywordsOf } from '../../matching.ts'
import type { Query } from '../../query.ts'
import type { Ranked } from '../ranked.ts'
import { isAsTimely, putFirst } from './precedence.ts'

const SPEAKS =
  /^(?: (?:sa(?:id|ys)|thinks|thought|suggest(?:s|ed)|mentioned|told|asked|wants|argued)\b| ?(?:说|觉得|认为|建议|提[到出议]|指出))/

function reportsSpeechOf(name: string, { evidence, author = '' }: Ranked): boolean {
  if (evidence.kind === 'external' && fold(author).includes(name)) return true
  return quotedTexts(evidence).some((text) =>
    fold(text)
      .split(name)
      .slice(1)
      .some((after) => SPEAKS.test(after)),
  )
}

/** What reports the named person's words goes ahead of a document that has no more keywords in one sentence. */
export function withReportedSpeechFirst(query: Query, results: readonly Ranked[]): readonly Ranked[] {
  const [best] = results
  const name = query.namedSpeaker
  if (best?.evidence.kind !== 'document' || name === undefined) return results
  const reports = results.filter(
    (result) =>
      reportsSpeechOf(fold(name), result) &&
      holdsKeywordsOf(query, result.together, best.together) &&
      isAsTimely(result, best),
  )
  return putFirst(reports, results)
}
