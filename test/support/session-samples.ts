// Invented history for the end-to-end tests of the "All sessions" tab.
import { daysAgo, type SessionSpec } from '../../scripts/sandbox/index.ts'

const filler = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ user: `Step ${index}?`, assistant: `Step ${index} is done.` }))

function session(
  label: string,
  age: number,
  turns: SessionSpec['turns'],
  rest: Partial<SessionSpec> = {},
): SessionSpec {
  return { label, title: label, at: daysAgo(age), turns, ...rest }
}

const census = session('Cliff census', 40, [
  { user: 'Hello', assistant: 'Hello.' },
  {
    user: 'Which birds nest there?',
    assistant: 'Mostly the puffin, 也就是海鹦。A puffin lays one egg. 海鹦每年只产一枚蛋。',
  },
  // So long that DSH opens it without the turns above.
  ...filler(45),
  { user: 'Anything else?', assistant: 'One more puffin came late. 又来了一只海鹦。' },
])

const recipe = session('Recipe', 30, [{ user: 'A kumquat jam, please.', assistant: 'Boil it.' }])

export const SESSION_SAMPLES: readonly SessionSpec[] = [
  session('Start', 0.1, filler(12)),
  census,
  session(
    'Boat trip',
    100,
    [{ user: 'What did we see from the boat?', assistant: 'A seal and a puffin. 海豹和海鹦。' }],
    {
      workspace: '海鸟 笔记',
    },
  ),
  session('Old notes', 50, [
    { user: 'Where is the hide?', assistant: 'By the gannet colony.' },
    { user: 'Is it dry?', assistant: 'Yes, but a gannet sleeps on the roof.' },
  ]),
  session('Build log', 5, [
    {
      user: 'Why is the build red?',
      tools: [{ name: 'bash', args: { command: 'make', description: 'Build' }, result: 'linking\nerror E_TAIL_77' }],
      assistant: 'The linker gave up.',
    },
  ]),
  { label: 'release', title: 'Release', at: Date.parse('2026-03-10T00:30+08:00'), turns: [{ user: '发布' }] },

  recipe,
  session('Second try', 29, [{ user: 'Less kumquat, more sugar.', assistant: 'Done.' }], {
    forkOf: { session: recipe },
  }),

  session('Outage', 3, [{ user: 'why did deploy break', assistant: 'A bad key.' }]),
  session('Rollout', 2, [{ user: 'Ship it everywhere.', assistant: 'Shipped.' }]),
  ...Array.from({ length: 40 }, (_, index) =>
    session(`Region ${index}`, 2, [{ user: 'Go.', assistant: index === 7 ? 'deploy ok, quota 429' : 'deploy ok' }], {
      subagentOf: 'Rollout',
    }),
  ),

  session('Stuck sign-in', 8, [
    ...filler(4),
    { user: 'The login hangs for everyone.', assistant: 'I raised the pool size to 40.' },
  ]),
  ...Array.from({ length: 90 }, (_, index) => session(`Diary ${index}`, 200 + index, [{ user: 'A tern flew by.' }])),
]
