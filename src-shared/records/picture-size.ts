import { refuse } from '../failures/failure'

const MAX_PICTURE_MEGABYTES = 20

export function checkPictureSize(bytes: number): void {
  const megabytes = bytes / 2 ** 20
  if (megabytes > MAX_PICTURE_MEGABYTES)
    refuse('picture-too-large', { megabytes: Math.ceil(megabytes * 10) / 10, limit: MAX_PICTURE_MEGABYTES })
}
