export const SCENE_KINDS = ['fight', 'interrogation', 'chase'] as const
