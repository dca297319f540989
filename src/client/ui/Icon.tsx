import type { ReactNode } from 'react'

const PATHS = {
  search: 'M12 7.25a4.75 4.75 0 1 1-9.5 0 4.75 4.75 0 0 1 9.5 0M10.75 10.75l3 3',
  close: 'M4 4l8 8M12 4l-8 8',
  up: 'M4 10l4-4 4 4',
  down: 'M4 6l4 4 4-4',
  back: 'M7 4L3 8l4 4M3 8h10',
  open: 'M9 4l4 4-4 4M13 8H3',
  check: 'M3.5 8.5l3 3 6-7',
  copy: 'M7.5 5.5h4a2 2 0 0 1 2 2v4a2 2 0 0 1-2 2h-4a2 2 0 0 1-2-2v-4a2 2 0 0 1 2-2M2.5 10V5A2.5 2.5 0 0 1 5 2.5h5',
  download: 'M8 2.5v8M4.75 7.5L8 10.75l3.25-3.25M3 13.5h10',
  mention: 'M10.5 8a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0v.75a1.75 1.75 0 0 0 3.5 0V8a6 6 0 1 0-2.5 4.87',
} as const

export type IconName = keyof typeof PATHS

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg
      width="16"
      height="16"
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.3"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  )
}
