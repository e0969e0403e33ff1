import { linksIn } from '@shared/binder/links'
import { LinkTargets } from './links/LinkTargets'
import { RecordLink } from './links/RecordLink'
import { NoteBody } from './NoteBody'
import { useSecretLabel } from './use-secret-label'

/** A note for the GM to read, with links that work. */
export function LinkedNote({ markdown }: { markdown: string }) {
  return (
    <LinkTargets links={linksIn(markdown)}>
      <div style={useSecretLabel()}>
        <NoteBody markdown={markdown} showLink={(link) => <RecordLink link={link} />} />
      </div>
    </LinkTargets>
  )
}
