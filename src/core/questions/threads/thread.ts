// Turns the place where a conversation matches into evidence: that message, and the ones that settled it.
import type { Candidate } from '../candidate.ts'
import { hasSubject, type Query } from '../query.ts'
import { citationOf, type Citation } from './citation.ts'
import { isSmallTalk } from './course.ts'
import { followFromPassage, type Conversation } from './followed.ts'
import { secondThoughts } from './later-changes.ts'
import { choiceOf, lastReplacement } from './replacements.ts'
import { withoutRetellings } from './retellings.ts'
import { verdictOf, type Verdict } from './verdict.ts'

export interface Thread extends Verdict, Pick<Candidate, 'chosen' | 'replaces' | 'isSmallTalk'> {
  readonly cited: Citation
}

export function readThread(query: Query, weights: readonly number[], conversation: Conversation): Thread {
  const { session, read } = conversation
  const followed = followFromPassage(query, conversation)
  const { chosen, seq: chosenAt } = choiceOf(query, followed.closings, followed.spots, followed.retold)
  const sinceChoice = chosen.length > 0 ? followed.later.filter(({ seq }) => seq > chosenAt) : []
  const replacement = lastReplacement(query, chosen, sinceChoice)
  return {
    cited: citationOf(query, weights, conversation, followed, replacement ?? secondThoughts(chosen, sinceChoice)),
    ...verdictOf(query, conversation, followed),
    isSmallTalk:
      !hasSubject(query) && followed.otherSteps.length === 0 && isSmallTalk(withoutRetellings(session, read)),
    replaces: replacement?.replaced,
    chosen: replacement ? [replacement.next] : chosen,
  }
}
