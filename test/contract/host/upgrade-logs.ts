// The logs from which the first release wrote test/fixtures/index-first-release.sqlite.zst. They never change.
import type { Disk } from './fake-storage.ts'

const AT = Date.UTC(2026, 2, 10)

const text = (value: string) => ({ type: 'text', text: value })
const said = (id: string, ...content: object[]) => ['user/message', { id, source: { kind: 'user' }, content }] as const

const LOGS = {
  plain: [said('m1', text('a heron'))],
  attached: [said('m2', { type: 'file', attachment: { name: 'egret.csv' } }, text('a heron in a table'))],
  moved: [said('m3', text('a heron')), ['working-directory/change', { cwd: '/work/private' }] as const],
  planned: [
    ['tool/call', { callId: 'c', name: 'exit_plan_mode', arguments: '{"plan":"# Ring the heron"}' }],
    ['tool/ptc-dispatch', { subCallId: 'd', name: 'exit_plan_mode', arguments: { plan: '# Count the storks' } }],
  ] as const,
}

/** They have no files, so that their revisions are the same on every run. That takes a SQLite store. */
export function addUpgradeLogs(disk: Disk): void {
  for (const [id, rows] of Object.entries(LOGS)) {
    const events = rows.map(([type, data], seq) => ({ type, data, seq, time: AT + seq }))
    disk.logs.set(id, { header: { id, version: 0, createdAt: AT, cwd: '/work/project' }, events, path: '' })
  }
}
