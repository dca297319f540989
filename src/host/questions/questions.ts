import { excludesSource } from '../../core/questions/filters.ts'
import type { QuestionAnswer, QuestionRequest } from '../../core/questions/protocol.ts'
import type { History } from '../history.ts'
import type { Dsh, Endpoint, Skill } from '../ports.ts'
import { searchHistoryTool } from '../tools/search-history.ts'
import type { DshSeek } from './api.ts'
import { ask, type Ask } from './ask.ts'
import { documentSource } from './documents/source.ts'
import { createEmbeddings } from './embeddings/source.ts'
import { questionEndpoint } from './endpoint.ts'
import { conversationSource, taskSource } from './history-sources.ts'
import { createPluginSources } from './plugin-sources.ts'
import { readSkill, SKILL_NAME } from './skill.ts'
import { createWorktreeLists } from './worktrees.ts'

export interface QuestionParts {
  readonly dsh: Pick<
    Dsh,
    'dataDirectory' | 'logs' | 'settings' | 'onSettingsChange' | 'archivedSessionIds' | 'toolShapes' | 'warn'
  >
  readonly history: History
}

export interface Questions {
  readonly tool: ReturnType<typeof searchHistoryTool>
  readonly endpoint: Endpoint<QuestionRequest, QuestionAnswer>
  /** Missing if its file cannot be read, which must not keep DSH from starting. */
  readonly skill: Skill | undefined
  /** For other plugins. */
  readonly api: DshSeek
}

function skillOrWarning(dsh: QuestionParts['dsh']): Skill | undefined {
  try {
    return readSkill()
  } catch (error) {
    dsh.warn(`The skill ${SKILL_NAME} is not offered: ${String(error)}`)
    return undefined
  }
}

/** Everything that answers a question, ready to be registered. */
export function createQuestions({ dsh, history }: QuestionParts): Questions {
  const own = [conversationSource(history), taskSource(history), documentSource(dsh)]
  const embeddings = createEmbeddings(dsh, history)
  const plugins = createPluginSources()
  const worktreesOf = createWorktreeLists(dsh)
  const askAll: Ask = (inquiry, signal) => {
    const { filters } = inquiry.plan.query
    const others = [...embeddings(signal), ...plugins.list()]
    const asked = [...own, ...others.filter(({ name }) => !excludesSource(filters, name))]
    return ask({ asked, names: [...own, ...others].map(({ name }) => name) }, worktreesOf, inquiry, signal)
  }
  return {
    tool: searchHistoryTool(dsh, askAll),
    endpoint: questionEndpoint(dsh, history, askAll),
    skill: skillOrWarning(dsh),
    api: plugins.api,
  }
}
