import { describe, expect, it } from 'vitest'
import { chat, daysAgo, questionRig } from '../support/question-rig.ts'

const paragraphs = (...texts) => texts.join('\n\n')
const day = (time) => new Date(time).toISOString().slice(0, 10)
const shown = ({ value }) => value.results.map(({ time, evidence }) => `${day(time)} ${evidence.snippet.text}`)

describe('a file with an entry for each day', () => {
  const notes = (first = '2026-09-07', second = '2026-10-05', third = '2026-11-02') =>
    paragraphs(
      '# Meeting notes',
      `## ${first}`,
      'Decision: the cutover is on 18 October.',
      `## ${second}`,
      'Decision: the office gets a second printer.',
      `## ${third}`,
      'Decision: the cutover moves to 6 December.',
    )
  const ask = (question, text = notes(), name = 'meeting-notes.md') =>
    questionRig([], { files: { [name]: text } }).ask(question)

  it.each([
    ['digits', notes()],
    ['words', notes('September 7, 2026', 'Monday, 5 Oct 2026', 'Sync, Nov. 2nd, 2026')],
    ['Chinese', notes('2026年9月7日', '2026年10月5日', '2026年11月2日')],
    ['a line below', notes('One\n\nDate: 2026-09-07', 'Two\n\nDate: 2026-10-05', 'Three\n\nDate: 2026-11-02')],
  ])('gives the earlier and the later decision, dated in %s', async (_, text) => {
    const answer = await ask('What did we decide about the cutover?', text)
    expect(shown(answer)).toEqual([
      expect.stringMatching(/^2026-11-02 .*6 December/),
      expect.stringMatching(/^2026-09-07 .*18 October/),
    ])
    expect(answer.value.results.map(({ laterDecision }) => laterDecision)).toEqual([undefined, 1])
    expect(answer.first).toContain('1 document)')
  })

  it.each([
    ['What did we decide about the cutover in September?', '2026-09-07'],
    ['cutover before:2026-10-01', '2026-09-07'],
    ['What did we decide in October?', '2026-10-05'],
    ['What did we decide in the last meeting?', '2026-11-02'],
  ])('answers %j from the entry of that date', async (question, date) => {
    const answer = await ask(question)
    expect(day(answer.value.results[0].time)).toBe(date)
    expect(answer.value.relaxed).toEqual([])
    expect(answer.text).not.toContain('further entries')
  })

  it('does so where only its title names the subject', async () => {
    const log = paragraphs(
      '# Pricing decisions',
      '## 2026-03-02',
      'Pro is 12 euros.',
      '## 2026-08-03',
      'Pro is 15 euros.',
    )
    expect(shown(await ask('What did we decide about pricing?', log, 'decisions.md'))).toEqual([
      expect.stringContaining('15 euros'),
      expect.stringContaining('12 euros'),
    ])
  })

  it.each(['Which doc has the cutover?', 'summarize meeting-notes.md', 'cutover printer'])(
    'stays one result for %j',
    async (question) => expect((await ask(question)).places).toEqual(['meeting-notes.md']),
  )

  describe('that names the subject every week', () => {
    const weeks = Array.from({ length: 30 }, (_, week) => {
      const news = {
        0: 'Billing: launched to all customers, with refunds and three more currencies.',
        20: 'Decision: billing uses Stripe.',
      }
      return paragraphs(`## ${day(daysAgo(3 + 7 * week))}`, news[week] ?? `Billing: in beta, week ${week}.`)
    })
    const rig = () =>
      questionRig([chat('vat', 90, ['Who adds VAT in billing?', 'We decided that billing adds it.'])], {
        files: { 'meeting-notes.md': paragraphs('# Meeting notes', ...weeks) },
      })

    it('gives its latest entry for a status, and says that there are more', async () => {
      const answer = await rig().ask('What is the status of billing?')
      expect(shown({ value: { results: answer.value.results.filter(({ evidence }) => evidence.path) } })[0]).toContain(
        'launched',
      )
      expect(answer.text).toContain('meeting-notes.md (further entries that match, which a narrower date searches)')
    })

    it('leaves room for a session, and takes no mention for a later decision', async () => {
      const { value, places } = await rig().ask('What did we decide about billing?')
      expect(places).toContain('vat')
      expect(shown({ value: { results: value.results.filter(({ evidence }) => evidence.path) } })).toContainEqual(
        expect.stringContaining('Stripe'),
      )
      expect(value.results.filter(({ laterDecision }) => laterDecision)).toEqual([])
    })
  })

  it('keeps the entry that has the fix, of many on the subject', async () => {
    const said = ['Saw a Redis timeout.', 'Another Redis timeout.', 'Fixed the Redis timeout with a larger pool.']
    const later = Array.from({ length: 5 }, (_, at) => `No Redis timeout in run ${at}.`)
    const journal = paragraphs(...[...said, ...later].map((text, at) => `## 2026-10-1${at}\n\n${text}`))
    expect((await ask('How did we fix the Redis timeout?', journal, 'JOURNAL.md')).lines[1]).toContain('larger pool')
  })

  it('keeps the one entry that has every keyword, though in two paragraphs', async () => {
    const entry = (at) => `## 2026-10-1${at}\n\n${at === 3 ? 'Checkout was slow.\n\n' : ''}A Redis timeout, run ${at}.`
    const journal = paragraphs(...Array.from({ length: 8 }, (_, at) => entry(at)))
    expect(shown(await ask('checkout redis timeout', journal, 'JOURNAL.md'))[0]).toMatch(/^2026-10-13/)
  })

  it('dates an entry on a schedule as any other', async () => {
    const log = paragraphs('## 2026-03-01 Backup schedule', 'Weekly.', '## 2026-10-01 Backup schedule', 'Daily.')
    expect(shown(await ask('What did we decide about the backup schedule?', log, 'DECISIONS.md'))[0]).toMatch(
      /^2026-10-01.*Daily/,
    )
  })

  it('may be the first talk of a subject', async () => {
    const rig = questionRig([chat('later', 5, ['Is the cutover on?', 'Yes.'])], {
      files: { 'meeting-notes.md': notes() },
    })
    expect(day((await rig.ask('When did we first discuss the cutover?')).value.results[0].time)).toBe('2026-09-07')
  })

  it('lists no meeting that decided nothing among the decisions, but for the last', async () => {
    const text = paragraphs(
      notes(),
      ...Array.from({ length: 9 }, (_, at) => `## 2026-11-1${at}\n\nNo blockers on board ${at}.`),
    )
    expect(shown(await ask('What did we decide?', text)).filter((line) => line.includes('No blockers'))).toHaveLength(1)
  })

  it('keeps its undated decisions', async () => {
    const text = paragraphs(notes(), '## Naming', 'We decided on kebab-case.')
    expect((await ask('What did we decide?', text)).text).toContain('kebab-case')
  })

  it.each([
    ['ROADMAP.md', paragraphs('# Next', '## One, 2026-03-02', 'Heron: done.', '## Two, 2026-06-01', 'Heron: late.')],
    ['work.md', paragraphs('# Next', '## Due 2026-03-02', 'Heron: done.', '## Due 2026-06-01', 'Heron: late.')],
    ['adr/4.md', paragraphs('# Heron', 'Date: 2026-02-01', 'We use BullMQ.', '## Amendment 2026-10-10', 'It has SSO.')],
  ])('is not %s', async (name, text) =>
    expect((await ask('What did we decide about heron?', text, name)).places).toEqual([name]),
  )

  it('takes no date from a day that is still to come', async () => {
    const answer = await ask('What did we decide about the cutover?', notes('2026-09-07', '2026-10-05', '2027-02-01'))
    expect(answer.value.results.map(({ time }) => day(time))).toEqual(['2026-12-25', '2026-09-07'])
  })
})

describe('a record that does not hold', () => {
  const adr = (date, status, text) =>
    paragraphs('# Job queue', `Date: ${date}`, '## Status', status, '## Decision', text)
  const rigWith = (status) =>
    questionRig([], {
      files: {
        'adr/1.md': adr('2026-03-02', 'Accepted', 'We will use BullMQ, as it needs nothing but the Redis that we run.'),
        'adr/7.md': adr('2026-11-02', status, 'The job queue is Kafka. The job queue gets its own cluster.'),
      },
    })

  it.each([
    ['Rejected', 'rejected'],
    ['已拒绝', 'rejected'],
    ['Proposed', 'proposed'],
    ['草案', 'proposed'],
    ['Superseded', 'superseded'],
  ])('is marked and comes second when its status is %s', async (status, mark) => {
    for (const question of ['What did we decide about the job queue?', 'Which job queue do we use?', 'job queue']) {
      const { value, text } = await rigWith(status).ask(question)
      expect(value.results.map(({ title }) => title)).toEqual(['Job queue', `(${mark}) Job queue`])
      expect(text).not.toContain('later decision')
    }
  })

  it('comes first where it has more of the question', async () => {
    expect((await rigWith('Rejected').ask('Why not Kafka for the job queue?')).places[0]).toBe('adr/7.md')
  })

  it('comes after one that names the subject only in its decision', async () => {
    const record = (title, status, choice) =>
      paragraphs(`# ${title}`, `Status: ${status}`, '## Decision', `We will use ${choice} as the database.`)
    const files = {
      'adr/2.md': record('Use Postgres', 'Accepted', 'Postgres'),
      'adr/7.md': record('MongoDB as the database', 'Rejected', 'MongoDB'),
    }
    expect((await questionRig([], { files }).ask('Which database do we use?')).places).toEqual(['adr/2.md', 'adr/7.md'])
  })

  it('stays ahead of one that only mentions its subject', async () => {
    const files = {
      'adr/1.md': paragraphs('# Use REST', 'Status: Accepted', 'We decided on REST, after a look at GraphQL.'),
      'adr/7.md': paragraphs('# Adopt GraphQL', 'Status: Rejected', 'We decided against it, as it needs a gateway.'),
    }
    for (const question of ['What did we decide about GraphQL?', 'Where is the ADR on GraphQL?'])
      expect((await questionRig([], { files }).ask(question)).places[0]).toBe('adr/7.md')
  })

  it('is not one that was proposed and then accepted', async () => {
    const { value } = await rigWith('Proposed, then accepted').ask('What did we decide about the job queue?')
    expect(value.results[0]).toMatchObject({ title: 'Job queue', evidence: { path: 'adr/7.md' } })
  })

  it('is not a meeting at which some work was under review', async () => {
    const files = { 'meeting-notes.md': paragraphs('# Sync', 'Status: under review', 'Decision: ship the heron.') }
    expect((await questionRig([], { files }).ask('heron')).value.results[0].standing).toBe('decision-record')
  })
})

describe('the answer says', () => {
  const skipped = ({ value }, source) => value.sources.find(({ name }) => name === source).skipped

  it('that the documents of another workspace are not searched', async () => {
    const rig = questionRig([chat('a', 1, ['Which port?', 'The admin port is 8081.'])], { files: { 'docs/a.md': 'x' } })
    expect(skipped(await rig.ask('admin port in:shop'), 'documents')).toEqual(['those of other workspaces'])
    for (const place of ['docs', 'workspace', 'tasks', '#general', 'conversations in:shop'])
      expect(skipped(await rig.ask(`admin port in:${place}`), 'documents')).toEqual([])
  })

  it('how many full matches an excluded word hides', async () => {
    const sessions = [
      chat('a', 1, ['Why is the build slow?', 'The cache is cold.', 'Thanks. And restart Docker.', 'Done.']),
      chat('b', 2, ['Why is the build red?', 'Docker is down.']),
      chat('c', 3, ['The build is slow again.', 'Too many fonts.']),
    ]
    const answer = await questionRig(sessions, { files: { 'a.md': 'A slow build, in Docker.' } }).ask(
      'slow build -docker',
    )
    expect(answer.places).toEqual(['c'])
    for (const source of ['conversations', 'documents'])
      expect(skipped(answer, source)).toContain('1 match with an excluded word')
  })
})

it.each(['2026-25-03', '2026-06-31', 'June 31, 2026'])('does not carry %s over into a later date', async (typed) => {
  const text = paragraphs(
    '# Notes',
    `## ${typed}`,
    'CSV export',
    '## 2026-05-04',
    'Dark mode',
    '## 2026-01-05',
    'Login',
  )
  const dayOfAnswer = async (question) =>
    shown(await questionRig([], { files: { 'notes.md': text } }).ask(question))[0].slice(0, 10)
  expect([await dayOfAnswer('CSV export'), await dayOfAnswer('dark mode')]).toEqual([day(daysAgo(0)), '2026-05-04'])
})

describe('a log does not lose', () => {
  const mentions = ['## 2026-09-07', 'Kafka is slow.', '## 2026-10-05', 'Lunch.', '## 2026-11-02', 'Kafka is fast.']
  const answerTo = async (question, ...texts) =>
    shown(await questionRig([], { files: { 'notes.md': paragraphs('# Notes', ...texts) } }).ask(question)).join('\n')

  it.each([
    ['## Kafka', 'Ask Priya Nair.'],
    ['## 2027-01-11 Kafka upgrade', 'Starts at 09:00.'],
  ])('the section %j, whose keyword is only in its heading', async (heading, text) => {
    expect(await answerTo('Kafka', ...mentions, heading, text)).toContain(text)
  })

  it('the date of an entry that is only a heading', async () => {
    expect(await answerTo('Postgres', '## 2026-02-02 Use Postgres', ...mentions)).toMatch(/^2026-02-02 .*Use Postgres$/)
  })

  it('the date of an entry that has a dated subheading', async () => {
    const answer = await answerTo('fast', ...mentions, '### Follow-up from 2026-03-01', 'Done.')
    expect(answer).toMatch(/^2026-11-02 /)
  })

  it('the one entry that passes has:', async () => {
    const entries = [1, 2, 3, 4, 5, 6, 7].flatMap((day) => [
      `## 2026-11-0${day}`,
      `Kafka ${day === 2 ? 'https://example.test' : day}`,
    ])
    expect(await answerTo('Kafka has:link', ...entries)).toMatch(/^2026-11-02 .*example\.test$/)
  })
})

it('names the logs that have more entries in one note', async () => {
  const log = paragraphs('# Notes', ...[1, 2, 3, 4, 5, 6].flatMap((day) => [`## 2026-11-0${day}`, `Kafka ${day}`]))
  const files = Object.fromEntries([...'abcdefg'].map((name) => [`${name}.md`, log]))
  const { sources } = (await questionRig([], { files }).ask('Kafka')).value
  expect(sources.find(({ name }) => name === 'documents').skipped).toEqual([
    'a.md, b.md, c.md, d.md, e.md and 2 more (further entries that match, which a narrower date searches)',
  ])
})
