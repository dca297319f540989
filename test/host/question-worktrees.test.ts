import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { inMainWorktree } from '../../src/core/history/workspace.ts'
import { git } from '../support/git.ts'
import { chat, questionRig } from '../support/question-rig.ts'

/** A repository with a worktree beside it and two inside. The older decision is in `asking`, the later in `other`. */
async function askAcross(asking, other, question = 'What did we decide about the database?') {
  const sessions = []
  const rig = questionRig(sessions)
  const folder = (path) => join(realpathSync(rig.workspace), path)
  git(rig.workspace, 'init')
  git(rig.workspace, 'commit', '--allow-empty', '-m', 'Start')
  for (const path of ['../feature', 'trees/a', 'trees/b']) git(rig.workspace, 'worktree', 'add', '--detach', path)
  sessions.push(
    chat('old', 50, ['Which database?', 'We decided on Postgres.'], { cwd: folder(asking) }),
    chat('new', 3, ['Which database?', 'We decided on MySQL.'], { cwd: folder(other) }),
  )
  const { value, places } = await rig.ask(question, {}, { cwd: folder(asking) })
  return { places, laterDecisions: value.results.map(({ laterDecision }) => laterDecision) }
}

it.each([
  ['.', '../feature'],
  ['../feature', '.'],
  ['trees/a', 'trees/b'],
  ['trees/a', '../feature/backend'],
])('takes the worktrees %j and %j for one project', async (asking, other) =>
  expect(await askAcross(asking, other)).toEqual({ places: ['new', 'old'], laterDecisions: [undefined, 1] }),
)

it('takes a worktree for the project that a question names', async () =>
  expect((await askAcross('.', '../feature', 'Which database did we pick in the workspace repo?')).places).toEqual([
    'new',
    'old',
  ]))

it('takes a folder that is no worktree of the repository for another project', async () =>
  expect(await askAcross('../feature', '../feature-shop')).toEqual({
    places: ['old', 'new'],
    laterDecisions: [undefined, undefined],
  }))

it("reads a Windows session's folder against the forward slashes that git prints", () =>
  expect(inMainWorktree(String.raw`D:\Trees\Fix\app`, ['C:/Shop', 'D:/Trees/Fix'])).toBe('c:/shop/app'))
