import { useState, type ReactNode } from 'react'
import { SOURCES } from '../../core/fragment.ts'
import { matchesWorkspace, workspaceName } from '../../core/history/workspace.ts'
import { quoteIfNeeded } from '../../core/query/tokens.ts'
import type { SortOrder, Workspace } from '../../core/sessions/protocol.ts'
import type { FilterName } from '../../core/topics/types.ts'
import { typedFilters, withFilter, withoutExclusions } from './filters.ts'
import { Menu } from './Menu.tsx'
import { RemovableChip } from './RemovableChip.tsx'
import type { Words } from './wording.ts'

type Choice = readonly [typed: string, label: string, detail?: string]

interface FilterBarProps {
  readonly text: string
  readonly exclusions: readonly string[]
  readonly sort: SortOrder
  readonly words: Words
  readonly onEdit: (text: string) => void
  readonly onSort: (sort: SortOrder) => void
  readonly listWorkspaces: () => Promise<readonly Workspace[]>
  readonly children?: ReactNode
}

/** A workspace goes by its name, or by its path where the name would take in others. */
function workspaceChoice({ cwd, sessions }: Workspace, all: readonly Workspace[]): Choice {
  const name = workspaceName(cwd)
  const others = all.filter((other) => other.cwd !== cwd && matchesWorkspace(other.cwd, name))
  const hasNamesake = others.some((other) => workspaceName(other.cwd) === name)
  return [`in:${quoteIfNeeded(others.length > 0 ? cwd : name)}`, name, hasNamesake ? cwd : String(sessions)]
}

export function FilterBar(props: FilterBarProps): ReactNode {
  const { text, exclusions, sort, words, onEdit, onSort, listWorkspaces, children } = props
  const [workspaces, setWorkspaces] = useState<readonly Choice[]>([])

  /** The first choice is the default. A filter that is none of them is shown as it was typed. */
  function menu(filter: FilterName, name: string, choices: readonly Choice[], onOpen?: () => void): ReactNode {
    const filters = typedFilters(text, filter)
    const current = filters.map(({ typed }) => typed).join(' ')
    const asTyped = filters.map((token) => (filter === 'workspaces' ? workspaceName(token.text) : token.typed))
    return (
      <Menu
        name={name}
        value={choices.find(([typed]) => typed === current)?.[1] ?? asTyped.join(' ')}
        active={current !== ''}
        items={choices.map(([typed, label, detail = typed]) => ({
          label,
          detail,
          checked: typed === current,
          choose: () => onEdit(withFilter(text, filter, typed)),
        }))}
        onOpen={onOpen}
      />
    )
  }

  return (
    <div className="seek-filters">
      {menu('period', words.dates, [
        ['', words.anyTime],
        ['on:today', words.today],
        ...[7, 30, 90, 365].map((days): Choice => [`after:${days}d`, words.lastDays(days)]),
      ])}
      {menu('workspaces', words.workspace, [['', words.anyWorkspace], ...workspaces], () => {
        // A host that cannot list them cannot search either, and the search says why.
        listWorkspaces().then(
          (all) => setWorkspaces(all.map((each) => workspaceChoice(each, all))),
          () => undefined,
        )
      })}
      {menu('sources', words.source, [
        ['', words.messages],
        ['from:all', words.everything],
        ...SOURCES.map((source): Choice => [`from:${source}`, words.sources[source]]),
      ])}
      {menu('archived', words.archive, [
        ['', words.withArchived],
        ['-is:archived', words.noArchived],
        ['is:archived', words.onlyArchived],
      ])}
      {exclusions.map((typed) => (
        <RemovableChip
          key={typed}
          words={words}
          label={typed}
          onRemove={() => onEdit(withoutExclusions(text, [typed]))}
        />
      ))}
      {children}
      <Menu
        name={words.order}
        value={words[sort]}
        active={false}
        items={(['relevance', 'date'] as const).map((order) => ({
          label: words[order],
          checked: order === sort,
          choose: () => onSort(order),
        }))}
      />
    </div>
  )
}
