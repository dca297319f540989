// A password that answers the agent's request has no name beside it, and is masked all the same.
import { describe, expect, it } from 'vitest'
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
    'Provide the sudo password.',
    'The dump is ready. Enter the database password to continue.',
    'Login failed.\n\nType your SSH key passphrase:',
    'To go on, share the password for the staging admin so I can log in.',
    "Now send the root password and I'll finish the install.",
    '连接失败。输入数据库密码以继续。',
    '提供一下 sudo 密码。',
  ].map((request) => [request, '⟦Wint3rSun88⟧']),
  ...[
    'Enter the password on the login page and click Save',
    'Enter the password and click Save.',
    'Enter the password for the account in the dialog.',
    'Enter the password when prompted.',
    'Enter the password to unlock the keychain.',
    'Open Settings, then enter the password.',
    'Enter the code and your password. The dashboard then opens.',
    'Type a name in the box above the password.',
    'Users must provide the admin password.',
    'Provide the password policy.',
    '输入密码，然后点击保存。',
    '打开登录页，输入密码。',
  ].map((instruction) => [instruction, 'OAuth2Callback']),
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

const form = (questions, answers) => ({
  name: 'ask_user_question',
  args: { questions: questions.map((one, at) => ({ id: `q${at}`, ...one })) },
  result: JSON.stringify({ answers: answers.map((one, at) => ({ id: `q${at}`, selected: [], ...one })) }),
})
const passwordForm = (custom) => form([{ question: 'What is the password?' }], [{ custom }])
const typedIn = (result) => JSON.parse(result).answers.map(({ custom }) => custom)
const content = (text) => [{ type: 'text', text }]

describe('in a form', () => {
  const options = [{ label: 'bcrypt' }, { label: 'scrypt' }]

  it.each([
    [{ question: 'What is the database password?' }, '⟦Wint3r-Sun-88⟧'],
    [{ question: 'What is the database password?' }, 'try ⟦Wint3rSun88⟧ first'],
    [{ question: 'What is the database password?' }, '⟦Wi"nt\\3r88⟧'],
    [{ question: 'What is the database password?', options: [{ label: 'Skip' }] }, '⟦swordfish⟧'],
    [{ question: 'Enter the sudo password. It is used once.' }, '⟦swordfish⟧'],
    [{ question: 'The install needs root.\nSudo password:' }, '⟦swordfish⟧'],
    [{ question: 'Password for deploy@bastion?' }, '⟦123456⟧'],
    [{ question: 'Password for user postgres on db1:' }, '⟦swordfish⟧'],
    [{ question: 'Staging database password?', options }, '⟦marmalade⟧'],
    [{ question: 'Which profile should I use?', header: 'Credentials' }, 'production'],
    [{ question: 'Use the existing database credentials?', options }, 'staging'],
    [{ question: '密码重置邮件用哪个发件地址？' }, 'noreply2@shop.example'],
    [{ question: 'Type it below.', header: 'DB password' }, '⟦swordfish⟧'],
    [{ question: 'Which password do you want the new account to have?' }, '⟦Wint3rSun88⟧'],
    [{ question: '请输入数据库密码' }, '⟦123456⟧'],
    [{ question: '测试库的 root 密码？' }, '⟦123456⟧'],
    [{ question: '新账号的密码要设成什么？' }, '⟦Wint3rSun88⟧'],
    [{ question: 'What is the database password?' }, 'It is in the vault'],
    [{ question: 'How should I hash the password?', header: 'Password', options }, 'argon2id'],
    [{ question: 'Where is the password?' }, 'keychain'],
    [{ question: '用什么算法保存密码？' }, 'bcrypt'],
    [{ question: 'Which password policy applies?' }, 'NIST-800-63B'],
    [{ question: 'Which component?' }, 'OAuth2Callback'],
  ])('after %j, %j', async (question, marked) => {
    const tools = [form([question], [{ custom: marked.replace(/[⟦⟧]/g, '') }])]
    const shown = await shownToAgent([{ user: 'Check staging', tools }])
    expect(typedIn(shown.at(-1))).toEqual([marked.replace(/⟦.*?⟧/g, '[redacted]')])
  })

  it('masks only the answer to that question, and masks it where it comes again', async () => {
    const asked = form(
      [{ question: 'Which host?' }, { question: 'What is its password?' }],
      [{ custom: 'DbEu2-main' }, { custom: 'Wint3r-Sun-88' }],
    )
    const login = { name: 'bash', args: { command: './login DbEu2-main Wint3r-Sun-88' }, result: 'ok' }
    const shown = await shownToAgent([{ user: 'Connect', tools: [asked, login], assistant: 'Wint3r-Sun-88 works.' }])
    expect(typedIn(shown[2])).toEqual(['DbEu2-main', '[redacted]'])
    expect(shown.slice(3)).toEqual(['bash\ncommand: ./login DbEu2-main [redacted]', 'ok', '[redacted] works.'])
  })

  it('knows even a plain word again, but not within a longer one', async () => {
    const turns = [
      { user: 'Connect', tools: [passwordForm('marlin')], assistant: 'Ran sudo with marlin in marlinspike.' },
    ]
    expect((await shownToAgent(turns)).at(-1)).toBe('Ran sudo with [redacted] in marlinspike.')
  })

  it('masks it when a program put the form, and in what that prints', async () => {
    const { name, args, result } = passwordForm('swordfish')
    const events = [
      { type: 'tool/call', data: { callId: 'root', name: 'run_code', arguments: '{}' } },
      {
        type: 'tool/code-dispatch',
        data: { rootCallId: 'root', subCallId: 'sub', name, arguments: args, content: content(result) },
      },
      { type: 'tool/result', data: { callId: 'root', content: content('got swordfish') } },
    ]
    const shown = await shownToAgent([{ user: 'Connect', events }])
    expect([typedIn(shown.at(-2)), shown.at(-1)]).toEqual([['[redacted]'], 'got [redacted]'])
  })

  it('masks an answer that came late', async () => {
    const { args, result } = passwordForm('swordfish')
    const late = content(JSON.stringify({ ...args, ...JSON.parse(result) }))
    const events = [{ type: 'user/message', data: { source: { kind: 'user-question-reply' }, content: late } }]
    expect(typedIn((await shownToAgent([{ user: 'Connect', events }])).at(-1))).toEqual(['[redacted]'])
  })

  it.each(['Error: cancelled', '{"answers":7}', '{"answers":[null,{"id":"q9","custom":5}]}'])(
    'leaves the result %j as it is',
    async (result) => {
      const tools = [{ ...passwordForm(''), result }]
      expect((await shownToAgent([{ user: 'Connect', tools }])).at(-1)).toBe(result)
    },
  )
})
