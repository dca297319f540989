import { expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

it.each([
  ['when did phase two start?', 'Phase 2', 'Phase 3, with two workers'],
  ['when did the second phase start?', 'Phase 2', 'Phase 20, in a second'],
  ['when did phase 2 start?', 'The second phase', 'Phase 3, with 2 workers'],
  ['what is in sprint 3?', 'Sprints 3 and 4', 'Sprint 5'],
  ['is step3 done?', 'Step three', 'Step 30'],
  ['第2阶段什么时候开始的', '第二阶段', '第三阶段，有 2 个人'],
  ['方案二是什么', '方案 2', '方案三'],
  ['第二种方案是什么', '方案二', '第三种方案，第二天'],
  ['第三阶段是什么', 'Phase 3', 'Phase 2'],
])('tells a numbered thing from the next in: %s', async (question, meant, other) => {
  const sessions = [chat('meant', 9, [meant, 'Started. 开始了。']), chat('other', 1, [other, 'Started. 开始了。'])]
  expect((await questionRig(sessions).ask(question)).places[0]).toBe('meant')
})

it.each([
  ['why is there a 30 second step?', 'second step'],
  ['what is in step 2.5?', 'step 2'],
  ['is that the option one would expect?', 'option one'],
  ['缓存方案一直没定', '方案一'],
  ['方案三天内能定吗', '方案三'],
  ['why is there a one second step?', 'second step'],
  ['这个方案一开始是谁提的', '方案一'],
  ['支付方法一调用就超时', '方法一'],
  ['缓存方案二级缓存怎么配', '方案二'],
])('reads none in: %s', (question, thing) =>
  expect(planOf(question).query.terms.map(({ text }) => text)).not.toContain(thing),
)

it('does not require the first step', () =>
  expect(planOf('what is the first step?').keywords).not.toContain('first step'))

it.each([
  [
    'what is step 3 of the deploy?',
    ['How do I deploy?', 'The deploy has 3 steps:\nbuild\npush\nmigrate'],
    'Step 3 is to sign.',
  ],
  [
    'what was the second option for caching?',
    ['Caching?', 'Two options: LRU or Redis. The second is shared.'],
    'The second option is Inter.',
  ],
  ['缓存的第二个方案是什么', ['缓存怎么做', '两种方案：\nLRU\nRedis', '用第二个'], '方案一是 Inter，方案二是 Roboto'],
  ['what does step_2 do?', ['run_step_2_migrate fails', 'It migrates.'], 'The second step is done.'],
  ['what is phase 2 of the migration?', ['Migration', 'Phase two copies it.'], 'Migration phase 3 drops 2 tables.'],
])('keeps to the subject of: %s', async (question, meant, other) => {
  const sessions = [chat('meant', 9, meant), chat('other', 1, ['Go on', other])]
  expect((await questionRig(sessions).ask(question)).places[0]).toBe('meant')
})

it.each([
  ['why did we reject option 2?', 'We rejected option two.', 'We rejected option 3.'],
  ['迁移第二阶段的进展', '迁移第二阶段做完了', '迁移第三阶段做完了'],
  ['方案一为什么就不行', '方案一不行', '方案二不行'],
])('keeps the number beside a subject in: %s', async (question, meant, other) => {
  const sessions = [chat('meant', 9, ['Go on', meant]), chat('other', 1, ['Go on', other])]
  expect((await questionRig(sessions).ask(question)).places[0]).toBe('meant')
})

it.each([
  ['sprint 2 retro', 'sprint 2 retro'],
  ['stage2 timeout', 'stage2 timeout'],
])('gives connectors the number of: %s', async (question, sent) =>
  expect((await questionRig().ask(question)).value.connectors.chat).toBe(sent),
)

it('quotes the step of the section that is asked for', async () => {
  const section = (name, step) => `${name}\nStep 1: prepare.\nStep 2: ${step}.\n${'Then wait a while. '.repeat(40)}\n`
  const plan = section('Backend', 'build the image') + section('Database migration', 'run kiwi.sql')
  const { text } = await questionRig([chat('a', 1, ['Plan it'], { tasks: [[plan, 'pending']] })]).ask(
    'what is step 2 of the database migration?',
  )
  expect([text.includes('kiwi.sql'), text.includes('build the image')]).toEqual([true, false])
})
