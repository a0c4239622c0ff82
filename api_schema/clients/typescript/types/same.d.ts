export function isSame(one: unknown, other: unknown): boolean;
