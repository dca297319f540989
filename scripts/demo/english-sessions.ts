import type { SessionSpec } from '../sandbox/index.ts'
import { bash, code, lines, paragraphs, sample } from './sample.ts'

export const ENGLISH_SESSIONS: readonly SessionSpec[] = [
  sample({
    title: 'Stale prices after a sale ends',
    workspace: 'bookshop',
    ageInDays: 0.2,
    turns: [
      {
        user: 'Customers still see the sale price for ten minutes after a sale ends. Is it the cache?',
        tools: [
          bash(
            'Find where prices are cached',
            'rg -n "cache\\.(set|del)" src',
            lines(
              'src/catalog/price.ts:41:  await cache.set(`price:${isbn}`, price, { ttl: 600 })',
              'src/admin/edit-book.ts:88:  await cache.del(`price:${isbn}`)',
            ),
          ),
        ],
        reasoning:
          'An edit deletes the key, but a sale ends by the clock. No write happens, so nothing triggers an invalidation.',
        assistant: paragraphs(
          'Yes. Prices stay in the cache for 600 seconds, and **cache invalidation** runs only when someone edits a book. A sale ends by the clock, so nothing clears the entry.',
          'The smallest fix is to let the entry expire when the sale does:',
          code(
            'ts',
            'const ttl = Math.min(600, secondsUntil(sale.endsAt))',
            'await cache.set(`price:${isbn}`, price, { ttl })',
          ),
        ),
      },
      {
        user: 'Good. Does the CDN cache those pages too?',
        assistant: paragraphs(
          'It does, so there are two layers to think about:',
          lines(
            '| Layer | Lifetime | Invalidation |',
            '|---|---|---|',
            '| Redis cache | up to 10 min | on edit, or when the sale ends |',
            '| CDN cache | 60 s | purge by the tag `book:<isbn>` |',
          ),
          'One minute of staleness on the page is harmless, because checkout never reads from a cache.',
        ),
      },
      {
        user: 'Add a test so that it stays fixed.',
        tools: [
          bash(
            'Run the price tests',
            'npm test -- price',
            lines(
              '✓ expires the cached price when the sale ends',
              '✓ keeps a regular price for ten minutes',
              'Tests  14 passed (14)',
            ),
          ),
        ],
        assistant: 'Added two tests with a fake clock. The first fails without the change; all 14 pass with it.',
      },
    ],
  }),
  sample({
    title: 'Move the job queue to Postgres',
    workspace: 'bookshop',
    ageInDays: 4,
    turns: [
      {
        user: 'Last night’s Redis failover lost 37 order emails. I want to revisit the job queue decision.',
        tools: [
          bash(
            'Count orders without an email',
            'psql -f ops/orders-without-email.sql',
            lines(' count', '-------', '    37'),
          ),
        ],
        reasoning:
          'Replication is asynchronous, so the newest jobs were never on the replica. The order and its job need one transaction.',
        assistant: paragraphs(
          'The orders were committed, but their jobs had not reached the replica when it took over. No Redis setting closes that gap completely.',
          'I suggest that we **stop using Redis for the job queue** and keep jobs in Postgres, written in the same transaction as the order:',
          code(
            'sql',
            'SELECT id, payload FROM jobs',
            'WHERE run_at <= now()',
            'ORDER BY run_at LIMIT 10',
            'FOR UPDATE SKIP LOCKED;',
          ),
        ),
      },
      {
        user: 'Agreed. Will Postgres keep up?',
        assistant:
          'Our peak is 40 jobs a second, and staging handled 1,900. Decision: the job queue moves to Postgres, replacing our earlier choice. Redis stays, as a cache only.',
      },
    ],
  }),
  sample({
    title: 'Choose a job queue',
    workspace: 'bookshop',
    ageInDays: 26,
    turns: [
      {
        user: 'Order emails are sent inside the request and slow checkout down. Which job queue should we use?',
        assistant: paragraphs(
          'Three options fit a shop of this size:',
          lines(
            '1. **Redis**: already running, with retries and delays from the client library.',
            '2. **Postgres**: transactional, but we would write the polling ourselves.',
            '3. **A hosted queue**: one more service and one more bill.',
          ),
          'I would start with Redis, since it is the least work.',
        ),
      },
      {
        user: 'Redis it is.',
        assistant: 'Decision: the job queue runs on Redis, with five retries and exponential backoff.',
      },
    ],
  }),
  sample({
    title: 'Payment webhook fires twice',
    workspace: 'bookshop',
    ageInDays: 2,
    turns: [
      {
        user: 'One customer got two parcels for one order. The payment webhook seems to have run twice.',
        tools: [
          bash(
            'Trace the event',
            'rg evt_8841 logs/api.log',
            lines(
              '09:14:02 POST /webhooks/payment evt_8841 200 10412ms',
              '09:14:12 POST /webhooks/payment evt_8841 200 388ms',
            ),
          ),
        ],
        reasoning: 'The first delivery took over ten seconds, so the provider gave up and sent it again.',
        assistant:
          'The first webhook took 10.4 s, past the provider’s timeout, so it was sent again. The handler has to be idempotent: store the event id under a unique index, and return 200 at once on a conflict.',
      },
      {
        user: 'Why was the first one so slow?',
        assistant:
          'It printed the shipping label before answering. The webhook now only records the event; a background job prints the label.',
      },
    ],
  }),
  sample({
    title: 'Flaky checkout test on Windows',
    workspace: 'bookshop',
    ageInDays: 9,
    turns: [
      {
        user: 'The checkout test fails one run in five, only on Windows: `EBUSY: resource busy or locked, unlink D:\\build\\tmp\\receipt.pdf`',
        reasoning: 'Windows cannot delete a file that is open. The stream is probably still closing.',
        assistant: paragraphs(
          'The test deletes the receipt while its write stream is still open. Linux allows that; Windows does not. Wait for the stream:',
          code('ts', 'await pipeline(renderReceipt(order), createWriteStream(path))'),
        ),
      },
      { user: 'That passed 200 runs in a row.', assistant: 'Then the retry wrapper around that test can go as well.' },
    ],
  }),
  sample({
    title: 'Rotate TLS certificates automatically',
    workspace: 'infra',
    ageInDays: 12,
    turns: [
      {
        user: 'The staging certificate expired over the weekend. How do we keep that from happening in production?',
        tools: [bash('Check the renewal timer', 'systemctl list-timers renew-certs.timer', '0 timers listed.')],
        assistant:
          'The renewal timer was never enabled on the new machines. I added it to the base image, with a hook that reloads nginx, and an alert for any certificate with under 14 days left.',
      },
    ],
  }),
  sample({
    title: 'Backup restore drill',
    workspace: 'infra',
    ageInDays: 52,
    turns: [
      {
        user: 'Let’s find out whether our Postgres backups really restore.',
        tools: [bash('Restore last night’s dump', 'time pg_restore --jobs 4 -d drill nightly.dump', 'real 18m42s')],
        assistant:
          'They do: 19 minutes, and the row counts match. But cover images are not in any backup. I turned on bucket versioning, and put the drill in the calendar for every quarter.',
      },
    ],
  }),
]
