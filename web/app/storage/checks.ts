// For checking the shape of what comes out of storage or a file.
export type Check = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && !!value;
export const text: Check = (value) => typeof value === "string";
export const flag: Check = (value) => typeof value === "boolean";
export const number: Check = Number.isFinite;
export const date: Check = (value) => typeof value === "number" && number(new Date(value).getTime());
export const oneOf = (...values: unknown[]) => ((value) => values.includes(value)) satisfies Check;
export const either = (...checks: Check[]) => ((value) => checks.some((check) => check(value))) satisfies Check;

export function list(item: Check, length?: number): Check {
  return (value) => Array.isArray(value) && value.length === (length ?? value.length) && value.every(item);
}

export function shape(fields: Record<string, Check>): Check {
  return (value) => isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
}
