// Wording that decides or solves, beside the everyday talk that only sounds like it.
import { expect, it } from 'vitest'
import { changesIn, conclusionsIn, resolvesAt } from '../../src/core/questions/reading/cues.ts'

it.each([
  'We decided to use SQS.',
  "Let's go with SQS.",
  "Let's go ahead with SQS.",
  "Let's go ahead and use SQS.",
  "Let's go back to SQS.",
  "Let's move to SQS.",
  "Let's move forward with SQS.",
  "We'll go live on 3 May.",
  "We're going to drop Redis.",
  "Let's keep polling.",
  'I switched to SQS.',
  "Let's move to Next.js.",
  "Let's move to Step Functions.",
  "We'll go on-prem.",
  "Let's move ahead with Stripe.",
  "Let's go to the paid plan.",
  "Let's go ahead and move the queue to SQS.",
  "We're gonna use Postgres.",
  'Switched to branch deploys.',
  'We had to check if Mongo fits but decided on Postgres.',
  '出于性能考虑改用 Redis。',
  '经过综合考虑决定用 Postgres。',
  '可以就按这个方案来。',
  '端口固定为 8080。',
  '决定采用写后删除。',
  '发布定在周五。',
  '超时确定为 30 秒。',
  '可以，改用 SQS。',
])('%j concludes', (text) => expect(conclusionsIn(text)).not.toEqual([]))

it.each([
  "We haven't decided yet.",
  'Nothing is decided.',
  'What was decided about it?',
  "Great, let's move on to the footer.",
  "Then we'll move to the next step.",
  "Let's go ahead and start on the footer.",
  "Let's go through the list.",
  "Let's keep going.",
  "So we're good.",
  "Let's switch to the main branch.",
  'I switched to a new git branch.',
  'Created and switched to feature/footer.',
  'I made the branch footer and switched to it.',
  "if: run.conclusion == 'failure'",
  '还没决定。',
  '输入框固定在底部。',
  '该请求被判定为失败。',
  '看完文档再来决定是否替换。',
  '如果不行，可以改用 CSS。',
  '挂载存储或改用 pgvector。',
])('%j concludes nothing', (text) => expect(conclusionsIn(text)).toEqual([]))

it.each([
  ['The timeout is fixed.', true],
  ['It has been resolved by a restart.', true],
  ['It turned out to be fixed already.', true],
  ['That should be fixed now.', true],
  ['Added a check if the user is null and that fixed the crash.', true],
  ['Two tests still need to be fixed.', false],
  ['That can be easily fixed.', false],
  ['Run it again to see if the issue is resolved.', false],
])('tells whether %j solves', (text, solves) => expect(resolvesAt(text) !== undefined).toBe(solves))

it.each([
  ['I switched the queue to SQS.', true],
  ['I switched to a new git branch.', false],
])('tells whether %j changes', (text, changes) => expect(changesIn(text).length > 0).toBe(changes))
