import { expect, it } from 'vitest'
import { planQuestion } from '../../src/core/questions/plan/plan.ts'
import { chat, CLOCK, questionRig } from '../support/question-rig.ts'

it.each([
  ['when did phase two start?', 'Phase 2', 'Phase 3, with two workers'],
  ['when did the second phase start?', 'Phase 2', 'Phase 20, in a second'],
  ['when did phase 2 start?', 'The second phase', 'Phase 3, with 2 workers'],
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
  ['what is the first step to deploy?', 'first step'],
  ['缓存方案一直没定', '方案一'],
  ['方案三天内能定吗', '方案三'],
])('requires none in: %s', (question, thing) =>
  expect(planQuestion({ question, aliases: [], clock: CLOCK }).keywords).not.toContain(thing),
)
