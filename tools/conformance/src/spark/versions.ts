/** The oldest and the newest, which get the large runs. */
export const OUTER_VERSIONS: readonly string[] = ['3.5.9', '4.3.0'];

export const INNER_VERSIONS: readonly string[] = ['4.0.5', '4.1.4', '4.2.1'];
