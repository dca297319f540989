// Markdown whose lines mean something else when each is read alone.
import { describe, expect, it } from 'vitest'
import { questionRig } from '../support/question-rig.ts'

async function quoteOf(text, question) {
  const { results, relaxed } = (await questionRig([], { files: { 'a.md': text } }).ask(question)).value
  expect(relaxed).toEqual([])
  return results[0].evidence.snippet.text
}

it.each([
  ['The gateway listens on port\n8443. Clients must use TLS.', '"port 8443"', 'on port 8443. Clients must'],
  ['- Monthly\n    - **Rotate** the signing key', '"rotate the signing key"', 'Monthly Rotate the signing key'],
  ['1. Monthly\n\n    Rotate *the* key', '"rotate the key"', 'Rotate the key'],
  ['See the [upgrade guide][ug] first.\n\n[ug]: https://example.test', '"upgrade guide first"', 'upgrade guide first'],
  ['Steps:\n1. Stop it\n2. Drain it', 'drain', 'Stop it¶Drain it'],
  ['- Clean up:\n\n      rm build/*/tmp/*.o __pycache__', 'rm', 'build/*/tmp/*.o __pycache__'],
  ['# Errors\n\n## ECONNRESET\n## ETIMEDOUT\n\nRetry three times.', 'ECONNRESET', 'Retry three times.'],
  ['## 2026-11-02\n## Kafka\n\nWe upgrade it.', 'upgrade', '2026-11-02 Kafka We upgrade it.'],
  ['Run:\n\n    ls **/*.md **/*.txt', 'ls', '**/*.md **/*.txt'],
])('reads %j as it is drawn', async (text, question, quoted) => expect(await quoteOf(text, question)).toContain(quoted))

describe('front matter', () => {
  const page = (title, text) =>
    `---\ntitle: ${title}\nlayout: documentation\nowner: platform\n---\n\n# ${title}\n\n${text}`

  it('gives way to the text', async () => {
    expect(await quoteOf(page('Failover', 'Promote the replica.'), 'how does failover work?')).toContain('Promote')
  })

  it('is quoted for what only it has', async () => {
    expect(await quoteOf(page('Failover', 'Promote the replica.'), 'failover platform')).toContain('owner: platform')
  })

  it('is quoted if it sums the file up', async () => {
    const skill = '---\nname: pdf\ndescription: Extracts tables\n---\n\n# PDF\n\nRun make.'
    expect(await quoteOf(skill, 'what is pdf for?')).toContain('Extracts tables')
  })

  it('does not make two files one result', async () => {
    const files = { 'runbooks/db.md': page('Database', 'Promote it.'), 'runbooks/cdn.md': page('Edge', 'Purge it.') }
    expect((await questionRig([], { files }).ask('runbooks')).places.toSorted()).toEqual(Object.keys(files).toSorted())
  })
})
