// A question that asks for an error gets its words, though only a tool's output has them.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig, resumed } from '../support/question-rig.ts'

const SOURCE = 'interface Result {\n  error: string\n}\ntry { run() } catch (error: unknown) { throw new Error("x") }'

function failing(output) {
  return chat('a', 2, [
    'Run the orders migration, 订单迁移',
    ['tool-result', SOURCE],
    ['tool-result', `${'Applying step\n'.repeat(60)}${output}`],
    'It failed with an error, so I rolled it back. 报错了。',
    'Now lint the logo',
    ['tool-result', 'ERROR: logo is blurry'],
    'Linted.',
  ])
}
const outputsFor = async (question, output) =>
  (await questionRig([failing(output)]).ask(question)).value.results[0].evidence.quotes.flatMap(({ place, snippet }) =>
    place.source === 'tool-result' ? snippet.text : [],
  )

it.each([
  'what was the exact error when the orders migration failed?',
  'what error did the orders migration give?',
  'show me the error message from the orders migration',
  '订单迁移报的什么错？',
  '订单迁移的报错信息是什么',
])('quotes the failure of that turn for %j', async (question) =>
  expect(await outputsFor(question, 'ERROR: column "tenant_id" contains null values')).toEqual([
    expect.stringContaining('"tenant_id" contains null values'),
  ]),
)

it.each([
  "TypeError: Cannot read properties of undefined (reading 'id')",
  'psycopg2.OperationalError: connection refused',
  'src/db.ts(3,1): error TS2304: Cannot find name',
  'error[E0432]: unresolved import',
  'npm ERR! code ERESOLVE',
  'fatal: not a git repository',
  'bash: psql: command not found',
])('knows %j for an error', async (output) =>
  expect(await outputsFor('what error did the orders migration give?', output)).toEqual([
    expect.stringContaining(output),
  ]),
)

it.each(['did the orders migration have an error?', 'what was the error rate of the orders migration?'])(
  'quotes no output for %j',
  async (question) => expect(await outputsFor(question, 'ERROR: null values')).toEqual([]),
)

describe('has:error', () => {
  const withResult = (id, result) => chat(id, 3, ['Run the tax test', ['tool-result', result], 'It is the time zone.'])
  const sessions = [
    withResult('reported', 'AssertionError: expected 19.99 to be 20.00'),
    withResult('read', 'test: if (err) throw new Error(message)'),
  ]

  it.each(['tax has:error', 'has:error'])('goes by what a tool reported, and quotes it: %s', async (question) => {
    const { places, text } = await questionRig(sessions).ask(question)
    expect(places).toEqual(['reported'])
    expect(text).toContain('expected 19.99')
  })

  it.each([
    ['npm error code ERESOLVE\n[exit code: 1]', true],
    ['Building\nKilled\n[exit code: 137]', true],
    ['(no output)\n[exit code: 1]', false],
  ])('goes by the exit code of a command that printed something: %j', async (result, isFound) => {
    const { text } = await questionRig([sessions[0], withResult('ran', result)]).ask('tax has:error')
    expect(text.includes('[exit code')).toBe(isFound)
  })

  it('prefers an error in words to an exit code', async () => {
    const probes = ['0\n[exit code: 1]', 'no yarn\n[exit code: 1]', 'TypeError: base is undefined']
    const session = chat('ran', 3, ['Build the tax page', ...probes.map((text) => ['tool-result', text]), 'Built.'])
    const { text } = await questionRig([session]).ask('tax has:error')
    expect([text.includes('TypeError'), text.includes('exit code')]).toEqual([true, false])
  })

  it('goes by an error of a later turn that has a keyword', async () => {
    const lines = ['Round the tax', 'Rounded.', 'Check it', ['tool-result', 'FAIL tax.test.ts'], 'Mended.']
    expect((await questionRig([sessions[0], chat('later', 3, lines)]).ask('tax has:error')).places).toContain('later')
  })

  it('searches tool output though some message has the keywords', async () => {
    const said = chat('said', 3, ['We get an AssertionError', 'Fixed.'])
    expect((await questionRig([said, sessions[0]]).ask('assertionerror has:error')).places).toContain('reported')
  })

  it('does not go by an error of another turn or day', async () => {
    const lines = ['Lint it', ['tool-result', 'Error: no config'], 'Added one.', 'Round the tax', 'Rounded.']
    const rig = questionRig([sessions[0], resumed(chat('other', 9, lines), 3, 3)])
    for (const question of ['tax has:error', 'has:error on Tuesday'])
      expect((await rig.ask(question)).places).toEqual(['reported'])
  })
})

describe('the errors of a day', () => {
  const sessions = [
    chat('general', 16, ['What errors can tests show?', 'A failed test shows errors. 报错都会显示。']),
    chat('quiet', 1, ['Fix the footer', 'Fixed.']),
    chat('crashed', 1, ['Add a column', ['tool-result', 'TypeError: phone is undefined\nTests: 2 failed'], 'Added.']),
  ]

  it.each([
    'What errors did we get yesterday?',
    'What was the error yesterday?',
    'any errors yesterday?',
    'Which tests failed yesterday?',
    '昨天报了什么错',
    '昨天有什么报错？',
  ])('are found for %j, and no older talk of errors', async (question) => {
    const { places, text } = await questionRig(sessions).ask(question)
    expect(places).toEqual(['crashed'])
    expect(text).toContain('TypeError: phone is undefined')
  })

  it('are quoted from any turn, whether a tool or the agent tells of them', async () => {
    const chores = Array.from({ length: 15 }, (_, at) => [
      `Rename the helper ${at} and all its callers`,
      'I renamed it and all of its callers.',
    ]).flat()
    const lines = [
      ...chores,
      'Next',
      'One failure: expired.',
      'More',
      ['tool-result', 'TypeError: x'],
      'OK.',
      ...chores,
    ]
    const { text } = await questionRig([chat('long', 1, lines)]).ask('What failures did we have yesterday?')
    expect(text).toMatch(/One failure: expired.*TypeError: x/)
  })

  it.each(['The nightly deploy is failing', '夜间部署失败了'])('include what was only spoken of: %s', async (words) => {
    const { first, places } = await questionRig([chat('s', 1, [words, 'The disk is full.'])]).ask(
      'What failed yesterday?',
    )
    expect(places).toEqual(['s'])
    expect(first).not.toContain('dropped')
  })

  it('are not narrowed by a word of the translation', async () =>
    expect((await questionRig(sessions).ask('Any errors yesterday?', { variants: ['昨天遇到的报错'] })).places).toEqual(
      ['crashed'],
    ))

  it('are asked for by a chip that can be removed', () => {
    const question = 'What errors did we get yesterday?'
    const { id } = planOf(question).chips.find(({ text }) => text === 'has:error')
    expect(planOf(question, { removedChips: [id] }).query.filters).toEqual([])
  })

  it('are not what a question about some of them asks', () =>
    expect(planOf('What errors did the importer get yesterday?').query.filters).toEqual([]))
})
