// Each browser also claims to be those after it, and each system likewise.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Yandex: /YaBrowser/,
  "Samsung Internet": /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Mac/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** What the list of devices will call this browser, such as "Firefox, Android". */
export function deviceName() {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (signs) => Object.entries(signs).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [],
  );
  return names.join(", ") || null;
}
