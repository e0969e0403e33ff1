import { escapeText } from './escape'
import { linkText, replaceLinks } from './links'
import { makePicture, picturesIn } from './pictures'
import { passagesOf } from './secrets'

/** Where a passage of the GM's was. */
const GAP = '\ufffc'
/** A bullet or a heading with nothing left in it would tell the players that something is hidden. */
const EMPTIED_LINE =
  /^[ \t>|]*(?:(?:[-*+]|\d+[.)]|#+)[ \t]+(?:\[[ xX]\][ \t]+)?)?\ufffc[ \t|\ufffc]*(?:\r?\n|$)/gm

/** Other editors hide these, so an imported note may keep secrets in them. */
const HTML_COMMENT = /\\?<!--[^]*?-->/g
const LINK_DEFINITION = /^[ \t>]*\[(?!\^)[^\]\n]+\]:[ \t]*(?:\S+|<.*>)(?:[ \t]+["'(].*)?[ \t]*$/gm

const BRACKETED = /\[((?:\\.|\[[^[\]]*\]|[^\\[\]])*)\]/.source
const ADDRESS = /\((?:\\.|"[^"\n]*"|\([^()\n]*\)|[^\\()"\n])*\)/.source
const UNESCAPED = /(?<=(?:^|[^\\])(?:\\\\)*)/.source
const PICTURE = new RegExp(`(?=!)${UNESCAPED}!${BRACKETED}(${ADDRESS}|\\[[^[\\]]*\\])`, 'g')
const WEB_LINK = new RegExp(`(?=\\[)(?<!!)${UNESCAPED}${BRACKETED}${ADDRESS}`, 'g')

/**
 * A note as the players may have it: no passage of the GM's, no link's target and no picture's description.
 */
export function playersVersion(markdown: string): string {
  const open = passagesOf(markdown)
    .map(({ text, secret }) => (secret ? GAP : text))
    .join('')
    .replace(EMPTIED_LINE, '')
    .replaceAll(GAP, '')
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
