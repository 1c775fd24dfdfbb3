// Safari 16.0 has none of this. `npm run check` fails if an excuse below is not needed, so each
// line shows that the same thing would be refused in our scripts.

// eslint-disable-next-line
export const behind = /(?<=a)b/;
// eslint-disable-next-line
export const notBehind = /(?<!a)b/;

export class Blocked {
  // eslint-disable-next-line
  static {}
}

// eslint-disable-next-line
new DecompressionStream("gzip");
// eslint-disable-next-line
document.body.showPopover();
// eslint-disable-next-line
document.body.checkVisibility();
// eslint-disable-next-line
URL.canParse("page.html");

// @ts-expect-error
Array.fromAsync([]);
// @ts-expect-error
Promise.withResolvers();
// @ts-expect-error
Object.groupBy([], String);
// @ts-expect-error
Map.groupBy([], String);
