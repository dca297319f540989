// An invented history of a heavy user. It is the same on every run, and a smaller one is a part of a larger one.
import { DAY, type SessionSpec, type Turn } from '../../scripts/sandbox/index.ts'
import { Author } from './author.ts'
import { Random, times } from './random.ts'

const HISTORY_DAYS = 730
const WORKSPACES = ['shop', 'billing', 'mobile', 'infra', 'blog', 'data', 'game', 'scratch']
/** The person types it in five sessions among the first thousand, and it occurs nowhere else. */
export const RARE_WORD = 'axolotl'

const CHINESE_SHARE = 0.4
const MINUTE = 60_000

/** One query of each kind, as the person would type it. */
export const QUERIES = [
  { kind: 'Rare word', typed: RARE_WORD },
  { kind: 'Common word', typed: 'error' },
  { kind: 'One Chinese character', typed: '锁' },
  { kind: 'Two Chinese characters', typed: '缓存' },
  { kind: 'Part of a word', typed: 'onnect' },
  { kind: 'Phrase', typed: '"the server"' },
  { kind: 'Punctuation', typed: 'C++' },
  { kind: 'Path', typed: 'src/test.ts' },
  { kind: 'Three keywords', typed: 'redis timeout retry' },
  { kind: 'No match', typed: 'zzyzx' },
] as const

/** Sessions of the two years before `now`. One in ten is a subagent's run and one in fifty a fork. */
export function* benchSessions(count: number, now: number): Generator<SessionSpec> {
  let parent: SessionSpec | undefined
  for (let index = 0; index < count; index++) {
    const random = new Random(index)
    const follows = index % 10 === 9 || index % 50 === 25 ? parent : undefined
    const at = follows ? follows.at + MINUTE : now - Math.round((0.5 + random.next() * HISTORY_DAYS) * DAY)
    const author = new Author(random, random.chance(CHINESE_SHARE))
    const turns = times(random.size(3), (turn) => inventTurn(author, random, at + turn * MINUTE))
    if (index < 1_000 && index % 200 === 100) turns.push({ user: `Why is the ${RARE_WORD} job slow?` })

    const workspace = follows?.workspace ?? random.zipf(WORKSPACES)
    const session = { label: `bench-${index}`, title: author.title(), at, workspace, turns }
    if (!follows) yield (parent = session)
    else if (index % 10 === 9) yield { ...session, subagentOf: follows.label }
    else yield { ...session, forkOf: { session: follows } }
  }
}

function inventTurn(author: Author, random: Random, at: number): Turn {
  return {
    at,
    user: author.prose(random.size(1.3, 0.6)),
    tools: times(random.between(0, 3), () => author.toolUse()),
    ...(random.chance(0.3) && { reasoning: author.prose(random.size(3)) }),
    assistant: author.answer(random.size(4.5)),
  }
}
