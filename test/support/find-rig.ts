// Find in a conversation without a browser: the real controller, endpoints and worker threads around a stand-in page.
import { expect, onTestFinished } from 'vitest'
import { FindController } from '../../src/client/find/controller.ts'
import { createShell } from '../../src/client/panel/shell.ts'
import type { Highlights, Hit, RevealOptions } from '../../src/client/ports.ts'
import { createStore } from '../../src/client/ui/store.ts'
import type { Fragment } from '../../src/core/fragment.ts'
import type { Transcript } from '../../src/core/history/session.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { createFind } from '../../src/host/find/find.ts'
import { WORKER_THREADS } from '../../src/host/find/threads.ts'

/** A string is a message, of the user and the assistant in turn. */
export function transcript(id: string, messages: readonly (string | Partial<Fragment>)[]): Transcript {
  const fragments = messages.map((message, seq): Fragment => {
    const fields = typeof message === 'string' ? { text: message } : message
    return { source: seq % 2 === 0 ? 'user' : 'assistant', turn: (seq >> 1) + 1, seq, time: 0, text: '', ...fields }
  })
  const unread = { title: '', cwd: '', createdAt: 0, updatedAt: 0, inheritedBefore: 0, messageCount: 0, proseLength: 0 }
  return { info: { id, kind: 'main', ...unread }, fragments, tasks: [] }
}

function makeHost(transcripts: Transcript[]) {
  const watchers: ((id: string) => void)[] = []
  const host = {
    reads: 0,
    calls: [] as string[],
    /** Runs before each answer is handed over, to delay or fail it. */
    onAnswer: async (_endpoint: string, _payload): Promise<unknown> => undefined,
    change: (id: string) => watchers.forEach((watcher) => watcher(id)),
    async call(name: string, payload: unknown, signal = new AbortController().signal) {
      host.calls.push(name)
      const endpoint = endpoints.find((candidate) => candidate.name === name)!
      const answer = await endpoint.serve(endpoint.payload.parse(JSON.parse(JSON.stringify(payload))), signal)
      await host.onAnswer(name, payload)
      return JSON.parse(JSON.stringify(answer))
    },
  }
  const endpoints = createFind({
    dsh: {
      logs: {
        list: async () => [],
        watch: (watcher) => (watchers.push(watcher), () => undefined),
        read: async (id) => (host.reads++, structuredClone(transcripts.find(({ info }) => info.id === id))),
      },
      settings: () => DEFAULT_SETTINGS,
      toolNames: () => ({ ...DEFAULT_SETTINGS.toolNames, session_summary: 'seek_session_summary' }),
      onUnload: (cleanUp) => onTestFinished(cleanUp),
    },
  })
  return host
}

function makeConversation({ info, fragments }: Transcript, fromSeq: number) {
  const loaded = (from: number) => ({ fragments: fragments.filter(({ seq }) => seq >= from), fromSeq: from })
  const history = createStore({ ...loaded(fromSeq), renumbered: new Map<number, number>() })
  const conversation = {
    sessionId: info.id,
    listeners: 0,
    inView: 0,
    painted: undefined as Highlights | undefined,
    revealed: [] as Hit[],
    history: {
      get: history.get,
      subscribe(listener: () => void) {
        const unsubscribe = history.subscribe(listener)
        conversation.listeners++
        return () => (conversation.listeners--, unsubscribe())
      },
    },
    pageIn: (from: number) => history.update(loaded(from)),
    /** Adds a fragment at the end, or replaces the one that had the `seq` `was`. */
    stream(fragment: Fragment, was = fragment.seq) {
      if (was !== fragment.seq) history.get().renumbered.set(was, fragment.seq)
      history.update({ fragments: [...history.get().fragments.filter(({ seq }) => seq !== was), fragment] })
    },
    paint: (highlights?: Highlights) => void (conversation.painted = highlights),
    async reveal(hit: Hit, _options: RevealOptions): Promise<'shown' | 'not-drawn'> {
      conversation.revealed.push(hit)
      return 'shown'
    },
    seqInView: () => conversation.inView,
    placeOfSelection: async () => undefined,
    positionsOf: () => [],
    viewport: () => null,
  }
  return conversation
}

function makeRig(transcripts: Transcript[], fromSeq: number) {
  const host = makeHost(transcripts)
  const conversations = transcripts.map((transcript) => makeConversation(transcript, fromSeq))
  const open = createStore({ conversation: conversations[0] })
  const cleanUps: (() => void)[] = []
  const unload = () => cleanUps.splice(0).forEach((cleanUp) => cleanUp())
  onTestFinished(unload)
  const page = {
    conversation: { get: () => open.get().conversation, subscribe: open.subscribe },
    call: host.call,
    onUnload: (cleanUp: () => void) => void cleanUps.push(cleanUp),
  }
  const shell = createShell(page)
  const find = new FindController(page, shell, WORKER_THREADS)
  const state = () => find.state.get()

  /** Runs `act` and waits for the whole answer to the search that it starts. */
  async function after(act: () => void) {
    const before = state().findings?.query
    act()
    await expect
      .poll(() => state().findings?.hidden !== undefined && state().findings?.query !== before, {
        timeout: 20_000,
        interval: 5,
      })
      .toBe(true)
    return state().findings!
  }

  shell.open()
  return {
    host,
    shell,
    find,
    state,
    unload,
    after,
    conversations,
    conversation: conversations[0]!,
    switchTo: (index: number) => open.update({ conversation: conversations[index] }),
    type: (query: string) => after(() => shell.setQuery(query)),
    /** As in `2 of 8`. */
    position: () => `${state().active + 1} of ${state().findings?.results.count ?? 0}`,
  }
}

export function findHost(...transcripts: Transcript[]): ReturnType<typeof makeHost> {
  return makeHost(transcripts)
}

/** The panel is open on the first transcript. Of each, the fragments from `fromSeq` on are loaded. */
export function findRig(transcripts: Transcript | Transcript[], fromSeq = 0): ReturnType<typeof makeRig> {
  return makeRig([transcripts].flat(), fromSeq)
}
