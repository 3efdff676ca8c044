/**
 * Times the display's real frames. A hidden page draws none, so it starts again when it is back.
 * @param {number} seconds
 * @returns {Promise<string>} A frame's length on each line.
 */
export async function recordFrames(seconds) {
  /** @type {number[]} */
  let starts = [];
  const restart = () => (starts = []);
  document.addEventListener("visibilitychange", restart);
  while (starts.length < 3 || starts[starts.length - 1] - starts[0] < seconds * 1000) {
    const start = await new Promise(requestAnimationFrame);
    starts.push(start);
  }
  document.removeEventListener("visibilitychange", restart);
  return starts.slice(1).map((end, index) => (end - starts[index]).toFixed(3) + " ms\n").join("");
}
