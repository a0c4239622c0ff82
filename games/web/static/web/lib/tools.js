/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** The id, code or token that ends this page's address. */
export const addressed = () => location.pathname.split("/")[2];

/** Hand a file to the browser's downloads. @param {string} name @param {Blob} contents */
export function saveFile(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
}
