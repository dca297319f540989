import type { ToolUse } from '../../scripts/sandbox/index.ts'
import { times, type Random } from './random.ts'
import { CHINESE, ENGLISH, NOUNS, TECHNOLOGIES } from './vocabulary.ts'

const FOLDERS = ['src', 'src/server', 'src/client', 'test', 'lib', 'packages/core/src', 'scripts', 'docs']
const EXTENSIONS = ['ts', 'tsx', 'py', 'json', 'go', 'md', 'cpp']
/** The share of words that come from the session's own subject. Real conversations keep returning to theirs. */
const ON_SUBJECT = 0.2

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)

/** Writes the invented text of one session: prose in one language, and the traffic of coding tools. */
export class Author {
  readonly #random: Random
  readonly #chinese: boolean
  readonly #subject: readonly string[]
  readonly #names: readonly string[]
  readonly #paths: readonly string[]

  constructor(random: Random, chinese: boolean) {
    this.#random = random
    this.#chinese = chinese
    this.#subject = times(25, () => random.zipf(chinese ? CHINESE : NOUNS))
    this.#names = times(60, () => random.zipf(NOUNS) + (random.chance(0.5) ? capitalized(random.zipf(NOUNS)) : ''))
    this.#paths = times(20, () => `${random.zipf(FOLDERS)}/${random.zipf(NOUNS)}.${random.zipf(EXTENSIONS)}`)
  }

  title(): string {
    return this.#subject.slice(0, 4).join(this.#chinese ? '' : ' ')
  }

  prose(sentences: number): string {
    return times(sentences, () => this.#sentence() + (this.#random.chance(0.25) ? '\n\n' : this.#chinese ? '' : ' '))
      .join('')
      .trim()
  }

  answer(sentences: number): string {
    const code = this.#random.chance(0.2) ? `\n\n\`\`\`ts\n${this.#code(this.#random.size(4))}\n\`\`\`` : ''
    return this.prose(sentences) + code
  }

  toolUse(): ToolUse {
    const random = this.#random
    const lines = random.size(14, 1)
    const shell = (command: string, line: () => string): ToolUse => ({
      name: 'bash',
      args: { command },
      result: times(lines, line).join('\n'),
    })
    const read = (): ToolUse => ({ name: 'read', args: { file_path: this.#path() }, result: this.#code(2 * lines) })
    return random.pick([
      read,
      read,
      read,
      () => ({ name: 'write', args: { file_path: this.#path(), content: this.#code(lines) }, result: 'File written.' }),
      () => shell(`rg -n ${this.#name()}`, () => `${this.#path()}:${random.size(80)}:${this.#statement()}`),
      () => shell('git log --oneline', () => `${random.hex(random.chance(0.15) ? 40 : 7)} ${this.#english(5)}`),
      () => shell('npm test', () => ` ✓ ${this.#path()} > ${this.#english(5)} (${random.size(20)}ms)`),
      () => shell('tail app.log', () => this.#logLine()),
    ])()
  }

  #name(): string {
    return this.#random.zipf(this.#names)
  }

  #path(): string {
    return this.#random.zipf(this.#paths)
  }

  #english(count: number): string {
    return times(count, () => this.#random.zipf(ENGLISH)).join(' ')
  }

  #sentence(): string {
    const random = this.#random
    const [space, comma, stop] = this.#chinese ? ['', '，', '。'] : [' ', ', ', '.']
    const word = (): string => {
      if (random.chance(0.03)) return `\`${random.chance(0.3) ? this.#path() : this.#name()}\``
      if (random.chance(0.003)) return random.zipf(TECHNOLOGIES)
      if (this.#chinese && random.chance(0.06)) return ` ${random.zipf(NOUNS)} `
      return random.zipf(random.chance(ON_SUBJECT) ? this.#subject : this.#chinese ? CHINESE : ENGLISH)
    }
    const clauses = times(random.between(1, 3), () => times(random.between(3, 9), word).join(space))
    return capitalized(clauses.join(comma)) + stop
  }

  #code(lines: number): string {
    return times(lines, () => '  '.repeat(this.#random.between(0, 3)) + this.#statement()).join('\n')
  }

  #statement(): string {
    const name = (): string => this.#name()
    return this.#random.zipf([
      () => `const ${name()} = ${name()}.${name()}(${name()})`,
      () => '}',
      () => `if (${name()} === undefined) {`,
      () => `return ${name()}`,
      () => `await this.${name()}(${name()}, { ${name()}: ${this.#random.size(10, 2)} })`,
      () => `// ${this.#chinese && this.#random.chance(0.3) ? this.#sentence() : this.#english(8)}`,
      () => `export function ${name()}(${name()}: string, ${name()}: ${capitalized(name())}): void {`,
      () => `import { ${name()} } from '../${this.#path()}'`,
      () => `for (let i = 0; i < ${name()}.length; i++) {`,
      () => `throw new Error('${this.#english(5)}')`,
    ])()
  }

  #logLine(): string {
    const random = this.#random
    const time = new Date(random.between(0, 3_600_000)).toISOString().slice(11, -1)
    const level = random.zipf(['INFO', 'DEBUG', 'WARN', 'ERROR'])
    // Now and then a log leaks a key, which the agent must not be able to search.
    const detail = random.chance(0.002) ? `api_key=${random.hex(32)}` : `request=${random.hex(8)}`
    return `${time} ${level} [${this.#name()}] ${this.#english(5)} ${detail}`
  }
}
