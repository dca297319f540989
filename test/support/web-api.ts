// Steers a running DSH without a browser.
import { randomUUID } from 'node:crypto'
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Home, Web } from './e2e.ts'

/** `route` is `api/METHOD` for DSH's own methods and `dsh-seek/METHOD` for ours. Rejects if the call fails. */
export async function callWeb<Value>(web: Web, route: string, payload: object = {}): Promise<Value> {
  const method = route.split('/')[1]
  const response = await fetch(new URL(`/${route}`, web.url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
  })
  if (!response.ok) throw new Error(`${route} gave HTTP ${response.status}.`)
  const { result } = (await response.json()) as { result: { ok: boolean; value: Value } }
  if (!result.ok) throw new Error(`${route} failed: ${JSON.stringify(result)}`)
  return result.value
}

export function isServing(web: Web): Promise<boolean> {
  return callWeb(web, 'dsh-seek/panel.settings').then(Boolean, () => false)
}

/** The user's own layer over every profile. `dsh web` applies a change to it at once. */
export function patchProfiles(home: Home, ...rows: object[]): void {
  // DSH must not catch the file half written: it would not look again.
  writeFileSync(join(home.dir, 'next-patch'), JSON.stringify(rows))
  renameSync(join(home.dir, 'next-patch'), join(home.dir, 'cordis.patch.yml'))
}
