import { readFileSync } from 'node:fs'
import type { ToolNames } from '../../core/settings.ts'
import type { Skill } from '../ports.ts'

export const SKILL_NAME = 'search-connectors'

/** The build puts this module one folder below the package's root. */
const PACKAGE_ROOT = new URL(import.meta.url.endsWith('.ts') ? '../../../' : '../', import.meta.url)

/** The bundled skill, worded with the tools' names in use. Throws if the package has lost its file. */
export function readSkill(names: ToolNames): Skill {
  const file = readFileSync(new URL(`skills/${SKILL_NAME}/SKILL.md`, PACKAGE_ROOT), 'utf8')
  const text = Object.entries(names).reduce((worded, [id, name]) => worded.replaceAll(id, name), file)
  const [, frontMatter = '', content = ''] = /^---\r?\n(.*?)\n---\s*(.*)$/s.exec(text) ?? []
  return { name: SKILL_NAME, description: /^description: (.*)$/m.exec(frontMatter)?.[1] ?? '', content }
}
