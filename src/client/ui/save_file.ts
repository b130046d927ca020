/** Hands the player a file. */

/** Some browsers read the address only after their own dialog. */
const ADDRESS_LIFE_MS = 60_000;

export function saveFile(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}
