/** How each side's process spends its time. */
export const SCHEDULE = { warmUps: 5, iterations: 3, milliseconds: 150 };
