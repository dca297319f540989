// One word is written open, hyphenated or closed, in British or American, and people do not recall which.
import { expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

async function marksFor(question, said) {
  const { value } = await questionRig([chat('a', 1, [said, 'ok'])]).ask(question)
  const snippet = value.results[0]?.evidence.quotes[0].snippet
  return snippet?.marks.map(({ start, end }) => snippet.text.slice(start, end)) ?? []
}

it.each([
  ['how does sign up work?', 'signup'],
  ['sign-up', 'signups'],
  ['when did we stop setting up?', 'setup'],
  ['is it read only?', 'readonly'],
  ['re-render', 'rerenders'],
  ['signup', 'sign up'],
  ['signup', 'Sign-up'],
  ['healthcheck', 'health checks'],
  ['healthchecks', 'health-check'],
  ['autodetection', 'auto-detection'],
  ['apikey', 'API_KEY'],
  ['colour', 'colors'],
  ['behavior', 'behaviour'],
  ['initialise', 'initializing'],
  ['serialization', 'serialisation'],
  ['analyse', 'analyzer'],
  ['centred', 'centered'],
  ['center', 'centre'],
  ['licence', 'licensed'],
  ['dialogue', 'dialog'],
  ['grey', 'gray'],
  ['args', 'argument'],
])('%s finds %s', async (question, said) => expect(await marksFor(question, `See ${said} here`)).toEqual([said]))

it.each([
  ['database', 'data based on it'],
  ['format', 'for mat'],
  ['checkout', 'check out this trace'],
  ['resize', 'resistance'],
  ['therapist', 'the rapist'],
])('%s does not find %s', async (question, said) => expect(await marksFor(question, said)).toEqual([]))

it('a preposition makes no compound', async () =>
  expect(await marksFor('the cart on the left', 'a cart, a carton')).toEqual(['cart']))

it('the spelling that was typed comes first', async () => {
  const sessions = [chat('open', 1, ['Please clean up', 'Yes.']), chat('closed', 9, ['Finish the cleanup', 'Yes.'])]
  expect((await questionRig(sessions).ask('cleanup')).places).toEqual(['closed', 'open'])
})

it('finds a quoted phrase with or without a space between Chinese and Latin letters', async () =>
  expect(await marksFor('"用Redis缓存" 是谁说的', '改用 Redis 缓存吧')).toEqual(['用 Redis 缓存']))

it.each([
  ['10000', '10,000'],
  ['10,000', '10000'],
  ['10,000', '10k'],
  ['10k', '10_000'],
  ['30000', '3万'],
  ['$1200', '1,200'],
  ['$12,500', '12500'],
  ['1,048,576', '1048576'],
])('finds the number %s where it is written %s', async (asked, said) =>
  expect(await marksFor(`what about ${asked}?`, `It is ${said}.`)).toEqual([said]),
)

it('takes numbers that a comma may only list for several', async () =>
  expect(await marksFor('what about 200,404?', 'It gave 404.')).toEqual(['404']))

it.each([
  ['0,128,255', 'rgb(0, 128, 255)', ['0', '128', '255']],
  ['5,100,500', '[5, 100, 500]', ['5, 100, 500']],
  ['15000', 'about 1.15k', []],
  ['4000', 'a video in 4k', []],
  ['5k', 'tiers of 100,5k,100k', ['5k']],
  ['10000', '10,000,000', []],
])('for %s marks in %j: %j', async (asked, said, marks) =>
  expect(await marksFor(`what about ${asked}?`, said)).toEqual(marks),
)

it.each([
  ['e-mail', 'The email bounced'],
  ['B-tree', 'Use B-trees'],
  ['n-grams', 'One n-gram'],
  ['z-index', 'Set z_index'],
  ['k-means', 'Try kmeans'],
  ['x-axis', 'Label the x axis'],
])('finds %s in %j', async (keyword, text) => {
  const { places, value } = await questionRig([chat('said', 1, [text])]).ask(keyword)
  expect([places, value.mode]).toEqual([['said'], 'all'])
})
