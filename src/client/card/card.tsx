import { useState, type ReactNode } from 'react'
import { messageOf } from '../../core/errors.ts'
import { isProse, PROSE } from '../../core/fragment.ts'
import { fromCardRow, targetOf, type ResultRow } from '../../core/sessions/rows.ts'
import { quoteIfNeeded } from '../../core/query/tokens.ts'
import { alternativesOf, partsOf } from '../../core/topics/alternatives.ts'
import type { TopicCard } from '../../core/topics/types.ts'
import type { Dispose, ToolCardProps } from '../ports.ts'
import { openTarget, type SessionsParts } from '../sessions/open.ts'
import { Row } from '../sessions/Row.tsx'
import { joinFacts, useWords } from '../sessions/wording.ts'
import { Notice, TextButton } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'
import { translations, useStrings } from '../ui/strings.ts'
import css from './card.css'

const OPENING_TIMEOUT_MS = 60_000

const STRINGS = translations(
  { title: 'Find sessions', inPanel: 'Search in the panel', answer: 'What the agent read' },
  { title: '查找会话', inPanel: '在面板中搜索', answer: '助手读到的内容' },
)

/** A card is stored in the session's log, which may come from anywhere. */
function isTopicCard(value: unknown): value is TopicCard {
  const { keywords, alternatives = [], sources, rows } = Object(value) as Partial<TopicCard>
  return [keywords, alternatives, sources, rows].every(Array.isArray)
}

/** The query that finds a card's rows in the panel. */
function queryOf(card: TopicCard): string {
  const { sources } = card
  const typed = alternativesOf(card).map((alternative) => partsOf(alternative, quoteIfNeeded, ' OR ').join(' '))
  const isDefault = sources.length === PROSE.length && sources.every(isProse)
  return [typed.join(' OR '), ...(isDefault ? [] : sources.map((source) => `from:${source}`))].join(' ')
}

function SessionsCard({ parts, args, result }: ToolCardProps & { readonly parts: SessionsParts }): ReactNode {
  const { page, shell } = parts
  const words = useWords(page)
  const strings = useStrings(page, STRINGS)
  const [failure, setFailure] = useState<string>()
  const card = isTopicCard(result?.card) ? result.card : undefined
  const { query } = Object(args) as { query?: unknown }

  // The keywords are the agent's, so they are seeded and never stored.
  function searchInPanel(found: TopicCard, filter = ''): void {
    shell.seedQuery(queryOf(found) + filter)
    shell.open('sessions')
  }

  function open(row: ResultRow, found: TopicCard): void {
    const target = targetOf(row)
    setFailure(undefined)
    if (!target) return
    const { keywords, sources } = found
    const onOpened = (): void => shell.seedQuery(keywords.map(quoteIfNeeded).join(' '))
    const journey = { target, keywords, sources, onOpened, showResults: shell.close }
    openTarget(parts, journey, AbortSignal.timeout(OPENING_TIMEOUT_MS)).catch((error: unknown) =>
      setFailure(messageOf(error)),
    )
  }

  const count =
    card && (card.total === 0 ? words.nothing : words[card.mode === 'any' ? 'foundAny' : 'found'](card.total))
  return (
    <div className="seek-card">
      <div className="seek-line">
        <Icon name="search" />
        <b>{strings.title}</b>
        <span className="seek-clip">
          {joinFacts(typeof query === 'string' && query, result ? count : words.searching)}
        </span>
        {card && card.keywords.length > 0 && (
          <TextButton onClick={() => searchInPanel(card)}>{strings.inPanel}</TextButton>
        )}
      </div>
      {card?.rows.map((stored) => {
        const row = fromCardRow(stored, card.keywords)
        return (
          <button
            key={row.key}
            type="button"
            className="seek-row-button seek-card-row"
            // Only the panel can show an archived session.
            onClick={() => (stored.archived ? searchInPanel(card, ' is:archived') : open(row, card))}
          >
            <Row row={row} words={words} />
          </button>
        )
      })}
      {failure && <Notice>{failure}</Notice>}
      {result && (
        <details open={!card?.rows.length}>
          <summary>{strings.answer}</summary>
          <pre data-failed={result.failed || undefined}>{result.text}</pre>
        </details>
      )}
    </div>
  )
}

/** Draws the results of `find_sessions` in the chat, under whatever name the tool has. */
export function mountSessionsCard(parts: SessionsParts): void {
  const { page, shell } = parts
  const Card = (props: ToolCardProps): ReactNode => <SessionsCard {...props} parts={parts} />
  let mounted: { name: string; dispose: Dispose } | undefined
  function follow(): void {
    const name = shell.state.get().settings.toolNames.find_sessions
    if (name === mounted?.name) return
    mounted?.dispose()
    mounted = { name, dispose: page.mountToolCard(name, Card) }
  }
  page.addStyles(css)
  page.onUnload(shell.state.subscribe(follow))
  follow()
}
