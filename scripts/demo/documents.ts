import { lines, paragraphs } from './sample.ts'

export interface SampleDocument {
  readonly workspace: string
  readonly path: string
  readonly text: string
}

export const DOCUMENTS: readonly SampleDocument[] = [
  {
    workspace: 'bookshop',
    path: 'README.md',
    text: paragraphs(
      '# Bookshop',
      'The API and storefront of a small online bookshop.',
      '## Running it',
      'Start Postgres and Redis, then run `npm run dev`.\n',
    ),
  },
  {
    workspace: 'bookshop',
    path: 'docs/caching.md',
    text: paragraphs(
      '# Caching',
      'Prices and book pages are cached. Checkout always reads from the database.',
      '## Invalidation',
      lines('- An edit deletes the Redis key and purges the CDN tag.', '- A sale price expires when the sale ends.\n'),
    ),
  },
  {
    workspace: 'bookshop',
    path: 'docs/decisions/job-queue.md',
    text: paragraphs(
      '# Jobs live in Postgres',
      '## Context',
      'A Redis failover lost order emails, because replication is asynchronous.',
      '## Decision',
      'A job is written in the same transaction as its order. Workers claim jobs with `SKIP LOCKED`.\n',
    ),
  },
  {
    workspace: 'mini-program',
    path: 'docs/发布流程.md',
    text: paragraphs(
      '# 发布流程',
      '每周二发布，先灰度 10% 的用户，观察两小时。',
      '## 回滚',
      '在管理后台退回上一个版本，然后清空书籍详情的缓存。\n',
    ),
  },
]
