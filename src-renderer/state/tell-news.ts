import { notify } from './notices'

const NEWS_TOLD = 5

export function tellNews(news: string[]): void {
  const more = news.length > NEWS_TOLD ? ` And ${news.length - NEWS_TOLD} more.` : ''
  if (news.length > 0) notify(news.slice(0, NEWS_TOLD).join(' ') + more)
}
