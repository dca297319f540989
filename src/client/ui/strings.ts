import type { Source } from '../../core/fragment.ts'
import type { Language, Page } from '../ports.ts'
import { useObservable } from './store.ts'

export type Translations<Strings> = Readonly<Record<Language, Strings>>

/** The Chinese strings must have the keys and signatures of the English ones. */
export function translations<Strings>(en: Strings, zh: NoInfer<Strings>): Translations<Strings> {
  return { en, zh }
}

export function useStrings<Strings>(page: Page, strings: Translations<Strings>): Strings {
  return strings[useObservable(page.language)]
}

/** An English count with its noun: `1 match`, `2 matches`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}

export const SOURCE_LABELS = translations<Readonly<Record<Source, string>>>(
  {
    user: 'You',
    assistant: 'Assistant',
    reasoning: 'Reasoning',
    'tool-call': 'Tool call',
    'tool-result': 'Tool result',
    system: 'System',
  },
  {
    user: '你',
    assistant: '助手',
    reasoning: '思考',
    'tool-call': '工具调用',
    'tool-result': '工具结果',
    system: '系统',
  },
)
