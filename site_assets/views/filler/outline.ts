// The border of a set of cells, as an SVG path in which a cell is one unit wide.

import { HEIGHT, WIDTH } from "./colours.ts";

export function outline(includes: (cell: number) => boolean): string {
  const inside = (x: number, y: number) =>
    x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && includes(y * WIDTH + x);
  let path = "";
  for (let y = 0; y <= HEIGHT; y++) {
    for (let x = 0; x <= WIDTH; x++) {
      if (inside(x, y) !== inside(x, y - 1)) path += `M${x} ${y}h1`;
      if (inside(x, y) !== inside(x - 1, y)) path += `M${x} ${y}v1`;
    }
  }
  return path;
}
