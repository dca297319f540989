import { describe, expect, it } from 'vitest'
import { TaskReader } from '../../src/host/dsh/events/tasks.ts'

const STATUSES = { x: 'completed', '>': 'in_progress', '-': 'pending' }

/** A string is what the person says. A list is a write, whose items are "x done", "> in progress" or "- pending". */
function tasksAfter(...steps) {
  const reader = new TaskReader()
  let turn = 1
  steps.forEach((step, seq) => {
    const take = (type, data) => reader.take({ type, seq, time: seq, data }, turn)
    if (Array.isArray(step))
      return take('todo/write', { todos: step.map((item) => ({ content: item.slice(2), status: STATUSES[item[0]] })) })
    if (typeof step !== 'string') return take(step.type, step.data)
    turn++
    take('user/message', { source: { kind: 'user' }, content: [{ type: 'text', text: step }] })
  })
  return reader.tasks()
}
const statesAfter = (...steps) => tasksAfter(...steps).map(({ text, state }) => `${text}: ${state}`)

describe('a list that another takes the place of', () => {
  const emails = ['x Design template', '> Send via SES', '- Handle bounces']
  const outage = ['x Fix cart total']
  const openAfter = (...steps) =>
    tasksAfter(emails, ...steps).flatMap(({ text, state }) => (['pending', 'in-progress'].includes(state) ? text : []))

  it('stays open if the person asked for other work', () => {
    expect(openAfter('Hold on, prod is down', outage, 'Now the footer', ['x Fix footer'])).toEqual([
      'Send via SES',
      'Handle bounces',
    ])
  })

  it.each([
    ['Add an undo button', ['x Add undo']],
    ['Prod is down, roll back the last release first', outage],
    ['Quick one first: make the header blue instead of green', outage],
    ['先插一个小需求：页头改用蓝色', outage],
    ['Why did you use a cursor instead?', outage],
    ['Never mind the lint warning, go on', outage],
    ['First the quota', ['x Send via SES quota request']],
  ])('stays open after %j', (request, list) => {
    expect(openAfter(request, list)).toEqual(['Send via SES', 'Handle bounces'])
  })

  it.each([
    ['the agent plans anew by itself', [outage]],
    ['the person gives it up', ['Forget it, fix the cart', outage]],
    ['the person replaces something on it', ['Use Postmark instead of SES', ['x Set up Postmark']]],
    ['the person gives it up in a question', ['Why is this so slow? Revert all of it.', outage]],
    ['the person gives it up and goes on', ['算了，换个方案继续', outage]],
    ['the person would like another', ['我想改用 Postmark', ['x Set up Postmark']]],
    ['the person replaces all of it', ['Do the cart instead of that', outage]],
    ['the person says so in Chinese', ['还是改用 Postmark 吧', ['x Set up Postmark']]],
    ['the person wants something instead', ['Use Postmark instead', ['x Set up Postmark']]],
    ['the person gives it up in Chinese', ['算了，先修购物车', outage]],
    ['the person has it reverted', ['Revert all that', outage]],
    ['the person only says to go on', ['OK, continue', ['x Wire up the sender']]],
    ['the list is cleared', ['No more of this', []]],
    ['it is taken up later without them', ['Prod is down', outage, 'Back to the emails', ['x Send via SES']]],
  ])('is not left open if %s', (_, steps) => expect(openAfter(...steps)).toEqual([]))

  it('does not stay open for a last routine step', () => {
    expect(statesAfter(['x Add wishlist', '> Run tests'], 'Next, the cart', outage)[1]).toBe('Run tests: dropped')
  })

  it('keeps its number when it is taken up again', () => {
    const tasks = tasksAfter(emails, 'Prod is down', outage, 'Go on', [...emails, '- Add footer'])
    expect(tasks.map(({ list }) => list)).toEqual([undefined, undefined, undefined, 1, undefined])
  })
})

describe('a reworded to-do', () => {
  it.each([
    ['Add theme toggle', 'Add theme toggle to the header (persist it)'],
    ['Fix type errors (6/12 files)', 'Fix type errors (12/12 files)'],
    ['2. Add the export button', '3. Add export button.'],
    ['绑定手机号', '绑定手机号（短信验证）'],
  ])('is one task, in its first place: %s', (old, text) => {
    expect(statesAfter([`> ${old}`, '- Ship it'], 'Go on', ['- Ship it', `x ${text}`])).toEqual([
      `${text}: completed`,
      'Ship it: pending',
    ])
  })

  it.each([
    ['Migrate (users)', 'Migrate (orders)'],
    ['Add login and signup', 'Add login'],
    ['Migrate shard 1', 'Migrate shard 12'],
    ['Fix login', 'Fix typo on login page'],
    ['添加日志', '添加节日标志'],
    ['Move cart to checkout', 'Move checkout to cart'],
  ])('is another task if it says something else: %s', (old, text) => {
    expect(statesAfter([`> ${old}`], [`x ${text}`])).toEqual([`${old}: dropped`, `${text}: completed`])
  })

  it('still ends its plan', () => {
    const plan = { name: 'exit_plan_mode', subCallId: 'a', arguments: { plan: '# Okta' }, content: [] }
    const steps = [{ type: 'tool/code-dispatch', data: plan }, ['> Set up SAML'], 'Go on', ['x Set up SAML for Okta']]
    expect(statesAfter(...steps)).toContain('# Okta: completed')
  })
})

it('says why a goal is blocked, for as long as it is', () => {
  const goal = (more) => ({ type: 'goal/change', data: { goal: { id: 'a', objective: 'Score 90', ...more } } })
  const blocked = goal({ phase: 'blocked', blockedReason: { code: 'needs-input', message: 'No CDN key' } })
  expect(statesAfter(blocked)).toEqual(['Score 90 (blocked: No CDN key): pending'])
  expect(statesAfter(blocked, goal({ phase: 'active' }))).toEqual(['Score 90: in-progress'])
})
