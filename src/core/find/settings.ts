import { DEFAULT_SETTINGS, type Settings } from '../settings.ts'

export const SETTINGS_ENDPOINT = 'panel.settings'

/** What the browser needs of the settings. The tool names are those in use, after any fallback. */
export type PanelSettings = Pick<Settings, 'findShortcut' | 'allSessionsShortcut' | 'toolNames'>

export function panelSettings({ findShortcut, allSessionsShortcut, toolNames }: PanelSettings): PanelSettings {
  return { findShortcut, allSessionsShortcut, toolNames }
}

export const DEFAULT_PANEL_SETTINGS = panelSettings(DEFAULT_SETTINGS)
