import { PROSE, SOURCES, TOOL_TEXT, type Source } from '../fragment.ts'

export const TOPIC_OPERATORS = ['after', 'before', 'on', 'in', 'from', 'is'] as const

const SOURCE_NAMES = new Map<string, readonly Source[]>([
  ...SOURCES.map((source) => [source, [source]] as const),
  ...['me', 'you', '我', '你', '用户'].map((name) => [name, ['user']] as const),
  ...['agent', 'ai', '助手'].map((name) => [name, ['assistant']] as const),
  ...['thinking', '思考', '推理'].map((name) => [name, ['reasoning']] as const),
  ...['tool', 'tools', '工具'].map((name) => [name, TOOL_TEXT] as const),
  ['系统', ['system']],
  ['prose', PROSE],
  ['all', SOURCES],
])

/** The sources that a `from:` value names, if it names any. */
export function sourcesNamed(name: string): readonly Source[] | undefined {
  return SOURCE_NAMES.get(name.toLowerCase())
}
