import type { Fragment } from '../../fragment.ts'
import { hasSubject, type Query } from '../query.ts'
import { holdsKeyword } from '../reading/places.ts'
import { mentionsSubject } from './mentions.ts'

const YES_OR_NO =
  /"(?:(?:yes|no|ok|proceed|continue|go ahead|cancel|skip|later|not now)\b|[是否好]的?["，,]|继续|确认|取消)/i

/** A form that the agent put to the person, and what they answered. */
export interface Choice {
  readonly form: Fragment
  readonly answer: Fragment
}

/** The last choice on the subject. In the turn of the passage, one keyword is enough to tell. */
export function lastChoiceOn(query: Query, choices: readonly Choice[], passage: Fragment): Choice | undefined {
  return choices.findLast(({ form }) =>
    form.turn === passage.turn ? !hasSubject(query) || holdsKeyword(query, form) : mentionsSubject(query, form),
  )
}

/** A form that only asks for leave, as in "Run the migration now?", decides nothing. One of several questions may. */
export function decides({ answer }: Choice): boolean {
  const [whole, ...each] = answer.text.split('{"id":')
  return (each.length > 0 ? each : [whole]).some((one = '') => !YES_OR_NO.test(one))
}
