import type { Fragment } from '../../fragment.ts'
import { hasSubject, type Query } from '../query.ts'
import { mentionsSubject } from '../reading/mentions.ts'
import { holdsKeyword } from '../reading/places.ts'

const YES_OR_NO =
  /"(?:(?:yes|no|ok|proceed|continue|go ahead|cancel|skip|later|not now)\b|[是否好]的?["，,]|继续|确认|取消)/i

/** A form that the agent put to the person, and what they answered. */
export interface Choice {
  readonly form: Fragment
  readonly answer: Fragment
  /** It is their feedback on a plan, which may be about any of its steps and so decides nothing by itself. */
  readonly isReview: boolean
  /** Each of its questions with the answer to that. */
  readonly parts: readonly { readonly question: string; readonly answer: string }[]
}

/** The last choice on the subject. In the turn of the passage, one keyword is enough to tell. */
export function lastChoiceOn(query: Query, choices: readonly Choice[], passage: Fragment): Choice | undefined {
  return choices.findLast(
    ({ form, isReview }) =>
      !isReview &&
      (form.turn === passage.turn ? !hasSubject(query) || holdsKeyword(query, form) : mentionsSubject(query, form)),
  )
}

/** A question that only asks for leave, as in "Run the migration now?", decides nothing about its subject. */
export function decides(query: Query, { answer, parts }: Choice): boolean {
  const onSubject = parts.filter(({ question }) => holdsKeyword(query, { text: question }))
  return (onSubject.length > 0 ? onSubject.map((part) => part.answer) : [answer.text]).some(
    (one) => !YES_OR_NO.test(one),
  )
}
