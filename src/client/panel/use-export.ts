import { useEffect, useState } from 'react'
import { messageOf } from '../../core/errors.ts'
import { formatTimestamp } from '../../core/export/markdown.ts'
import type { Page } from '../ports.ts'
import { useStrings } from '../ui/strings.ts'
import { useLatest } from '../ui/use-latest.ts'
import { STRINGS } from './strings.ts'
import type { Tab } from './tab.ts'

const CONFIRMATION_MS = 2_000
const FAILURE_MS = 10_000

export interface ExportActions {
  readonly copy: () => void
  readonly download: () => void
  readonly state: { readonly busy?: true; readonly copied?: true; readonly failure?: string }
}

function saveFile(markdown: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([markdown], { type: 'text/markdown;charset=utf-8' }))
  link.download = `dsh-seek-${formatTimestamp(new Date()).replace(/[/:]/g, '').replace(' ', '-')}.md`
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), FAILURE_MS)
}

export function useExport(page: Page, tab: Tab): ExportActions {
  const strings = useStrings(page, STRINGS)
  const [state, setState] = useState<ExportActions['state']>({})
  const nextSignal = useLatest()
  useEffect(() => {
    if (!state.copied && !state.failure) return
    const timer = setTimeout(() => setState({}), state.copied ? CONFIRMATION_MS : FAILURE_MS)
    return () => clearTimeout(timer)
  }, [state])

  async function deliver(send: (markdown: string) => Promise<ExportActions['state']>): Promise<void> {
    const signal = nextSignal()
    setState({ busy: true })
    try {
      const markdown = await tab.toMarkdown(signal)
      if (!signal.aborted) setState(markdown === '' ? {} : await send(markdown))
    } catch (error) {
      if (!signal.aborted) setState({ failure: strings.exportFailed(messageOf(error)) })
    }
  }

  return {
    state,
    copy: () =>
      void deliver(async (text) => ((await page.copy(text)) ? { copied: true } : { failure: strings.copyFailed })),
    download: () =>
      void deliver(async (text) => {
        saveFile(text)
        return {}
      }),
  }
}
