export const parseProperties = undefined;
