// The second tap of a double tap must not land on whatever the first one brought up.

export const DOUBLE_TAP_MS = 450;
const THUMB_PIXELS = 40;
const CONTROLS = "button, a, label, .cell, dialog";

/** @param {Element | null} node */
function controlAt(node) {
  const control = node?.closest(CONTROLS);
  return { control, caption: control?.matches("button, a") ? control.textContent : "" };
}

/** Quick taps on things that stay put, such as two keys or Undo twice, all count. */
export function guardDoubleTaps() {
  /** @type {ReturnType<typeof controlAt> & { x: number, y: number, time: number } | undefined} */
  let last;

  /** @param {MouseEvent} event */
  function judge(event) {
    if (!event.detail) return; // It came from the keyboard.
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const tapped = controlAt(/** @type {Element} */ (event.target));
    if (last && time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < THUMB_PIXELS) {
      // A browser moves a tap that just misses onto the nearest control, so look at both points.
      const beneath = [tapped, controlAt(document.elementFromPoint(last.x, last.y))].find((it) => it.control === last?.control);
      if (!beneath || beneath.caption !== last.caption) {
        event.preventDefault();
        event.stopPropagation();
        if (!beneath) last.time = time; // So a third tap is held off too.
        return;
      }
    }
    last = { ...tapped, x, y, time };
  }

  addEventListener("click", judge, { capture: true });
}
