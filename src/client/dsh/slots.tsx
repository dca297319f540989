import { Component, useMemo, type ComponentType, type ReactNode } from 'react'
import type { Dispose, ToolCardProps } from '../ports.ts'
import { joinText } from './fragments.ts'
import type { Report, Say } from './messages.ts'
import type { ClientContext, ToolBlock } from './services.ts'

interface BoundaryProps {
  readonly say: Say
  readonly slot: string
  readonly children: ReactNode
}

/** Shows an error of ours in place, where it would otherwise take DSH's own components with it. */
class Boundary extends Component<BoundaryProps, { failure?: { error: unknown } | undefined }> {
  override state: { failure?: { error: unknown } | undefined } = {}

  static getDerivedStateFromError(error: unknown): Boundary['state'] {
    return { failure: { error } }
  }

  override render(): ReactNode {
    const { say, slot, children } = this.props
    if (!this.state.failure) return children
    return (
      <div role="alert" className="dsh-seek-failure" data-in={slot}>
        {say('crashed', this.state.failure.error)}{' '}
        <button type="button" onClick={() => this.setState({ failure: undefined })}>
          {say('retry')}
        </button>
      </div>
    )
  }
}

export type Mount = <Props extends object>(
  options: { name: string; id?: string; key?: string },
  component: ComponentType<Props>,
) => Dispose

/** Fills a slot for as long as DSH has it. A refusal costs that part alone. */
export function slotMounter(ctx: ClientContext, say: Say, report: Report): Mount {
  const attempt = (register: () => Dispose): Dispose => {
    try {
      return register()
    } catch (error) {
      report('noSlot', error)
      return () => undefined
    }
  }
  return <Props extends object>(options: Parameters<Mount>[0], Content: ComponentType<Props>) => {
    const Guarded = (props: Props): ReactNode => (
      <Boundary say={say} slot={options.name}>
        <Content {...props} />
      </Boundary>
    )
    return attempt(() => ctx.slots.inject(options.name, () => attempt(() => ctx.slots.register(options, Guarded))))
  }
}

function parseArguments(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '')
  } catch {
    return undefined
  }
}

function cardProps(block: ToolBlock): ToolCardProps {
  if (!('kind' in block)) return { args: parseArguments(block.argsRaw) }
  const result = { text: joinText(block.content), card: block.meta?.card, failed: block.isError }
  return { args: parseArguments(block.call?.argsRaw), result }
}

export function toolView(Card: ComponentType<ToolCardProps>): ComponentType<{ block: ToolBlock }> {
  return function ToolView({ block }) {
    return <Card {...useMemo(() => cardProps(block), [block])} />
  }
}
