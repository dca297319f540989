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
