import type { ButtonHTMLAttributes, ReactNode } from 'react'
import { Icon, type IconName } from './Icon.tsx'

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>

interface IconButtonProps extends ButtonProps {
  /** The accessible name. */
  readonly label: string
  /** Shown after the label in the tooltip. */
  readonly keys?: string | undefined
  /** Without it, the children are drawn. */
  readonly icon?: IconName
}

export function IconButton({ label, keys, icon, children, ...rest }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="seek-icon"
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      {...rest}
    >
      {icon ? <Icon name={icon} /> : children}
    </button>
  )
}

/** A small rounded button. With `aria-pressed` it is a toggle. */
export function Chip({ count, children, ...rest }: ButtonProps & { readonly count?: number | undefined }): ReactNode {
  return (
    <button type="button" className="seek-chip" {...rest}>
      {children}
      {count !== undefined && <span className="seek-count"> {count}</span>}
    </button>
  )
}

/** A button that reads as a link in a sentence. */
export function TextButton(props: ButtonProps): ReactNode {
  return <button type="button" className="seek-link" {...props} />
}

/** Something that the person must know about the results, such as what was not searched. */
export function Notice({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p className="seek-notice" role="alert">
      {children}
    </p>
  )
}

/** Something that is worth saying about the results, and is no fault. */
export function Hint({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className="seek-hint">{children}</p>
}
