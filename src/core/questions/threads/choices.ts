import type { Fragment } from '../../fragment.ts'
import { hasSubject, keywordNeedles, type Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsAny } from '../reading/needles.ts'
import { mentionsSubject } from './mentions.ts'

/** A form that the agent put to the person, and what they answered. */
export interface Choice {
  readonly form: Fragment
  readonly answer: Fragment
}

/** The last choice on the subject. In the turn of the passage, one keyword is enough to tell. */
export function lastChoiceOn(query: Query, choices: readonly Choice[], passage: Fragment): Choice | undefined {
  return choices.findLast(({ form }) =>
    form.turn === passage.turn
      ? !hasSubject(query) || holdsAny(foldedOf(form), keywordNeedles(query))
      : mentionsSubject(query, foldedOf(form)),
  )
}
