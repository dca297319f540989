// The tool text that shows a command, a file, an error or a value that is asked for.
import type { Fragment } from '../../fragment.ts'
import { seeksCall, seeksDeed } from '../asked.ts'
import { commandsIn } from '../commands.ts'
import { SPEAKS_OF_ERROR, wantsError } from '../filters.ts'
import { holdsAll } from '../matching.ts'
import { hasSubject, keywordsOf } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { countTerms } from '../reading/needles.ts'
import { holdsKeyword, holdsTerm } from '../reading/places.ts'
import { matchesWell, messagesOf } from '../reading/turns.ts'
import { turnsOf } from '../scope/session-scope.ts'
import { decides, lastChoiceOn } from '../threads/choices.ts'
import { ranDeed } from '../threads/deeds.ts'
import { replyTo, type Spot } from '../threads/exchanges.ts'
import type { Conversation } from '../threads/followed.ts'
import { mostTellingFirst } from '../threads/telling-tools.ts'
import { LAST_SENTENCE } from '../threads/turn-taking.ts'
import type { CallArgument } from '../tool-shapes.ts'
import { readCalls } from './calls.ts'
import { failuresAmong, readResults } from './failures.ts'
import { readChoices } from './forms.ts'
import type { ConversationSearch } from './search.ts'

type Match = Pick<Conversation, 'session' | 'fragments' | 'read' | 'passage' | 'turns'>

/** One command is asked for, while files are a list. */
const MOST_COMMANDS = 3
const MOST_SPOKEN_FAILURES = 3
/** In "what was the error when we ran ruff?", only the last word is in the command. */
const NOT_IN_COMMAND = /^(?:err|exception|fail|r[au]n|报错|错误|运行|执行)/

function matchingTurns({ passage, turns }: Match): Set<number> {
  return new Set([passage, ...turns.filter(matchesWell).map((turn) => turn.passage)].map(({ turn }) => turn))
}

/** The results, in any turn, that come next after a command with most of the subject. */
async function resultsOnSubject(search: ConversationSearch, match: Match): Promise<Fragment[]> {
  const { query, view, scope } = search
  const subjects = query.wordings.map((wording) =>
    keywordsOf({ wordings: [wording] }).filter((term) => !NOT_IN_COMMAND.test(query.terms[term]?.text ?? '')),
  )
  const results = subjects.flat().length > 0 ? await readResults(search, turnsOf(match, match.read)) : []
  if (results.length === 0) return []
  const shapes = view.toolShapes?.command ?? []
  const calls = await readCalls(scope, shapes, turnsOf(match, results))
  const isOnSubject = (text: string): boolean =>
    subjects.some((subject) => 2 * subject.filter((term) => holdsTerm(query, { text }, term)).length > subject.length)
  const inOrder = [...calls, ...results].sort((a, b) => a.seq - b.seq)
  return inOrder.filter((result, at) => {
    const call = inOrder[at - 1]
    if (result.source !== 'tool-result' || call?.source !== 'tool-call' || call.turn !== result.turn) return false
    return commandsIn(shapes, call).some(isOnSubject)
  })
}

/** For `has:error`: those of the turns that match, and any that has a keyword itself. */
export async function failuresOnSubject(search: ConversationSearch, match: Match): Promise<Spot[]> {
  const { query } = search
  const matching = matchingTurns(match)
  const isOnSubject = (result: Fragment): boolean => matching.has(result.turn) || holdsKeyword(query, result)
  const results = await readResults(search, turnsOf(match, match.read))
  return failuresAmong(search, hasSubject(query) ? results.filter(isOnSubject) : results)
}

/** For `has:error` alone, since a recap would pass over them: what tools reported, and the last messages that speak of one. */
async function allFailures(search: ConversationSearch, match: Match): Promise<Spot[]> {
  const spoken = match.read
    .map((fragment) => ({ fragment, offset: fragment.text.search(SPEAKS_OF_ERROR) }))
    .filter(({ offset }) => offset >= 0)
  return [...(await failuresOnSubject(search, match)), ...spoken.slice(-MOST_SPOKEN_FAILURES)]
}

/** Those of the passage's turn. But the turn that says most about a command is often a later one, in which it worked. */
async function failuresAskedFor(search: ConversationSearch, match: Match): Promise<Spot[]> {
  const within = hasSubject(search.query) ? [match.passage] : match.read
  const own = failuresAmong(search, await readResults(search, turnsOf(match, within)))
  return own.length > 0 ? own : failuresAmong(search, await resultsOnSubject(search, match))
}

/** Those of the passage's turn. A file that has a keyword may be of any turn that matches. */
async function callsAskedFor(
  { query, scope }: ConversationSearch,
  match: Match,
  shapes: readonly CallArgument[],
): Promise<Fragment[]> {
  const read = (within: readonly Fragment[]): Promise<Fragment[]> => readCalls(scope, shapes, turnsOf(match, within))
  // Without a subject, no turn is more to the point than another.
  if (!hasSubject(query)) return mostTellingFirst(query, await read(match.read))
  if (query.seeks === 'command') return mostTellingFirst(query, await read([match.passage])).slice(0, MOST_COMMANDS)
  const matching = matchingTurns(match)
  const calls = await read(match.read.filter(({ turn }) => matching.has(turn)))
  const isOnSubject = (call: Fragment): boolean =>
    call.turn === match.passage.turn || (matching.has(call.turn) && holdsKeyword(query, call))
  return mostTellingFirst(query, calls.filter(isOnSubject))
}

/** "Ready to push!" may follow the push, and only the call shows that. */
function proofOfDeed({ query, view }: ConversationSearch, { passage, read }: Match): Fragment[] {
  if (!hasSubject(query) || !seeksDeed(query)) return []
  return messagesOf(passage.turn, read)
    .filter((call) => ranDeed(query, view.toolShapes, call))
    .slice(-1)
}

/** A request on the subject may end in "Done", with the value that is asked for given in a form. */
async function choiceLeftUnsaid(
  { query, view, scope, sources }: ConversationSearch,
  match: Match,
): Promise<Fragment[]> {
  const { session, passage, fragments } = match
  const tools = sources.includes('tool-result') && view.toolShapes?.forms
  if (!tools || (query.type !== 'factual' && query.type !== 'temporal') || query.seeks || !hasSubject(query)) return []
  const isCurt = (replyTo(passage, fragments)?.text.length ?? 0) <= LAST_SENTENCE
  if (passage.source !== 'user' || !isCurt || !holdsAll(query, countTerms(query, foldedOf(passage)))) return []
  const ofTurn = (await readChoices(scope, session, tools)).filter(
    ({ form, isReview }) => !isReview && form.turn === passage.turn,
  )
  const choice = ofTurn.length === 1 ? ofTurn[0] : lastChoiceOn(query, ofTurn, passage)
  return choice && decides(query, choice) ? [choice.form, choice.answer] : []
}

export async function stepsOf(search: ConversationSearch, match: Match): Promise<Spot[]> {
  const { query, view, sources } = search
  if (!hasSubject(query) && query.filters.some(wantsError)) return allFailures(search, match)
  if (query.seeks === 'error') return failuresAskedFor(search, match)
  const shapes = seeksCall(query) && sources.includes('tool-call') && view.toolShapes?.[query.seeks]
  if (!shapes)
    return [...proofOfDeed(search, match), ...(await choiceLeftUnsaid(search, match))].map((fragment) => ({ fragment }))
  return (await callsAskedFor(search, match, shapes)).map((fragment) => ({ fragment, offset: 0 }))
}
