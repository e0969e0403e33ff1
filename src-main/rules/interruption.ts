/**
 * Lets an action be written straight through, yet stop halfway for a player. The scene stores the command and
 * the answers so far. With each new answer the action runs again from the same state and generator position, so
 * it reaches the same point, and goes one question further.
 */
export type Attempt<Result, Question> = { done: true; result: Result } | { done: false; question: Question }

class Interruption extends Error {}

export function attempt<Result, Question, Answer>(
  answers: readonly Answer[],
  action: (ask: (question: Question) => Answer) => Result,
): Attempt<Result, Question> {
  const asked: Question[] = []
  const ask = (question: Question): Answer => {
    const answer = answers[asked.push(question) - 1]
    if (answer === undefined) throw new Interruption()
    return answer
  }
  try {
    return { done: true, result: action(ask) }
  } catch (error) {
    const question = asked.at(-1)
    if (error instanceof Interruption && question !== undefined) return { done: false, question }
    throw error
  }
}
