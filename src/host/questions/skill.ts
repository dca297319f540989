import { readFileSync } from 'node:fs'
import { TOOL_IDS, type ToolId } from '../../core/settings.ts'
import type { Skill } from '../ports.ts'

export const SKILL_NAME = 'search-connectors'

/** The build puts this module one folder below the package's root. */
const PACKAGE_ROOT = new URL(import.meta.url.endsWith('.ts') ? '../../../' : '../', import.meta.url)

const TOOL_ID = new RegExp(TOOL_IDS.join('|'), 'g')

/** The bundled skill. Throws if the package has lost its file. */
export function readSkill(): Skill {
  const file = readFileSync(new URL(`skills/${SKILL_NAME}/SKILL.md`, PACKAGE_ROOT), 'utf8')
  return {
    name: SKILL_NAME,
    wording(names) {
      const text = file.replace(TOOL_ID, (id) => names[id as ToolId])
      const [, frontMatter = '', content = ''] = /^---\r?\n(.*?)\n---\s*(.*)$/s.exec(text) ?? []
      return { description: /^description: (.*)$/m.exec(frontMatter)?.[1] ?? '', content }
    },
  }
}
