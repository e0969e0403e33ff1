/** A dice source that shows these faces in order, and fails the test if more are rolled. */
export function scriptedDice(...faces) {
  const left = faces.flat()
  return {
    left,
    die(sides) {
      const face = left.shift()
      if (face === undefined) throw new Error('The script has run out of dice')
      if (face > sides) throw new Error(`A d${sides} cannot show ${face}`)
      return face
    },
  }
}
