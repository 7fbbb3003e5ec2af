export function download(fileName: string, url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click()
}

/** With no opener, the new window has no way back to this one. */
export function openWindow(url: string): void {
  window.open(url, '_blank', 'popup,width=1280,height=720,noopener,noreferrer')
}

export function showPrintDialog(html: string): void {
  document.getElementById('print-frame')?.remove()
  const frame = Object.assign(document.createElement('iframe'), {
    id: 'print-frame',
    title: 'Pages to print',
  })
  frame.setAttribute('sandbox', 'allow-same-origin allow-modals')
  // A frame that is not displayed loads no fonts.
  frame.style.cssText = 'position: fixed; visibility: hidden'
  frame.srcdoc = html
  frame.onload = () => void frame.contentDocument?.fonts.ready.then(() => frame.contentWindow?.print())
  document.body.append(frame)
}
