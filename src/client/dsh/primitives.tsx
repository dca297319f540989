// DSH's own controls where the release has them, and plain ones where it does not.
import type { ButtonHTMLAttributes, ComponentType, ReactNode } from 'react'

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly variant?: 'primary' | 'ghost' | 'outline'
  readonly size?: 'md' | 'sm'
}

interface Primitives {
  readonly Button?: ComponentType<ButtonProps>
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

export function Button({ variant = 'ghost', size = 'sm', ...rest }: ButtonProps): ReactNode {
  return dsh.Button ? <dsh.Button variant={variant} size={size} {...rest} /> : <button type="button" {...rest} />
}
