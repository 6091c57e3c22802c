export const SHIPPED_LEAVES: Record<string, string> = {};
