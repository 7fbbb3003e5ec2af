import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export type Theme = 'system' | 'light' | 'dark'

/** In localStorage, which can be read before the first frame is painted. */
export const useTheme = create(persist<{ theme: Theme }>(() => ({ theme: 'system' }), { name: 'theme' }))

const systemIsDark = matchMedia('(prefers-color-scheme: dark)')

function isDark(): boolean {
  const { theme } = useTheme.getState()
  return theme === 'system' ? systemIsDark.matches : theme === 'dark'
}

export const setTheme = (theme: Theme): void => void useTheme.setState({ theme })
export const switchTheme = (): void => setTheme(isDark() ? 'light' : 'dark')

function paint(): void {
  document.documentElement.dataset.theme = isDark() ? 'dark' : 'light'
}
paint()
useTheme.subscribe(paint)
systemIsDark.addEventListener('change', paint)
