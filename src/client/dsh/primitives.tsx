// DSH's own controls where the release has them, and plain ones where it does not.
import { cloneElement, type ButtonHTMLAttributes, type ComponentType, type ReactElement, type ReactNode } from 'react'

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly variant?: 'primary' | 'ghost' | 'outline'
  readonly size?: 'md' | 'sm'
}

interface TooltipProps {
  readonly label: string
  readonly children: ReactElement<{ title?: string }>
}

interface Primitives {
  readonly Button?: ComponentType<ButtonProps>
  readonly Tooltip?: ComponentType<TooltipProps & { side: 'bottom'; delayMs: number }>
}

/** The `require` of DSH's module loader. An import could not survive the module's absence. */
declare const require: (id: string) => Primitives

function loadPrimitives(): Primitives {
  try {
    return require('@deepseek-ai/dsh-client-ui-primitives')
  } catch {
    return {}
  }
}

const dsh = loadPrimitives()
const TOOLTIP_DELAY_MS = 500

export function Button({ variant = 'ghost', size = 'sm', ...rest }: ButtonProps): ReactNode {
  return dsh.Button ? <dsh.Button variant={variant} size={size} {...rest} /> : <button type="button" {...rest} />
}

export function Tooltip({ label, children }: TooltipProps): ReactNode {
  if (!dsh.Tooltip) return cloneElement(children, { title: label })
  return (
    <dsh.Tooltip label={label} side="bottom" delayMs={TOOLTIP_DELAY_MS}>
      {children}
    </dsh.Tooltip>
  )
}
