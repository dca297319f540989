// Checks settings one by one, so that a wrong value costs only itself.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { posix, win32 } from 'node:path'
import { z } from 'zod'
import { flattenSettings, type SettingName, type SettingProblem } from '../../../core/settings-form.ts'
import { DEFAULT_SETTINGS, TOOL_IDS, type Settings } from '../../../core/settings.ts'
import { fieldsOf, type Fields, showValue } from '../values.ts'

interface Rule {
  /** For a list, of one entry. */
  readonly schema: z.ZodType
  readonly allowed: string
  /** Such a value is reported and yet kept, where going without it may do harm. */
  readonly doubts?: (value: string) => boolean
}

const GROUPS = ['toolNames', 'embeddings']
const DEFAULTS = flattenSettings(DEFAULT_SETTINGS)

const text = z.string().trim()
const folder = text
  .transform((path) => path.replace(/^~(?=$|[\\/])/, () => homedir()).replace(/(?<=[\\/])\*{1,2}$/, ''))
  .refine((path) => posix.isAbsolute(path) || win32.isAbsolute(path))
/** Either would be taken for one folder's name, and exclude nothing. */
const PATTERN_OR_LIST = /\*|[,;，；、 ](?:~?\/|[a-z]:\\)/i

const SHORTCUT: Rule = {
  schema: text
    .regex(/^(?:(?:(?:mod|ctrl|cmd|meta|alt|shift)\+)*(?:\S|space|f\d\d?))?$/i)
    // Any other key would open the panel in the middle of typing.
    .regex(/^$|(?:mod|ctrl|cmd|meta|alt)\+|f\d/i),
  allowed: 'a key with Mod, Ctrl, Cmd or Alt (such as Mod+F), a function key, or empty for none',
}
const TOOL_NAME: Rule = {
  // Model providers allow 64 characters, and the fallback's prefix must fit. `run_code` is reserved by DSH.
  schema: text.regex(/^(?!run_code$)[a-z][\w-]{0,58}$/i),
  allowed: 'a name of its own, of up to 59 letters, digits, _ and -, that starts with a letter',
}

const RULES: Readonly<Record<SettingName, Rule>> = {
  excludedWorkspaces: {
    schema: folder,
    doubts: (path) => PATTERN_OR_LIST.test(path) && !existsSync(path),
    allowed: 'a list of folders, each one absolute path or one that starts with ~, with no * inside',
  },
  agentSearchesAllWorkspaces: { schema: z.boolean(), allowed: 'true or false' },
  defaultDays: { schema: z.int().min(0).max(36_500), allowed: 'a whole number from 0 (all time) to 36500' },
  findShortcut: SHORTCUT,
  allSessionsShortcut: SHORTCUT,
  'toolNames.find_sessions': TOOL_NAME,
  'toolNames.session_summary': TOOL_NAME,
  'toolNames.search_history': TOOL_NAME,
  aliases: {
    schema: text.refine((entry) => entry.split(/[,，、]/).filter((word) => word.trim() !== '').length > 1),
    allowed: 'a list of entries, each with two or more words separated by commas',
  },
  'embeddings.url': {
    schema: text.pipe(z.union([z.literal(''), z.url({ protocol: /^https?$/ })])),
    allowed: 'an http or https URL, or empty',
  },
  'embeddings.model': { schema: text, allowed: 'text' },
  'embeddings.apiKeyEnv': {
    schema: text.regex(/^(?:[a-z_]\w*)?$/i),
    allowed: 'the name of an environment variable (not the key itself), or empty',
  },
}

function isMap(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function problemWith(setting: SettingName, value: unknown): SettingProblem {
  // A wrong value here may well be a secret, and messages end up in logs and bug reports.
  const got = setting.startsWith('embeddings.') ? '' : `; got ${showValue(value)}`
  return { setting, message: `${setting} must be ${RULES[setting].allowed}${got}` }
}

/** From `{ 'a.b': 1 }` to `{ a: { b: 1 } }`. */
export function nest(values: Fields): Fields {
  const nested: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(values)) {
    const [group = '', key] = name.split('.')
    nested[group] = key === undefined ? value : { ...fieldsOf(nested[group]), [key]: value }
  }
  return nested
}

export interface CheckedSettings {
  /** With the default in place of each wrong value. A list keeps its sound entries. */
  readonly settings: Settings
  readonly problems: readonly SettingProblem[]
}

/** Checks settings as they are stored. `config` is as the user wrote it, since the schema hides that it was no map. */
export function checkSettings(stored: unknown, config?: unknown): CheckedSettings {
  const problems: SettingProblem[] = []
  const entriesOf = (map: unknown, setting: string): [string, unknown][] => {
    if (map != null && !isMap(map)) problems.push({ setting, message: `${setting} must be a map of names to values` })
    return isMap(map) ? Object.entries(map) : []
  }
  entriesOf(config, 'config')
  const entries = Object.entries(fieldsOf(stored)).flatMap(([name, value]): [string, unknown][] =>
    GROUPS.includes(name) ? entriesOf(value, name).map(([key, item]) => [`${name}.${key}`, item]) : [[name, value]],
  )
  const checked = checkValues(Object.fromEntries(entries))
  return { settings: checked.settings, problems: [...problems, ...checked.problems] }
}

/** Checks settings by their full names. */
export function checkValues(given: Fields): CheckedSettings {
  const problems: SettingProblem[] = []
  const values: Record<string, unknown> = { ...DEFAULTS }
  const soundOf = (name: SettingName, candidates: readonly unknown[]): unknown[] =>
    candidates.flatMap((candidate) => {
      const result = RULES[name].schema.safeParse(candidate)
      if (!result.success || RULES[name].doubts?.(String(result.data))) problems.push(problemWith(name, candidate))
      return result.success ? [result.data] : []
    })

  for (const [name, value] of Object.entries(given)) {
    if (!isSettingName(name)) {
      const message = `${showValue(name)} is not a setting; they are ${Object.keys(RULES).join(', ')}`
      problems.push({ setting: name, message })
    } else if (value != null) {
      // One folder written without a list must still be excluded.
      const isList = Array.isArray(DEFAULTS[name])
      values[name] = isList ? soundOf(name, [value].flat()) : (soundOf(name, [value])[0] ?? DEFAULTS[name])
    }
  }

  // Going back to one default can take the name that another tool was given, so this repeats until none is shared.
  for (let name = sharedToolName(values); name; name = sharedToolName(values)) {
    problems.push(problemWith(name, values[name]))
    values[name] = DEFAULTS[name]
  }
  return { settings: nest(values) as unknown as Settings, problems }
}

function isSettingName(name: string): name is SettingName {
  return Object.hasOwn(RULES, name)
}

function sharedToolName(values: Fields): SettingName | undefined {
  const names = TOOL_IDS.map((id) => `toolNames.${id}` as const)
  const isShared = (name: SettingName): boolean =>
    names.some((other) => other !== name && values[other] === values[name])
  return names.findLast((name) => values[name] !== DEFAULTS[name] && isShared(name))
}
