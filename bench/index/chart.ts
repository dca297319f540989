import { figure, median } from '../support/report.ts'
import { SCOPES, type Outcomes, type Scope } from './cases.ts'
import type { Measurement } from './measure.ts'
import { casesIn, enginesIn, SCOPE_NAMES, timesOf } from './tables.ts'

const WIDTH = 860
const PLOT = { left: 200, right: 600 }
const ROW_HEIGHT = 26
/** The axis is logarithmic, from 10^-1 to 10^5 ms. */
const DECADES = [-1, 0, 1, 2, 3, 4, 5]

const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328; dominant-baseline: middle }
  .head { font-weight: 600 } .faint { fill: #59636e; font-size: 12px } .misses { fill: #cf222e }
  .grid { stroke: #d1d9e0 } .peer { fill: #818b98; stroke: #818b98 } .own { fill: #0969da; stroke: #0969da }`

function xOf(ms: number): number {
  const share = (Math.log10(ms) - (DECADES[0] ?? 0)) / (DECADES.length - 1)
  return Math.round(PLOT.left + Math.min(1, Math.max(0, share)) * (PLOT.right - PLOT.left))
}

function engineRow(measurement: Measurement, scope: Scope, name: string, outcomes: Outcomes, y: number): string {
  const cases = casesIn(measurement, scope)
  const times = timesOf(outcomes, cases)
  const matching = cases.reduce((sum, { truth }) => sum + truth.size, 0)
  const missed = cases.reduce((sum, one) => sum + (outcomes.get(one)?.missed ?? 0), 0)
  const misses =
    missed > 0 ? `<tspan class="misses">, misses ${figure((100 * missed) / matching)}%</tspan>` : ', misses none'
  const marks =
    `<line x1="${xOf(Math.min(...times))}" x2="${xOf(Math.max(...times))}" y1="${y}" y2="${y}" stroke-width="3"/>` +
    `<circle cx="${xOf(median(times))}" cy="${y}" r="6"/>`
  return [
    `<text x="${PLOT.left - 12}" y="${y}" text-anchor="end">${name}</text>`,
    times.length > 0 ? `<g class="${outcomes === measurement.seek.outcomes ? 'own' : 'peer'}">${marks}</g>` : '',
    `<text x="${PLOT.right + 20}" y="${y}">${times.length > 0 ? `${figure(median(times))} ms` : 'over the cap'}${misses}</text>`,
  ].join('')
}

/** Each engine's median, fastest and slowest query, and the share of matching sessions that it missed. */
export function drawChart(measurement: Measurement): string {
  const title = `Time of a query over ${figure(measurement.sessions)} sessions: median, fastest and slowest of ten`
  const rows = []
  let y = 30
  for (const scope of SCOPES) {
    const size = `${figure(measurement.material.text[scope].bytes / 1e6)} MB`
    rows.push(`<text class="head" x="16" y="${(y += ROW_HEIGHT + 6)}">In ${SCOPE_NAMES[scope]}, ${size}</text>`)
    for (const [name, outcomes] of enginesIn(measurement, scope)) {
      rows.push(engineRow(measurement, scope, name, outcomes, (y += ROW_HEIGHT)))
    }
  }
  const axis = DECADES.map((decade) => {
    const x = xOf(10 ** decade)
    const label = decade < 3 ? `${10 ** decade} ms` : `${10 ** (decade - 3)} s`
    return `<line class="grid" x1="${x}" x2="${x}" y1="50" y2="${y + 16}"/><text class="faint" x="${x}" y="${y + 30}" text-anchor="middle">${label}</text>`
  })
  const height = y + 48
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    `<title>${title}</title><style>${STYLE}</style>`,
    `<rect width="100%" height="100%" rx="8" fill="#fff"/><text class="head" x="16" y="24">${title}</text>`,
    ...axis,
    ...rows,
    '</svg>\n',
  ].join('\n')
}
