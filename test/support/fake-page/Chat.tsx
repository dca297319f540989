// The chat's markup in each release; releases.ts names the files that it follows.
import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { FakeNode } from './nodes.ts'
import type { Release } from './releases.ts'

function Markdown({ text }: { text: string }) {
  return <p>{text.split('**').map((piece, index) => (index % 2 ? <strong key={index}>{piece}</strong> : piece))}</p>
}

/** The body is in the page only while the row is open. */
function Disclosure({ title, preview, children }: { title: string; preview?: string; children: ReactNode }) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <div data-disclosure-row data-expandable role="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className="x_title">{title}</span>
        <span className="x_summary">{preview}</span>
      </div>
      {open && children}
    </>
  )
}

function Trigger({ children }: { children: ReactNode }) {
  const [open, setOpen] = useState(false)
  return (
    <section data-turn-trigger>
      <button className="x_header" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className="x_title">Scheduled task</span>
      </button>
      {open && <div>{children}</div>}
    </section>
  )
}

/** Stays in the page, hidden until it hears `beforematch`. */
function Findable({ folded, ...attributes }: { folded: boolean; children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null)
  const [found, setFound] = useState(false)
  useEffect(() => {
    const element = ref.current!
    const reveal = () => setFound(true)
    if (folded && !found) element.setAttribute('hidden', 'until-found')
    else element.removeAttribute('hidden')
    element.addEventListener('beforematch', reveal)
    return () => element.removeEventListener('beforematch', reveal)
  }, [folded, found])
  return <div ref={ref} {...attributes} />
}

function Section({ label, text }: { label: string; text: string }) {
  return (
    <div className="x_ioSection">
      <span className="x_ioLabel">{label}</span>
      <span>{text}</span>
    </div>
  )
}

function Block({ kind, text }: { kind: string; text: string }) {
  if (kind === 'text') return <Markdown text={text} />
  return (
    <div data-variant="think">
      <Disclosure title="Think" preview={text.split('\n')[0]}>
        <div>{text}</div>
      </Disclosure>
    </div>
  )
}

function Content({ node: { kind, data }, part }: { node: FakeNode; part?: string }) {
  if (kind === 'user') return <div>{data.content[0].text}</div>
  if (kind === 'context') return <Disclosure title="Context">{data.content[0].text}</Disclosure>
  if (kind === 'turn-trigger') return <Trigger>{data.content[0].text}</Trigger>
  if (kind === 'question-reply') return <dd>{data.answers[0].selected.join(', ')}</dd>
  if (kind === 'compaction' && data.summary) {
    return (
      <Disclosure title="Compacted">
        <Markdown text={data.summary} />
      </Disclosure>
    )
  }
  if (kind === 'tool-call') {
    const args = JSON.parse(data.root.call.argsRaw)
    return (
      <div data-chat-call-id={data.root.callId}>
        <Disclosure title="Tool call" preview={`lookup · ${args.path}`}>
          <Section label="IN" text={JSON.stringify(args, null, 2)} />
          <Section label="OUT" text={data.root.content[0].text} />
        </Disclosure>
      </div>
    )
  }
  const blocks: { kind: string; text: string }[] = data.blocks ?? []
  return blocks
    .filter((block) => !part || (part === 'reasoning') === (block.kind === 'reasoning'))
    .map((block) => <Block key={block.kind} {...block} />)
}

function Row({ release, node, part }: { release: Release; node: FakeNode; part?: string }) {
  return (
    <Findable
      folded={release.folds === 'rows' && node.kind === 'tool-call'}
      data-chat-flow-key={part === 'reasoning' ? JSON.stringify([node.key, part]) : node.key}
      data-chat-node-key={release.folds === 'groups' ? node.key : undefined}
      data-chat-group-part={part}
    >
      <Content node={node} part={part} />
    </Findable>
  )
}

function Grouped({ release, node }: { release: Release; node: FakeNode }) {
  const isReply = node.kind === 'assistant-step'
  const isStep = node.kind === 'tool-call' || (isReply && node.data.blocks[0].kind === 'reasoning')
  return (
    <>
      {isStep && (
        <Findable folded data-chat-group-key={`group:${node.key}`} data-chat-flow-key={`group:${node.key}`}>
          <Findable folded data-step-process-body>
            <Row release={release} node={node} part={isReply ? 'reasoning' : undefined} />
          </Findable>
        </Findable>
      )}
      {node.kind !== 'tool-call' && <Row release={release} node={node} part={isReply ? 'response' : undefined} />}
    </>
  )
}

export function Chat(props: { release: Release; sessionId: string; nodes: readonly FakeNode[] }): ReactNode {
  const { release, sessionId, nodes } = props
  const [tab, setTab] = useState('Chat')
  const Seat = release.folds === 'groups' ? Grouped : Row
  return (
    <div data-conversation-session={release.folds === 'groups' ? sessionId : undefined}>
      <header>
        {['Chat', 'Trajectory'].map((name) => (
          <button key={name} role="tab" aria-selected={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </header>
      <div data-conversation-scroll>
        <div data-chat-flow>
          {tab === 'Chat' && nodes.map((node) => <Seat key={node.key} release={release} node={node} />)}
        </div>
        <div data-composer-seat>A draft about zebra</div>
      </div>
    </div>
  )
}
