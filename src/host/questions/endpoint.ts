import { z } from 'zod'
import { LIMITS } from '../../core/limits.ts'
import { isTimeZone } from '../../core/query/calendar.ts'
import { narrowedQuestions } from '../../core/questions/answer/clarify.ts'
import { hasOutline } from '../../core/questions/evidence.ts'
import { planQuestion, planWithAnyDates, type Plan } from '../../core/questions/plan/plan.ts'
import {
  MAX_RESULTS,
  QUESTION_ENDPOINT,
  type PanelAnswer,
  type QuestionRequest,
  type QuestionResult,
} from '../../core/questions/protocol.ts'
import { withoutSecrets } from '../../core/secrets/mask.ts'
import { answerRows } from '../../core/sessions/answer-rows.ts'
import type { History } from '../history.ts'
import type { Dsh, Endpoint } from '../ports.ts'
import type { Ask } from './ask.ts'

// Twice the limit, so that the parser refuses an overlong question in its own words.
const text = z.string().max(2 * LIMITS.queryLength)

const payload = z.object({
  question: text,
  removedChips: z.array(text).max(LIMITS.queryLength),
  timeZone: z.string().max(64).refine(isTimeZone, 'Expected an IANA time zone, such as Asia/Shanghai'),
  sessionId: z.string().min(1).max(256).optional(),
  limit: z.int().min(1).max(MAX_RESULTS),
})

/** "Where did we leave off?" and "what is left to do?" need no keyword. */
function isAskedFor(result: QuestionResult): boolean {
  const { matched, semantic, evidence } = result
  return hasOutline(result) || evidence.kind === 'task' || matched.length > 0 || semantic
}

/** A question typed into the panel. The page names a session, never a folder, so it cannot have any folder read. */
export function questionEndpoint(
  dsh: Pick<Dsh, 'settings' | 'archivedSessionIds' | 'toolShapes'>,
  history: History,
  ask: Ask,
): Endpoint<QuestionRequest, PanelAnswer> {
  async function folderOf(sessionId: string, signal: AbortSignal): Promise<string | undefined> {
    return (await history.search('folder', sessionId, { signal, catchUp: false, needs: { sources: [], sessionId } }))
      .value
  }
  return {
    name: QUESTION_ENDPOINT,
    payload,
    async serve({ question, removedChips, timeZone, sessionId, limit }, signal) {
      const request = { removedChips, aliases: dsh.settings().aliases, clock: { now: Date.now(), timeZone } }
      const plans = {
        plan: planQuestion({ ...request, question }),
        planWithAnyDates: () => planWithAnyDates({ ...request, question }),
      }
      let withoutAnySecret: Plan | undefined
      // Planned anew, since a keyword has lost the words around it that show it to be a secret.
      const planToSend = (): Plan =>
        (withoutAnySecret ??= planQuestion({ ...request, question: withoutSecrets(question) }))
      const view = { audience: 'person', archivedIds: dsh.archivedSessionIds(), toolShapes: dsh.toolShapes } as const
      const workspace = sessionId === undefined ? undefined : await folderOf(sessionId, signal)
      const { answer, plan, notes } = await ask(
        { ...plans, planToSend, variants: [], view, workspace, sessionId, limit, catchUp: false },
        signal,
      )
      const rows = answerRows(plan.query, answer.results, view)
      const { chips, clarify } = answer
      return {
        ...answer,
        // Where not all chips fit, the many aliases are the least loss.
        chips: chips.toSorted((a, b) => Number(a.kind === 'variant') - Number(b.kind === 'variant')),
        rows,
        inChinese: notes.flatMap(({ english, chinese }) => (english === chinese ? [] : [[english, chinese] as const])),
        narrowed: clarify && narrowedQuestions(clarify, plan, request.clock),
        isAimless: chips.every(({ period }) => !period) && !answer.results.some(isAskedFor),
      }
    },
  }
}
