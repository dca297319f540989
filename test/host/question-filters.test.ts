import { expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

it.each(['from:all', 'from:ALL'])('%s keeps documents and results that have an author', async (filter) => {
  const rig = questionRig([chat('talk', 1, ['How long is parental leave?', 'Sixteen weeks.'])], {
    files: { 'leave.md': 'Parental leave is paid.' },
  })
  rig.api.registerSource({
    name: 'wiki',
    search: () => [{ location: 'hr', text: 'Parental leave form', author: 'Ana' }],
  })
  const { places, value } = await rig.ask(`parental leave ${filter}`)
  expect(places.toSorted()).toEqual(['hr', 'leave.md', 'talk'])
  expect(value.relaxed).toEqual([])
})

it('from:all does not make a recap list the files', async () => {
  const rig = questionRig([chat('talk', 1, ['Fix the cart', 'Done.'])], { files: { 'leave.md': 'Parental leave.' } })
  expect((await rig.ask('what did we do yesterday? from:all')).places).toEqual(['talk'])
})

it.each([
  ['-from:tool', ['titled']],
  ['from:prose', ['titled']],
  ['-from:user', []],
])('searches titles with %s only if both sides of the talk are searched', async (filter, expected) => {
  const rig = questionRig([chat('titled', 1, ['Ship it', 'Done.'], { title: 'Zanzibar rollout' })])
  const { places, value } = await rig.ask(`zanzibar ${filter}`)
  expect([places, value.relaxed]).toEqual([expected, []])
})

it.each(['retry_budget', 'retryBudget'])(
  'seeks the name %s in tool output, though prose has its words',
  async (name) => {
    const rig = questionRig([
      chat('talk', 1, ['What is a retry budget?', 'A cap.']),
      chat('ran', 2, ['Show the config', ['tool-result', 'retry_budget = 7'], 'There.']),
    ])
    expect((await rig.ask(name)).places).toContain('ran')
  },
)

it('does not drop from:all, which only widens the search', async () => {
  const rig = questionRig([chat('a', 1, ['Go', ['reasoning', 'The kafka lag is high'], 'Done.'])])
  const { value, places } = await rig.ask('kafka lag from:all has:link')
  expect(places).toEqual(['a'])
  expect(value.relaxed).toEqual([{ step: 'filters', dropped: ['has:link'] }])
})

it('keeps to both a source and a place', async () => {
  const rig = questionRig([
    chat('shop', 3, ['Set up the sitemap', 'Done.'], { tasks: [['Submit the sitemap', 'pending']] }),
    chat('blog', 4, ['Make a sitemap', 'Made.'], { cwd: '/projects/blog', tasks: [['Zip the sitemap', 'pending']] }),
  ])
  rig.api.registerSource({ name: 'wiki', search: () => [{ location: 'page', text: 'About the sitemap' }] })
  const found = async (question) =>
    (await rig.ask(question)).value.results
      .map(({ evidence }) => `${evidence.kind} ${evidence.session?.id ?? ''}`)
      .sort()
  expect(await found('sitemap in:conversations in:blog')).toEqual(['conversation blog'])
  expect(await found('sitemap in:tasks in:blog')).toEqual(['task blog'])
  expect(await found('sitemap in:tasks in:wiki')).toEqual(['external ', 'task blog', 'task shop'])
})

it("takes in a workspace's subfolders by its name", async () => {
  const rig = questionRig([
    chat('root', 30, ['Which ORM?', 'Prisma.']),
    chat('below', 4, ['Change the ORM', 'Drizzle.'], { cwd: '/projects/shop/server' }),
    chat('blog', 4, ['An ORM for the blog?', 'None.'], { cwd: '/projects/blog' }),
  ])
  expect((await rig.ask('ORM in:shop')).places.sort()).toEqual(['below', 'root'])
  expect((await rig.ask('ORM -in:shop')).places).toEqual(['blog'])
})

it.each(['file', 'files'])('takes a document to be what has:%s asks for', async (value) => {
  const rig = questionRig([], { files: { 'cache.md': 'The Redis cache is warm.' } })
  const [kept, leftOut] = [await rig.ask(`redis cache has:${value}`), await rig.ask(`redis cache -has:${value}`)]
  expect([kept.places, kept.value.relaxed, leftOut.places]).toEqual([['cache.md'], [], []])
})

it.each(['slack', 'embeddings', 'tasks'])('-in:%s names a source, and no workspace or file', async (name) => {
  const session = chat('talk', 1, ['The webhook is late', 'Yes.'], { cwd: `/projects/${name}-bot` })
  const rig = questionRig([session], { files: { [`${name}.md`]: 'Webhook secrets' } })
  rig.api.registerSource({ name: 'slack', search: () => [] })
  expect((await rig.ask(`webhook -in:${name}`)).places.toSorted()).toEqual([`${name}.md`, 'talk'].toSorted())
})

it.each([
  ['type:tasks', ['PAY-1']],
  ['-type:tasks', []],
  ['type:jira', ['PAY-1']],
])("holds %s for a plugin's task as for our own", async (filter, expected) => {
  const rig = questionRig()
  rig.api.registerSource({
    name: 'jira',
    search: () => [{ location: 'PAY-1', text: 'Refunds', kind: 'task', author: 'Ann Lee' }],
  })
  const { places, value } = await rig.ask(`refunds ${filter}`)
  expect([places, value.relaxed]).toEqual([expected, []])
})

it("keeps a channel's messages apart that differ only in author and time", async () => {
  const rig = questionRig()
  const message = (author, time) => ({ location: '#deploys', text: 'Release deployed', kind: 'chat', author, time })
  rig.api.registerSource({ name: 'slack', search: () => [message('Ann', 1e12), message('Bob', 1.1e12)] })
  const { results, relaxed } = (await rig.ask('release deployed from:bob')).value
  expect([results.map(({ author }) => author), relaxed]).toEqual([['Bob'], []])
  expect((await rig.ask('what did Ann say about the release?')).value.results[0].author).toBe('Ann')
})
