// A later session that comes back to a matter in the words of the earlier one, and not in those of the question.
import { describe, expect, it } from 'vitest'
import { chat, questionRig, resumed } from '../support/question-rig.ts'

const QUESTION = 'What are we using for push notifications?'
const CHOICE = ['We need push notifications', 'Push notifications now go through OneSignal, with a token per handset.']
const CHANGE = [
  'Can we lose OneSignal?',
  'Yes, each handset can register with Firebase.',
  'Do it',
  'It is all in Firebase.',
]
const chose = chat('chose', 60, CHOICE)
const later = (info = {}, age = 10, lines = CHANGE) => chat('later', age, lines, info)
const ask = (sessions, question = QUESTION, args = {}) => questionRig([chose, ...sessions]).ask(question, args)
const many = (count, lines) =>
  Array.from({ length: count }, (_, at) => chat(`s${at}`, 70, [`${lines[0]} ${at}`, lines[1]]))

it('shows it after the result, with the words that they share and what came of it', async () => {
  const { places, value, lines } = await ask([later()])
  expect(places).toEqual(['chose', 'later'])
  expect(value.results[1].followsUp).toEqual({ rank: 1, words: ['onesignal', 'handset'] })
  expect(lines[2]).toMatch(/“It is all in Firebase\.”.*later than result 1 and shares onesignal, handset/)
})

it('names no shared word that most sessions have', async () => {
  const { value, places } = await ask([
    later({}, 10, ['Can we lose OneSignal and its handset token?', 'Yes.']),
    ...many(20, ['Rotate the token', 'Rotated.']),
  ])
  expect(value.results[places.indexOf('later')].followsUp.words).toEqual(['onesignal', 'handset'])
})

it.each([
  [
    'Is the PDF invoice export done?',
    ['Start on the PDF invoice export', 'Fonts and totals are not done yet.'],
    ['Finish the export', 'Fonts and totals are in, and it is merged.'],
  ],
  [
    'What is the current rate limit?',
    ['Add rate limiting, 100 requests per minute', 'Added a limit of 100 requests per minute.'],
    ['Double it for everybody', 'It is now 200 requests per minute.'],
  ],
  [
    '商品缓存的过期时间是多少？',
    ['商品详情页加个缓存', '商品缓存过期时间为 10 分钟。'],
    ['价格半天不更新', '要等缓存过期。', '那就改成1分钟吧', '好的，TTL 已改为 60 秒。'],
  ],
])('quotes the change for %j', async (question, first, then) => {
  const { places, text } = await questionRig([chat('first', 30, first), chat('then', 5, then)]).ask(question)
  expect(places).toEqual(['first', 'then'])
  expect(text).toContain(then.at(-1))
})

it.each([
  ['came before', [later({}, 90)]],
  ['said it before, and was resumed for other work', [resumed(later({}, 90, [...CHANGE, 'Commit', 'Done.']), 4, 2)]],
  ['is of another project', [later({ cwd: '/projects/blog' })]],
  ['is a run of the same one', [later({ kind: 'subagent', parentId: 'chose' })]],
  ['only recalls it', [later({ recallTurns: [1] }, 10, CHANGE.slice(0, 2))]],
  ['shares one word', [later({}, 10, ['Can we lose OneSignal?', 'Yes.'])]],
  ['has the words far apart', [later({}, 10, ['Can we lose OneSignal?', `${'Let me see. '.repeat(45)}One handset.`])]],
  ['shares words that many have', [later(), ...many(30, ['Check OneSignal', 'The handset is fine.'])]],
])('adds no session that %s', async (_, sessions) => {
  expect((await ask(sessions)).places).toEqual(['chose'])
})

it('marks no session on another thing of the same name', async () => {
  const about = (id, age) => chat(id, age, [`Set the ${id} service timeout`, `The ${id} service timeout is 5 seconds.`])
  const { value } = await questionRig([about('orders', 30), about('search', 5)]).ask(
    'What is the timeout of the orders service?',
  )
  expect(value.results.filter(({ followsUp }) => followsUp)).toEqual([])
})

it('marks no full match', async () => {
  const full = later({}, 59, ['Push the OneSignal fix', 'Done for each handset.', 'And the notifications?', 'Later.'])
  const { places, value } = await ask([full])
  expect([places, value.results[1].followsUp]).toEqual([['chose', 'later'], undefined])
})

it('follows no result that has few of the keywords', async () =>
  expect((await ask([later()], 'What are we using for Android tablet kiosk notifications?')).places).toEqual(['chose']))

it.each([
  ["the result's own runs", { kind: 'subagent', parentId: 'chose' }],
  ['sessions that only recall it', { recallTurns: [1] }],
])('is not crowded out by %s', async (_, info) => {
  const echo = (id) =>
    chat(id, 20, ['OneSignal token?', 'OneSignal has a token per handset. OneSignal, handset.'], info)
  const change = later({}, 10, ['Can we lose OneSignal and its handset token?', 'Yes, for Firebase.'])
  expect((await ask([change, ...['a', 'b', 'c'].map(echo), ...many(400, ['Rename', 'Done.'])])).places).toContain(
    'later',
  )
})

it('is found though both sessions sent a run for the work', async () => {
  const runOf = (parentId) =>
    chat(`${parentId}-run`, 60, ['Edit the OneSignal handset code', 'Edited.'], { kind: 'subagent', parentId })
  expect((await ask([later(), runOf('chose'), runOf('later'), ...many(40, ['Rename', 'Done.'])])).places).toContain(
    'later',
  )
})

it('counts a path and the name of its file as one word', async () => {
  const first = chat('first', 30, ['Add a favicon', 'See next.config.js, which is web/app/next.config.js.'])
  const then = chat('then', 5, ['Open web/app/next.config.js', 'Done.'])
  expect((await questionRig([first, then]).ask('Did we add a favicon?')).places).toEqual(['first'])
})

it.each([
  `${QUESTION} -firebase`,
  `${QUESTION} from:user`,
  `${QUESTION} -is:fork`,
  'What are we using for "push notifications"?',
  'What did we decide about push notifications in October?',
  'Why do we need push notifications?',
  'push notifications',
])('adds none for %j', async (question) => {
  expect((await ask([later({ kind: 'fork' })], question)).places).toEqual(['chose'])
})

it('does not say that they share a word which only a variant has', async () => {
  const { value } = await ask([later()], QUESTION, { variants: ['Firebase register APNs'] })
  expect(value.results.flatMap(({ followsUp }) => followsUp?.words ?? [])).toEqual(['onesignal', 'handset'])
})

it('names no secret among the words', async () => {
  const secret = ' The password is Heron7x9q.'
  const sessions = [chat('chose', 60, [CHOICE[0], CHOICE[1] + secret]), later({}, 10, [CHANGE[0], CHANGE[1] + secret])]
  const { value } = await questionRig(sessions).ask(QUESTION)
  expect(value.results[1].followsUp.words).toContain('onesignal')
  expect(JSON.stringify(value)).not.toMatch(/heron/i)
})

describe('where the limit is reached', () => {
  const question = 'What are we using for mobile push notifications?'
  const beside = (age, reply) => chat('beside', age, ['Style the notifications', reply])
  const placesWith = async (session, asked = question) => (await ask([session, later()], asked, { limit: 2 })).places

  it('takes the place of an older partial match', async () => {
    expect((await ask([beside(70, 'Styled.')], question, { limit: 2 })).places).toEqual(['chose', 'beside'])
    expect(await placesWith(beside(70, 'Styled.'))).toEqual(['chose', 'later'])
  })

  it.each([
    ['a later one', beside(30, 'Styled.'), question],
    ['a decision', beside(70, 'We decided on blue notifications.'), question],
    ['a full match', beside(70, 'Styled those that we push.'), QUESTION],
  ])('does not take that of %s', async (_, session, asked) =>
    expect(await placesWith(session, asked)).toEqual(['chose', 'beside']),
  )
})

it('names the result that it follows, though a task comes before that', async () => {
  const listed = chat('listed', 5, ['Plan', 'Listed.'], { tasks: [['Check the push notifications', 'pending']] })
  const { places, value } = await ask([listed, later()], 'What is the status of push notifications?')
  expect([places, value.results[2].followsUp.rank]).toEqual([['listed', 'chose', 'later'], 2])
})

it('shows two that say the very same once', async () => {
  const words = ['Is OneSignal right for each handset token?', 'No, Firebase is.']
  expect((await ask([later({}, 10, words), chat('copy', 9, words)])).places).toHaveLength(2)
})

it('shows a later fix that names the fault for short, though its words are common', async () => {
  const first = chat('first', 30, ['There is a race condition in checkout', 'I could not reproduce it yet.'])
  const then = chat('then', 5, ['Look again', 'The race is fixed with a unique index.'])
  const { places } = await questionRig([first, then]).ask('Did we fix the checkout race condition?')
  expect(places).toEqual(['first', 'then'])
})

describe('in the same session', () => {
  const chores = (count, reply = 'Renamed.') =>
    Array.from({ length: count }, (_, at) => [`Rename helper ${at}`, reply]).flat()
  const answerAfter = async (between) =>
    (await questionRig([chat('long', 60, [...CHOICE, ...between, ...CHANGE, ...chores(4)])]).ask(QUESTION)).lines[1]

  it('quotes the turn that comes back to it, and the next', async () =>
    expect(await answerAfter(chores(8))).toMatch(/also turn 10 user: “Can we lose OneSignal\?”.*It is all in Firebase/))

  it('goes by no word that runs through the session', async () =>
    expect(await answerAfter(chores(8, 'Renamed it in the OneSignal handset module.'))).not.toContain('also turn'))
})

it('follows a document with a session that is later than it', async () => {
  const files = { 'docs/push.md': `# Push notifications\n\n${CHOICE[1]}` }
  const placesAt = async (age) => {
    const sessions = []
    const rig = questionRig(sessions, { files })
    sessions.push(later({ cwd: rig.workspace }, age))
    return (await rig.ask(QUESTION)).places
  }
  expect([await placesAt(-1), await placesAt(1)]).toEqual([['docs/push.md', 'later'], ['docs/push.md']])
})

it('keeps the results, and says so, if the search for follow-ups fails', async () => {
  const { places, value, text } = await questionRig([chose, later()], { fails: (name) => name === 'followUps' }).ask(
    QUESTION,
  )
  expect([places, value.partial]).toEqual([['chose'], true])
  expect(text).toContain('later talk that may have changed the best result')
})
