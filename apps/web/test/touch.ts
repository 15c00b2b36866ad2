export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const STEPS = 6;

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Puts fingers down one after another, slides each `from` a pixel `by` so many, and lifts them. */
export async function slide(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (step) =>
    fingers.map(({ from: [x, y], by: [dx, dy] }, id) => ({
      id,
      x: x + (dx * step) / STEPS,
      y: y + (dy * step) / STEPS,
    }));

  for (let count = 1; count <= fingers.length; count++)
    await send("touchStart", at(0).slice(0, count));
  for (let step = 1; step <= STEPS; step++) await send("touchMove", at(step));
  await send("touchEnd", []);
}
