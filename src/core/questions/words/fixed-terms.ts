// Terms with a stop word or an intent word in them. Without it, "scale down" would be "scale up", and "long polling" any.
import type { Needle } from '../../text/match.ts'
import { joinedForms } from './known-terms.ts'
import { wholeWords } from './word.ts'

/** Each with its forms. One that is as often an ordinary phrase, such as "before each" or "current user", is left out. */
const FAMILIES = `
many to many, one to many, many to one, exactly once, at most once, at least once, too many requests,
too many open files, use after free, copy on write, same origin, same site, not null, read only, union all,
where clause, left join, exact match, time to live, most recently used, least recently used,
long polling/long poll, long press, long running, work queue, working directory, working tree, write lock,
write ahead, write through, code owner, decision tree, known hosts, cherry pick, chain of thought, todo app,
sign up/signs up/signed up/signing up, opt in/opts in/opted in/opting in, opt out/opts out/opted out/opting out,
scale up/scales up/scaled up/scaling up, scale down/scales down/scaled down/scaling down,
scale out/scales out/scaled out/scaling out, fan out/fans out/fanned out/fanning out,
log out/logs out/logged out/logging out, sign out/signs out/signed out/signing out`
  .split(',')
  .map((family) => family.trim().split('/'))

export const FIXED_TERMS: readonly string[] = FAMILIES.flat()

const OBJECTS = ['me', 'you', 'us', 'it', 'them', 'users']

/** "Logs you out" for "logs out". */
function withObjects(form: string): string[] {
  return /^\w+ (?:up|down|out)$/.test(form) ? OBJECTS.map((object) => form.replace(' ', ` ${object} `)) : []
}

/** What finds one of those in any of its forms. Nothing for any other term. */
export function needlesOfFixedTerm(term: string): Needle[] {
  const forms = FAMILIES.find((family) => family.includes(term)) ?? []
  const plurals = forms.map((form) => `${form}s`)
  return [...forms.flatMap(joinedForms), ...wholeWords([...plurals, ...forms.flatMap(withObjects)])]
}
