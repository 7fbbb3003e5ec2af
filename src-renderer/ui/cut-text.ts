let titled: HTMLElement | null = null

function textOf(box: HTMLElement): string {
  return box instanceof HTMLInputElement ? box.value : box.textContent
}

function titleIfCut({ target }: MouseEvent): void {
  const box = target instanceof Element ? target.closest<HTMLElement>('.clip, input.input') : null
  const cut = box !== null && box.scrollWidth > box.clientWidth
  if (cut && box === titled && box.title === textOf(box)) return
  titled?.removeAttribute('title')
  titled = null
  // A tooltip of its own stays, and so does one around it that already holds the text.
  if (!cut || box.title || box.closest<HTMLElement>('[title]')?.title.includes(textOf(box))) return
  titled = box
  box.title = textOf(box)
}

/** Text that is cut short shows whole under the pointer. Only there can it be known to be cut, at no cost to a frame. */
export const showCutTextWhole = (): void => addEventListener('mousemove', titleIfCut, { passive: true })
