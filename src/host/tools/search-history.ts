import { z } from 'zod'
import { LIMITS } from '../../core/limits.ts'
import type { ConnectorQueries } from '../../core/questions/connectors/connector-queries.ts'
import { connectorQueries } from '../../core/questions/connectors/connectors.ts'
import { planQuestion, planWithAnyDates } from '../../core/questions/plan/plan.ts'
import { MAX_RESULTS, type QuestionAnswer } from '../../core/questions/protocol.ts'
import { withoutSecrets } from '../../core/secrets/mask.ts'
import { fold } from '../../core/text/fold.ts'
import type { Dsh, Tool } from '../ports.ts'
import type { Ask } from '../questions/ask.ts'
import { describeScope, scopedFolder, scopeParameter } from './scope.ts'
import { renderAnswer } from './search-history-text.ts'
import { QUOTED_HISTORY } from './wording.ts'

const DEFAULT_LIMIT = 10
const MAX_VARIANTS = 8

const text = z.string().max(LIMITS.queryLength)

const parameters = z.strictObject({
  question: text.describe(
    'The question as the user put it, without chatter or remarks on how to answer. Also "a phrase", -word, after:2026-03-01, before:, from:, in: (a workspace or a session id), type:, has:, is:.',
  ),
  variants: z
    .array(text)
    .max(MAX_VARIANTS)
    .default([])
    .describe(
      'Always a rewording in the same language, and a translation between English and Chinese: sessions may be in either.',
    ),
  guesses: z
    .array(text)
    .max(MAX_VARIANTS)
    .default([])
    .describe(
      'Matching is by words, so add two or three guesses at what was written during that work: its symptom, error text, technical terms or likely answer, in either language.',
    ),
  limit: z
    .int()
    .min(1)
    .max(MAX_RESULTS)
    .default(DEFAULT_LIMIT)
    .describe(`Results to return (default ${DEFAULT_LIMIT}).`),
  scope: scopeParameter,
})

export interface SearchHistoryValue extends QuestionAnswer {
  /** How the scope was narrowed, if it was. */
  readonly scope?: string | undefined
  /** The folder of the asking session, if it has one. */
  readonly workspace?: string | undefined
  /** Dates are to be read in this zone. */
  readonly timeZone: string
  /** Words that were searched for, though the question seems to rule them out. `-word` would exclude one. */
  readonly notExcluded?: readonly string[] | undefined
  readonly connectors: ConnectorQueries
  /** For a model that gets this value from a program, and so does not see the text. */
  readonly notes: readonly string[]
}

export function searchHistoryTool(
  dsh: Pick<Dsh, 'settings' | 'archivedSessionIds' | 'toolShapes'>,
  ask: Ask,
): Tool<typeof parameters, SearchHistoryValue> {
  return {
    id: 'search_history',
    describe: (names) =>
      'Answer a question from the past, as in "what did we decide about X?" or "how did we fix Y last week?". ' +
      "Searches all sessions of any age (this one's earlier and compacted turns too), their tasks and plans, and the workspace's documents, " +
      'and returns ranked, dated quotes to cite. One marked "then" came later, and may overturn the answer or be on another subject. Put a rewording and a translation of the question in variants. ' +
      `To list the sessions that hold a keyword call ${names.find_sessions}; to read around a result, ${names.session_summary}.`,
    parameters,
    async run(args, caller) {
      const { clock, sessionId, turn, compactedThrough } = caller
      const settings = dsh.settings()
      const cwd = scopedFolder(args.scope, caller, settings)
      // No answer can hold a secret, and the plan that it echoes must not either.
      const variants = args.variants.map(withoutSecrets)
      const guesses = args.guesses.map(withoutSecrets)
      const request = { question: withoutSecrets(args.question), variants, guesses, aliases: settings.aliases, clock }
      const asAsked = planQuestion(request)
      const asking = sessionId === undefined ? undefined : { sessionId, turn, compactedThrough }
      const view = {
        audience: 'agent',
        cwd,
        asking,
        archivedIds: dsh.archivedSessionIds(),
        toolShapes: dsh.toolShapes,
      } as const
      const { answer, plan } = await ask(
        {
          plan: asAsked,
          planWithAnyDates: () => planWithAnyDates(request),
          planToSend: () => asAsked,
          variants,
          view,
          workspace: caller.cwd,
          sessionId,
          limit: args.limit,
          catchUp: true,
        },
        caller.signal,
      )
      return {
        ...answer,
        scope: describeScope(cwd, settings),
        workspace: caller.cwd,
        timeZone: clock.timeZone,
        notExcluded: plan.notExcluded.length > 0 ? plan.notExcluded : undefined,
        connectors: connectorQueries(plan, (folded) => answer.sources.some(({ name }) => fold(name) === folded)),
        notes: [QUOTED_HISTORY],
      }
    },
    render: renderAnswer,
  }
}
