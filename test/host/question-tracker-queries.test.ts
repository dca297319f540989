import { expect, it } from 'vitest'
import { questionRig } from '../support/question-rig.ts'

const ask = (question: string) => questionRig().ask(question)

it('gives both tracker sub-queries in the text', async () =>
  expect((await ask('Is the importer done?')).lines.filter((line) => line.startsWith('tracker:'))).toEqual([
    'tracker: {"text":"importer","completed":false}',
    'tracker: {"text":"importer","completed":true}',
  ]))

it.each([
  'Is the importer finished yet? from:sarah',
  'Did we finish the importer?',
  'Are we done with the importer?',
  'Has the importer shipped yet?',
  '导入功能做完了吗',
  '导入完成了没有',
])('also asks a tracker for completed tickets: %s', async (question) => {
  const { tracker, trackerCompleted } = (await ask(question)).value.connectors
  expect([tracker.completed, trackerCompleted]).toEqual([false, { ...tracker, completed: true }])
})

it.each([
  'What is the status of the importer?',
  'What is left to be done on the importer?',
  'Is there anything left to be done?',
  'Which tickets are not done yet?',
  'is the live chat blocked?',
  'is anything left to do yet?',
  'Is the importer done? is:open',
  '导入还有什么没做完吗',
])('asks only for open tickets: %s', async (question) => {
  const { tracker, trackerCompleted } = (await ask(question)).value.connectors
  expect([tracker.completed, trackerCompleted]).toEqual([false, undefined])
})
