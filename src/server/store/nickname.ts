/** Makes up a name for a player who gives none. */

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

/** Any nickname. */
export function nickname(): string {
  return nicknameOf(randomCode(8));
}

/** Whether the name is one that could have been made up here. */
export function isNickname(name: string): boolean {
  const [manner, creature, ...rest] = name.split(" ");
  return MANNERS.includes(manner) && CREATURES.includes(creature) && rest.length === 0;
}
