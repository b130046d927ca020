/** What a command of `swerve` is, and how its arguments are read. */

import { resolve } from "node:path";
import { parseArgs } from "node:util";

/** The words on the command line are wrong. The exit status is 2. */
export class UsageError extends Error {}

/** Each option's value. A switch that is given has the value `on`. */
export type Options = Readonly<Record<string, string | undefined>>;

export interface CliCommand {
  readonly name: string;
  /** One word in capitals for each argument, all required. */
  readonly operands: readonly string[];
  /** Each option's name, and the word for its value. */
  readonly options?: Readonly<Record<string, string>>;
  /** Options that take no value. */
  readonly switches?: readonly string[];
  readonly summary: string;
  /** A command that does not open the store gives up the right to write and to connect. */
  readonly store?: true;
  /** It keeps the right to connect, though it opens no store. */
  readonly net?: true;
  /** Gives the text for standard output, or the exit status of a server that it ran. */
  run(operands: readonly string[], options: Options): string | Promise<string | number>;
}

/** Such as `autoplay GAME MODE [--seed N]`. */
export function synopsis({ name, operands, options = {}, switches = [] }: CliCommand): string {
  const flags = Object.entries(options).map(([flag, value]) => `[--${flag} ${value}]`);
  return [name, ...operands, ...flags, ...switches.map((flag) => `[--${flag}]`)].join(" ");
}

/** Parts a command's words into operands and options, or throws a `UsageError`. */
export function readArguments(command: CliCommand, args: string[]): [string[], Options] {
  const flags = Object.keys(command.options ?? {});
  const { tokens } = parseArgs({
    args,
    options: Object.fromEntries(flags.map((flag) => [flag, { type: "string" }])),
    strict: false,
    tokens: true,
  });
  const operands: string[] = [];
  const options: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind === "positional") operands.push(token.value);
    if (token.kind !== "option") continue;
    if (command.switches?.includes(token.name)) {
      if (token.value !== undefined) throw new UsageError(`${token.rawName} takes no value.`);
      options[token.name] = "on";
      continue;
    }
    if (!flags.includes(token.name)) {
      throw new UsageError(
        `There is no option ${args[token.index]}. If that is a value, put -- before it.`,
      );
    }
    if (token.value === undefined) throw new UsageError(`${token.rawName} needs a value.`);
    options[token.name] = token.value;
  }
  const wanted = command.operands;
  if (operands.length < wanted.length) {
    throw new UsageError(`${wanted[operands.length]} is missing.`);
  }
  if (operands.length > wanted.length) {
    throw new UsageError(`"${operands[wanted.length]}" is one argument too many.`);
  }
  return [operands, options];
}

/** An option's value as an integer within bounds, or throws a `UsageError`. */
export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
}

/** A path as the person meant it: `deno task` has moved to the project's folder since. */
export function typedPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}

/** Rows of cells as columns that line up. */
export function table(rows: readonly string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((cell, at) => cell.padEnd(widths[at])).join("  ").trimEnd())
    .join("\n");
}

/** Such as `2031-02-03 14:30`. */
export function utc(ms: number): string {
  return new Date(ms).toISOString().slice(0, 16).replace("T", " ");
}
