/** Makes up a name for a player who gives none. */

const MANNERS = `Brave Bright Brisk Calm Clever Cosmic Daring Eager Fizzy Gentle Happy Jolly Keen
  Lively Lucky Merry Mighty Nimble Plucky Quick Snappy Sunny Swift Zippy`.split(/\s+/);
const CREATURES = `Badger Bison Comet Dingo Falcon Ferret Gecko Heron Ibex Koala Lemur Lynx Marmot
  Newt Ocelot Otter Panda Puffin Quokka Robin Tapir Toucan Walrus Wombat`.split(/\s+/);

/** Such as `Nimble Otter`. */
export function nickname(): string {
  return [MANNERS, CREATURES].map((words) => words[Math.floor(Math.random() * words.length)])
    .join(" ");
}
