// A conversation far longer than DSH loads at once, to show search in history that is not on the page.
import type { SessionSpec, Turn } from '../sandbox/index.ts'
import { bash, sample } from './sample.ts'

const AREAS = [
  'cart',
  'catalog',
  'checkout',
  'coupons',
  'gift-cards',
  'inventory',
  'invoices',
  'newsletter',
  'orders',
  'preorders',
  'publishers',
  'refunds',
  'reviews',
  'search',
  'shipping',
  'suppliers',
  'taxes',
  'users',
  'warehouse',
  'wishlist',
]
const MODULES = ['model', 'schema', 'queries', 'service', 'routes', 'events', 'export', 'import', 'report', 'admin']

const FINDINGS = [
  'The only surprise was an id that is sometimes a string; it is now parsed at the boundary.',
  'Two parameters were implicitly `any`. Both are now typed from the schema.',
  'The compiler found a missing `await`, which hid errors from the caller.',
  'A lookup could return `undefined`, so that case now answers 404.',
  'It needed no change in behaviour, only annotations.',
  'Amounts mixed cents and euros; they now share the `Cents` type.',
  'One branch was unreachable, and is gone.',
]

function conversion(path: string, index: number): Turn {
  return {
    user: `Convert \`src/${path}.js\` next.`,
    tools: [bash('Check the types', `git mv src/${path}.js src/${path}.ts && npx tsc`, 'Found 0 errors.')],
    assistant: `\`src/${path}.ts\` passes in strict mode. ${FINDINGS[index % FINDINGS.length]}`,
  }
}

export const LONG_SESSION: SessionSpec = sample({
  title: 'Migrate the API to TypeScript',
  workspace: 'bookshop',
  ageInDays: 3.7,
  turns: [
    {
      user: 'Let’s migrate the API to TypeScript, one module at a time. Call the branch `puffin`.',
      assistant:
        'The `puffin` branch is ready. Ground rules: strict mode from the start, no `any`, and leave the cache keys exactly as they are.',
    },
    ...AREAS.flatMap((area) => MODULES.map((module) => `${area}/${module}`)).map(conversion),
    {
      user: 'Is that everything?',
      assistant: 'Yes: all 200 modules are converted, and the branch is ready for review.',
    },
  ],
})
