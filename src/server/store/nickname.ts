/** Makes up a name for a player who gives none. */

import { randomInt } from "node:crypto";
import { chooseLanguage } from "../../words/languages.ts";
import { hash, randomCode } from "../codes.ts";

const MANNERS = `Brave Bright Brisk Calm Clever Cosmic Daring Eager Fizzy Gentle Happy Jolly Keen
  Lively Lucky Merry Mighty Nimble Plucky Quick Snappy Sunny Swift Zippy`.split(/\s+/);
const CREATURES = `Badger Bison Comet Dingo Falcon Ferret Gecko Heron Ibex Koala Lemur Lynx Marmot
  Newt Ocelot Otter Panda Puffin Quokka Robin Tapir Toucan Walrus Wombat`.split(/\s+/);

/** The same for a player every time, such as `Nimble Otter`. */
export function nicknameOf(player: string): string {
  const number = parseInt(hash(player).slice(0, 8), 16);
  const manner = MANNERS[number % MANNERS.length];
  return `${manner} ${CREATURES[Math.floor(number / MANNERS.length) % CREATURES.length]}`;
}

/** By language. English has its own two words, so its file only shows translators what to give. */
type Animals = ReadonlyMap<string, readonly string[]>;

/** `folder` has a file for each language, whose `animals` are parted by commas of any script. */
export function readAnimals(folder: URL): Animals {
  const files = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) =>
    name.endsWith(".json")
  );
  return new Map(
    files.sort().map((name) => {
      const { animals = "" } = JSON.parse(Deno.readTextFileSync(new URL(name, folder)).trim());
      const list: string[] = animals.normalize().split(/[,،、，]/).map((animal: string) =>
        animal.trim()
      );
      return [name.replace(".json", ""), name === "en.json" ? [] : list.filter(Boolean)];
    }),
  );
}

const ANIMALS = readAnimals(new URL("nicknames/", import.meta.url));

/** Any nickname, in the first of these languages that the arcade has, such as `Nutria 42`. */
export function nickname(
  wishes: readonly (string | undefined)[] = [],
  animals: Animals = ANIMALS,
): string {
  const list = animals.get(chooseLanguage(wishes, [...animals.keys()]) ?? "en");
  // No adjective could agree with every animal's gender.
  return list?.length
    ? `${list[randomInt(list.length)]} ${randomInt(10, 60)}`
    : nicknameOf(randomCode(8));
}

/** Whether the name is one that could have been made up here. */
export function isNickname(name: string, animals: Animals = ANIMALS): boolean {
  const animal = /^(.+) [1-5]\d$/.exec(name)?.[1];
  if (animal) return [...animals.values()].some((list) => list.includes(animal));
  const [manner, creature, ...rest] = name.split(" ");
  return MANNERS.includes(manner) && CREATURES.includes(creature) && rest.length === 0;
}
