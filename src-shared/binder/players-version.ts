import { escapeText } from './escape'
import { linkText, replaceLinks } from './links'
import { makePicture, picturesIn } from './pictures'
import { passagesOf } from './secrets'

/** Other editors hide these, so an imported note may keep secrets in them. */
const HTML_COMMENT = /<!--[^]*?(?:-->|$)/g
const LINK_DEFINITION = /^[ \t>]*\[(?!\^)[^\]\n]+\]:[ \t]*(?:\S+|<.*>)(?:[ \t]+["'(].*)?[ \t]*$/gm

const BRACKETED = /\[((?:\\.|\[[^[\]]*\]|[^\\[\]])*)\]/.source
const ADDRESS = /\((?:\\.|"[^"\n]*"|\([^()\n]*\)|[^\\()"\n])*\)/.source
const PICTURE = new RegExp(`(?<!\\\\)!${BRACKETED}(${ADDRESS}|\\[[^[\\]]*\\])`, 'g')
const WEB_LINK = new RegExp(`(?<![!\\\\])${BRACKETED}${ADDRESS}`, 'g')

/**
 * A note as the players may have it: no passage of the GM's, no link's target and no picture's description.
 */
export function playersVersion(markdown: string): string {
  const open = passagesOf(markdown)
    .map(({ text, secret }) => (secret ? '' : text))
    .join('')
    .replace(HTML_COMMENT, '')
    .replace(LINK_DEFINITION, '')
  return replaceLinks(open, (link) => escapeText(linkText(link)))
    .replace(PICTURE, (_, _description, address: string) => {
      const [pictureId] = picturesIn(`]${address}`)
      return pictureId ? makePicture(pictureId) : ''
    })
    .replace(WEB_LINK, '$1')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
