import { prefer, usePreferences } from './preferences'

const systemIsDark = matchMedia('(prefers-color-scheme: dark)')

function isDark(): boolean {
  const { theme } = usePreferences.getState()
  return theme === 'system' ? systemIsDark.matches : theme === 'dark'
}

export const switchTheme = (): void => prefer({ theme: isDark() ? 'light' : 'dark' })

function paint(): void {
  document.documentElement.dataset.theme = isDark() ? 'dark' : 'light'
}
paint()
usePreferences.subscribe(paint)
systemIsDark.addEventListener('change', paint)
