// When a file was first written, for the questions that ask about that.
import { fold } from '../../text/fold.ts'
import { hasAskedWord, ownKeywords, type Query } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { canName } from '../words/generic-words.ts'
import { needlesFor } from '../words/words.ts'
import type { DocumentOrigin } from './document.ts'

const CREATING = /^(?:written|wrote|created?|创建|新建|[编撰]?写)$/

/** Only a question about writing is told it, or "which docs were updated in March?" would get those begun then. */
export function askedCreation(query: Query, { createdAt, time }: DocumentOrigin, name: string): number | undefined {
  if (createdAt === undefined || createdAt >= time) return undefined
  if (!hasAskedWord(query, CREATING)) return undefined
  // In "when was the coupons table created?", it is not the file that was.
  const subject = ownKeywords(query)
    .map((term) => query.terms[term]?.text ?? '')
    .filter((word) => canName(word) && !CREATING.test(word))
  const isOfFile = query.type === 'document' || subject.every((word) => holdsAny(fold(name), needlesFor(word)))
  return isOfFile ? createdAt : undefined
}
