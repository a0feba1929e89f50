// Draws a burst of news together: a redraw for each of thousands of messages freezes the page.

export function oncePerFrame(draw: () => void): () => void {
  let frame = 0;
  return () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  };
}
