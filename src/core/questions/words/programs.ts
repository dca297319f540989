// "When did we last run the tests?" is answered by a command, which names a program instead.
import { seeksLastDeed } from '../asked.ts'
import type { Query } from '../query.ts'

const PROGRAMS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(?:tests?|测试)$/, ['test', 'pytest', 'vitest', 'jest', 'mocha', 'rspec', 'phpunit']],
  [/^lint(?:er)?$/, ['lint', 'eslint', 'ruff check', 'pylint', 'clippy']],
  [/^提交$/, ['commit']],
  [/^推送$/, ['push']],
]

/** What a command has for a folded keyword. None unless a command may be the answer. */
export function programsFor(keyword: string, seeks: Query['seeks']): string[] {
  if (seeks !== 'command' && !seeksLastDeed({ seeks })) return []
  const programs = PROGRAMS.find(([word]) => word.test(keyword))?.[1] ?? []
  return programs.filter((program) => !keyword.startsWith(program))
}
