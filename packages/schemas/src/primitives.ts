import * as z from 'zod';
import { QDL_LIMITS } from './limits.js';

/** A value that a program can hold. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Whether QDL refuses `key` as the name of a field: it is empty, or reaches a prototype. */
export function isUnsafeKey(key: string): boolean {
  return key === '' || key === '__proto__' || key === 'constructor' || key === 'prototype';
}

const UNSAFE_KEY = {
  error: 'is a reserved name; choose another',
  params: { code: 'unsafe-key' },
};

/** Any JSON. It is not walked here: the JSON boundary check has done so before a schema runs. */
export const jsonSchema = z.unknown().nonoptional() as z.ZodType<Json, Json>;

/** The name of a record's field. */
export const keySchema = z.string().refine((key) => !isUnsafeKey(key), UNSAFE_KEY);

/** The id of a node. */
export const nodeIdSchema = z
  .string()
  .regex(/^[A-Za-z][A-Za-z0-9_-]{0,63}$/, 'must be a letter, then up to 63 letters, digits, _ or -')
  .refine((id) => !isUnsafeKey(id), UNSAFE_KEY);

/** The name of a program or of an action. */
export const nameSchema = z.string().min(1).max(QDL_LIMITS.nameLength);

/** A whole number from 0 to 2^32 - 1. */
export const uint32Schema = z.int().min(0).max(0xffff_ffff);

/** A SHA-256 in lower-case hex. */
export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hex digits');

/** A number from `min` to `max`, both included. */
export function between(min: number, max: number): z.ZodNumber {
  return z.number().min(min).max(max);
}

/** A whole number from `min` to `max`, both included. */
export function wholeBetween(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
}

/** Whether no item appears twice. */
export function isDistinct(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}
