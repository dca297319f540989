import { hash } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { zstdDecompressSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { SOURCES } from '../../src/core/fragment.ts'
import { LIMITS } from '../../src/core/limits.ts'
import { readableText, toolCallText } from '../../src/core/project/readable.ts'
import { maskSecrets } from '../../src/core/secrets/mask.ts'
import { SECRET_RULES, SECRET_RULES_VERSION } from '../../src/core/secrets/rules.ts'
import { fold } from '../../src/core/text/fold.ts'
import { indexPath } from '../../src/host/index/files.ts'
import { forEachToken } from '../../src/host/index/segment/tokens.ts'
import { FORMAT, TEXT_RULES } from '../../src/host/index/store/schema.ts'
import { findWords } from '../support/find-words.ts'
import { MemoryHost } from '../support/history.ts'
import { FIXTURE_SESSIONS, fixturePath } from '../support/index-fixture.ts'

it.each(Array.from({ length: FORMAT }, (_, index) => index + 1))(
  'an index of format %i still opens',
  async (format) => {
    const host = new MemoryHost(FIXTURE_SESSIONS)
    const path = indexPath(host.dataDirectory)
    mkdirSync(host.dataDirectory)
    writeFileSync(path, zstdDecompressSync(readFileSync(fixturePath(format))))
    if (format === FORMAT) {
      // Its plain text reads the same by any rules, so the stored bytes can be put to the test.
      const database = new DatabaseSync(path)
      database.exec(`UPDATE state SET text_rules = ${TEXT_RULES}`)
      database.close()
    }

    const history = host.open()
    const hits = async (words: string) => (await findWords(history, words, { sources: SOURCES })).hits
    expect(await hits('缓存 c++ 🚀')).toEqual({ parent: 3 })
    expect(await hits('hero')).toEqual({ parent: 1, loose: 1 })
    expect(await hits('hunter2')).toEqual({ parent: 1 })
    expect(await hits('u')).toEqual({ parent: 6_001 })
    expect(host.warnings).toEqual([])
    expect(host.reads).toHaveLength(format === FORMAT ? 0 : FIXTURE_SESSIONS.length)
  },
)

/** One fingerprint for each value that TEXT_RULES has had. */
const FINGERPRINTS: Record<number, string> = { 1: '0c3b2b8099b44e29' }

it('the rules that make indexed text change only with TEXT_RULES', () => {
  // Blocks that new versions of Unicode leave alone: Latin, Greek, Cyrillic, punctuation, kana and wide forms.
  const blocks = [
    [0, 0x24f],
    [0x391, 0x3c9],
    [0x400, 0x45f],
    [0x2000, 0x204f],
    [0x3000, 0x30ff],
    [0xff01, 0xff9f],
  ] as const
  const characters = blocks.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at))
  const folded = fold(String.fromCharCode(...characters))
  const tokenEnds: number[] = []
  forEachToken(folded, (_, end) => tokenEnds.push(end))
  const markdown =
    '# Plan\n\n- use **retry** `a_b`, see [docs](https://example.test/x)\n\n```js\nf(*x*)\n```\n\n> a &amp; b'

  const rules = [
    folded,
    tokenEnds,
    SOURCES.map((source) => readableText(source, markdown)),
    toolCallText('bash', JSON.stringify({ command: 'dir "C:\\new"', lines: [1, 'two'] })),
    LIMITS.fragmentLength,
  ]
  const advice = 'Indexes that exist hold text by the old rules. Raise TEXT_RULES, and add the new fingerprint.'
  expect(hash('sha256', JSON.stringify(rules)).slice(0, 16), advice).toBe(FINGERPRINTS[TEXT_RULES])
})

/** By SECRET_RULES_VERSION. */
const SECRET_FINGERPRINTS: Record<number, string> = {
  3: '5790d24b487f8d0e',
  4: '1abfdbfbf928f372',
  5: '36439bd6027e0385',
  6: 'd070f4d562b20fe1',
}

it('what counts as a secret changes only with SECRET_RULES_VERSION', () => {
  // The tests of values and of columns are code, so they are sampled.
  const names = ['password', 'pwd', 'token', 'key', '密码']
  const frames = ['N=V', 'N = V', 'the N is V', 'N V', '${N:-V}', '| user | N |\n| ana | V |', 'N\tlist files\nV\tx']
  const values = ['123456', 'qwerty', 'changeMe', 'Xk29fjq0', 'Zq7Lm2Xv9Rt4Kp8Wn3', 'p4ss(w0rd)', 'AES-256', 'null']
  const standIns = ['$NAME', '$S3_NAME', '<yours>', '/home/ana2', 'config.apiKey', 'args[1]']
  const samples = frames.flatMap((frame) =>
    names.flatMap((name) => [...values, ...standIns].map((value) => frame.replace('N', name).split('V').join(value))),
  )
  const rules = [...SECRET_RULES.map(({ pattern }) => String(pattern)), ...samples.map(maskSecrets)]
  const advice =
    'Indexes that exist are masked by the old rules. Raise SECRET_RULES_VERSION, and add the new fingerprint.'
  expect(hash('sha256', rules.join('\n')).slice(0, 16), advice).toBe(SECRET_FINGERPRINTS[SECRET_RULES_VERSION])
})
