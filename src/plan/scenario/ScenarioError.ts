/** Something is wrong with a scenario. The message is for whoever wrote it. */
export class ScenarioError extends Error {}
