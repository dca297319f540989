// A password that answers the agent's request has no name beside it, and is masked all the same.
import { expect, it } from 'vitest'
import { sessionLog } from '../../scripts/sandbox/session-log.ts'
import { SOURCES } from '../../src/core/fragment.ts'
import { selectFragments } from '../../src/core/history/scan.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { transcriptOf } from '../../src/host/dsh/events/transcript.ts'
import { wordsRequest } from '../support/find-words.ts'
import { MemoryHost } from '../support/history.ts'

function read(turns) {
  const { header, events } = sessionLog({ label: 'one', at: 1_000, turns }, '/projects/shop')
  return transcriptOf({ header: { ...header, version: 0 }, events }, DEFAULT_SETTINGS.toolNames)
}

async function shownToAgent(turns) {
  const { fragments } = await read(turns)
  return selectFragments(fragments, { sources: SOURCES, audience: 'agent' }).map(({ text }) => text)
}

const answerTo = async (request, answer) =>
  (await shownToAgent([{ user: 'Check staging', assistant: request }, { user: answer }])).at(-1)

it.each([
  ['What is the password for the staging admin?', '⟦Wint3r-Sun-88⟧'],
  ['It asks for a sudo password. Could you type it?', '⟦swordfish⟧'],
  ["I'll need the database credentials to go on.", 'try ⟦Wint3rSun⟧ and hurry'],
  ['Please send the passphrase for db-eu2.', 'for db-eu2 use ⟦Wint3rSun⟧.'],
  ['请提供 root 密码。', '⟦123456⟧'],
  ['测试服的密码是多少？', '是⟦Xk9#mPq2vL⟧，别外传'],
  ['What is the password?', 'it is ⟦hunter2⟧.'],
  ['请提供数据库的账号和密码。', 'root ⟦abc123456⟧'],
  ['It is up. Please enter the admin password.', '⟦Wint3rSun88⟧'],
  ['What password should I use?', '⟦Wint3rSun88⟧'],
  ...[
    '能提供一下数据库密码吗？',
    '麻烦发一下数据库密码。',
    '连不上数据库：请提供密码。',
    'Login failed — please provide the database password.',
    'Paste the database password here.',
  ].map((request) => [request, '⟦Wint3rSun88⟧']),
  ['已用你提供的密码，登录成功。', '再升级到 SpringBoot3'],
  ['I need the database password.', 'use sqlite3'],
  ['调用登录接口时需要提供用户名和密码，成功后返回 token。', '再把项目升级到 SpringBoot3'],
  ['Done. Send the email and password to the route.', 'Now fix the retry in S3Uploader'],
  ['Tell me which version to pin.', 'lodash@4.17.21'],
  ['What is the hashing algorithm for the password?', 'bcrypt'],
  ['Done. Users enter their email and password, then click Sign in.', 'Open OAuth2Callback'],
  ['The form now says "Please provide a password."', 'deploy'],
  ['It asks for the email and password.', 'deploy'],
  ['I need to hash the password.', 'bcrypt'],
  ['用户输入账号和密码，点击登录即可。', 'Vue3Router'],
  ['I need the AWS credentials to continue.', 'see config/smtp2.yaml for us-east-1, or PROJ-1234 of v2.3.1'],
  ['Shall I hash the password with bcrypt or scrypt?', 'bcrypt'],
  ['What is the password policy?', 'NIST-800-63B'],
  ['请输入密码强度的要求。', 'level3'],
  ['What is the password?', 'continue'],
  ['What is the password?', 'It is in the vault, under staging'],
])('after %j, %j', async (request, marked) => {
  expect(await answerTo(request, marked.replace(/[⟦⟧]/g, ''))).toBe(marked.replace(/⟦.*?⟧/g, '[redacted]'))
})

const usedAgain = (password) => [
  { user: 'Log in to staging', assistant: 'What is the password?' },
  {
    user: password,
    tools: [{ name: 'bash', args: { command: `./login ${password}` }, result: 'ok' }],
    assistant: `In with ${password}.`,
  },
]

it.each(['it is Wint3rSun88!', 'admin/Wint3rSun88', 'pw=Wint3rSun88', 'try (Wint3rSun88)'])(
  'knows it again after %j',
  async (user) => {
    const turns = [
      { user: 'Connect', assistant: 'What is the password?' },
      { user, assistant: 'In with Wint3rSun88.' },
    ]
    expect((await shownToAgent(turns)).join('\n')).not.toContain('Wint3r')
  },
)

it('masks it where it comes again', async () => {
  const shown = await shownToAgent(usedAgain('Wint3r-Sun-88'))
  expect(shown.join('\n')).toMatch(/\.\/login \[redacted\][^]*In with \[redacted\]\.$/)
})

it('masks all of it again, though it has a slash', async () =>
  expect((await shownToAgent(usedAgain('aB3/x9Qz=k1'))).at(-1)).toBe('In with [redacted].'))

it('masks a plain word each time that it is asked for', async () => {
  const asked = (user) => ({ user, assistant: 'What is the sudo password?' })
  expect((await shownToAgent(['Install it', 'swordfish', 'swordfish'].map(asked))).join()).not.toContain('swordfish')
})

it('leaves a plain word as it is outside the answer', async () => {
  expect((await shownToAgent(usedAgain('postgres'))).at(-1)).toBe('In with postgres.')
})

it('keeps it from the agent, and not from the person', async () => {
  const host = new MemoryHost([await read(usedAgain('Wint3r-Sun-88'))])
  const history = host.open()
  const options = { signal: new AbortController().signal, catchUp: true, needs: { sources: SOURCES } }
  const rowsFor = async (word, audience) =>
    (await history.search('topics', { ...wordsRequest(word), audience }, options)).value.rows
  expect(await rowsFor('wint3r', 'agent')).toEqual([])
  expect(await rowsFor('wint3r', 'person')).toHaveLength(1)
  expect(JSON.stringify(await rowsFor('with', 'agent'))).toContain('In with [redacted]')
})
